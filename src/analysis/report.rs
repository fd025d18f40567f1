//! Everything that the orbit inspector says of a puzzle at one level.

use super::census::{Census, Orbit};
use super::count::{Count, count_with};
use super::decomposition::Decomposition;
use super::invariants::{Invariant, invariants, place_order};
use super::{Unknown, Watch, factorial, giants, redundancy, symmetry};
use crate::group::Perm;
use crate::puzzle::{Engine, Level};
use crate::text::magnitude;

/// Each answer stands or fails on its own.
#[derive(Clone)]
pub struct Report {
    pub census: Census,
    /// For each orbit, the name of the group that permutes its positions.
    pub permutations: Vec<String>,
    pub count: Result<Count, Unknown>,
    pub invariants: Result<Vec<Invariant>, Unknown>,
    /// Indices of types.
    pub redundant: Result<Vec<usize>, Unknown>,
    pub cos: Result<Vec<Perm>, Unknown>,
}

impl Report {
    pub fn new(engine: &mut Engine, level: Level, watch: Watch) -> Result<Self, Unknown> {
        let (puzzle, census) = (engine.puzzle().clone(), Census::new(engine, level, watch)?);
        let parts = Decomposition::new(&census, watch);
        let count = parts.as_ref().map_err(Clone::clone).and_then(|parts| count_with(engine, &census, parts, watch));
        watch.tell("putting the invariants in words", 0, 1)?;
        let invariants = match (&parts, &count, census.shapes) {
            (_, _, Some(2..)) => Err(Unknown::Because("the states of a bandaged puzzle are no group, so no factors account for them")),
            (Ok(parts), Ok(count), _) => Ok(invariants(&puzzle, &census, parts, count)),
            (Err(unknown), ..) | (_, Err(unknown), _) => Err(unknown.clone()),
        };
        let redundant = match (&parts, census.shapes) {
            (_, Some(2..)) => Err(Unknown::Because("the states of a bandaged puzzle are no group")),
            (parts, _) => parts.as_ref().map_err(Clone::clone).and_then(|parts| redundancy::redundant(&census, parts, puzzle.types().len(), watch)),
        };
        let giants: Vec<usize> = parts.iter().flat_map(|parts| &parts.giants).flat_map(|giant| &giant.members).map(|m| m.0).collect();
        let mut permutations = Vec::new();
        for (index, orbit) in census.orbits.iter().enumerate() {
            watch.tell("naming the groups", index, census.orbits.len())?;
            permutations.push(permutation_group(orbit, giants.contains(&index)).0);
        }
        Ok(Self { permutations, count, invariants, redundant, cos: symmetry::cos(&puzzle), census })
    }
}

/// The name of the group that permutes an orbit, and whether that is symmetric or alternating.
pub(super) fn permutation_group(orbit: &Orbit, known_large: bool) -> (String, bool) {
    let size = orbit.pieces.len();
    let order = (!known_large && !giants::is_large(orbit)).then(|| place_order(orbit));
    match order {
        _ if size == 1 => ("trivial".to_owned(), true),
        Some(order) if &order * 2_u8 < factorial(size) => (format!("order {}", magnitude(order)), false),
        _ => (format!("{}{size}", if orbit.place_perms().iter().any(Perm::is_odd) { "S" } else { "A" }), true),
    }
}
