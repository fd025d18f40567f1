//! What twists can reach: orbits, counts, invariants, symmetries and algorithms. `docs/orbits.md` gives the method.

mod census;
mod count;
mod cycles;
mod decomposition;
mod export;
mod giants;
mod invariants;
mod mimicry;
mod properties;
mod redundancy;
mod report;
mod search;
mod shapes;
mod symmetry;
mod words;

pub use census::{Census, Orbit};
pub use count::count;
pub use cycles::describe_cycles;
pub use export::{gap, kpuzzle};
pub use properties::properties;
pub use report::Report;
pub use search::{Found, search};
pub use symmetry::{anti_state, carried_state, cos, mirror_type, rkt_possible, state_group};

use crate::limits::Limit;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("{0}")]
    Because(&'static str),
}

/// Told what long work is doing and how far it is, from 0 to 1. It answers whether to go on.
#[derive(Clone, Copy)]
pub struct Watch<'a>(pub &'a (dyn Fn(&'static str, f64) -> bool + Sync));

impl Watch<'_> {
    pub const NONE: Watch<'static> = Watch(&|_, _| true);

    fn tell(self, stage: &'static str, done: usize, of: usize) -> Result<(), Unknown> {
        if (self.0)(stage, done as f64 / of.max(1) as f64) {
            Ok(())
        } else {
            Err(Unknown::Cancelled)
        }
    }
}

fn factorial(n: usize) -> num_bigint::BigUint {
    (1..=n).product()
}

#[cfg(test)]
mod tests;
