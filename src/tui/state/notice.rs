//! Messages that stay on the screen until the next key.

use crate::text::printable;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
}

/// A message with nothing in it that a terminal would act on.
#[derive(Clone, Debug)]
pub struct Notice {
    text: String,
    tone: Tone,
}

impl Notice {
    pub fn new(text: impl Display, tone: Tone) -> Self {
        Self {
            text: printable(&text.to_string()).into_owned(),
            tone,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn tone(&self) -> Tone {
        self.tone
    }
}
