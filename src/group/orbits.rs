//! Finding everything that can be reached from somewhere.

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

/// Splits `0..count` into the sets reached by following `neighbours`, each in the order it was
/// reached.
pub fn components<I: IntoIterator<Item = usize>>(
    count: usize,
    mut neighbours: impl FnMut(usize) -> I,
) -> Vec<Vec<usize>> {
    let mut is_seen = vec![false; count];
    let mut components = Vec::new();
    for start in 0..count {
        if is_seen[start] {
            continue;
        }
        is_seen[start] = true;
        let mut members = vec![start];
        let mut next = 0;
        while let Some(&member) = members.get(next) {
            for neighbour in neighbours(member) {
                if !is_seen[neighbour] {
                    is_seen[neighbour] = true;
                    members.push(neighbour);
                }
            }
            next += 1;
        }
        components.push(members);
    }
    components
}
