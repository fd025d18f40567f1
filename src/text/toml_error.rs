//! Serde's errors, in the words of someone who writes TOML.

use super::lookup::nearest;
use super::showing::quoted;

/// Serde's phrases, each with a plainer one. Later ones apply to the results of earlier ones.
const PLAINER_PHRASES: [(&str, &str); 13] = [
    ("missing field", "missing key"),
    ("recursion limit", "nesting limit"),
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("found sequence", "found a list"),
    ("found map", "found a table"),
    ("expected a sequence", "expected a list in square brackets"),
    ("expected a map", "expected a table"),
    ("expected usize", "expected a whole number"),
    ("expected u32", "expected a whole number"),
    ("expected f64", "expected a number"),
    ("expected a boolean", "expected true or false"),
    ("expected a string", "expected text in quotes"),
];

/// Why a text is not the TOML that was expected.
#[derive(Debug, thiserror::Error)]
pub(super) enum TomlError {
    #[error("unknown key {0}")]
    UnknownKey(Misspelling),
    #[error("unknown value {0}")]
    UnknownValue(Misspelling),
    #[error("{}", in_plain_words(.0.message()))]
    Malformed(toml::de::Error),
}

/// A word that serde did not expect, and the nearest of those that it did.
#[derive(Debug, thiserror::Error)]
#[error("{}; did you mean `{meant}`?", quoted(word))]
pub(super) struct Misspelling {
    word: String,
    meant: String,
}

impl TomlError {
    /// Serde keeps nothing of an error but its message, so the cause is read from that.
    pub fn new(error: toml::de::Error) -> Self {
        let message = error.message();
        match Misspelling::in_message(message) {
            Some(found) if message.starts_with("unknown field") => Self::UnknownKey(found),
            Some(found) if message.starts_with("unknown variant") => Self::UnknownValue(found),
            _ => Self::Malformed(error),
        }
    }
}

impl Misspelling {
    /// Reads a message such as ``unknown field `a`, expected `b` or `c` ``.
    fn in_message(message: &str) -> Option<Self> {
        // Split at backquotes, every second part is one that was between a pair of them.
        let mut quoted_names = message.split('`').skip(1).step_by(2);
        let word = quoted_names.next()?;
        let meant = nearest(word, quoted_names)?;
        Some(Self {
            word: word.to_owned(),
            meant: meant.to_owned(),
        })
    }
}

fn in_plain_words(message: &str) -> String {
    let mut message = message.to_owned();
    for (phrase, plainer) in PLAINER_PHRASES {
        message = message.replace(phrase, plainer);
    }
    message
}
