//! The attitudes of a position, in the one form that equal positions have.

use super::element::Element;
use super::ids::Piece;
use crate::group::Listed;
use std::hash::Hash;
use std::sync::Arc;

/// An attitude for each piece, and one for the core.
pub(super) struct Attitudes {
    /// Each attitude that some piece has, in the order that the pieces first have them.
    pub distinct: Vec<Arc<Element>>,
    /// For each piece, the index of its attitude among those.
    pub of_piece: Vec<u32>,
    /// The attitude that a core, the piece that holds no grip, would have if the puzzle had one.
    pub core: Arc<Element>,
}

impl Attitudes {
    /// The attitudes that some keys stand for, piece by piece. No two keys may stand for one.
    pub fn from_keys<K: Hash + Eq>(
        keys: impl Iterator<Item = K>,
        core: Arc<Element>,
        element_of: impl FnMut(K) -> Arc<Element>,
    ) -> Self {
        let mut distinct = Listed::default();
        let mut of_piece = Vec::with_capacity(keys.size_hint().0);
        for key in keys {
            let (index, _is_new) = distinct.insert_full(key);
            of_piece.push(index as u32);
        }
        Self {
            distinct: distinct.into_iter().map(element_of).collect(),
            of_piece,
            core,
        }
    }

    pub fn of(&self, piece: Piece) -> &Element {
        &self.distinct[self.of_piece[piece.index()] as usize]
    }
}
