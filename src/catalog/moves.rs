//! The names of a puzzle's moves: each grip's own, and those in `[moves]`.

use super::definition::{At, Definition, MoveDefinition};
use super::systems::NamedTwists;
use crate::group::{Perm, parse_cycles};
use crate::notation::Vocabulary;
use crate::puzzle::{Element, Grip, Mask, Puzzle, Step};
use crate::text::{Fault, unknown};
use std::sync::Arc;

pub fn vocabulary(
    puzzle: &Arc<Puzzle>,
    twists: NamedTwists,
    definition: &Definition,
) -> Result<Vocabulary, Fault> {
    let mut vocabulary = Vocabulary::new(puzzle.clone());
    for (name, step) in twists
        .into_iter()
        .chain(cyclic_twists(puzzle))
        .filter(|(_, step)| puzzle.check(step).is_ok())
    {
        vocabulary.define(&name, step);
    }
    for (template, key) in definition.moves.iter().flatten() {
        // A name with `{G}` in it is defined once for each axis.
        let grips: Vec<Option<Grip>> = if template.contains('{') {
            puzzle.axes().map(Some).collect()
        } else {
            vec![None]
        };
        for grip in grips {
            let fill = |text: &str| {
                grip.map_or(text.to_owned(), |grip| fill(text, &puzzle.grip(grip).name))
            };
            let defined = define(&mut vocabulary, &fill(template), key.get_ref(), fill);
            // A move of the base that this puzzle cannot make, as on a grip that it stores, is left out.
            if !definition.inherits_moves {
                defined.at(key)?;
            }
        }
    }
    Ok(vocabulary)
}

fn fill(template: &str, grip: &str) -> String {
    template
        .replace("{G}", grip)
        .replace("{g}", &grip.to_lowercase())
        .replace("{reversed}", &grip.chars().rev().collect::<String>())
}

fn define(
    vocabulary: &mut Vocabulary,
    name: &str,
    key: &MoveDefinition,
    fill: impl Fn(&str) -> String,
) -> Result<(), String> {
    crate::notation::check_name(name)?;
    let (text, wide) = match key {
        MoveDefinition::Notation(text) => (fill(text), crate::notation::Width::Narrow),
        MoveDefinition::Wide { wide } => (
            format!("{{1-2}}{}", fill(wide)),
            crate::notation::Width::Wide,
        ),
        MoveDefinition::Cycles { grip, cycles } => {
            let puzzle = vocabulary.puzzle().clone();
            let group = puzzle
                .group()
                .ok_or("the twists of a `[space]` are matrices, given under its `twists`")?;
            let names: Vec<String> = puzzle
                .point_names()
                .into_iter()
                .map(str::to_owned)
                .collect();
            let element =
                Element::Perm(group.completed(parse_cycles(cycles, &names)?, puzzle.grip_count()));
            let step = match grip.as_deref().map(fill) {
                Some(name) => {
                    let grip = puzzle
                        .grip_named(&name)
                        .ok_or_else(|| unknown("grip", &name, puzzle.grip_names()))?;
                    Step::Twist {
                        grip,
                        layers: Mask::OUTER,
                        element,
                    }
                }
                None => Step::Rotation(element),
            };
            puzzle.check(&step).map_err(|error| error.to_string())?;
            vocabulary.define(name, step);
            return Ok(());
        }
    };
    let moves = vocabulary.parse(&text).map_err(|fault| fault.to_string())?;
    if moves.is_empty() {
        return Err("a named move needs at least one move".to_owned());
    }
    vocabulary
        .define_as(name, &moves, wide)
        .map_err(|limit| limit.to_string())
}

/// Where the twists on a grip are the powers of one, the grip's name means that one. The first generator of the
/// group that will do sets the sense, on the first grip that it fixes, and the group carries it to the others.
fn cyclic_twists(puzzle: &Puzzle) -> NamedTwists {
    let Some(group) = puzzle.group() else {
        return Vec::new();
    };
    let mut units: Vec<Option<Perm>> = vec![None; puzzle.grip_count()];
    let cyclic = |grip: &Grip| {
        puzzle
            .twist_group(*grip)
            .is_some_and(|twists| twists.order() > 1 && twists.is_abelian())
    };
    let grips: Vec<Grip> = puzzle.grips().filter(cyclic).collect();
    let given = group
        .generators()
        .iter()
        .flat_map(|perm| grips.iter().map(move |&grip| (grip, perm.clone())));
    let listed = grips.iter().flat_map(|&grip| {
        puzzle
            .twist_group(grip)
            .and_then(|twists| twists.elements().ok())
            .into_iter()
            .flatten()
            .map(move |perm| (grip, perm))
    });
    for (grip, perm) in given.chain(listed) {
        let generates =
            |twists: &crate::group::Group| twists.contains(&perm) && perm.order() == twists.order();
        if units[grip.index()].is_none() && puzzle.twist_group(grip).is_some_and(generates) {
            let crate::group::Transversal {
                orbit,
                carriers: there,
            } = group
                .transversal(grip.index(), |&grip, by| by.image(grip))
                .expect("grips are few");
            orbit
                .iter()
                .zip(there)
                .for_each(|(&member, by)| units[member] = Some(perm.conjugated(&by)));
        }
    }
    let twist = |(grip, unit): (Grip, Option<Perm>)| {
        Some((
            puzzle.grip(grip).name.clone(),
            Step::Twist {
                grip,
                layers: Mask::OUTER,
                element: Element::Perm(unit?),
            },
        ))
    };
    puzzle.grips().zip(units).filter_map(twist).collect()
}
