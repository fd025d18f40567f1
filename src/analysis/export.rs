//! The puzzle for other tools.

use super::census::{Census, Orbit};
use super::count::count_with;
use super::decomposition::Decomposition;
use super::shapes::{Basis, effect};
use super::{Unknown, Watch};
use crate::group::Perm;
use crate::notation::{Move, Vocabulary};
use crate::puzzle::{Engine, Level, State};
use serde_json::{Map, Value, json};
use std::fmt::Write;

/// A GAP string. Anything but plain ASCII is written by its bytes, so no name can end the string.
fn gap_string(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

fn gap_perm(perm: &Perm) -> String {
    let cycle = |cycle: Vec<usize>| {
        format!(
            "({})",
            cycle
                .iter()
                .map(|point| (point + 1).to_string())
                .collect::<Vec<_>>()
                .join(",")
        )
    };
    let text: String = perm.cycles().into_iter().map(cycle).collect();
    if text.is_empty() {
        "()".to_owned()
    } else {
        text
    }
}

/// A GAP program that defines the group of the twists that leave the core still, and the count as a function.
pub fn gap(
    puzzle: &std::sync::Arc<crate::puzzle::Puzzle>,
    name: &str,
    level: Level,
    watch: Watch,
) -> Result<String, Unknown> {
    let engine = &mut Engine::new(puzzle.clone());
    let census = Census::with(engine, level, watch)?;
    let orbits: Vec<&Orbit> = census.orbits.iter().filter(|orbit| orbit.visible).collect();
    let perm = |g: usize| {
        gap_perm(&Perm::join(
            &orbits
                .iter()
                .map(|orbit| orbit.on_points(g))
                .collect::<Vec<_>>(),
        ))
    };
    let generators: Vec<String> = (0..census.generators.len()).map(perm).collect();
    let mut text = format!(
        "# A point is a position and a way to lie there, at the level of {}.\n",
        level.name()
    );
    _ = writeln!(
        text,
        "name := {};;\ngenerators := [\n  {}\n];;",
        gap_string(name),
        generators.join(",\n  ")
    );
    _ = writeln!(text, "puzzle := Group(generators, ());;");

    let mut colours = std::collections::BTreeMap::<usize, Vec<usize>>::new();
    for (point, &colour) in orbits
        .iter()
        .flat_map(|orbit| orbit.colours.iter().flatten())
        .enumerate()
    {
        colours.entry(colour).or_default().push(point + 1);
    }
    let mut states = format!("{} * Size(puzzle)", census.shapes.unwrap_or(1));
    if orbits.iter().any(|orbit| orbit.has_look_alikes()) {
        _ = writeln!(
            text,
            "colours := {:?};;",
            colours.into_values().collect::<Vec<_>>()
        );
        states += " / Size(Stabilizer(puzzle, colours, OnTuplesSets))";
    }
    let count = Decomposition::new(&census, watch)
        .and_then(|parts| count_with(engine, &census, &parts, watch));
    let rotations = count.map_or(1_u8.into(), |count| count.rotations);
    _ = writeln!(
        text,
        "# Shapes, times the group, over look-alike exchanges and the rotations that twists reach."
    );
    _ = writeln!(
        text,
        "States := function() return {states} / {rotations}; end;;"
    );
    Ok(text)
}

/// KPuzzle JSON with every named move and twist. Its orientations are cyclic, so any others become orbits of stickers.
pub fn kpuzzle(
    vocabulary: &Vocabulary,
    name: &str,
    level: Level,
    watch: Watch,
) -> Result<Value, Unknown> {
    let puzzle = vocabulary.puzzle();
    let engine = &mut Engine::new(puzzle.clone());
    if puzzle.can_block() {
        return Err(Unknown::BlockedInKpuzzle);
    }
    let unnamed = puzzle
        .axes()
        .flat_map(|axis| vocabulary.turns(axis))
        .filter(|turn| turn.power() == 1 && !vocabulary.has_name(turn.name()));
    let layers = puzzle
        .core_twists()
        .into_iter()
        .filter_map(|twist| vocabulary.spell(&twist)?.with_power(1).ok());
    let mut moves = indexmap::IndexMap::<String, State>::new();
    for turn in vocabulary
        .moves()
        .chain(unnamed.cloned())
        .chain(layers)
        .collect::<Vec<Move>>()
    {
        let mut effects = turn
            .steps()
            .iter()
            .filter_map(|step| effect(engine, step))
            .collect::<Vec<_>>()
            .into_iter();
        let state = effects.try_fold(engine.solved_state(), |state, next| {
            engine.compose(&state, &next)
        });
        moves.extend(state.map(|state| (turn.to_string(), state)));
    }
    let census = Census::of(
        engine,
        &Basis {
            generators: moves.values().cloned().collect(),
            ..Basis::default()
        },
        level,
        watch,
    )?;
    let (mut orbits, mut pattern) = (Vec::new(), Map::new());
    let mut effects = vec![Map::new(); moves.len()];
    for orbit in census.orbits.iter().filter(|orbit| orbit.visible) {
        let name = orbit
            .name
            .to_uppercase()
            .replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let name = if pattern.contains_key(&name) {
            format!("{name}_{}", orbits.len())
        } else {
            name
        };
        let order = orbit.orientations.order();
        let unit = orbit
            .orientations
            .elements()
            .unwrap_or_default()
            .into_iter()
            .find(|turn| turn.order() == order);
        let looks: Vec<usize> = match (&unit, orbit.colours.is_empty()) {
            (Some(_), _) if order == 1 => orbit.alike.clone(),
            (Some(_), _) => (0..orbit.pieces.len()).collect(),
            (None, false) => orbit.colours.concat(),
            (None, true) => (0..orbit.pieces.len() * orbit.orientations.degree()).collect(),
        };
        for (g, effect) in effects.iter_mut().enumerate() {
            let (back, mut deltas) = (
                unit.as_ref()
                    .map_or_else(|| orbit.on_points(g), |_| orbit.actions[g].places.clone())
                    .inverse(),
                Vec::new(),
            );
            for from in back.images() {
                let turn = |unit: &Perm| {
                    (0..order).find(|&k| {
                        unit.pow(k as i64) == orbit.turns[orbit.actions[g].turns[from] as usize]
                    })
                };
                deltas.push(unit.as_ref().and_then(turn).unwrap_or(0));
            }
            effect.insert(
                name.clone(),
                json!({ "permutation": back.images().collect::<Vec<_>>(), "orientationDelta": deltas }),
            );
        }
        orbits.push(json!({ "orbitName": name, "numPieces": looks.len(), "numOrientations": if unit.is_some() { order } else { 1 } }));
        pattern.insert(
            name,
            json!({ "pieces": looks, "orientation": vec![0; looks.len()] }),
        );
    }
    let moves: Map<String, Value> = moves
        .into_keys()
        .zip(effects.into_iter().map(Value::Object))
        .collect();
    Ok(json!({ "name": name, "orbits": orbits, "defaultPattern": pattern, "moves": moves }))
}
