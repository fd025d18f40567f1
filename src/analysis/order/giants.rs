//! Finding the *giants*: the orbits that reach every even permutation, and every turning whose sum
//! is zero, while all else stays still. Each step is a proof; an orbit that fails one is left to
//! the remainder.
//!
//! 1. The orbit is permuted by at least its alternating group, by Jordan's theorem.
//! 2. For each other orbit, some element moves this one and not that, or the two move in step.
//!    Commutators of such elements then move this one alone, with those in step. They form a normal
//!    subgroup, so they reach the whole alternating group, which is simple.
//! 3. Two of its pieces can take any two orientations in place. Then twists reach every turning
//!    whose product is a commutator.

use super::compound::{Giant, Member};
use super::samples::{Sampled, sample};
use crate::analysis::orbits::Orbit;
use crate::analysis::unknown::Unknown;
use crate::group::{Chain, Perm};
use crate::watch::Watch;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

/// Pairs of places to go through in step 3 before giving up.
const MOST_PAIRS: usize = 200_000;

/// The giants among some orbits, which must be all those that are not blank.
pub fn find_giants<'a>(orbits: &[&'a Orbit], watch: Watch) -> Result<Vec<Giant<'a>>, Unknown> {
    let all = sample(orbits);
    let mut giants = Vec::new();
    let mut tried = FxHashSet::default();
    for (index, candidate) in all.iter().enumerate() {
        watch.tell("finding alternating groups", index, all.len())?;
        if tried.contains(&candidate.orbit.id) || !candidate.passes_jordan() {
            continue;
        }
        let Some(members) = members_in_step(candidate, &all) else {
            continue;
        };
        tried.extend(members.iter().map(|member| member.orbit.id));
        if let Some(giant) = Giant::new(members)
            && turns_freely(&giant)
        {
            giants.push(giant);
        }
    }
    Ok(giants)
}

/// Step 2: the orbits that no sample could keep still while `first` moved, which include `first`.
/// `None` if one of them does not move in step with it, or comes before it.
fn members_in_step<'a>(first: &Sampled, all: &[Sampled<'a>]) -> Option<Vec<Member<'a>>> {
    let mut members = Vec::new();
    for other in all {
        if !first.moves_without(other) {
            members.push(Member::paired(first.orbit, other.orbit)?);
        }
    }
    (members[0].orbit.id == first.orbit.id).then_some(members)
}

/// Step 3: whether twists reach every turning of the pieces whose product is a commutator.
fn turns_freely(giant: &Giant) -> bool {
    let orientations = giant.orientations().order();
    if orientations == 1 {
        return true;
    }
    !could_hide_alternating(orientations, giant.first().size()) && two_pieces_turn_freely(giant)
}

/// Whether the orientations are so many that they could hold the alternating group of all the
/// pieces but two. How those two are turned might then only follow from where the others are.
fn could_hide_alternating(orientations: usize, pieces: usize) -> bool {
    // The alternating group on n points has order n!/2, which is 3 × 4 × … × n.
    let alternating = (3..=pieces - 2).try_fold(1, usize::checked_mul);
    alternating.is_some_and(|order| orientations.is_multiple_of(order))
}

/// Whether the first two pieces can be given any two orientations in place.
///
/// The two are carried from one pair of places to another. Each second way to a pair closes a loop
/// that turns them in place, and by Schreier's lemma those loops generate all such turns.
fn two_pieces_turn_freely(giant: &Giant) -> bool {
    let degree = 2 * giant.orientations().degree();
    let wanted_order = giant.orientations().order().pow(2);
    let mut in_place = Chain::new(degree, &[]);
    // For each pair of places, how the two pieces are turned by the first way there.
    let mut carriers: IndexMap<[usize; 2], Perm, FxBuildHasher> = IndexMap::default();
    carriers.insert([0, 1], Perm::identity(degree));

    for next in 0..MOST_PAIRS {
        let Some((&places, _)) = carriers.get_index(next) else {
            break;
        };
        for (action, turns) in giant.first().actions.iter().zip(&giant.turns) {
            let moved = places.map(|place| action.permutation.image(place));
            let turned = carriers[next].then(&Perm::join(places.map(|place| &turns[place])));
            let Some(carrier) = carriers.get(&moved) else {
                carriers.insert(moved, turned);
                continue;
            };
            if in_place.insert(turned.then(&carrier.inverse())) {
                in_place.prove();
                if in_place.small_order() == wanted_order {
                    return true;
                }
            }
        }
    }
    false
}
