//! The types that the others determine: no state differs from solved in that type alone.
//!
//! A type is tested in both parts of the group: the *giants*, which are the orbits that reach every
//! even permutation, and the *remainder*, which has the other, *small* orbits. See `order`.

use super::order::{Coordinate, Decomposition, Giant, Remainder};
use super::unknown::Unknown;
use crate::group::{Group, Perm, Random};
use crate::puzzle::{PieceType, Puzzle};
use crate::watch::Watch;
use num_bigint::BigUint;
use num_traits::One;
use std::ops::Range;

/// Rounds of guessing at an element that shows in one type alone, before a slower, sure method.
const GUESSES: usize = 8;

/// Up to this many values of a type are tried one by one. That is quicker than building the
/// stabiliser chain again on another base.
const MOST_TRIED: usize = 512;

pub fn redundant_types(
    puzzle: &Puzzle,
    decomposition: &Decomposition,
    watch: Watch,
) -> Result<Vec<PieceType>, Unknown> {
    let mut redundant = Vec::new();
    for piece_type in puzzle.types() {
        let done = piece_type.index();
        watch.tell("finding redundant types", done, puzzle.type_count())?;
        let mut giants = decomposition.giants.iter();
        if giants.all(|giant| is_redundant_in_giant(giant, piece_type))
            && is_redundant_in_remainder(&decomposition.remainder, piece_type)
        {
            redundant.push(piece_type);
        }
    }
    Ok(redundant)
}

/// Whether a giant's members of other types show all its places and orientations.
fn is_redundant_in_giant(giant: &Giant, piece_type: PieceType) -> bool {
    // For each of those members, its share of the points that a compound piece's turns permute.
    let mut shares = Vec::new();
    let mut shows_places = false;
    let mut start = 0;
    for member in &giant.members {
        let end = start + member.orbit.orientations.degree();
        if member.orbit.piece_type != piece_type {
            shares.push(start..end);
            shows_places |= !member.orbit.looks.any_alike();
        }
        start = end;
    }
    let lacks_the_type = shares.len() == giant.members.len();
    if lacks_the_type {
        return true;
    }
    shows_places && is_faithful_on(giant.orientations(), &shares)
}

/// Whether some ranges of a group's points are enough to tell all its elements apart.
fn is_faithful_on(group: &Group, ranges: &[Range<usize>]) -> bool {
    let mut generators = Vec::new();
    for generator in group.generators() {
        let parts: Vec<Perm> = ranges
            .iter()
            .map(|points| generator.restricted(points.clone()))
            .collect();
        generators.push(Perm::join(&parts));
    }
    let degree = ranges.iter().map(Range::len).sum();
    Group::new(degree, generators).is_ok_and(|seen| seen.order() == group.order())
}

/// Whether no element of the remainder shows only in this type's small orbits.
fn is_redundant_in_remainder(remainder: &Remainder, piece_type: PieceType) -> bool {
    let Some(own) = SmallType::new(remainder, piece_type) else {
        return true;
    };
    let values = remainder.chain.index(own.ranks.clone());
    if values.is_one() {
        return true;
    }
    if own.guesses_a_witness() {
        return false;
    }
    if values <= BigUint::from(MOST_TRIED) {
        let each_value = remainder.chain.transversal(own.ranks.clone());
        return !each_value
            .into_iter()
            .any(|element| own.is_witness(element));
    }
    own.follows_from_later_coordinates()
}

/// The coordinates of one type's small orbits, which lie together in the remainder.
///
/// An element that shows in them alone fixes all earlier coordinates, so only the subgroup that
/// does that need be searched.
struct SmallType<'a> {
    remainder: &'a Remainder<'a>,
    coordinates: Vec<&'a Coordinate<'a>>,
    /// The ranks of all those coordinates.
    ranks: Range<usize>,
}

impl<'a> SmallType<'a> {
    /// `None` if the type has no small orbits.
    fn new(remainder: &'a Remainder<'a>, piece_type: PieceType) -> Option<Self> {
        let coordinates: Vec<&Coordinate> = remainder
            .coordinates
            .iter()
            .filter(|coordinate| coordinate.small_type() == Some(piece_type))
            .collect();
        let ranks = coordinates.first()?.ranks.start..coordinates.last()?.ranks.end;
        Some(Self {
            remainder,
            coordinates,
            ranks,
        })
    }

    /// An element that fixes the earlier coordinates is a witness that the type is needed if it
    /// shows here, and what it does to the later ones can be undone.
    fn is_witness(&self, mut element: Perm) -> bool {
        let mut points = self.coordinates.iter().flat_map(|one| one.seen_points());
        if points.all(|point| element.image(point) == point) {
            return false;
        }
        let later_ranks = self.ranks.end..self.remainder.seen;
        let stuck_at = self.remainder.chain.sift(&mut element, later_ranks);
        stuck_at.is_none()
    }

    /// Tries commutators, and commutators of those. They vanish on whatever is only a parity or a
    /// sum, which is how most orbits are tied to others.
    fn guesses_a_witness(&self) -> bool {
        let mut random = Random::new(0);
        for _ in 0..GUESSES {
            if self.is_witness(self.random_commutator(&mut random)) {
                return true;
            }
            let first = self.random_commutator(&mut random);
            let second = self.random_commutator(&mut random);
            if self.is_witness(first.commutator(&second)) {
                return true;
            }
        }
        false
    }

    fn random_commutator(&self, random: &mut Random) -> Perm {
        let first = self.remainder.chain.sample(self.ranks.start, random);
        let second = self.remainder.chain.sample(self.ranks.start, random);
        first.commutator(&second)
    }

    /// Whether the later coordinates alone take as many values as they do together with these.
    fn follows_from_later_coordinates(&self) -> bool {
        let mut later_points = Vec::new();
        for coordinate in &self.remainder.coordinates {
            if coordinate.ranks.start >= self.ranks.end {
                later_points.extend(coordinate.seen_points());
            }
        }
        let chain = &self.remainder.chain;
        let later_first = chain.rebased(self.ranks.start, &later_points);
        let alone = later_first.index(0..later_points.len());
        alone == chain.index(self.ranks.start..self.remainder.seen)
    }
}
