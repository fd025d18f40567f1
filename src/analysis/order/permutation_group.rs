//! The group by which one orbit's places are permuted, whatever the other orbits do.

use super::chains::quick_chain;
use super::samples::is_fully_permuted;
use crate::analysis::groups::factorial;
use crate::analysis::orbits::Orbit;
use crate::group::Perm;
use crate::text::magnitude;
use num_bigint::BigUint;
use std::fmt;

/// The group that permutes an orbit. It prints as its name.
pub enum PermutationGroup {
    /// The orbit has one piece.
    Trivial,
    Alternating {
        size: usize,
    },
    Symmetric {
        size: usize,
    },
    /// A group smaller than the alternating one.
    Other {
        order: BigUint,
    },
}

impl PermutationGroup {
    pub fn of(orbit: &Orbit) -> Self {
        if orbit.size() == 1 {
            return Self::Trivial;
        }
        if !is_fully_permuted(orbit) {
            // The alternating group is the only one that has half of all arrangements.
            let order = arrangements(orbit);
            if &order * 2_u8 < factorial(orbit.size()) {
                return Self::Other { order };
            }
        }
        Self::at_least_alternating(orbit)
    }

    /// The group of an orbit that is known to reach every even permutation.
    pub fn at_least_alternating(orbit: &Orbit) -> Self {
        let size = orbit.size();
        if orbit.permutations().iter().any(Perm::is_odd) {
            Self::Symmetric { size }
        } else {
            Self::Alternating { size }
        }
    }
}

impl fmt::Display for PermutationGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trivial => write!(f, "trivial"),
            Self::Alternating { size } => write!(f, "A{size}"),
            Self::Symmetric { size } => write!(f, "S{size}"),
            Self::Other { order } => write!(f, "order {}", magnitude(order)),
        }
    }
}

/// In how many ways an orbit's pieces can be placed. This is slow for one that is fully permuted.
pub fn arrangements(orbit: &Orbit) -> BigUint {
    quick_chain(orbit.size(), &[], &orbit.permutations()).order()
}
