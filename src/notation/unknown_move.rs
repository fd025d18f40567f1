//! The error for a word that is no move.

use super::names::Names;
use crate::text::{nearest, quoted};

#[derive(Debug, thiserror::Error)]
pub(super) enum UnknownMove {
    #[error("expected a move, not {}", quoted(word))]
    NoLetters { word: String },
    #[error("unknown move {}; did you mean {}?", quoted(word), quoted(meant))]
    Misspelled { word: String, meant: String },
    #[error("unknown move {}", quoted(word))]
    Unrecognised { word: String },
}

impl UnknownMove {
    /// A suggestion changes only the name in the word, and keeps its layers and power.
    pub fn new(word: &str, names: &Names) -> Self {
        let name = word.trim_matches(|c: char| !c.is_alphabetic());
        let word = word.to_owned();
        if name.is_empty() {
            return Self::NoLetters { word };
        }
        match nearest(name, names.iter()) {
            Some(near) if near != name => Self::Misspelled {
                meant: word.replacen(name, near, 1),
                word,
            },
            _ => Self::Unrecognised { word },
        }
    }
}
