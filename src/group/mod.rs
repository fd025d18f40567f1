//! Permutations and their groups. Products read left to right. Nothing here knows of puzzles.

mod chain;
mod cycles;
mod finite;
mod normaliser;
mod perm;
mod random;

pub use chain::Chain;
pub use cycles::{CycleError, format_cycles, parse_cycles};
pub use finite::{Arrow, Group, Matching, Transversal};
pub use normaliser::normaliser_cosets;
pub use perm::Perm;
pub use random::{Mixer, Random};

use crate::limits::Limit;
use std::hash::Hash;

/// A set that numbers its members in the order that they came.
pub type Listed<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;

/// Everything reached from `start` by `act`, breadth first.
pub fn orbit<T: Hash + Eq, G>(
    start: T,
    generators: &[G],
    act: impl Fn(&T, &G) -> T,
    limit: Limit,
) -> Result<Listed<T>, Limit> {
    let mut found = Listed::from_iter([start]);
    let mut next = 0;
    while next < found.len() {
        for generator in generators {
            found.insert(act(&found[next], generator));
        }
        limit.check(found.len())?;
        next += 1;
    }
    Ok(found)
}

/// Splits `0..count` into the sets reached by following `neighbours`, each in the order it was reached.
pub fn components<I: IntoIterator<Item = usize>>(
    count: usize,
    mut neighbours: impl FnMut(usize) -> I,
) -> Vec<Vec<usize>> {
    let mut seen = vec![false; count];
    let mut all = Vec::new();
    for start in 0..count {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        let (mut members, mut next) = (vec![start], 0);
        while let Some(&member) = members.get(next) {
            members.extend(
                neighbours(member)
                    .into_iter()
                    .filter(|&n| !std::mem::replace(&mut seen[n], true)),
            );
            next += 1;
        }
        all.push(members);
    }
    all
}

#[cfg(test)]
mod tests;
