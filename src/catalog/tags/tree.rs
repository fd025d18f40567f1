//! The tree of tags, read from `data/tags.toml`.

use indexmap::IndexMap;
use serde::Deserialize;
use std::sync::LazyLock;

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

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tag {
    pub about: String,
    pub kind: Kind,
    /// Whether a definition must give it, even if only as `false`.
    pub expected: bool,
    /// Whether only the product sets it.
    pub auto: bool,
}

/// Every tag by its path, each after its parent. A path may list alternatives: `a/{b,c}` is `a/b` and `a/c`.
pub fn tree() -> &'static IndexMap<String, Tag> {
    static TREE: LazyLock<IndexMap<String, Tag>> = LazyLock::new(|| {
        let written: IndexMap<String, Tag> =
            toml::from_str(include_str!("../../../data/tags.toml")).unwrap_or_default();
        let mut tree = IndexMap::new();
        for (pattern, tag) in written {
            for path in expand(&pattern) {
                path.match_indices('/')
                    .for_each(|(end, _)| _ = tree.entry(path[..end].to_owned()).or_default());
                tree.insert(path, tag.clone());
            }
        }
        let place = |path: &str| {
            let prefixes = path
                .match_indices('/')
                .map(|(end, _)| &path[..end])
                .chain([path]);
            prefixes
                .map(|prefix| tree.get_index_of(prefix))
                .collect::<Vec<_>>()
        };
        let mut sorted = tree.clone();
        sorted.sort_by_cached_key(|path, _| place(path));
        sorted
    });
    &TREE
}

fn expand(pattern: &str) -> Vec<String> {
    let parts = pattern
        .split_once('{')
        .and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    let Some((before, (choices, after))) = parts else {
        return vec![pattern.to_owned()];
    };
    choices
        .split(',')
        .flat_map(|choice| expand(&format!("{before}{choice}{after}")))
        .collect()
}
