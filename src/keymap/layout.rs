use super::{Code, Key};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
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

    fn place(self, key: Key) -> Option<(usize, usize)> {
        let Some(Code::Char(c)) = key.plain() else {
            return None;
        };
        self.rows()
            .iter()
            .enumerate()
            .find_map(|(row, keys)| Some((row, keys.chars().position(|other| other == c)?)))
    }

    /// The key of this layout that lies where `key` does on QWERTY.
    pub fn at_place_of(self, key: Key) -> Key {
        Self::Qwerty
            .place(key)
            .and_then(|(row, column)| self.rows()[row].chars().nth(column))
            .map_or(key, Key::from)
    }

    pub fn is_left_hand(self, key: Key) -> bool {
        self.place(key.lowercase())
            .is_some_and(|(row, column)| column < 5 + usize::from(row == 0))
    }
}
