//! The commands that print moves: `scramble`, `keys` and `replay`.

use super::arguments::{Format, Keys, Scramble, level_to_play};
use super::output;
use crate::keymap::{Bindings, Hand, Key};
use crate::session::{self, Jumbling};
use crate::store::{Config, Store, fresh_seed};
use crate::text::printable;
use crate::watch::Watch;
use color_eyre::Result;
use serde_json::{Map, json};
use std::path::Path;

pub fn scramble(store: &Store, arguments: &Scramble) -> Result<()> {
    let kit = store.build(&arguments.puzzle)?;
    let level = level_to_play(kit.level, arguments.is_super);
    let seed = arguments.seed.unwrap_or_else(seed_for_json);
    let jumbling = if arguments.no_jumble {
        Jumbling::Forbidden
    } else {
        Jumbling::Allowed
    };
    let moves = session::scramble(&kit.model, level, seed, jumbling, Watch::NONE)?.to_string();
    if arguments.format.json {
        return output::json(&json!({ "scramble": moves, "seed": seed }));
    }
    output::text(&moves)
}

/// A fresh seed that stays exact in a reader of JSON whose numbers are floats.
fn seed_for_json() -> u64 {
    fresh_seed() >> (u64::BITS - f64::MANTISSA_DIGITS)
}

pub fn keys(store: &Store, arguments: &Keys) -> Result<()> {
    let kit = store.build(&arguments.puzzle)?;
    let config = store.read_config().unwrap_or_else(|error| {
        output::warn(error);
        Config::default()
    });
    let keymap = match &arguments.keymap {
        Some(name) => store.read_keymap(name)?,
        None => store.configured_keymap(&config)?,
    };
    let bindings = Bindings::new(&keymap, config.layout, &kit);
    let reaches = Hand::reach(&bindings, &kit);

    if arguments.format.json {
        let mut table = Map::new();
        for reach in reaches {
            table.insert(spelled(&reach.keys), reach.moves.to_string().into());
        }
        return output::json(&table.into());
    }
    let mut lines = Vec::new();
    for reach in reaches {
        lines.push(format!("{:<4} {}", spelled(&reach.keys), reach.moves));
    }
    output::lines(lines)
}

fn spelled(keys: &[Key]) -> String {
    keys.iter().map(Key::to_string).collect()
}

pub fn replay(store: &Store, file: &Path, format: Format) -> Result<()> {
    let solve = store.read_log(file, Watch::NONE)?;
    let solution = solve.moves();
    let metrics = solve.kit().vocabulary().metrics(&solution);
    if format.json {
        return output::json(&json!({
            "puzzle": solve.kit().id(),
            "level": solve.level().name(),
            "scramble": solve.scramble().to_string(),
            "solution": solution.to_string(),
            "solved": solve.is_solved(),
            "metrics": metrics,
        }));
    }
    let verdict = if solve.is_solved() {
        "solved"
    } else {
        "not solved"
    };
    output::lines([
        format!("puzzle    {}", printable(solve.kit().id())),
        format!("scramble  {}", solve.scramble()),
        format!("solution  {solution}"),
        format!("{verdict} after {metrics}"),
    ])
}
