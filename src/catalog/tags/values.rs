//! The values of one puzzle's tags.

use super::tree::is_under;
use indexmap::IndexMap;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum TagValue {
    Bool(bool),
    Integer(i64),
    /// A string, or the id of a puzzle.
    Text(String),
    List(Vec<String>),
}

impl TagValue {
    /// A tag with this value, as it is shown: its path alone if the value is `true`.
    pub fn labelled(&self, path: &str) -> String {
        if *self == Self::Bool(true) {
            path.to_owned()
        } else {
            format!("{path} = {self}")
        }
    }

    fn is_false(&self) -> bool {
        *self == Self::Bool(false)
    }
}

impl fmt::Display for TagValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => items.join(", ").fmt(f),
        }
    }
}

/// Values by path, in the order that they were first set.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Tags {
    by_path: IndexMap<String, TagValue>,
}

impl Tags {
    pub fn get(&self, path: &str) -> Option<&TagValue> {
        self.by_path.get(path)
    }

    pub fn set(&mut self, path: &str, value: TagValue) {
        self.by_path.insert(path.to_owned(), value);
    }

    /// Each path with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &TagValue)> {
        self.by_path
            .iter()
            .map(|(path, value)| (path.as_str(), value))
    }

    /// The tags with any value but `false`.
    pub fn positive(&self) -> impl Iterator<Item = (&str, &TagValue)> {
        self.iter().filter(|(_, value)| !value.is_false())
    }

    /// Whether the tag, or one below it, has any value but `false`.
    pub fn present(&self, path: &str) -> bool {
        self.positive().any(|(own, _)| is_under(own, path))
    }

    /// Whether the tag is not present, and it or one above it is set to `false`.
    pub fn denied(&self, path: &str) -> bool {
        let is_set_false = self
            .iter()
            .any(|(own, value)| value.is_false() && is_under(path, own));
        is_set_false && !self.present(path)
    }

    /// Whether anything is said of the tag, or of one below it.
    pub(super) fn mentions(&self, path: &str) -> bool {
        self.denied(path) || self.iter().any(|(own, _)| is_under(own, path))
    }
}
