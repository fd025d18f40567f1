//! What twists can reach: orbits, counts, invariants, symmetries and algorithms. `docs/orbits.md` gives the method.

mod census;
mod count;
mod cycles;
mod decomposition;
mod export;
mod giants;
mod invariants;
mod lens;
mod mimicry;
mod properties;
mod redundancy;
mod report;
mod search;
mod shapes;
mod symmetry;
mod unknown;
mod watch;
mod words;

pub use census::{Census, Orbit, OrbitId};
pub use count::count;
pub use cycles::{TypeCycles, describe_cycles};
pub use export::{gap, kpuzzle};
pub use lens::Lens;
pub use properties::{PieceSource, Property, properties};
pub use report::{Report, Section};
pub use search::{Found, Goal, search};
pub use symmetry::{cos, mirror_type, rkt_possible, state_group};
pub use unknown::Unknown;
pub use watch::{Progress, Watch};

fn factorial(n: usize) -> num_bigint::BigUint {
    (1..=n).product()
}

#[cfg(test)]
mod tests;
