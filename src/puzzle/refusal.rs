//! Why steps were not played.

use super::ids::Piece;
use crate::limits::Limit;

/// Why a step was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This piece lies across the cut.
    Blocked(Piece),
    Limit(Limit),
    Cancelled,
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Why a list of moves was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped {
    /// How many moves came before the one that was refused.
    pub after: usize,
    pub refusal: Refusal,
}
