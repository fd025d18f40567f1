//! The puzzles in the catalogue, and those that a query finds.

use crate::catalog::tags::tree;
use crate::catalog::{Header, Query};
use crate::store::{Listing, Store, StoreError, Tagging};
use crate::text::UnknownName;
use std::cmp::Reverse;

/// What a query adds to the score of the puzzle whose id it is, so that this comes first.
const EXACT_ID_BONUS: i64 = 1000;

/// A puzzle or a family.
pub struct Entry {
    pub id: String,
    pub header: Result<Header, StoreError>,
    pub is_under_way: bool,
}

impl Entry {
    pub fn has_tag(&self, path: &str) -> bool {
        let header = self.header.as_ref();
        header.is_ok_and(|header| header.tags.present(path))
    }

    /// How well the entry answers a query, if it does. A broken one is found by its id.
    fn score(&self, query: &Query, text: &str) -> Option<i64> {
        let Ok(header) = &self.header else {
            return self.id.contains(text).then_some(0);
        };
        let score = query.fuzzy_score(header)?;
        if self.id == text {
            Some(score + EXACT_ID_BONUS)
        } else {
            Some(score)
        }
    }
}

pub fn read_entries(store: &Store) -> Vec<Entry> {
    let mut entries = Vec::new();
    for Listing { id, header } in store.catalogue(Tagging::Declared) {
        entries.push(Entry {
            is_under_way: store.is_under_way(&store.keeper_of(&id)),
            id,
            header,
        });
    }
    entries
}

/// The places of the entries that a query finds, the best first.
pub fn matching(entries: &[Entry], text: &str) -> Result<Vec<usize>, UnknownName> {
    let query = Query::parse(text)?;
    let mut scored = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if let Some(score) = entry.score(&query, text.trim()) {
            scored.push((score, index));
        }
    }
    scored.sort_by_key(|&(score, _)| Reverse(score));
    Ok(scored.into_iter().map(|(_, index)| index).collect())
}

/// A tag, and how many of some entries have it.
pub struct Branch {
    pub path: &'static str,
    pub count: usize,
}

/// The tags that any of these entries has, in the order of the tree.
pub fn branches(entries: &[&Entry]) -> Vec<Branch> {
    let mut branches = Vec::new();
    for path in tree().keys() {
        let count = entries.iter().filter(|entry| entry.has_tag(path)).count();
        if count > 0 {
            branches.push(Branch { path, count });
        }
    }
    branches
}
