//! Key presses, apart from any terminal.

/// A key, without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    /// The character as typed, so Shift and Caps Lock are part of it.
    Char(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// One key press, in one form however the terminal reported it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: Code,
    pub ctrl: bool,
    pub alt: bool,
}

impl From<Code> for Key {
    fn from(code: Code) -> Self {
        Self {
            code,
            ctrl: false,
            alt: false,
        }
    }
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::from(Code::Char(c))
    }
}

impl Key {
    /// A character with Ctrl held.
    pub fn ctrl(c: char) -> Self {
        Self {
            ctrl: true,
            ..Self::from(c)
        }
    }

    /// The code, if no modifier is held.
    pub fn plain(self) -> Option<Code> {
        if self.ctrl || self.alt {
            return None;
        }
        Some(self.code)
    }

    pub fn lowercase(self) -> Self {
        self.with_case(char::to_lowercase)
    }

    pub(super) fn uppercase(self) -> Self {
        self.with_case(char::to_uppercase)
    }

    /// A change of case can give several characters, of which a key keeps the first.
    fn with_case<I: Iterator<Item = char>>(self, change_case: fn(char) -> I) -> Self {
        let Code::Char(c) = self.code else {
            return self;
        };
        let changed = change_case(c).next().expect("a case is never empty");
        Self {
            code: Code::Char(changed),
            ..self
        }
    }
}
