//! Records of solves and drills: one JSON object a line, appended under a lock, so copies of the app lose none of
//! each other's, and a line that was cut costs no other.

use super::files::read_optional;
use super::{Store, StoreError};
use crate::catalog::Kit;
use crate::limits::LOG_BYTES;
use crate::puzzle::Level;
use crate::session::Record;
use crate::session::drill::{Answer, Progress};
use crate::text::{counted, printable};
use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

const VERSION: u32 = 1;
const SOLVES: &str = "records.jsonl";
const DRILLS: &str = "drills.jsonl";

#[derive(Serialize, Deserialize)]
struct Line<T> {
    version: u32,
    puzzle: String,
    #[serde(flatten)]
    item: T,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(flatten)]
    record: Record,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    discarded: bool,
}

fn append<T: Serialize>(path: &Path, puzzle: &str, item: &T) -> Result<(), StoreError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        _ = file.lock();
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let line = serde_json::to_string(&Line {
            version: VERSION,
            puzzle: puzzle.to_owned(),
            item,
        })?;
        file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())
    };
    write().map_err(StoreError::io(path))
}

/// The lines that can be read. The others stay in the file, and the first of them is described in `warnings`.
fn read<T: DeserializeOwned>(
    path: &Path,
    warnings: &mut Vec<String>,
) -> Result<Vec<Line<T>>, StoreError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = read_optional(path, LOG_BYTES)?.map_or(String::new(), |source| source.text);
    let (mut lines, mut skipped) = (Vec::new(), Vec::new());
    for (index, line) in text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty())
    {
        match serde_json::from_str::<Line<T>>(line) {
            Ok(line) if line.version == VERSION => lines.push(line),
            _ => skipped.push((index + 1, line)),
        }
    }
    if let Some((number, line)) = skipped.first() {
        let cause = match serde_json::from_str::<Versioned>(line) {
            Ok(Versioned { version }) if version != VERSION => {
                format!("format version {version} is unknown")
            }
            _ => "it is cut short or damaged".to_owned(),
        };
        let (name, count) = (path.to_string_lossy(), counted(skipped.len(), "line"));
        warnings.push(format!(
            "{}, line {number}: {cause}; {count} left out",
            printable(&name)
        ));
    }
    Ok(lines)
}

/// What is recorded of one puzzle at one level.
pub struct History {
    /// Empty if nothing is recorded.
    pub puzzle: String,
    /// The level, if it is not the puzzle's usual one.
    pub level: Option<String>,
    pub solves: Vec<Record>,
    pub answers: Vec<Answer>,
    /// What could not be read.
    pub warnings: Vec<String>,
}

/// A later line for the same solve amends the earlier one.
fn amended(lines: Vec<Line<Entry>>) -> Vec<Record> {
    let entries: IndexMap<String, Entry> = lines
        .into_iter()
        .map(|line| (line.item.record.id.clone(), line.item))
        .collect();
    entries
        .into_values()
        .filter(|entry| !entry.discarded)
        .map(|entry| entry.record)
        .collect()
}

fn history(folder: &Path) -> Result<History, StoreError> {
    let mut warnings = Vec::new();
    let solves = read::<Entry>(&folder.join(SOLVES), &mut warnings)?;
    let answers = read::<Answer>(&folder.join(DRILLS), &mut warnings)?;
    let puzzle = solves
        .iter()
        .map(|line| &line.puzzle)
        .chain(answers.iter().map(|line| &line.puzzle))
        .next()
        .cloned();

    Ok(History {
        puzzle: puzzle.unwrap_or_default(),
        level: folder
            .to_string_lossy()
            .rsplit_once('@')
            .and_then(|(_, name)| Level::named(name).ok())
            .map(|level| level.name().to_owned()),
        solves: amended(solves),
        answers: answers.into_iter().map(|line| line.item).collect(),
        warnings,
    })
}

impl Store {
    /// Adds a solve, or replaces the one with its id.
    pub fn add_record(&self, kit: &Kit, level: Level, record: &Record) -> Result<(), StoreError> {
        append(&self.folder(kit, level).join(SOLVES), kit.id(), record)
    }

    /// Leaves a solve out of the records. Its earlier line stays in the file.
    pub fn discard_record(
        &self,
        kit: &Kit,
        level: Level,
        record: Record,
    ) -> Result<(), StoreError> {
        append(
            &self.folder(kit, level).join(SOLVES),
            kit.id(),
            &Entry {
                record,
                discarded: true,
            },
        )
    }

    pub fn add_answer(&self, kit: &Kit, answer: &Answer) -> Result<(), StoreError> {
        append(&self.folder(kit, kit.level).join(DRILLS), kit.id(), answer)
    }

    pub fn history(&self, kit: &Kit, level: Level) -> Result<History, StoreError> {
        history(&self.folder(kit, level))
    }

    /// The solves alone, without reading the drills.
    pub fn records(&self, kit: &Kit, level: Level) -> Result<Vec<Record>, StoreError> {
        read(&self.folder(kit, level).join(SOLVES), &mut Vec::new()).map(amended)
    }

    /// What the trainer knows of a puzzle. Records that cannot be read are no reason not to practise.
    pub fn progress(&self, kit: &Kit) -> Progress {
        let answers = read::<Answer>(&self.folder(kit, kit.level).join(DRILLS), &mut Vec::new());
        answers.iter().flatten().map(|line| &line.item).collect()
    }

    /// The histories of one puzzle at each level, or of all.
    pub fn histories(&self, id: Option<&str>) -> Result<Vec<History>, StoreError> {
        let folders = id.map_or_else(
            || super::files::list(&self.data.join("puzzles")),
            |id| self.folders_of(id).collect(),
        );
        folders.iter().map(|folder| history(folder)).collect()
    }

    pub(super) fn has_solved(&self, id: &str) -> bool {
        self.folders_of(id)
            .any(|folder| fs::metadata(folder.join(SOLVES)).is_ok_and(|data| data.len() > 0))
    }
}
