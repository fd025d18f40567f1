//! `check`, for each kind of file that users write.

use super::arguments::Format;
use super::output::{self, with_progress};
use crate::catalog::Kit;
use crate::catalog::tags::Computed;
use crate::keymap::Keymap;
use crate::limits::SETTINGS_BYTES;
use crate::session::Filter;
use crate::store::{Config, Store, Tools, read_algorithms, read_source};
use crate::text::{Source, printable};
use color_eyre::Result;
use color_eyre::eyre::{bail, eyre};
use serde_json::json;
use std::path::Path;
use std::sync::{Arc, LazyLock};

fn located(error: crate::text::Located) -> color_eyre::Report {
    eyre!("{error:#}")
}

/// What a file is, from its keys, or from its name and folder if those say nothing.
fn kind_of(path: &Path, source: &mut Source) -> Result<&'static str> {
    let folder = path
        .parent()
        .and_then(Path::file_name)
        .unwrap_or_default()
        .to_string_lossy();
    if path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
    {
        return Ok("algorithm list");
    }
    let table: toml::Table = source.toml().map_err(located)?;
    let has = |keys: &[&str]| keys.iter().any(|key| table.contains_key(*key));
    Ok(match () {
        () if path.file_name().is_some_and(|name| name == "config.toml") => "config",
        () if folder == "keymaps" => "keymap",
        () if has(&["name", "grips", "pieces", "solid", "grid", "space"])
            || folder == "puzzles" =>
        {
            "definition"
        }
        () if has(&["keys", "sets", "puzzles", "positional", "base"]) => "keymap",
        () if has(&["macros", "stages"]) => "macro file",
        () if has(&["algorithms"]) => "algorithm list",
        () => "config",
    })
}

pub fn check(store: &Store, path: &Path, format: Format) -> Result<()> {
    let builtin = !path.exists() && store.find(&path.to_string_lossy()).is_ok();
    let mut source = if builtin {
        Source::new(path.to_string_lossy(), "name = ''")
    } else {
        read_source(path, SETTINGS_BYTES)?
    };
    let (kind, name) = (
        kind_of(path, &mut source)?,
        printable(&source.name).into_owned(),
    );
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    // Macros and algorithms are for the puzzle that their file or folder is named after.
    let own_kit = || {
        store.build(&stem).or_else(|error| {
            store
                .build(
                    &path
                        .parent()
                        .and_then(Path::file_name)
                        .unwrap_or_default()
                        .to_string_lossy(),
                )
                .map_err(|_| error)
        })
    };
    let mut warnings = Vec::new();
    match kind {
        "definition" => warnings = definition(&*store.build(&path.to_string_lossy())?, &name)?,
        "keymap" => warnings = keymap(store, &Keymap::user(&stem, source).map_err(located)?)?,
        "algorithm list" => _ = read_algorithms(source, &*own_kit()?).map_err(located)?,
        "macro file" => Tools::parse(&mut source)
            .map_err(located)?
            .check(&*own_kit()?)
            .map_err(located)?,
        _ => {
            let config = Config::parse(source).map_err(located)?;
            store.configured_keymap(&config)?;
            config
                .puzzle
                .map(|name| name.open(|id| store.find(id)))
                .transpose()?;
        }
    }
    if format.json {
        return output::json(&json!({ "kind": kind, "warnings": warnings }));
    }
    warnings
        .iter()
        .for_each(|warning| output::remark(&format!("warning: {warning}")));
    output::text(&format!("{name} is a valid {kind}"))
}

fn definition(kit: &Kit, name: &str) -> Result<Vec<String>> {
    for crate::catalog::Stage {
        name: stage,
        filter,
    } in &kit.stages
    {
        Filter::parse(filter, kit).map_err(|cause| eyre!("{name}: the stage {stage}: {cause}"))?;
    }
    for crate::catalog::KeyBinding { key, text } in &kit.keys.bind {
        let checked = key
            .parse::<crate::keymap::Key>()
            .map_err(String::from)
            .and_then(|_| crate::tui::check_binding(text, Some(kit)));
        checked.map_err(|cause| eyre!("{name}: the key {key}: {cause}"))?;
    }
    let Computed {
        contradictions,
        undecided,
        ..
    } = with_progress(|watch, _| Computed::of(kit, watch));
    if !contradictions.is_empty() {
        bail!(
            "{name}: {}",
            contradictions
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(&format!("\n{name}: "))
        );
    }
    for crate::catalog::tags::Undecided { path, reason: why } in undecided {
        output::remark(&format!(
            "note: `{path}` could not be decided, so any declaration of it stands: {why}"
        ));
    }
    Ok(kit
        .header
        .warnings
        .iter()
        .map(ToString::to_string)
        .collect())
}

/// A binding for one puzzle must mean something there. Any other gets a warning if it means nothing anywhere.
fn keymap(store: &Store, keymap: &Keymap) -> Result<Vec<String>> {
    let on = |id: &str, text: &str| {
        store
            .build(id)
            .map_err(|error| error.brief())
            .and_then(|kit| crate::tui::check_binding(text, Some(&kit)))
    };
    if let Some(fault) = keymap
        .faults(|id, text| {
            id.map_or_else(|| crate::tui::check_binding(text, None), |id| on(id, text))
        })
        .pop()
    {
        return Err(located(fault));
    }
    let kits = LazyLock::new(|| {
        store
            .puzzle_ids()
            .iter()
            .flat_map(|id| store.build(id))
            .collect::<Vec<Arc<Kit>>>()
    });
    let anywhere = |text: &str| {
        kits.iter()
            .map(|kit| crate::tui::check_binding(text, Some(kit)))
            .rev()
            .reduce(Result::or)
            .unwrap_or(Ok(()))
    };
    let asked_for = |set: &str| {
        kits.iter()
            .flat_map(|kit| &kit.keys.set)
            .any(|own| own.eq_ignore_ascii_case(set))
    };
    let idle = keymap.faults(|id, text| if id.is_some() { Ok(()) } else { anywhere(text) });
    Ok(keymap
        .idle_sets(asked_for)
        .iter()
        .chain(&idle)
        .map(ToString::to_string)
        .collect())
}
