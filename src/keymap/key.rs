use crate::text::unknown;
use std::fmt;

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

const NAMES: [(&str, Code); 16] = [
    ("Space", Code::Char(' ')),
    ("Enter", Code::Enter),
    ("Esc", Code::Esc),
    ("Tab", Code::Tab),
    ("Shift+Tab", Code::BackTab),
    ("Backspace", Code::Backspace),
    ("Delete", Code::Delete),
    ("Insert", Code::Insert),
    ("Up", Code::Up),
    ("Down", Code::Down),
    ("Left", Code::Left),
    ("Right", Code::Right),
    ("Home", Code::Home),
    ("End", Code::End),
    ("PageUp", Code::PageUp),
    ("PageDown", Code::PageDown),
];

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
        Code::Char(c).into()
    }
}

impl Key {
    pub fn ctrl(c: char) -> Self {
        Self {
            ctrl: true,
            ..c.into()
        }
    }

    /// The code, if no modifier is held.
    pub fn plain(self) -> Option<Code> {
        (!self.ctrl && !self.alt).then_some(self.code)
    }

    pub fn map_char(self, map: impl Fn(char) -> Option<char>) -> Self {
        match self.code {
            Code::Char(c) => Self {
                code: Code::Char(map(c).unwrap_or(c)),
                ..self
            },
            _ => self,
        }
    }

    pub fn lowercase(self) -> Self {
        self.map_char(|c| c.to_lowercase().next())
    }
}

impl std::str::FromStr for Key {
    type Err = String;

    /// Reads `r`, `R`, `shift+r`, `ctrl+r`, `alt+enter` or `F5`.
    fn from_str(text: &str) -> Result<Self, String> {
        let (mut rest, mut held) = (if text == " " { text } else { text.trim() }, [false; 3]);
        while let Some((modifier, after)) = rest
            .split_once(['+', '-'])
            .filter(|(before, after)| !before.is_empty() && !after.is_empty())
        {
            let name = modifier.trim().to_lowercase().replace("control", "ctrl");
            let found = ["ctrl", "alt", "shift"]
                .iter()
                .position(|known| *known == name);
            held[found.ok_or_else(|| unknown("modifier", modifier, ["ctrl", "alt", "shift"]))?] =
                true;
            rest = after.trim();
        }
        let ([ctrl, alt, shift], mut chars, lower) = (held, rest.chars(), rest.to_lowercase());
        let named = NAMES.iter().find(|name| {
            name.0
                .eq_ignore_ascii_case(&lower.replace("escape", "esc").replace("return", "enter"))
        });
        let function = lower
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=24).contains(number));
        let code = match (chars.next(), chars.next(), named, function) {
            (Some(c), None, ..) if !c.is_control() => Code::Char(c),
            (.., Some((_, Code::Tab)), _) if shift => Code::BackTab,
            (.., Some((_, code)), _) => *code,
            (.., Some(number)) => Code::Function(number),
            _ => return Err(unknown("key", rest, NAMES.map(|name| name.0))),
        };
        if shift
            && code != Code::BackTab
            && !matches!(code, Code::Char(c) if c.is_lowercase() || c.is_uppercase())
        {
            return Err(
                "Shift goes only with letters and Tab; for a symbol, write the character that it types".to_owned()
            );
        }
        let key = Self { code, ctrl, alt };
        let twins = [
            ('i', "Tab"),
            ('m', "Enter"),
            ('j', "Enter"),
            ('h', "Backspace"),
            ('[', "Esc"),
        ];
        if let Some((_, twin)) = twins
            .into_iter()
            .find(|twin| key.lowercase() == Self::ctrl(twin.0))
        {
            return Err(format!(
                "terminals send {key} as {twin}, so bind that instead"
            ));
        }
        Ok(if ctrl {
            key.lowercase()
        } else {
            key.map_char(|c| c.to_uppercase().next().filter(|_| shift))
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match (NAMES.iter().find(|name| name.1 == self.code), self.code) {
            (Some(name), _) => name.0.to_owned(),
            (_, Code::Function(number)) => format!("F{number}"),
            (_, Code::Char(c)) if self.ctrl => c.to_uppercase().to_string(),
            (_, Code::Char(c)) => c.to_string(),
            _ => String::new(),
        };
        f.pad(&format!(
            "{}{}{name}",
            if self.ctrl { "Ctrl+" } else { "" },
            if self.alt { "Alt+" } else { "" }
        ))
    }
}
