//! The solves of one puzzle as they lie on disk. Each is a log file of its own, called its journal.
//! A pointer is a small file that holds the name of one.

use crate::limits::{LOG_BYTES, SETTINGS_BYTES};
use crate::store::error::StoreError;
use crate::store::files::{self, Durability, read_optional, read_source};
use crate::store::folders::{JOURNALS, Store};
use crate::store::log;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const EXTENSION: &str = "twistty";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// Names the solve that resumes. Only the first copy of the app writes it.
    Current,
    /// Names the journal in which a second copy carried that solve on.
    Continued,
}

/// The folder of one puzzle at one level. A solve is known in it by the stem of its file.
#[derive(Clone, PartialEq, Eq)]
pub struct SolveFolder {
    path: PathBuf,
}

impl SolveFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.journal_folder().join(format!("{name}.{EXTENSION}"))
    }

    pub fn journals(&self) -> Vec<PathBuf> {
        files::list_with_extension(&self.journal_folder(), EXTENSION)
    }

    pub fn lock(&self) -> PathBuf {
        self.path.join("lock")
    }

    pub fn clear_stale_temporaries(&self) {
        files::clear_stale_temporaries(&self.path);
        files::clear_stale_temporaries(&self.journal_folder());
    }

    /// The name in a pointer; `None` if there is no pointer. One that leads to no journal is an
    /// error.
    pub fn follow(&self, pointer: Pointer) -> Result<Option<String>, StoreError> {
        let path = self.pointer_path(pointer);
        let Some(source) = read_optional(&path, SETTINGS_BYTES)? else {
            return Ok(None);
        };
        // A loss of power can leave zeros in place of the text.
        let name = source.text.trim().trim_matches('\0').to_owned();
        if name.is_empty() {
            return Err(StoreError::EmptyPointer { path });
        }
        if name.contains('/') || !self.path_of(&name).is_file() {
            return Err(StoreError::DanglingPointer { path, name });
        }
        Ok(Some(name))
    }

    /// As [`Self::follow`], for those to whom a broken pointer is as good as none.
    pub fn named_by(&self, pointer: Pointer) -> Option<String> {
        self.follow(pointer).ok()?
    }

    pub fn point(&self, pointer: Pointer, name: &str) -> Result<(), StoreError> {
        let path = self.pointer_path(pointer);
        files::replace(&path, name, Durability::Synced)?;
        Ok(())
    }

    pub fn remove(&self, pointer: Pointer) -> Result<(), StoreError> {
        let path = self.pointer_path(pointer);
        let removed = match fs::remove_file(&path) {
            Ok(()) => files::sync_folder(&self.path),
            Err(error) if is_absence(error.kind()) => Ok(()),
            Err(error) => Err(error),
        };
        removed.map_err(StoreError::io(&path))
    }

    /// The solve that resumes. That is the current one, unless a second copy has played on from
    /// its very last move, as happens when the first copy hangs on a dead link.
    pub fn resumable(&self) -> Result<Option<String>, StoreError> {
        let Some(current) = self.follow(Pointer::Current)? else {
            return Ok(None);
        };
        if let Some(continued) = self.named_by(Pointer::Continued)
            && let Some(earlier) = text_of(&self.path_of(&current))
            && let Some(later) = text_of(&self.path_of(&continued))
            && log::carries_on(&later, &earlier)
        {
            return Ok(Some(continued));
        }
        Ok(Some(current))
    }

    /// Whether the solve that resumes is scrambled and not finished. This only searches its text,
    /// so that the puzzle need not be built.
    fn has_solve_under_way(&self) -> bool {
        let Some(name) = self.named_by(Pointer::Current) else {
            return false;
        };
        text_of(&self.path_of(&name)).is_some_and(|text| log::looks_unfinished(&text))
    }

    fn journal_folder(&self) -> PathBuf {
        self.path.join(JOURNALS)
    }

    fn pointer_path(&self, pointer: Pointer) -> PathBuf {
        self.path.join(match pointer {
            Pointer::Current => "current",
            Pointer::Continued => "continued",
        })
    }
}

fn is_absence(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn text_of(journal: &Path) -> Option<String> {
    Some(read_source(journal, LOG_BYTES).ok()?.text)
}

impl Store {
    /// Whether a puzzle has a scrambled solve waiting to be resumed.
    pub fn is_under_way(&self, id: &str) -> bool {
        let mut folders = self.puzzle_folders(id).into_iter().map(SolveFolder::new);
        folders.any(|folder| folder.has_solve_under_way())
    }
}
