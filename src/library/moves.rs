//! Sequences of moves.

use crate::notation::Sequence;
use crate::puzzle;
use std::fmt;
use std::sync::Arc;

/// Moves of one puzzle, from [`Puzzle::parse`](crate::Puzzle::parse) or
/// [`Puzzle::scramble`](crate::Puzzle::scramble). They print as notation that parses to the same
/// moves.
///
/// ```
/// let cube = twistty::Puzzle::open("4x4x4")?;
/// let moves = cube.parse("[Rw, U2]")?;
/// assert_eq!(moves.len(), 4);
/// assert_eq!(moves.to_string(), "Rw U2 Rw' U2'");
/// assert_eq!(moves.inverse().iter().next(), Some("U2"));
/// # Ok::<(), twistty::Error>(())
/// ```
#[derive(Clone)]
pub struct Moves {
    pub(super) puzzle: Arc<puzzle::Puzzle>,
    pub(super) sequence: Sequence,
}

impl Moves {
    /// The number of moves, with brackets and repeats expanded.
    pub fn len(&self) -> usize {
        self.sequence.len()
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.sequence.is_empty()
    }

    /// The notation of each move.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.sequence.iter().map(|one| one.text())
    }

    /// The moves that undo these.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            sequence: self.sequence.inverse(),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sequence)
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}
