//! The rules that no twist breaks, in words. Each part of the decomposition could take so many values and takes
//! fewer, given the parts before it; the ratio is a rule's factor, so the factors account for the count exactly.

use super::census::{Census, Orbit};
use super::count::Count;
use super::decomposition::{Coordinate, Decomposition, Role, place_order, seen_order, sums};
use super::factorial;
use super::words::{listed, the_orbit, the_type};
use crate::group::{Group, Perm};
use crate::puzzle::Puzzle;
use crate::text::magnitude;
use num_bigint::BigUint;
use num_traits::One;

#[derive(Clone, Debug)]
pub struct Invariant {
    pub text: String,
    pub factor: BigUint,
}

/// With more parts than this, no search is made for the one that another is tied to.
const EXPLAINED: usize = 60;

struct Writer<'a> {
    puzzle: &'a Puzzle,
    census: &'a Census,
    parts: &'a Decomposition,
    rules: Vec<Invariant>,
}

pub fn invariants(
    puzzle: &Puzzle,
    census: &Census,
    parts: &Decomposition,
    count: &Count,
) -> Vec<Invariant> {
    let mut writer = Writer {
        puzzle,
        census,
        parts,
        rules: Vec::new(),
    };
    writer.copies();
    writer.signs();
    let same = |a: &Coordinate, b: &Coordinate| {
        a.role == Role::Small
            && b.role == Role::Small
            && census.orbits[a.orbit].kind == census.orbits[b.orbit].kind
    };
    let groups: Vec<&[Coordinate]> = parts.coordinates.chunk_by(same).collect();
    for (index, group) in groups.iter().enumerate() {
        match group[0].role {
            Role::Sign(_) => {}
            Role::Sum(giant) => {
                writer.sum(&group[0], parts.giants[giant].group(), &groups[..index])
            }
            Role::Small => writer.small(group, &groups[..index]),
        }
    }
    for kind in 0..puzzle.type_infos().len() {
        let blank = census.of_kind(kind).filter(|(_, orbit)| {
            orbit.orientations.order() == 1 && orbit.alike.iter().all(|&first| first == 0)
        });
        let (factor, seen) = blank.fold((BigUint::one(), true), |(factor, _), (_, orbit)| {
            (factor * factorial(orbit.pieces.len()), orbit.visible)
        });
        writer.add(
            factor,
            format!(
                "{} {}",
                the_type(puzzle, kind),
                if seen {
                    "all look alike within an orbit"
                } else {
                    "cannot be seen"
                }
            ),
        );
    }
    writer.add(
        count.rotations.clone(),
        "rotations of the whole puzzle are the same state".to_owned(),
    );
    writer.rules
}

fn sum_rule(group: &Group, whose: &str) -> String {
    match (
        group.order(),
        group.name().starts_with('Z') && !group.name().contains('^'),
    ) {
        (2, _) => format!("the flips of {whose} sum to 0 mod 2"),
        (order, true) => format!("the twists of {whose} sum to 0 mod {order}"),
        _ if group.is_abelian() => {
            format!("the orientations of {whose} sum to 0 in {}", group.name())
        }
        _ => format!(
            "the orientations of {whose} multiply to an element of {} within {}",
            group.derived().name(),
            group.name()
        ),
    }
}

