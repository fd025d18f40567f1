//! A named text, in which faults can be located.

use super::decoding::{BYTE_ORDER_MARK, plain};
use super::fault::Fault;
use super::located::{Located, Location};
use super::toml_error::TomlError;
use serde::de::DeserializeOwned;
use std::ops::Range;

/// A text with the name by which the user knows it.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }

    /// Where some bytes are, for an error that may be found after the text is gone.
    pub fn location(&self, span: Range<usize>) -> Location {
        Location::new(&self.name, &self.text, span)
    }

    pub fn locate(&self, fault: Fault) -> Located {
        Located::new(self.location(fault.span.clone()), fault)
    }

    /// Reads the text as TOML. If that fails, and succeeds once typographic characters are made
    /// plain, the plain text replaces this one, so that spans still point at the right place.
    pub fn toml<T: DeserializeOwned>(&mut self) -> Result<T, Located> {
        self.toml_from(0)
    }

    /// As [`Self::toml`], with every span moved up by `offset`, so that spans of several texts can
    /// be told apart.
    pub fn toml_from<T: DeserializeOwned>(&mut self, offset: usize) -> Result<T, Located> {
        self.text = self.text.trim_start_matches(BYTE_ORDER_MARK).to_owned();
        let error = match read_padded(&self.text, offset) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let mended: String = self.text.chars().map(plain).collect();
        if let Ok(value) = read_padded(&mended, offset) {
            self.text = mended;
            return Ok(value);
        }
        let span = match error.span() {
            Some(span) => span.start.saturating_sub(offset)..span.end.saturating_sub(offset),
            None => 0..0,
        };
        Err(Located::new(self.location(span), TomlError::new(error)))
    }
}

/// Reads TOML after some spaces, which change nothing but its spans.
fn read_padded<T: DeserializeOwned>(text: &str, spaces: usize) -> Result<T, toml::de::Error> {
    toml::from_str(&(" ".repeat(spaces) + text))
}
