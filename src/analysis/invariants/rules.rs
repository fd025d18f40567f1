//! An invariant, and the list in which they are gathered.

use num_bigint::BigUint;
use num_traits::One;

/// A rule that no twist breaks.
#[derive(Clone, Debug)]
pub struct Invariant {
    pub text: String,
    /// How many times fewer states it leaves.
    pub factor: BigUint,
}

/// The invariants found so far.
#[derive(Default)]
pub struct Rules {
    pub found: Vec<Invariant>,
}

impl Rules {
    /// Adds a rule, unless its factor is 1 and it rules nothing out.
    pub fn add(&mut self, factor: BigUint, text: String) {
        if !factor.is_one() {
            self.found.push(Invariant { text, factor });
        }
    }
}
