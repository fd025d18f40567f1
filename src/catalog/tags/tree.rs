//! The tree of tags, read from `data/tags.toml`.

use crate::text::UnknownName;
use indexmap::IndexMap;
use serde::Deserialize;
use std::sync::LazyLock;

/// The kind of value that a tag takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Boolean,
    Integer,
    String,
    List,
    Puzzle,
}

impl Kind {
    /// What to write for a tag of this kind.
    pub fn description(self) -> &'static str {
        match self {
            Self::Boolean => "true or false",
            Self::Integer => "a whole number",
            Self::String => "a string",
            Self::List => "a string or a list of strings",
            Self::Puzzle => "the id of a puzzle",
        }
    }
}

/// What the tree says of one tag.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tag {
    pub about: String,
    pub kind: Kind,
    /// Whether a definition must give it, even if only as `false`.
    pub expected: bool,
    /// Whether twistty sets it itself, so that a definition may not.
    pub auto: bool,
}

/// Every tag by its path, each after its parent.
pub fn tree() -> &'static IndexMap<String, Tag> {
    static TREE: LazyLock<IndexMap<String, Tag>> = LazyLock::new(|| depth_first(&read_tree()));
    &TREE
}

/// Whether `path` is `ancestor` or lies below it.
pub fn is_under(path: &str, ancestor: &str) -> bool {
    path.strip_prefix(ancestor)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The error for a path that is not in the tree.
pub fn unknown_tag(path: &str) -> UnknownName {
    UnknownName::new("tag", path, tree().keys().map(String::as_str))
}

/// The tags in the order that the file first mentions them. A parent needs no line of its own.
fn read_tree() -> IndexMap<String, Tag> {
    let written: IndexMap<String, Tag> =
        toml::from_str(include_str!("../../../data/tags.toml")).expect("data/tags.toml is valid");
    let mut tags = IndexMap::new();
    for (pattern, tag) in written {
        for path in expand(&pattern) {
            for ancestor in ancestors(&path) {
                tags.entry(ancestor.to_owned()).or_default();
            }
            tags.insert(path, tag.clone());
        }
    }
    tags
}

/// The paths that a pattern stands for: `a/{b,c}` is `a/b` and `a/c`.
fn expand(pattern: &str) -> Vec<String> {
    let Some((before, rest)) = pattern.split_once('{') else {
        return vec![pattern.to_owned()];
    };
    let (choices, after) = rest
        .split_once('}')
        .expect("data/tags.toml closes its braces");
    choices
        .split(',')
        .flat_map(|choice| expand(&format!("{before}{choice}{after}")))
        .collect()
}

/// The paths above one, from the root down.
fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

/// The same tags, with all that lie below each one straight after it. Siblings keep their order.
fn depth_first(tags: &IndexMap<String, Tag>) -> IndexMap<String, Tag> {
    let mut sorted = tags.clone();
    // A tag's key is like a section number: the index of each tag on the way down to it.
    sorted.sort_by_cached_key(|path, _| {
        let lineage = ancestors(path).chain([path.as_str()]);
        lineage
            .map(|step| tags.get_index_of(step))
            .collect::<Vec<_>>()
    });
    sorted
}
