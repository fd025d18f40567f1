//! Mouse reports in the SGR form: `CSI < code ; column ; row`, and then `m` for a release or `M` for
//! anything else.

use super::token::Control;
use crate::tui::input::{Button, Gesture, Mouse};
use crate::tui::state::{Point, Stride};

/// The bits of a code that tell of Shift, Alt and Ctrl, which mean nothing here.
const MODIFIERS: u16 = 0b1_1100;
/// The bit that is set when the pointer has moved.
const MOTION: u16 = 32;
/// With `MOTION`, the code for no button at all.
const NO_BUTTON: u16 = 3;

const WHEEL_UP: u16 = 64;
const WHEEL_DOWN: u16 = 65;
const WHEEL_LEFT: u16 = 66;
const WHEEL_RIGHT: u16 = 67;

/// `None` for any other sequence, and for a report that is not exactly in form.
pub fn mouse_of_csi(control: &Control) -> Option<Mouse> {
    let parameters = str::from_utf8(control.body.strip_prefix(b"<")?).ok()?;
    let numbers: Option<Vec<u16>> = parameters.split(';').map(number).collect();
    let [code, column, row] = numbers?[..] else {
        return None;
    };
    let code = code & !MODIFIERS;
    let gesture = match control.last {
        b'M' => gesture(code)?,
        b'm' => Gesture::Release(button(code)?),
        _ => return None,
    };
    // Terminals count from 1.
    let at = Point::new(column.checked_sub(1)?.into(), row.checked_sub(1)?.into());
    Some(Mouse { gesture, at })
}

fn number(digits: &str) -> Option<u16> {
    let has_only_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| has_only_digits)
}

fn gesture(code: u16) -> Option<Gesture> {
    Some(match code {
        WHEEL_UP => Gesture::Wheel(Stride::down(-1)),
        WHEEL_DOWN => Gesture::Wheel(Stride::down(1)),
        WHEEL_LEFT => Gesture::Wheel(Stride::across(-1)),
        WHEEL_RIGHT => Gesture::Wheel(Stride::across(1)),
        _ if code == MOTION | NO_BUTTON => Gesture::Hover,
        _ if code & MOTION != 0 => Gesture::Drag(button(code & !MOTION)?),
        _ => Gesture::Press(button(code)?),
    })
}

fn button(code: u16) -> Option<Button> {
    match code {
        0 => Some(Button::Left),
        1 => Some(Button::Middle),
        2 => Some(Button::Right),
        _ => None,
    }
}
