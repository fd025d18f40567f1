//! The table of a puzzle's move names.

use crate::text::quoted;

/// The most bytes in the name of a move or a grip.
const LONGEST_NAME: usize = 64;

/// A word that notation would read as punctuation, or that is too long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} cannot be a name: use up to {LONGEST_NAME} letters and digits, with `+`, `-` or `_` after the first",
    quoted(word)
)]
pub struct BadName {
    word: String,
}

/// TRANSITIONAL: lets `?` work in functions that still return strings.
impl From<BadName> for String {
    fn from(error: BadName) -> Self {
        error.to_string()
    }
}

/// Whether a word can name a move or a grip without being read as punctuation.
pub fn check_name(word: &str) -> Result<(), BadName> {
    let is_name = word.starts_with(char::is_alphanumeric)
        && word.chars().all(is_name_character)
        && word.len() <= LONGEST_NAME;
    if !is_name {
        let word = word.to_owned();
        return Err(BadName { word });
    }
    Ok(())
}

fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '+' | '-' | '_')
}

/// How a move reads a bare number before its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// As that layer alone, as in `3R`.
    Narrow,
    /// As all the layers down to that one, as in `3Rw`.
    Wide,
}
