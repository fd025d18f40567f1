//! Tags: the tree, specifications and queries.

mod computed;
mod query;
mod specification;
mod tree;

pub use computed::{Computed, Contradiction, Undecided};
pub use query::Query;
pub use tree::{Kind, tree};

use indexmap::IndexMap;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum TagValue {
    Bool(bool),
    Integer(i64),
    /// A string, or the id of a puzzle.
    Text(String),
    List(Vec<String>),
}

impl std::fmt::Display for TagValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => items.join(", ").fmt(f),
        }
    }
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
}

/// Values by path.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tags(IndexMap<String, TagValue>);

/// Whether `path` is `ancestor` or lies below it.
pub fn is_under(path: &str, ancestor: &str) -> bool {
    path.strip_prefix(ancestor)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl Tags {
    pub fn get(&self, path: &str) -> Option<&TagValue> {
        self.0.get(path)
    }

    pub fn set(&mut self, path: &str, value: TagValue) {
        self.0.insert(path.to_owned(), value);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &TagValue)> {
        self.0.iter().map(|(path, value)| (path.as_str(), value))
    }

    /// The tags with any value but `false`.
    pub fn positive(&self) -> impl Iterator<Item = (&str, &TagValue)> {
        self.iter()
            .filter(|(_, value)| **value != TagValue::Bool(false))
    }

    /// Whether the tag, or one below it, has any value but `false`.
    pub fn present(&self, path: &str) -> bool {
        self.positive().any(|(own, _)| is_under(own, path))
    }

    /// What the tags say of this one: present, set to `false` here or above, or nothing.
    pub fn claim(&self, path: &str) -> Option<bool> {
        let denied = |(own, value): (&str, &TagValue)| {
            is_under(path, own) && *value == TagValue::Bool(false)
        };
        if self.present(path) {
            Some(true)
        } else {
            self.iter().any(denied).then_some(false)
        }
    }
}
