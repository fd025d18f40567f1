//! What the user types or does with the mouse, once the terminal's bytes have been decoded.

use crate::keymap::{Code, Key};
use crate::tui::state::{Point, Stride};

/// A key, text that was pasted in one piece, or a report of the mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(Mouse),
}

/// What the mouse did, and at which cell of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Button),
    /// A move with a button held.
    Drag(Button),
    Release(Button),
    /// A move with none.
    Hover,
    /// One notch.
    Wheel(Stride),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// Which reports of the mouse a terminal sends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tracking {
    #[default]
    Off,
    /// All but `Hover`.
    Buttons,
    Hover,
}

impl Input {
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(*key),
            Self::Paste(_) | Self::Mouse(_) => None,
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
