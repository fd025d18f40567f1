//! The keys that characters and sequences stand for, in xterm, rxvt, the Linux console, tmux and
//! kitty.

use super::token::Control;
use crate::keymap::{Code, Key};
use std::ops::RangeInclusive;

/// Modifiers are sent as one more than the sum of these.
const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;

/// The first parameter of xterm's `modifyOtherKeys` form, `CSI 27 ; modifiers ; character ~`.
const OTHER_KEY: u32 = 27;
/// What follows the modifiers, after a colon, when kitty reports that a key has come up.
const RELEASE: u32 = 3;

/// The numbers in `CSI number ~` of F1 to F20. The gaps are those between the groups of keys on a
/// VT220.
const FUNCTION_NUMBERS: [u32; 20] = [
    11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34,
];

/// kitty gives keys that have no character a number from Unicode's private area.
const KITTY_KEYS: RangeInclusive<u32> = 57_344..=63_743;
const KITTY_F13_TO_F35: RangeInclusive<u32> = 57_376..=57_398;
const F13: u8 = 13;
/// Its keypad has the numbers from this on: first the characters, and then the other keys.
const KITTY_KEYPAD: u32 = 57_399;
const KEYPAD_CHARACTERS: &[u8] = b"0123456789./*-+\r=,";
const KEYPAD_KEYS: [Code; 10] = [
    Code::Left,
    Code::Right,
    Code::Up,
    Code::Down,
    Code::PageUp,
    Code::PageDown,
    Code::Home,
    Code::End,
    Code::Insert,
    Code::Delete,
];

pub fn with_alt(key: Key) -> Key {
    Key { alt: true, ..key }
}

/// The key that sends a character by itself.
pub fn key_of_character(character: char) -> Option<Key> {
    Some(match character {
        '\r' | '\n' => Code::Enter.into(),
        '\t' => Code::Tab.into(),
        '\x1b' => Code::Esc.into(),
        '\x08' | '\x7f' => Code::Backspace.into(),
        '\0' => Key::ctrl(' '),
        '\x01'..='\x1a' => Key::ctrl(char::from(character as u8 - b'\x01' + b'a')),
        '\x1c'..='\x1f' => Key::ctrl(char::from(character as u8 - b'\x1c' + b'4')),
        _ if character.is_control() => return None,
        _ => character.into(),
    })
}

pub fn key_of_csi(control: &Control) -> Option<Key> {
    if let (b"[", b'A'..=b'E') = (control.body.as_slice(), control.last) {
        return Some(Code::Function(control.last - b'A' + 1).into());
    }
    if !control.is_plain() || control.subparameter(1, 1) == Some(RELEASE) {
        return None;
    }
    let number = control.parameter(0);
    let modifiers = modifiers_in(control.parameter(1));
    match control.last {
        b'u' => unicode_key(control, modifiers),
        b'~' if number == Some(OTHER_KEY) => character_key(control.parameter(2)?, modifiers),
        b'~' => Some(modified(numbered_code(number?)?, modifiers)),
        // rxvt tells the modifiers by the last byte.
        b'$' => Some(modified(numbered_code(number?)?, SHIFT)),
        b'^' | b'@' => Some(modified(numbered_code(number?)?, CTRL)),
        b'a'..=b'd' if control.body.is_empty() => rxvt_arrow(control.last, SHIFT),
        // With parameters, F3 cannot be told from a report of the cursor's position.
        b'R' if !control.body.is_empty() => None,
        _ => lettered_key(control),
    }
}

pub fn key_of_ss3(control: &Control) -> Option<Key> {
    match control.last {
        b'a'..=b'd' => rxvt_arrow(control.last, CTRL),
        b'M' => Some(Code::Enter.into()),
        _ => lettered_key(control),
    }
}

fn modifiers_in(parameter: Option<u32>) -> u32 {
    parameter.map_or(0, |sent| sent.saturating_sub(1))
}

/// A key such as `CSI 1 ; 5 A`. Older terminals leave out the `1 ;`.
fn lettered_key(control: &Control) -> Option<Key> {
    let modifiers = modifiers_in(control.parameter(1).or(control.parameter(0)));
    Some(modified(lettered_code(control.last)?, modifiers))
}

fn rxvt_arrow(letter: u8, modifiers: u32) -> Option<Key> {
    let code = lettered_code(letter.to_ascii_uppercase())?;
    Some(modified(code, modifiers))
}

fn lettered_code(letter: u8) -> Option<Code> {
    Some(match letter {
        b'A' => Code::Up,
        b'B' => Code::Down,
        b'C' => Code::Right,
        b'D' => Code::Left,
        b'H' => Code::Home,
        b'F' => Code::End,
        b'Z' => Code::BackTab,
        b'P'..=b'S' => Code::Function(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered_code(number: u32) -> Option<Code> {
    Some(match number {
        1 | 7 => Code::Home,
        2 => Code::Insert,
        3 => Code::Delete,
        4 | 8 => Code::End,
        5 => Code::PageUp,
        6 => Code::PageDown,
        _ => {
            let index = FUNCTION_NUMBERS.iter().position(|&own| own == number)?;
            Code::Function(index as u8 + 1)
        }
    })
}

/// `CSI character : shifted ; modifiers u`, in which only the character must be there.
fn unicode_key(control: &Control, modifiers: u32) -> Option<Key> {
    match control.subparameter(0, 1) {
        Some(shifted) if modifiers & SHIFT != 0 => character_key(shifted, modifiers),
        _ => character_key(control.parameter(0)?, modifiers),
    }
}

fn character_key(number: u32, modifiers: u32) -> Option<Key> {
    let code = if KITTY_KEYS.contains(&number) {
        kitty_code(number)?
    } else {
        key_of_character(char::from_u32(number)?)?.plain()?
    };
    Some(modified(code, modifiers))
}

fn kitty_code(number: u32) -> Option<Code> {
    if KITTY_F13_TO_F35.contains(&number) {
        let past_f13 = number - KITTY_F13_TO_F35.start();
        return Some(Code::Function(F13 + past_f13 as u8));
    }
    let index = number.checked_sub(KITTY_KEYPAD)? as usize;
    match KEYPAD_CHARACTERS.get(index) {
        Some(&character) => key_of_character(character.into())?.plain(),
        None => KEYPAD_KEYS.get(index - KEYPAD_CHARACTERS.len()).copied(),
    }
}

/// A key in the one form that it has however it was sent.
fn modified(code: Code, modifiers: u32) -> Key {
    let shift = modifiers & SHIFT != 0;
    let ctrl = modifiers & CTRL != 0;
    let key = match code {
        // These are one byte with Backspace and Enter in most terminals, so they are in all.
        Code::Char('h' | 'H') if ctrl => Code::Backspace.into(),
        Code::Char('j' | 'J') if ctrl => Code::Enter.into(),
        Code::Char(character) if ctrl => Key::ctrl(character.to_ascii_lowercase()),
        Code::Char(character) if shift => character.to_ascii_uppercase().into(),
        Code::Tab if shift => Key {
            ctrl,
            ..Code::BackTab.into()
        },
        _ => Key {
            ctrl,
            ..code.into()
        },
    };
    Key {
        alt: modifiers & ALT != 0,
        ..key
    }
}
