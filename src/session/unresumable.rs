//! Why a scramble and some events make no solve.

use crate::notation::Unplayable;

/// What could not be played, and where it came.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unresumable {
    /// The index of the event at fault. `None` if that is the scramble, or the work was cancelled.
    pub event: Option<usize>,
    pub cause: Unplayable,
}

impl Unresumable {
    pub fn is_cancelled(&self) -> bool {
        matches!(self.cause, Unplayable::Cancelled)
    }
}

/// A cause that no event is to blame for.
impl From<Unplayable> for Unresumable {
    fn from(cause: Unplayable) -> Self {
        Self { event: None, cause }
    }
}
