//! `[multiplex]`: endomorphisms of each grip's twists.

use super::finite_action;
use crate::catalog::definition::{At, MapDefinition, Table};
use crate::group::{Group, Perm, format_cycles, parse_cycles};
use crate::limits;
use crate::puzzle::{Draft, Endomorphism};
use crate::text::{Fault, printable};
use rustc_hash::FxHashMap;

type Images = FxHashMap<Perm, Perm>;

pub fn add_maps(draft: &mut Draft, maps: &Table<MapDefinition>) -> Result<(), Fault> {
    for (name, key) in maps {
        if draft
            .grips
            .iter()
            .any(|grip| grip.layers != 2 || grip.opposite.is_some() || !grip.pins.is_empty())
        {
            return Err(Fault::at(
                key,
                "multiplex needs plain grips: list them in `[grips]`, or set `complex = true`",
            ));
        }
        limits::SYMBOLS.check(draft.maps.len() + 3).at(key)?;
        let (group, points) = finite_action(draft).at(key)?;
        let mut images = vec![Images::default(); draft.grips.len()];
        for grip in 0..images.len() {
            if images[grip].is_empty() {
                spread(group, points, grip, key.get_ref(), &mut images).at(key)?;
            }
        }
        let mark = match key.get_ref() {
            MapDefinition::Power(-1) => "'".to_owned(),
            MapDefinition::Power(power) => format!("^{power}"),
            MapDefinition::Images(_) => format!("^{}", printable(name)),
        };
        if draft.maps.iter().any(|known| known.mark == mark) {
            return Err(Fault::at(key, "this map is given twice"));
        }
        draft.maps.push(Endomorphism {
            name: printable(name).into_owned(),
            mark,
            images,
        });
    }
    Ok(())
}

/// Works out the map on one grip, and carries it to the rest of that grip's orbit.
fn spread(
    group: &Group,
    points: &[String],
    grip: usize,
    map: &MapDefinition,
    all: &mut [Images],
) -> Result<(), String> {
    let text = |error: limits::Limit| error.to_string();
    let crate::group::Transversal {
        orbit,
        carriers: there,
    } = group
        .transversal(grip, |&grip, by| by.image(grip))
        .map_err(text)?;
    let twists = group.fixing(&[grip]);
    twists.elements().map_err(text)?;
    let given: Vec<(Perm, Perm)> = match map {
        MapDefinition::Power(power) => twists
            .generators()
            .iter()
            .map(|twist| (twist.clone(), twist.pow(*power)))
            .collect(),
        MapDefinition::Images(table) => {
            let twist = |text: &str| {
                parse_cycles(text, points).map(|perm| group.completed(perm, all.len()))
            };
            let read = |(from, to): (&String, &String)| Ok((twist(from)?, twist(to)?));
            let pairs: Vec<(Perm, Perm)> = table.iter().map(read).collect::<Result<_, String>>()?;
            // The table may be written for any grip of the orbit: for the one that the most of its twists fix.
            let on = |member: usize| {
                pairs
                    .iter()
                    .filter(move |pair| pair.0.image(member) == member)
            };
            let best = (0..orbit.len())
                .rev()
                .max_by_key(|&i| on(orbit[i]).count())
                .unwrap_or(0);
            let back = there[best].inverse();
            on(orbit[best])
                .map(|(from, to)| (from.conjugated(&back), to.conjugated(&back)))
                .collect()
        }
    };
    let name = &points[grip];
    if let Some(stray) = given
        .iter()
        .flat_map(|pair| [&pair.0, &pair.1])
        .find(|twist| !twists.contains(twist))
    {
        return Err(format!(
            "{} is not a twist on {name}",
            format_cycles(stray, |point| Some(&points[point]))
        ));
    }
    let images = extend(group.degree(), &given).ok_or(format!(
        "this map is no homomorphism of the twists on {name}"
    ))?;
    let powers = |power: i64| images.iter().all(|(from, to)| from.pow(power) == *to);
    let travels = |by: &Perm| {
        images
            .iter()
            .all(|(from, to)| images.get(&from.conjugated(by)) == Some(&to.conjugated(by)))
    };
    if matches!(map, MapDefinition::Power(power) if !powers(*power)) {
        return Err(format!(
            "this map is no homomorphism of the twists on {name}"
        ));
    } else if images.len() < twists.order() {
        return Err(format!(
            "the twists that this map is given on do not generate all those on {name}"
        ));
    } else if !twists.generators().iter().all(travels) {
        return Err(format!(
            "this map changes when a piece is turned about {name}, so it cannot travel with the piece"
        ));
    }
    for (&member, by) in orbit.iter().zip(&there) {
        all[member] = images
            .iter()
            .map(|(from, to)| (from.conjugated(by), to.conjugated(by)))
            .collect();
    }
    Ok(())
}

/// The homomorphism with these images of generators, if there is one.
fn extend(degree: usize, given: &[(Perm, Perm)]) -> Option<Images> {
    let (mut images, mut waiting) = (
        Images::default(),
        vec![(Perm::identity(degree), Perm::identity(degree))],
    );
    while let Some((from, to)) = waiting.pop() {
        match images.insert(from.clone(), to.clone()) {
            Some(known) if known != to => return None,
            Some(_) => {}
            None => waiting.extend(
                given
                    .iter()
                    .map(|(twist, image)| (from.then(twist), to.then(image))),
            ),
        }
    }
    Some(images)
}
