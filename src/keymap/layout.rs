//! Keyboard layouts, so that a keymap can bind the places of fingers.

use super::key::{Code, Key};

/// How many keys of a row of letters the left hand types.
const LEFT_HAND_KEYS: usize = 5;
/// The row of digits, which starts one key further left than the others.
const DIGIT_ROW: usize = 0;

/// One of the player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// Where a key lies on the keyboard.
#[derive(Clone, Copy)]
struct Place {
    row: usize,
    column: usize,
}

impl Place {
    fn side(self) -> Side {
        let left_keys = match self.row {
            DIGIT_ROW => LEFT_HAND_KEYS + 1,
            _ => LEFT_HAND_KEYS,
        };
        if self.column < left_keys {
            Side::Left
        } else {
            Side::Right
        }
    }
}

/// Which character each key of a keyboard types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Qwerty,
    Dvorak,
    Colemak,
    Azerty,
    Qwertz,
}

impl Layout {
    /// The characters of the four rows, unshifted.
    pub fn rows(self) -> [&'static str; 4] {
        match self {
            Self::Qwerty => [
                "`1234567890-=",
                "qwertyuiop[]\\",
                "asdfghjkl;'",
                "zxcvbnm,./",
            ],
            Self::Dvorak => [
                "`1234567890[]",
                "',.pyfgcrl/=\\",
                "aoeuidhtns-",
                ";qjkxbmwvz",
            ],
            Self::Colemak => [
                "`1234567890-=",
                "qwfpgjluy;[]\\",
                "arstdhneio'",
                "zxcvbkm,./",
            ],
            Self::Azerty => [
                "²&é\"'(-è_çà)=",
                "azertyuiop^$*",
                "qsdfghjklmù",
                "wxcvbn,;:!",
            ],
            Self::Qwertz => [
                "^1234567890ß´",
                "qwertzuiopü+#",
                "asdfghjklöä",
                "yxcvbnm,.-",
            ],
        }
    }

    fn place_of(self, key: Key) -> Option<Place> {
        let Some(Code::Char(c)) = key.plain() else {
            return None;
        };
        for (row, characters) in self.rows().into_iter().enumerate() {
            if let Some(column) = characters.chars().position(|other| other == c) {
                return Some(Place { row, column });
            }
        }
        None
    }

    /// The key of this layout that lies where `key` does on QWERTY.
    pub fn at_place_of(self, key: Key) -> Key {
        let Some(Place { row, column }) = Self::Qwerty.place_of(key) else {
            return key;
        };
        let c = self.rows()[row].chars().nth(column);
        Key::from(c.expect("every layout has the same places"))
    }

    /// The hand that types a key. Keys outside the four rows count as the right hand's.
    pub(super) fn side_of(self, key: Key) -> Side {
        match self.place_of(key.lowercase()) {
            Some(place) => place.side(),
            None => Side::Right,
        }
    }
}
