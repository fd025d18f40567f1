//! Sticker colours by name. A palette decides what each name looks like.

use crate::text::UnknownName;
use std::str::FromStr;

/// A colour as a definition or a config gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Named(PaintName),
    /// One of the terminal's 256 colours.
    Code(u8),
    /// Red, green and blue.
    Rgb([u8; 3]),
}

/// One of the colours that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaintName {
    pub name: &'static str,
    /// Its usual code among 256 colours.
    pub code_256: u8,
    /// Its usual code among 16.
    pub code_16: u8,
}

impl PaintName {
    /// The first twelve stay distinct on one puzzle.
    pub const ALL: [Self; 20] = [
        Self::new("white", 231, 15),
        Self::new("azure", 33, 12),
        Self::new("red", 196, 1),
        Self::new("forest", 28, 2),
        Self::new("violet", 93, 5),
        Self::new("yellow", 226, 11),
        Self::new("grey", 244, 7),
        Self::new("magenta", 213, 13),
        Self::new("lime", 46, 10),
        Self::new("orange", 208, 13),
        Self::new("cyan", 51, 14),
        Self::new("cream", 223, 3),
        Self::new("brown", 130, 3),
        Self::new("navy", 19, 4),
        Self::new("olive", 142, 3),
        Self::new("teal", 30, 6),
        Self::new("green", 35, 2),
        Self::new("blue", 27, 12),
        Self::new("pink", 218, 14),
        Self::new("purple", 129, 5),
    ];

    const fn new(name: &'static str, code_256: u8, code_16: u8) -> Self {
        Self {
            name,
            code_256,
            code_16,
        }
    }

    /// The error for a word that is none of the names.
    pub fn unknown(word: &str) -> UnknownName {
        UnknownName::new("colour", word, Self::ALL.map(|known| known.name))
    }
}

/// Text that is no colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} Codes 0 to 255 and #rrggbb work too")]
pub struct PaintError(UnknownName);

impl FromStr for Paint {
    type Err = PaintError;

    /// Reads a name, `#rrggbb`, or a code from 0 to 255.
    fn from_str(text: &str) -> Result<Self, PaintError> {
        let text = text.trim().to_lowercase().replace("gray", "grey");
        if let Some(named) = PaintName::ALL.into_iter().find(|known| known.name == text) {
            return Ok(Self::Named(named));
        }
        if let Some(digits) = text.strip_prefix('#')
            && digits.len() == 6
            && let Ok(number) = u32::from_str_radix(digits, 16)
        {
            let [_, red, green, blue] = number.to_be_bytes();
            return Ok(Self::Rgb([red, green, blue]));
        }
        match text.parse() {
            Ok(code) => Ok(Self::Code(code)),
            Err(_) => Err(PaintError(PaintName::unknown(&text))),
        }
    }
}
