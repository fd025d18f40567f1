//! The puzzle group as large alternating parts, and a small group of what remains: their signs, their orientation
//! sums, and the other orbits.

use super::census::{Census, Orbit};
use super::giants::{Giant, giants};
use super::{Unknown, Watch, factorial};
use crate::group::{Chain, Group, Listed, Perm, orbit};
use crate::limits::Limit;
use num_bigint::BigUint;
use std::ops::Range;

/// Operations to spend on proving the remainder's order; about a third of a second.
const PROOF: u64 = 600_000_000;
/// The same for each of the many orders that only explain the count.
const SMALL_PROOF: u64 = PROOF / 200;
/// Without a proof, the chance of a wrong order is at most 2 to the minus this.
pub const CERTAINTY: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The parity of a giant.
    Sign(usize),
    /// The orientation sum of a giant, in the abelianisation of its orientation group.
    Sum(usize),
    /// A whole orbit.
    Small,
}

/// One part of the remainder.
pub struct Coordinate {
    pub role: Role,
    /// The orbit, or the first of the giant.
    pub orbit: usize,
    pub generators: Vec<Perm>,
    /// Its points in the remainder, and the places in the base of those that can be seen.
    pub points: Range<usize>,
    pub ranks: Range<usize>,
}

pub struct Decomposition {
    pub giants: Vec<Giant>,
    pub coordinates: Vec<Coordinate>,
    pub chain: Chain,
    pub proved: bool,
    /// The states that the level tells apart, with the core held still.
    pub states: BigUint,
}

impl Giant {
    pub fn group(&self) -> &Group {
        &self.orientations[self.orientations.len() - 1]
    }

    /// The ways to exchange compound pieces that look alike.
    pub fn exchanges(&self, census: &Census) -> BigUint {
        let mut sizes = std::collections::BTreeMap::<Vec<usize>, usize>::new();
        for piece in 0..self.members[0].1.degree() {
            let look = self
                .members
                .iter()
                .map(|(orbit, partner)| census.orbits[*orbit].alike[partner.image(piece)]);
            *sizes.entry(look.collect()).or_default() += 1;
        }
        sizes.into_values().map(factorial).product()
    }
}

/// How each list of turns, multiplied together, permutes the cosets of the commutator subgroup.
pub fn sums<'a, I: Iterator<Item = &'a Perm>>(
    group: &Group,
    lists: impl Iterator<Item = I>,
) -> Vec<Perm> {
    let (derived, identity) = (group.derived(), Perm::identity(group.degree()));
    let mut cosets = vec![identity.clone()];
    let coset = |cosets: &[Perm], element: &Perm| {
        cosets
            .iter()
            .position(|known| derived.contains(&element.then(&known.inverse())))
    };
    let mut next = 0;
    while cosets.len() < group.order() / derived.order() {
        for generator in group.generators() {
            let element = cosets[next].then(generator);
            cosets.extend(coset(&cosets, &element).is_none().then_some(element));
        }
        next += 1;
    }
    let action = |turns: I| {
        let sum = turns.fold(identity.clone(), |sum, turn| sum.then(turn));
        cosets
            .iter()
            .filter_map(|from| coset(&cosets, &from.then(&sum)))
            .collect()
    };
    lists.map(action).collect()
}

/// The generators on an orbit's points, or on its colour patterns if some of its pieces look alike; and how many of
/// those points, from the first, it takes to tell what is seen.
fn small(orbit_of: &Orbit) -> Result<(Vec<Perm>, usize), Limit> {
    let generators: Vec<Perm> = (0..orbit_of.actions.len())
        .map(|g| orbit_of.on_points(g))
        .collect();
    if !orbit_of.has_look_alikes() {
        return Ok((
            generators,
            orbit_of.pieces.len() * orbit_of.orientations.degree(),
        ));
    }
    let inverses: Vec<Perm> = generators.iter().map(Perm::inverse).collect();
    let moved = |pattern: &Vec<usize>, back: &Perm| {
        back.images().map(|from| pattern[from]).collect::<Vec<_>>()
    };
    let patterns: Listed<Vec<usize>> = orbit(
        orbit_of.colours.concat(),
        &inverses,
        moved,
        crate::limits::PATTERNS,
    )?;
    let action = |back: &Perm| {
        patterns
            .iter()
            .filter_map(|pattern| patterns.get_index_of(&moved(pattern, back)))
            .collect()
    };
    Ok((inverses.iter().map(action).collect(), 1))
}

