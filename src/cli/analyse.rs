//! The commands about orbits: `count`, `orbits`, `find` and `export`.

use super::arguments::{Format, Subject, Target};
use super::output::{self, with_progress};
use crate::analysis::{self, Found, Report, Unknown};
use crate::store::Store;
use color_eyre::Result;
use color_eyre::eyre::eyre;
use serde_json::{Map, Value, json};

pub fn count(store: &Store, subject: Subject) -> Result<()> {
    let kit = store.build(&subject.puzzle)?;
    let level = subject.level_or(kit.level);
    let count = with_progress(|watch, _| analysis::count(kit.puzzle(), level, watch));
    let count = count
        .map_err(|unknown| eyre!("the states cannot be counted within the limits: {unknown}"))?;
    if subject.format.json {
        let (states, certainty) = (count.states.to_string(), count.certainty());
        return output::json(
            &json!({ "states": states, "level": level.name(), "proved": count.proved, "certainty": certainty, "notes": count.notes }),
        );
    }
    output::text(&count.states.to_string())?;
    output::remark(
        &[format!("by {}", level.name()), count.certainty()]
            .into_iter()
            .chain(count.notes.into_iter().map(String::from))
            .collect::<Vec<_>>()
            .join(", "),
    );
    Ok(())
}

pub fn orbits(store: &Store, subject: Subject) -> Result<()> {
    let kit = store.build(&subject.puzzle)?;
    let (puzzle, level) = (kit.puzzle(), subject.level_or(kit.level));
    let report = with_progress(|watch, _| Report::new(kit.puzzle(), level, watch));
    if !subject.format.json {
        let section =
            |analysis::Section { heading, lines }| format!("{heading}\n  {}\n", lines.join("\n  "));
        return output::lines(report?.sections(puzzle).into_iter().map(section));
    }
    let part = |pick: &dyn Fn(&Report) -> Result<Value, Unknown>| {
        report.as_ref().map_err(Clone::clone).and_then(pick)
    };
    let type_name = |kind: &crate::puzzle::PieceType| puzzle.type_name(*kind);
    let orbit = |(orbit, permutations): (&analysis::Orbit, &str)| {
        json!({
            "name": orbit.name, "type": type_name(&orbit.piece_type), "size": orbit.pieces.len(), "places": orbit.places.len(),
            "orientations": orbit.orientations.order(), "orientation_group": orbit.orientations.name(), "permutation_group": permutations,
        })
    };
    let parts = [
        (
            "states",
            part(&|report| Ok(json!(report.count.clone()?.states.to_string()))),
        ),
        (
            "proved",
            part(&|report| Ok(json!(report.count.clone()?.proved))),
        ),
        (
            "certainty",
            part(&|report| Ok(json!(report.count.clone()?.certainty()))),
        ),
        (
            "notes",
            part(&|report| Ok(json!(report.count.clone()?.notes))),
        ),
        (
            "orbits",
            part(&|report| {
                Ok(report
                    .census
                    .orbits
                    .iter()
                    .map(|orbit| (orbit, report.permutation_group(orbit.id)))
                    .map(orbit)
                    .collect())
            }),
        ),
        (
            "invariants",
            part(&|report| {
                Ok(report
                    .invariants
                    .clone()?
                    .iter()
                    .map(|rule| json!({ "text": rule.text, "factor": rule.factor.to_string() }))
                    .collect())
            }),
        ),
        (
            "redundant",
            part(&|report| {
                Ok(json!(
                    report
                        .redundant
                        .clone()?
                        .iter()
                        .map(type_name)
                        .collect::<Vec<_>>()
                ))
            }),
        ),
        (
            "cos",
            report
                .as_ref()
                .map_or_else(|_| analysis::cos(puzzle), |report| report.cos.clone())
                .map(|cos| json!(cos.len())),
        ),
        (
            "shapes",
            part(&|report| match report.census.shapes {
                _ if report.census.without_jumbling => Err(Unknown::JumbledShapes),
                shapes => Ok(json!(shapes.unwrap_or(1))),
            }),
        ),
    ];
    let mut result = json!({ "level": level.name(), "state_group": analysis::state_group(puzzle), "rkt": analysis::rkt_possible(puzzle) });
    let mut reasons = Map::new();
    for (key, part) in parts {
        result[key] = part.unwrap_or_else(|unknown| {
            reasons
                .insert(key.to_owned(), json!(unknown.to_string()))
                .unwrap_or_default()
        });
    }
    result["reasons"] = reasons.into();
    output::json(&result)
}

pub fn find(
    store: &Store,
    puzzle: &str,
    kind: &str,
    ignore: &[String],
    format: Format,
) -> Result<()> {
    let kit = store.build(puzzle)?;
    let named = |name: &str| kit.puzzle().type_named(name).map_err(|cause| eyre!(cause));
    let (kind, ignored) = (
        named(kind)?,
        ignore
            .iter()
            .map(|name| named(name))
            .collect::<Result<Vec<_>>>()?,
    );
    let results = with_progress(|watch, bar| {
        let mut tell = |found: &Found| {
            bar.suspend(|| {
                output::remark(&format!(
                    "found {} moves: {}",
                    found.moves.len(),
                    found.moves
                ))
            })
        };
        analysis::search(
            kit.vocabulary(),
            &analysis::Goal {
                piece_type: kind,
                ignored,
            },
            watch,
            &mut tell,
        )
    })?;
    if format.json {
        let also = |found: &Found| {
            found
                .also_moves
                .iter()
                .map(|&(kind, count)| (kit.puzzle().type_infos()[kind].name.clone(), json!(count)))
                .collect::<Map<_, _>>()
        };
        let entry = |found: &Found| json!({ "moves": found.moves.to_string(), "length": found.moves.len(), "also_moves": also(found) });
        return output::json(&results.iter().map(entry).collect());
    }
    let line = |found: &Found| match found.side_effects(kit.puzzle()) {
        Some(also) => format!("{} // no pure cycle was found; this {also}", found.moves),
        None => found.moves.to_string(),
    };
    output::lines(results.iter().map(line))
}

pub fn export(store: &Store, subject: Subject, target: Target) -> Result<()> {
    let kit = store.build(&subject.puzzle)?;
    let (level, name) = (subject.level_or(kit.level), &kit.header.name);
    match target {
        Target::Gap => output::text(&with_progress(|watch, _| {
            analysis::gap(kit.puzzle(), name, level, watch)
        })?),
        Target::Kpuzzle => output::text(
            &with_progress(|watch, _| analysis::kpuzzle(kit.vocabulary(), name, level, watch))?
                .to_string(),
        ),
    }
}
