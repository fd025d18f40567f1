//! Permutations from lists of cycles.

use crate::group::Perm;

/// The permutation of `0..degree` with these cycles, which must have no point in common.
pub fn perm_with_cycles(degree: usize, cycles: &[Vec<usize>]) -> Perm {
    let mut images: Vec<usize> = (0..degree).collect();
    for cycle in cycles {
        for (place, &point) in cycle.iter().enumerate() {
            images[point] = cycle[(place + 1) % cycle.len()];
        }
    }
    images.into_iter().collect()
}