impl Decomposition {
    pub fn new(census: &Census, watch: Watch) -> Result<Self, Unknown> {
        let matters = |(_, orbit): &(usize, &Orbit)| {
            orbit.visible
                && (orbit.orientations.order() > 1 || orbit.alike.iter().any(|&first| first > 0))
        };
        let mut orbits: Vec<(usize, &Orbit)> =
            census.orbits.iter().enumerate().filter(matters).collect();
        let giants = giants(&orbits, watch)?;
        let (mut parts, mut states) = (Vec::new(), BigUint::from(1_u8));
        for (index, giant) in giants.iter().enumerate() {
            let (first, exchanges) = (giant.members[0].0, giant.exchanges(census));
            let (own, group) = (&census.orbits[first], giant.group());
            let hidden = exchanges > BigUint::from(1_u8);
            if hidden && giant.members.len() > 1 && group.order() > 1 {
                return Err(Unknown::LookAlikesInStep);
            } else if !hidden {
                let signs = own.actions.iter().map(|action| {
                    if action.places.is_odd() {
                        [1, 0]
                    } else {
                        [0, 1]
                    }
                });
                parts.push((
                    Role::Sign(index),
                    first,
                    (signs.map(Perm::from_iter).collect(), 2),
                ));
            }
            let sums = sums(group, giant.turns.iter().map(|turns| turns.iter()));
            let cosets = sums.first().map_or(1, Perm::degree);
            parts.extend((cosets > 1).then_some((Role::Sum(index), first, (sums, cosets))));
            let size = own.pieces.len();
            states *= factorial(size) / exchanges.max(2_u8.into())
                * BigUint::from(group.order()).pow(size as u32)
                / cosets;
        }
        orbits.retain(|orbit| {
            giants
                .iter()
                .flat_map(|giant| &giant.members)
                .all(|member| member.0 != orbit.0)
        });
        // Larger orbits come first, so that it is the smaller that are said to be determined by them.
        let largest = |kind: usize| {
            census
                .of_kind(kind)
                .map(|(_, orbit)| orbit.pieces.len())
                .max()
        };
        orbits
            .sort_by_cached_key(|(_, orbit)| (std::cmp::Reverse(largest(orbit.kind)), orbit.kind));
        for (index, orbit) in orbits {
            parts.push((Role::Small, index, small(orbit)?));
        }

        let (mut coordinates, mut base, mut degree) = (Vec::new(), Vec::new(), 0);
        for (role, orbit, (generators, seen)) in parts {
            let points = degree..degree + generators.first().map_or(seen, Perm::degree);
            let ranks = base.len()..base.len() + seen;
            base.extend(points.clone().take(seen));
            degree = points.end;
            coordinates.push(Coordinate {
                role,
                orbit,
                generators,
                points,
                ranks,
            });
        }
        crate::limits::REMAINDER.check(degree)?;
        let generators = joined(&coordinates.iter().collect::<Vec<_>>());
        let progress = |chain: &Chain| chain.generators_from(0).count();
        let stop = |chain: &Chain| {
            watch
                .tell(
                    "counting the small orbits",
                    progress(chain),
                    progress(chain) + 50,
                )
                .is_err()
        };
        let (chain, proved) = complete(Chain::new(degree, &base), &generators, PROOF, stop);
        watch.tell("counting the small orbits", 1, 1)?;
        states *= chain.index(0..base.len());
        Ok(Self {
            giants,
            coordinates,
            chain,
            proved,
            states,
        })
    }
}

/// The generators on some coordinates, side by side.
pub fn joined(coordinates: &[&Coordinate]) -> Vec<Perm> {
    let count = coordinates
        .first()
        .map_or(0, |coordinate| coordinate.generators.len());
    let all: Listed<Perm> = (0..count)
        .map(|g| {
            Perm::join(
                coordinates
                    .iter()
                    .map(|coordinate| &coordinate.generators[g]),
            )
        })
        .collect();
    all.into_iter().collect()
}

/// In how many ways some coordinates can be seen, together.
pub fn seen_order(coordinates: &[&Coordinate]) -> BigUint {
    let (mut base, mut degree) = (Vec::new(), 0);
    for coordinate in coordinates {
        base.extend(degree..degree + coordinate.ranks.len());
        degree += coordinate.points.len();
    }
    complete(
        Chain::new(degree, &base),
        &joined(coordinates),
        SMALL_PROOF,
        |_| false,
    )
    .0
    .index(0..base.len())
}

/// The order of the group by which an orbit's positions are permuted, for one that is not proved to be large.
pub fn place_order(orbit: &Orbit) -> BigUint {
    complete(
        Chain::new(orbit.pieces.len(), &[]),
        &orbit.place_perms(),
        SMALL_PROOF,
        |_| false,
    )
    .0
    .order()
}

/// Fills a chain, and tells whether it was proved within the budget. If not, it is right within [`CERTAINTY`].
fn complete(
    mut chain: Chain,
    generators: &[Perm],
    budget: u64,
    stop: impl Fn(&Chain) -> bool,
) -> (Chain, bool) {
    chain.fill(generators, 8, &stop);
    let proved = !stop(&chain) && chain.verify(budget);
    if !proved {
        // The chain can grow only so often, and each time the same test is run again.
        chain.fill(generators, CERTAINTY + 16, stop);
    }
    (chain, proved)
}
