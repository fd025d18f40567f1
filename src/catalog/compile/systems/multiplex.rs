//! `[multiplex]`: ways for a piece to answer a twist other than by following it.
//!
//! A map sends each twist on a grip to a twist on the same grip, such as its inverse, and keeps
//! products: it is an endomorphism. A piece that holds the grip through a map turns by the image of
//! each twist.

use super::system::{Permutations, System};
use crate::catalog::schema::{MapDefinition, Table};
use crate::group::{CycleError, Group, Perm, Transversal, format_cycles, parse_cycles};
use crate::limits::{self, Limit};
use crate::puzzle::{Endomorphism, GripInfo, Symbol};
use crate::text::{At, Fault, printable};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The image of every twist on one grip.
type Images = FxHashMap<Perm, Perm>;

#[derive(Debug, thiserror::Error)]
enum MapError {
    #[error("multiplex needs plain grips: list them in `[grips]`, or set `complex = true`")]
    GripsNotPlain,
    #[error("this map is given twice")]
    Repeated,
    #[error("{cycles} is not a twist on {grip}")]
    NotATwist { cycles: String, grip: String },
    #[error("this map is no homomorphism of the twists on {grip}")]
    NoHomomorphism { grip: String },
    #[error("the twists that this map is given on do not generate all those on {grip}")]
    Incomplete { grip: String },
    #[error(
        "this map changes when a piece is turned about {grip}, so it cannot travel with the piece"
    )]
    CannotTravel { grip: String },
    #[error(transparent)]
    Cycles(#[from] CycleError),
    #[error(transparent)]
    PastLimit(#[from] Limit),
}

pub fn add_maps(system: &mut System, maps: &Table<MapDefinition>) -> Result<(), Fault> {
    for (name, key) in maps {
        let draft = &system.draft;
        if !draft.grips.iter().all(can_take_maps) {
            return Err(Fault::at(key, MapError::GripsNotPlain));
        }
        let maps_with_this_one = draft.maps.len() + 1;
        let symbols_needed = Symbol::PLAIN + maps_with_this_one;
        limits::SYMBOLS.check(symbols_needed).at(key)?;
        let reader = MapReader {
            action: system.permutations().at(key)?,
            grip_count: draft.grips.len(),
            map: key.get_ref(),
        };
        let images = reader.images_on_every_grip().at(key)?;
        let name = printable(name).into_owned();
        let mark = mark_of(key.get_ref(), &name);
        if draft.maps.iter().any(|known| known.mark == mark) {
            return Err(Fault::at(key, MapError::Repeated));
        }
        system.draft.maps.push(Endomorphism { name, mark, images });
    }
    Ok(())
}

/// Whether a grip is plain, with every element that fixes it for a twist.
fn can_take_maps(grip: &GripInfo) -> bool {
    grip.is_plain() && grip.pins.is_empty()
}

/// What follows the name of a grip that is held through a map.
fn mark_of(map: &MapDefinition, name: &str) -> String {
    match map {
        MapDefinition::Power(-1) => "'".to_owned(),
        MapDefinition::Power(power) => format!("^{power}"),
        MapDefinition::Images(_) => format!("^{name}"),
    }
}

/// A twist, and what a map makes of it.
struct Mapping {
    twist: Perm,
    image: Perm,
}

impl Mapping {
    /// The same mapping, moved to the grip that `by` takes this one's grip to.
    fn conjugated(&self, by: &Perm) -> Self {
        Self {
            twist: self.twist.conjugated(by),
            image: self.image.conjugated(by),
        }
    }

    fn then(&self, other: &Self) -> Self {
        Self {
            twist: self.twist.then(&other.twist),
            image: self.image.then(&other.image),
        }
    }

    fn is_on(&self, grip: usize) -> bool {
        self.twist.image(grip) == grip
    }
}

/// One map as it was written, and the group that it is to be read in.
struct MapReader<'a> {
    action: Permutations<'a>,
    grip_count: usize,
    map: &'a MapDefinition,
}

