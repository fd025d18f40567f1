//! The limit on the moves of a solve. Playing and reading a log both keep to it, so whatever is
//! played can be read back.

use crate::limits::{self, Limit};
use crate::notation::Sequence;

/// Counts every move that a solve's log holds: the scramble's, and those that were undone too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    spent: usize,
}

impl Allowance {
    /// What is left once these moves are in the log too.
    pub fn after(self, moves: &Sequence) -> Result<Self, Limit> {
        let spent = self.spent + moves.len();
        limits::MOVES.check(spent)?;
        Ok(Self { spent })
    }
}