impl Writer<'_> {
    fn add(&mut self, factor: BigUint, text: String) {
        self.rules
            .extend((!factor.is_one()).then_some(Invariant { text, factor }));
    }

    fn name(&self, orbit: usize) -> String {
        the_orbit(self.puzzle, self.census, orbit)
    }

    fn copies(&mut self) {
        for giant in &self.parts.giants {
            let (first, size) = (self.name(giant.members[0].0), giant.members[0].1.degree());
            for (k, (member, _)) in giant.members.iter().enumerate().skip(1) {
                let (name, own) = (
                    self.name(*member),
                    self.census.orbits[*member].orientations.order(),
                );
                self.add(factorial(size), format!("{name} move in step with {first}"));
                let tied = own * giant.orientations[k - 1].order() / giant.orientations[k].order();
                self.add(
                    BigUint::from(tied).pow(size as u32),
                    format!("the orientations of {name} follow from those of {first}"),
                );
            }
            self.add(
                giant.exchanges(self.census),
                format!("some of {first} look alike"),
            );
        }
    }

    /// Parities are tied by linear equations mod 2, which elimination finds.
    fn signs(&mut self) {
        // Each independent parity: its value on each generator, and the orbits whose parities add up to it.
        let mut basis: Vec<(Vec<bool>, Vec<usize>)> = Vec::new();
        for coordinate in self
            .parts
            .coordinates
            .iter()
            .filter(|coordinate| matches!(coordinate.role, Role::Sign(_)))
        {
            let (mut values, mut orbits) = (
                coordinate
                    .generators
                    .iter()
                    .map(Perm::is_odd)
                    .collect::<Vec<_>>(),
                Vec::new(),
            );
            for (row, sources) in &basis {
                if row
                    .iter()
                    .position(|&odd| odd)
                    .is_some_and(|pivot| values[pivot])
                {
                    values
                        .iter_mut()
                        .zip(row)
                        .for_each(|(value, other)| *value ^= other);
                    let both: Vec<usize> = sources
                        .iter()
                        .copied()
                        .filter(|source| orbits.contains(source))
                        .collect();
                    orbits.extend(sources);
                    orbits.retain(|orbit| !both.contains(orbit));
                }
            }
            let (name, others) = (
                self.name(coordinate.orbit),
                listed(
                    &orbits
                        .iter()
                        .map(|&orbit| self.name(orbit))
                        .collect::<Vec<_>>(),
                ),
            );
            let factor = 2_u8 / self.parts.chain.index(coordinate.ranks.clone());
            match orbits.len() {
                _ if values.contains(&true) => {
                    self.add(
                        factor,
                        format!(
                            "the parity of {name} follows from the orientations of other pieces"
                        ),
                    );
                    basis.push((values, [orbits, vec![coordinate.orbit]].concat()));
                }
                0 => self.add(factor, format!("{name} are always evenly permuted")),
                1 => self.add(factor, format!("{name} and {others} have equal parity")),
                _ => self.add(
                    factor,
                    format!("the parity of {name} is the sum of those of {others}"),
                ),
            }
        }
    }

    fn sum(&mut self, coordinate: &Coordinate, group: &Group, earlier: &[&[Coordinate]]) {
        let (name, own) = (self.name(coordinate.orbit), seen_order(&[coordinate]));
        let confined = || {
            format!(
                "the orientation sum of {name} takes only {own} of its {} values",
                coordinate.points.len()
            )
        };
        self.add(
            coordinate.points.len() / &own,
            if own.is_one() {
                sum_rule(group, &name)
            } else {
                confined()
            },
        );
        self.tie(
            std::slice::from_ref(coordinate),
            own.clone(),
            earlier,
            &format!("the orientation sum of {name} is"),
        );
    }

    /// The rules within each orbit of one type, and then those that tie them to each other and to earlier parts.
    fn small(&mut self, group: &[Coordinate], earlier: &[&[Coordinate]]) {
        let mut apart = BigUint::one();
        for coordinate in group {
            let own = seen_order(&[coordinate]);
            self.within(coordinate.orbit, &own);
            apart *= own;
        }
        let kind = self.census.orbits[group[0].orbit].kind;
        let name = the_type(self.puzzle, kind);
        let together = if group.len() == 1 {
            apart.clone()
        } else {
            seen_order(&group.iter().collect::<Vec<_>>())
        };
        self.add(
            apart / &together,
            format!("the orbits of {name} are tied to each other"),
        );
        self.tie(
            group,
            together,
            earlier,
            &format!(
                "{name} {}",
                if self.puzzle.type_infos()[kind].pieces.len() == 1 {
                    "is"
                } else {
                    "are"
                }
            ),
        );
    }

    fn within(&mut self, index: usize, own: &BigUint) {
        let (orbit, name): (&Orbit, _) = (&self.census.orbits[index], self.name(index));
        let (size, group) = (orbit.pieces.len(), &orbit.orientations);
        let turned = BigUint::from(group.order()).pow(size as u32);
        if orbit.has_look_alikes() {
            return self.add(
                factorial(size) * turned / own,
                format!(
                    "{name} show only {} patterns, since some look alike",
                    magnitude(own)
                ),
            );
        }
        let places = place_order(orbit);
        let lost = factorial(size) / &places;
        let limited = format!(
            "{name} reach only {} of their {size}! arrangements",
            magnitude(&places)
        );
        self.add(
            lost.clone(),
            if lost == 2_u8.into() && size > 2 {
                format!("{name} are always evenly permuted")
            } else {
                limited
            },
        );
        let sums = sums(
            group,
            orbit
                .actions
                .iter()
                .map(|action| action.turns.iter().map(|&turn| &orbit.turns[turn as usize])),
        );
        let mut left = turned * places / own;
        if let Some(first) = sums.first().filter(|_| sums.iter().all(Perm::is_identity)) {
            left /= first.degree();
            self.add(first.degree().into(), sum_rule(group, &name));
        }
        self.add(
            left,
            format!("the orientations of {name} are tied to each other and to their places"),
        );
    }

    /// The rule by which some coordinates, which alone take `own` values, take fewer given the earlier ones.
    fn tie(
        &mut self,
        group: &[Coordinate],
        own: BigUint,
        earlier: &[&[Coordinate]],
        subject: &str,
    ) {
        let left = self
            .parts
            .chain
            .index(group[0].ranks.start..group[group.len() - 1].ranks.end);
        let explains = |other: &&&[Coordinate]| {
            let other: Vec<&Coordinate> = other.iter().collect();
            seen_order(&other.iter().copied().chain(group).collect::<Vec<_>>())
                == seen_order(&other) * &left
        };
        let searched = if own == left || self.parts.coordinates.len() > EXPLAINED {
            &[]
        } else {
            earlier
        };
        let source = searched.iter().find(explains).map_or(
            "the other pieces together".to_owned(),
            |other| match other[0].role {
                Role::Sign(_) => format!("the parity of {}", self.name(other[0].orbit)),
                Role::Sum(_) => format!("the orientation sum of {}", self.name(other[0].orbit)),
                Role::Small => the_type(self.puzzle, self.census.orbits[other[0].orbit].kind),
            },
        );
        let how = if left.is_one() {
            "determined"
        } else {
            "partly determined"
        };
        self.add(own / left, format!("{subject} {how} by {source}"));
    }
}
