//! What the cycle lengths of random elements prove about orbits.

use crate::analysis::orbits::Orbit;
use crate::group::{Mixer, Perm};
use num_integer::Integer;
use std::ops::Range;

/// How many random elements are searched for one whose cycles prove something.
const SAMPLES: usize = 160;

/// Jordan's test needs a prime between n/2 and n - 2, and this is the least n that has one.
const LEAST_SIZE: usize = 8;

/// An orbit, with how some random elements of the puzzle's group permute it.
pub struct Sampled<'a> {
    pub orbit: &'a Orbit,
    /// For each element, the distinct lengths of its cycles of two or more pieces.
    cycle_lengths: Vec<Vec<usize>>,
}

/// Tries the same random elements on each of some orbits.
pub fn sample<'a>(orbits: &[&'a Orbit]) -> Vec<Sampled<'a>> {
    let Some(first) = orbits.first() else {
        return Vec::new();
    };
    let mut generators = Vec::new();
    for generator in 0..first.actions.len() {
        let actions = orbits.iter().map(|orbit| &orbit.actions[generator]);
        generators.push(Perm::join(actions.map(|action| &action.permutation)));
    }
    let degree = orbits.iter().map(|orbit| orbit.size()).sum();
    let mut mixer = Mixer::new(degree, &generators);

    let mut all: Vec<Sampled> = orbits.iter().map(|orbit| Sampled::new(orbit)).collect();
    for _ in 0..SAMPLES {
        let element = mixer.sample();
        let mut seen = vec![false; degree];
        let mut start = 0;
        for sampled in &mut all {
            let end = start + sampled.orbit.size();
            let lengths = cycle_lengths(&element, start..end, &mut seen);
            sampled.cycle_lengths.push(lengths);
            start = end;
        }
    }
    all
}

/// The distinct lengths of the cycles that move some of `points`, which it marks as `seen`.
fn cycle_lengths(element: &Perm, points: Range<usize>, seen: &mut [bool]) -> Vec<usize> {
    let mut lengths = Vec::new();
    for start in points {
        let mut point = start;
        let mut length = 0;
        while !seen[point] {
            seen[point] = true;
            point = element.image(point);
            length += 1;
        }
        if length > 1 && !lengths.contains(&length) {
            lengths.push(length);
        }
    }
    lengths
}

/// Whether an orbit is permuted by its alternating or symmetric group, if that is quick to prove.
pub fn is_fully_permuted(orbit: &Orbit) -> bool {
    orbit.size() >= LEAST_SIZE && sample(&[orbit])[0].passes_jordan()
}

impl<'a> Sampled<'a> {
    fn new(orbit: &'a Orbit) -> Self {
        Self {
            orbit,
            cycle_lengths: Vec::new(),
        }
    }

    /// Jordan's theorem: a transitive group on n points that has a cycle of prime length p, with
    /// n/2 < p < n - 2, holds the alternating group.
    pub fn passes_jordan(&self) -> bool {
        let size = self.orbit.size();
        let mut lengths = self.cycle_lengths.iter().flatten();
        lengths.any(|&length| 2 * length > size && length + 2 < size && is_prime(length))
    }

    /// Whether some element has a power that moves this orbit, and neither moves nor turns `other`.
    pub fn moves_without(&self, other: &Self) -> bool {
        let orientations = other.orbit.orientations.order();
        let mut elements = self.cycle_lengths.iter().zip(&other.cycle_lengths);
        elements.any(|(own_lengths, other_lengths)| {
            own_lengths
                .iter()
                .any(|&length| outlasts(length, other_lengths, orientations))
        })
    }
}

/// Whether a cycle still moves its pieces at a power that leaves another orbit solved.
///
/// The least common multiple of the other's cycle lengths brings its pieces home, and that times
/// the number of their `orientations` also turns them back. So the question is whether `length`
/// fails to divide that product. It is answered by common factors, since the product may be vast.
fn outlasts(length: usize, other_lengths: &[usize], orientations: usize) -> bool {
    // `length` divides the product just if `rest` divides the least common multiple. `covered` is
    // the greatest factor of `rest` that does.
    let rest = length / length.gcd(&orientations);
    let mut covered: usize = 1;
    for other in other_lengths {
        covered = covered.lcm(&other.gcd(&rest));
    }
    covered != rest
}

fn is_prime(number: usize) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}
