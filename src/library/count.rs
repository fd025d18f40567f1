//! The answer to counting.

use num_bigint::BigUint;

/// How many states a puzzle has, from [`Puzzle::count`](crate::Puzzle::count).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub(super) states: BigUint,
    pub(super) is_proved: bool,
    pub(super) notes: Vec<String>,
}

impl Count {
    /// The number of states that twists can reach.
    pub fn states(&self) -> &BigUint {
        &self.states
    }

    /// Whether the number is proved. If not, it comes from a randomised method that errs with a
    /// probability of at most 2^-64.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// What was counted, in words, where that is not simply every state: `without jumbling`, for
    /// one.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
