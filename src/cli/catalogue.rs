//! The commands about the catalogue: `info` and `list`.

use super::arguments::Format;
use super::output::{self, with_progress};
use crate::catalog::tags::{Computed, Query, Undecided};
use crate::store::Store;
use crate::text::{grouped, printable};
use color_eyre::Result;
use color_eyre::eyre::eyre;
use serde_json::{Map, Value, json};

pub fn info(store: &Store, puzzle: &str, format: Format) -> Result<()> {
    let kit = store.build(puzzle)?;
    let (puzzle, header) = (kit.puzzle(), &kit.header);
    let Computed {
        tags, undecided, ..
    } = with_progress(|watch, _| store.computed_tags(&kit, watch));
    let types = puzzle.type_counts();
    let pieces: usize = types.iter().map(|kind| kind.count).sum();
    let stored: Vec<&str> = puzzle
        .grips()
        .map(|grip| puzzle.grip(grip))
        .filter(|grip| !grip.axis)
        .map(|grip| grip.name.as_str())
        .collect();
    if format.json {
        return output::json(&json!({
            "id": header.id, "name": header.name, "level": kit.level.name(),
            "grips": puzzle.grip_count(), "grip_names": puzzle.grip_names().collect::<Vec<_>>(), "stored": stored,
            "grip_group": puzzle.group_order(), "pieces": pieces,
            "types": types.iter().map(|crate::puzzle::TypeCount { name, count }| json!({ "name": name, "count": count })).collect::<Value>(),
            "tags": tags,
            "undecided": undecided.iter().map(|Undecided { path, reason: why }| ((*path).to_owned(), json!(why.to_string()))).collect::<Map<_, _>>(),
        }));
    }
    let mut lines = vec![format!("{} ({})", header.name, printable(&header.id))];
    lines.extend((!header.about.is_empty()).then(|| header.about.clone()));
    lines.push(format!(
        "\ngrips       {}: {}",
        puzzle.grip_count(),
        puzzle.grip_names().collect::<Vec<_>>().join(" ")
    ));
    lines.extend((!stored.is_empty()).then(|| format!("stored      {}", stored.join(" "))));
    lines.push(format!(
        "grip group  {}",
        puzzle.group_order().map_or("infinite".to_owned(), grouped)
    ));
    lines.push(format!(
        "level       {}\npieces      {}",
        kit.level.name(),
        grouped(pieces)
    ));
    lines.extend(
        types
            .iter()
            .map(|crate::puzzle::TypeCount { name, count }| format!("  {count:>6} {name}")),
    );
    lines.push("tags".to_owned());
    lines.extend(
        tags.positive()
            .map(|(path, value)| format!("  {}", value.labelled(path))),
    );
    output::lines(
        lines.into_iter().chain(
            undecided
                .iter()
                .map(|Undecided { path, reason: why }| format!("  {path} is undecided: {why}")),
        ),
    )
}

pub fn list(store: &Store, terms: &[String], format: Format) -> Result<()> {
    // The shell has already taken the quotes from `inventor="Ernő Rubik"`.
    let whole = |term: &String| {
        if term.contains('=') && !term.contains('"') && term.matches('=').count() == 1 {
            term.replacen('=', "=\"", 1) + "\""
        } else {
            term.clone()
        }
    };
    let query = Query::parse(&terms.iter().map(whole).collect::<Vec<_>>().join(" "))
        .map_err(|cause| eyre!(cause))?;
    let wants_generators = terms
        .iter()
        .any(|term| term.to_lowercase().contains("generator"));
    let mut rows = Vec::new();
    for crate::store::Listing { id, header } in store.catalogue(if query.needs_analysis() {
        crate::store::Tagging::Computed
    } else {
        crate::store::Tagging::Declared
    }) {
        match header {
            Ok(header) if !query.matches(&header) => {}
            // A generator is no puzzle, so a script that plays each id in the list is not handed one.
            Ok(header)
                if header.tags.present("type/generator") && format.json && !wants_generators => {}
            Ok(header) => rows.push(json!({ "id": id, "name": header.name })),
            Err(error) if terms.is_empty() => {
                rows.push(json!({ "id": id, "name": id, "error": error.brief() }))
            }
            Err(error) => output::remark(&format!("warning: {}", error.brief())),
        }
    }
    if format.json {
        return output::json(&rows.into());
    }
    for path in query.tags_like_words() {
        output::remark(&format!(
            "note: a word is looked for in names; for the tag, list {path}"
        ));
    }
    let cell = |row: &Value, key: &str| row[key].as_str().map(|text| printable(text).into_owned());
    let line = |row: &Value| {
        let said = cell(row, "error")
            .map(|error| format!("broken: {error}"))
            .or_else(|| cell(row, "name"));
        format!(
            "{:<23} {}",
            cell(row, "id").unwrap_or_default(),
            said.unwrap_or_default()
        )
    };
    output::lines(rows.iter().map(line))
}
