//! The terminal's answers to what it has been asked.

use super::token::{Control, Token};

/// The attribute that stands for sixel graphics.
const SIXEL: &[u8] = b"4";

/// A size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelSize {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It has dealt with all that was sent before the question.
    Status,
    /// Its name and version.
    Version(String),
    CellSize(PixelSize),
    HasKitty,
    HasSixel,
    /// The size of the largest palette of a sixel image.
    SixelColours(usize),
    /// The size of the largest sixel image.
    SixelSize(PixelSize),
}

pub fn reply_of(token: &Token) -> Option<Reply> {
    match token {
        Token::Csi(control) => reply_of_csi(control),
        Token::ControlString(bytes) => reply_of_string(bytes),
        _ => None,
    }
}

fn reply_of_csi(control: &Control) -> Option<Reply> {
    match (control.last, &control.body[..]) {
        (b'n', b"0" | b"3") => Some(Reply::Status),
        (b't', [b'6', b';', ..]) => Some(Reply::CellSize(PixelSize {
            height: number(control, 1)?,
            width: number(control, 2)?,
        })),
        // The first number is the terminal's class, and the rest are its attributes.
        (b'c', [b'?', numbers @ ..]) => {
            let mut attributes = numbers.split(|&byte| byte == b';').skip(1);
            attributes
                .any(|own| own == SIXEL)
                .then_some(Reply::HasSixel)
        }
        // The first number says what was asked, and a zero after it means success.
        (b'S', body) if body.starts_with(b"?1;0;") => {
            Some(Reply::SixelColours(number(control, 2)?))
        }
        (b'S', body) if body.starts_with(b"?2;0;") => Some(Reply::SixelSize(PixelSize {
            width: number(control, 2)?,
            height: number(control, 3)?,
        })),
        _ => None,
    }
}

/// No size or count is zero; a terminal says that when it does not know.
fn number(control: &Control, index: usize) -> Option<usize> {
    let number = control.parameter(index)?;
    (number > 0).then_some(number as usize)
}

fn reply_of_string(bytes: &[u8]) -> Option<Reply> {
    let text = str::from_utf8(bytes).ok()?.strip_suffix("\x1b\\")?;
    if let Some(version) = text.strip_prefix("\x1bP>|") {
        return Some(Reply::Version(version.to_owned()));
    }
    (text.starts_with("\x1b_G") && text.ends_with(";OK")).then_some(Reply::HasKitty)
}