impl MapReader<'_> {
    /// Works out the map on the first grip of each orbit, and carries it to the rest.
    fn images_on_every_grip(&self) -> Result<Vec<Images>, MapError> {
        let mut all: Vec<Option<Images>> = vec![None; self.grip_count];
        for grip in 0..self.grip_count {
            if all[grip].is_some() {
                continue;
            }
            let group = self.action.group;
            let transversal = group.transversal(grip, |&point, by| by.image(point))?;
            let images = self.images_on(grip, &transversal)?;
            for (&member, carrier) in transversal.orbit.iter().zip(&transversal.carriers) {
                all[member] = Some(carried(&images, carrier));
            }
        }
        Ok(all.into_iter().flatten().collect())
    }

    /// The map on one grip, once it has passed every check. `transversal` has the orbit of the
    /// grip, with an element that carries the grip to each member.
    fn images_on(&self, grip: usize, transversal: &Transversal<usize>) -> Result<Images, MapError> {
        let twists = self.action.group.fixing(&[grip]);
        limits::LISTED.check(twists.order())?;
        let given = match self.map {
            MapDefinition::Power(power) => powers_of_generators(&twists, *power),
            MapDefinition::Images(table) => on_first_grip(&self.read_table(table)?, transversal),
        };
        let grip = self.action.point_names[grip].clone();
        if let Some(stray) = first_outside(&given, &twists) {
            let cycles = format_cycles(stray, |point| Some(&self.action.point_names[point]));
            return Err(MapError::NotATwist { cycles, grip });
        }
        let extended = homomorphism_with(&given, twists.degree());
        let Some(images) = extended.filter(|images| self.agrees_with(images)) else {
            return Err(MapError::NoHomomorphism { grip });
        };
        if images.len() < twists.order() {
            return Err(MapError::Incomplete { grip });
        }
        let mut turns = twists.generators().iter();
        if turns.any(|turn| carried(&images, turn) != images) {
            return Err(MapError::CannotTravel { grip });
        }
        Ok(images)
    }

    fn read_table(&self, table: &IndexMap<String, String>) -> Result<Vec<Mapping>, CycleError> {
        let mut mappings = Vec::new();
        for (twist, image) in table {
            mappings.push(Mapping {
                twist: self.read_element(twist)?,
                image: self.read_element(image)?,
            });
        }
        Ok(mappings)
    }

    fn read_element(&self, cycles: &str) -> Result<Perm, CycleError> {
        let perm = parse_cycles(cycles, self.action.point_names)?;
        Ok(self.action.group.completed(perm, self.grip_count))
    }

    /// Whether a map that was written as a power raises every twist to it. Raising only the
    /// generators may give a homomorphism that does something else to their products.
    fn agrees_with(&self, images: &Images) -> bool {
        match self.map {
            MapDefinition::Power(power) => images
                .iter()
                .all(|(twist, image)| twist.pow(*power) == *image),
            MapDefinition::Images(_) => true,
        }
    }
}

fn powers_of_generators(twists: &Group, power: i64) -> Vec<Mapping> {
    let generators = twists.generators().iter();
    generators
        .map(|twist| Mapping {
            twist: twist.clone(),
            image: twist.pow(power),
        })
        .collect()
}

/// The mappings of a table, moved to the first grip of an orbit. The table does not say which grip
/// of the orbit it was written for, so that is taken to be the one that most of its twists fix.
fn on_first_grip(table: &[Mapping], transversal: &Transversal<usize>) -> Vec<Mapping> {
    let members = transversal.orbit.iter().zip(&transversal.carriers);
    // Of equals, `min_by_key` takes the first, where `max_by_key` would take the last.
    let (&written_for, carrier) = members
        .min_by_key(|&(&grip, _)| Reverse(mappings_on(table, grip).count()))
        .expect("an orbit has a first member");
    let back = carrier.inverse();
    mappings_on(table, written_for)
        .map(|mapping| mapping.conjugated(&back))
        .collect()
}

fn mappings_on(table: &[Mapping], grip: usize) -> impl Iterator<Item = &Mapping> {
    table.iter().filter(move |mapping| mapping.is_on(grip))
}

/// The first twist or image that is not in a group.
fn first_outside<'a>(mappings: &'a [Mapping], group: &Group) -> Option<&'a Perm> {
    mappings
        .iter()
        .flat_map(|mapping| [&mapping.twist, &mapping.image])
        .find(|perm| !group.contains(perm))
}

/// The homomorphism with these images of generators, if there is one.
fn homomorphism_with(generators: &[Mapping], degree: usize) -> Option<Images> {
    let mut images = Images::default();
    let mut waiting = vec![Mapping {
        twist: Perm::identity(degree),
        image: Perm::identity(degree),
    }];
    while let Some(next) = waiting.pop() {
        match images.get(&next.twist) {
            Some(known) if *known != next.image => return None,
            Some(_) => {}
            None => {
                waiting.extend(generators.iter().map(|generator| next.then(generator)));
                images.insert(next.twist, next.image);
            }
        }
    }
    Some(images)
}

/// The same map, moved to the grip that `by` takes its grip to.
fn carried(images: &Images, by: &Perm) -> Images {
    images
        .iter()
        .map(|(twist, image)| (twist.conjugated(by), image.conjugated(by)))
        .collect()
}
