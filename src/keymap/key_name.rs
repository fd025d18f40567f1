//! The names of keys, as keymaps write them and as hints show them.

use super::key::{Code, Key};
use crate::text::UnknownName;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The keys that are written as words.
const NAMED_CODES: [(&str, Code); 16] = [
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

const FUNCTION_KEYS: RangeInclusive<u8> = 1..=24;

/// Why some text names no key that can be bound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeyError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error(
        "Shift goes only with letters and Tab; for a symbol, write the character that it types"
    )]
    MisplacedShift,
    #[error("terminals send {key} as {sent}, so bind that instead")]
    SentAsAnother { key: Key, sent: Key },
}

#[derive(Default)]
struct Modifiers {
    ctrl: bool,
    alt: bool,
    shift: bool,
}

impl Modifiers {
    fn add(&mut self, name: &str) -> Result<(), UnknownName> {
        match name.trim().to_lowercase().as_str() {
            "ctrl" | "control" => self.ctrl = true,
            "alt" => self.alt = true,
            "shift" => self.shift = true,
            _ => return Err(UnknownName::new("modifier", name, ["ctrl", "alt", "shift"])),
        }
        Ok(())
    }

    /// The press of a key with these held, as a terminal would report it.
    fn press(&self, code: Code) -> Result<Key, KeyError> {
        let key = Key {
            code: if self.shift { shifted(code)? } else { code },
            ctrl: self.ctrl,
            alt: self.alt,
        };
        if let Some(sent) = sent_instead(key) {
            let sent = Key::from(sent);
            return Err(KeyError::SentAsAnother { key, sent });
        }
        if self.ctrl {
            // A control character has no case.
            Ok(key.lowercase())
        } else if self.shift {
            Ok(key.uppercase())
        } else {
            Ok(key)
        }
    }
}

/// What Shift does to a symbol depends on the layout, so it is allowed only with Tab and letters.
fn shifted(code: Code) -> Result<Code, KeyError> {
    match code {
        Code::Tab => Ok(Code::BackTab),
        Code::Char(c) if c.is_lowercase() || c.is_uppercase() => Ok(code),
        _ => Err(KeyError::MisplacedShift),
    }
}

/// The key that a terminal reports in place of this one, because both send the same byte.
fn sent_instead(key: Key) -> Option<Code> {
    if !key.ctrl || key.alt {
        return None;
    }
    match key.lowercase().code {
        Code::Char('i') => Some(Code::Tab),
        Code::Char('m' | 'j') => Some(Code::Enter),
        Code::Char('h') => Some(Code::Backspace),
        Code::Char('[') => Some(Code::Esc),
        _ => None,
    }
}

/// Reads a character, a word such as `enter`, or a function key.
fn read_code(text: &str) -> Result<Code, UnknownName> {
    if let Ok(c) = text.parse::<char>()
        && !c.is_control()
    {
        return Ok(Code::Char(c));
    }
    let word = text.to_lowercase();
    let code = code_named(&word).or_else(|| function_key(&word));
    code.ok_or_else(|| UnknownName::new("key", text, NAMED_CODES.map(|(name, _)| name)))
}

fn code_named(word: &str) -> Option<Code> {
    let word = match word {
        "escape" => "esc",
        "return" => "enter",
        _ => word,
    };
    let (_, code) = NAMED_CODES
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))?;
    Some(code)
}

fn function_key(word: &str) -> Option<Code> {
    let number = word.strip_prefix('f')?.parse().ok()?;
    FUNCTION_KEYS
        .contains(&number)
        .then_some(Code::Function(number))
}

impl FromStr for Key {
    type Err = KeyError;

    /// Reads `r`, `R`, `shift+r`, `ctrl+r`, `alt+enter` or `F5`.
    fn from_str(text: &str) -> Result<Self, KeyError> {
        // A lone space names the space bar, so it is not trimmed away.
        let mut rest = if text == " " { text } else { text.trim() };
        let mut modifiers = Modifiers::default();
        // A `+` or `-` ends a modifier only if there is text on both sides of it. Otherwise it is
        // the key itself, as in `alt++`.
        while let Some((modifier, after)) = rest.split_once(['+', '-'])
            && !modifier.is_empty()
            && !after.is_empty()
        {
            modifiers.add(modifier)?;
            rest = after.trim();
        }
        modifiers.press(read_code(rest)?)
    }
}

fn word_for(code: Code) -> Option<&'static str> {
    let (name, _) = NAMED_CODES.into_iter().find(|&(_, named)| named == code)?;
    Some(name)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let alt = if self.alt { "Alt+" } else { "" };
        let name = match self.code {
            Code::Function(number) => format!("F{number}"),
            Code::Char(c) if c != ' ' && self.ctrl => c.to_uppercase().to_string(),
            Code::Char(c) if c != ' ' => c.to_string(),
            code => word_for(code).expect("the rest have names").to_owned(),
        };
        f.pad(&format!("{ctrl}{alt}{name}"))
    }
}
