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
    /// Whether keys leave it up for a moment, because they may have been typed before it showed.
    is_lasting: bool,
}

impl Notice {
    pub fn new(text: impl Display, tone: Tone) -> Self {
        Self {
            text: printable(&text.to_string()).into_owned(),
            tone,
            is_lasting: false,
        }
    }

    /// For news that no key of the user's asked for.
    pub fn lasting(self) -> Self {
        Self {
            is_lasting: true,
            ..self
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn tone(&self) -> Tone {
        self.tone
    }
}

/// The notices on the screen, oldest first.
#[derive(Default)]
pub struct Notices {
    posted: Vec<Posted>,
}

struct Posted {
    notice: Notice,
    at: u64,
}

impl Notices {
    /// How many milliseconds a lasting notice withstands keys.
    const LASTING: u64 = 2_000;

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.posted.iter().map(|posted| &posted.notice)
    }

    pub fn post(&mut self, notice: Notice, now: u64) {
        self.posted.push(Posted { notice, at: now });
    }

    /// What a key does.
    pub fn clear(&mut self, now: u64) {
        self.posted
            .retain(|posted| posted.notice.is_lasting && now < posted.at + Self::LASTING);
    }

    pub fn drop_warnings(&mut self) {
        self.posted
            .retain(|posted| posted.notice.tone != Tone::Warning);
    }
}
