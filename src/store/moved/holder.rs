//! The user's definitions that have folders in the data folder, and what those tell of them.

use super::label::{Label, Owner};
use crate::catalog::Kit;
use crate::limits::{LOG_BYTES, SETTINGS_BYTES};
use crate::store::files::{has_extension, list_with_extension, read_source};
use crate::store::folders::{JOURNALS, Store, file_name, puzzle_of_folder};
use crate::store::library::is_builtin;
use crate::store::log;
use indexmap::IndexSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const JOURNAL_EXTENSION: &str = "twistty";

/// The files of records in a puzzle's folder.
pub const RECORDS: [&str; 2] = ["records.jsonl", "drills.jsonl"];

/// Enough of a journal for its `definition` line, after the longest path.
const HEAD_BYTES: u64 = 8 << 10;

/// A definition of the user's that has been opened, and may have gone since.
pub struct Holder {
    pub owner: Owner,
    pub label: Option<Label>,
    witnesses: Vec<Witness>,
}

/// The journal that speaks for a level: the one that resumes, or else the latest.
struct Witness {
    path: PathBuf,
    puzzle: String,
    definition: String,
    played: SystemTime,
}

impl Holder {
    /// `name` is that of the puzzle's usual folder.
    fn read(store: &Store, name: &str) -> Option<Self> {
        let label = Label::read(&store.usual_folder(name));
        let folders = store.puzzle_folders(name);
        let witnesses: Vec<Witness> = folders
            .iter()
            .filter_map(|folder| Witness::read(folder))
            .collect();
        let labelled = label.iter().map(|label| label.owner.clone());
        let witnessed = witnesses.iter().map(|witness| Owner {
            puzzle: witness.puzzle.clone(),
            text: None,
        });
        // Only the id that the folder is named after is not out of date.
        let owner = labelled
            .chain(witnessed)
            .find(|owner| file_name(&owner.puzzle) == name)?;
        Some(Self {
            owner,
            label,
            witnesses,
        })
    }

    pub fn id(&self) -> &str {
        &self.owner.puzzle
    }

    pub fn earlier(&self) -> &[Owner] {
        self.label.as_ref().map_or(&[], |label| &label.earlier)
    }

    /// `None` if it has no journal.
    pub fn last_played(&self) -> Option<SystemTime> {
        self.witnesses.iter().map(|witness| witness.played).max()
    }

    /// Whether it was played or last opened with this checksum.
    pub fn has_checksum(&self, definition: &str) -> bool {
        self.witnesses_of(definition).next().is_some()
            || self
                .label
                .as_ref()
                .is_some_and(|label| label.definition == definition)
    }

    /// Whether its solves are of this puzzle, whose checksum is `definition`. The checksum leaves
    /// out what the moves' names mean, so a solve has to agree on that too.
    pub fn fits(&self, kit: &Kit, definition: &str) -> bool {
        if self.witnesses_of(definition).next().is_none() {
            return self.has_checksum(definition);
        }
        self.witnesses_of(definition).any(|witness| {
            let journal = read_source(&witness.path, LOG_BYTES);
            journal.is_ok_and(|journal| log::fits(log::whole_part(&journal.text), kit))
        })
    }

    fn witnesses_of(&self, definition: &str) -> impl Iterator<Item = &Witness> {
        self.witnesses
            .iter()
            .filter(move |witness| witness.definition == definition)
    }
}

impl Witness {
    fn read(folder: &Path) -> Option<Self> {
        if let Some(current) = current_journal(folder).and_then(Self::of_journal) {
            return Some(current);
        }
        let mut journals = list_with_extension(&folder.join(JOURNALS), JOURNAL_EXTENSION);
        journals.sort_by_cached_key(|journal| modified(journal));
        journals.into_iter().rev().find_map(Self::of_journal)
    }

    fn of_journal(path: PathBuf) -> Option<Self> {
        let mut head = Vec::new();
        let file = File::open(&path).ok()?;
        file.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
        let head = String::from_utf8_lossy(&head);
        Some(Self {
            puzzle: log::argument_of(&head, "puzzle")?.to_owned(),
            definition: log::argument_of(&head, "definition")?.to_lowercase(),
            played: modified(&path)?,
            path,
        })
    }
}

pub fn current_journal(folder: &Path) -> Option<PathBuf> {
    let pointer = read_source(&folder.join("current"), SETTINGS_BYTES).ok()?;
    let name = format!("{}.{JOURNAL_EXTENSION}", pointer.text.trim());
    Some(folder.join(JOURNALS).join(name))
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// Whether a folder has any journal or record.
fn has_anything(folder: &Path) -> bool {
    let has_records = RECORDS.iter().any(|name| {
        let metadata = fs::metadata(folder.join(name));
        metadata.is_ok_and(|metadata| metadata.len() > 0)
    });
    has_records || has_journal(folder)
}

fn has_journal(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder.join(JOURNALS)) else {
        return false;
    };
    entries
        .flatten()
        .any(|entry| has_extension(&entry.path(), JOURNAL_EXTENSION))
}

impl Store {
    pub(super) fn holders(&self) -> Vec<Holder> {
        let folders = self.played_folders();
        let names: IndexSet<&str> = folders
            .iter()
            .filter_map(|folder| puzzle_of_folder(folder))
            .collect();
        names
            .into_iter()
            .filter(|name| !is_builtin(name))
            .filter_map(|name| Holder::read(self, name))
            .collect()
    }

    /// Whether a puzzle has any journal or record, at any level.
    pub(super) fn has_played(&self, id: &str) -> bool {
        self.puzzle_folders(id)
            .iter()
            .any(|folder| has_anything(folder))
    }
}
