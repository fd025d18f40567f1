//! What the user types, once the terminal's bytes have been decoded.

use crate::keymap::{Code, Key};

/// A key, or text that was pasted in one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
}

impl Input {
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(*key),
            Self::Paste(_) => None,
        }
    }

    /// The code of a key with no modifier.
    pub fn code(&self) -> Option<Code> {
        self.key()?.plain()
    }
}

impl From<Code> for Input {
    fn from(code: Code) -> Self {
        Self::Key(code.into())
    }
}
