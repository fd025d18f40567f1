//! The commands about moves: `apply`, `scramble`, `keys` and `replay`.

use super::arguments::{Apply, Format};
use super::output;
use crate::catalog::Kit;
use crate::keymap::{Bindings, Hand};
use crate::limits::LOG_BYTES;
use crate::puzzle::{Hold, Level, Piece, Position};
use crate::render::{Look, letter_net};
use crate::store::{Store, fresh_seed, read_source, read_stream};
use crate::text::{Source, counted, printable};
use color_eyre::Result;
use color_eyre::eyre::eyre;
use serde_json::{Map, Value, json};
use std::io::IsTerminal;
use std::path::Path;

fn piece_json(kit: &Kit, state: &Position, piece: Piece) -> Value {
    let (puzzle, attitude) = (kit.puzzle(), state.attitude(piece));
    let crate::puzzle::BlockGrips { active, bandaged } = puzzle.block_grips(piece);
    let now = |holds: &[Hold]| -> Vec<Option<String>> {
        holds
            .iter()
            .map(|&hold| {
                Some(puzzle.layer_name(Hold {
                    grip: puzzle.grip_image(hold.grip, attitude)?,
                    ..hold
                }))
            })
            .collect()
    };
    let mut value = json!({
        "type": puzzle.block_of(piece).map_or(puzzle.type_infos()[puzzle.type_of(piece).index()].name.as_str(), |_| "block"),
        "name": puzzle.block_name(piece),
        "solved": active.iter().map(|&hold| puzzle.layer_name(hold)).collect::<Vec<_>>(),
        "active": now(&active),
        "attitude": kit.vocabulary().attitude_cycles(attitude),
    });
    if !bandaged.is_empty() {
        value["bandaged"] = json!(now(&bandaged));
    }
    value
}

pub fn apply(
    store: &Store,
    Apply {
        puzzle,
        moves,
        file,
        is_super,
        pieces,
        format,
    }: Apply,
) -> Result<()> {
    let kit = store.build(&puzzle)?;
    let source = match file {
        Some(path) if path == Path::new("-") => {
            read_stream(Path::new("standard input"), std::io::stdin(), LOG_BYTES)?
        }
        Some(path) => read_source(&path, LOG_BYTES)?,
        None => Source::new("moves", moves.join(" ")),
    };
    let moves = kit
        .vocabulary()
        .parse(&source.text)
        .map_err(|fault| eyre!("{:#}", source.locate(fault)))?;
    let (puzzle, level) = (
        kit.puzzle(),
        if is_super {
            Level::Attitudes
        } else {
            kit.level
        },
    );
    let state = moves.play(kit.solved())?;
    let order = state.order(level).map(|order| order.to_string());
    let blocked: Vec<&str> = state
        .blocked_axes()
        .into_iter()
        .map(|axis| puzzle.grip(axis).name.as_str())
        .collect();
    let solved = state.is_solved(level);
    let listed = puzzle
        .pieces()
        .filter(|&piece| pieces && puzzle.leads(piece));
    let listed: Vec<Value> = listed
        .map(|piece| piece_json(&kit, &state, piece))
        .collect();
    if format.json {
        let mut result = json!({ "solved": solved, "order": order, "blocked": blocked, "metrics": kit.vocabulary().metrics(&moves) });
        if pieces {
            result["pieces"] = listed.into();
        }
        return output::json(&result);
    }

    let look = Look::new(&&state, level);
    let coloured = std::io::stdout()
        .is_terminal()
        .then(|| crate::tui::printed(store, &kit, &look, level))
        .flatten();
    let mut lines =
        vec![coloured.unwrap_or_else(|| letter_net(&kit.views, kit.needs_chips, &look))];
    let words = |value: &Value| {
        value
            .as_array()
            .into_iter()
            .flatten()
            .map(|word| word.as_str().unwrap_or("?"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    for piece in &listed {
        let [kind, attitude] =
            ["type", "attitude"].map(|key| piece[key].as_str().unwrap_or_default());
        lines.push(format!(
            "{kind:<12} {:<12} -> {:<12} {attitude}",
            words(&piece["solved"]),
            words(&piece["active"])
        ));
    }
    let mut summary = vec![
        if solved { "solved" } else { "not solved" }.to_owned(),
        counted(moves.len(), "move"),
    ];
    summary.extend(order.map(|order| format!("order {order}")));
    summary.extend((!blocked.is_empty()).then(|| format!("blocked: {}", blocked.join(" "))));
    output::lines(lines.into_iter().chain([summary.join(", ")]))
}

pub fn scramble(
    store: &Store,
    puzzle: &str,
    seed: Option<u64>,
    jumble: bool,
    is_super: bool,
    format: Format,
) -> Result<()> {
    let (kit, seed) = (
        store.build(puzzle)?,
        seed.unwrap_or_else(|| fresh_seed() >> 11),
    );
    let level = if is_super {
        Level::Attitudes
    } else {
        kit.level
    };
    let moves = crate::session::scramble(
        &kit.model,
        level,
        seed,
        if jumble {
            crate::session::Jumbling::Allowed
        } else {
            crate::session::Jumbling::Forbidden
        },
    )
    .map_err(|cause| eyre!(cause))?
    .to_string();
    if format.json {
        output::json(&json!({ "scramble": moves, "seed": seed }))
    } else {
        output::text(&moves)
    }
}

pub fn keys(store: &Store, puzzle: &str, keymap: Option<String>, format: Format) -> Result<()> {
    let (kit, config) = (store.build(puzzle)?, store.read_config());
    let config = config
        .inspect_err(|error| output::remark(&format!("warning: {error}")))
        .unwrap_or_default();
    let keymap = keymap.map_or_else(
        || store.configured_keymap(&config),
        |name| store.read_keymap(&name),
    )?;
    let bindings = Bindings::new(&keymap, config.layout, &kit);
    let reach = Hand::reach(&bindings, &kit).into_iter();
    let keys = reach.map(|reach| {
        (
            reach
                .keys
                .iter()
                .map(ToString::to_string)
                .collect::<String>(),
            reach.moves.to_string(),
        )
    });
    if format.json {
        return output::json(
            &keys
                .map(|(keys, moves)| (keys, moves.into()))
                .collect::<Map<_, _>>()
                .into(),
        );
    }
    output::lines(keys.map(|(keys, moves)| format!("{keys:<4} {moves}")))
}

pub fn replay(store: &Store, file: &Path, format: Format) -> Result<()> {
    let solve = store.read_log(file)?;
    let (solved, scramble, solution) = (
        solve.is_solved(),
        solve.scramble().to_string(),
        solve.moves(),
    );
    let (id, metrics) = (
        solve.kit().id(),
        solve.kit().vocabulary().metrics(&solution),
    );
    if format.json {
        let (solution, level) = (solution.to_string(), solve.level().name());
        return output::json(
            &json!({ "puzzle": id, "level": level, "scramble": scramble, "solution": solution, "solved": solved, "metrics": metrics }),
        );
    }
    let verdict = format!(
        "{} after {metrics}",
        if solved { "solved" } else { "not solved" }
    );
    output::lines([
        format!("puzzle    {}", printable(id)),
        format!("scramble  {scramble}"),
        format!("solution  {solution}"),
        verdict,
    ])
}
