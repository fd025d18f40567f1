//! The solves of one puzzle as they lie on disk. Each is a log file of its own, called its journal,
//! and the file `current` names the one that resumes.

use super::error::StoreError;
use super::files::{self, Durability, read_optional, stem};
use super::folders::Store;
use super::log;
use crate::catalog::Kit;
use crate::limits::{LOG_BYTES, SETTINGS_BYTES};
use crate::session::Solve;
use crate::text::Source;
use jiff::Timestamp;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const EXTENSION: &str = "twistty";

/// A journal with fewer lines than these was cut before it named its puzzle.
const FEWEST_LINES: usize = 2;

/// The folder of one puzzle at one level. A solve is known in it by the stem of its file.
pub struct SolveFolder {
    path: PathBuf,
}

impl SolveFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.journals().join(format!("{name}.{EXTENSION}"))
    }

    /// The name of the solve that resumes.
    pub fn current(&self) -> Option<String> {
        let source = files::read_source(&self.pointer(), SETTINGS_BYTES).ok()?;
        match source.text.trim() {
            "" => None,
            name => Some(name.to_owned()),
        }
    }

    pub fn set_current(&self, name: &str) -> Result<(), StoreError> {
        files::replace(&self.pointer(), name, Durability::Unsynced)?;
        Ok(())
    }

    /// The file whose lock gives the right to change `current`.
    pub fn open_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join("lock");
        File::options().append(true).create(true).open(path)
    }

    /// Every solve, the latest first. `open` names the one in play.
    pub fn past(&self, open: &str) -> Vec<Past> {
        let mut all = Vec::new();
        for path in files::list_with_extension(&self.journals(), EXTENSION) {
            all.push(Past {
                played: modified(&path),
                is_open: stem(&path) == open,
                path,
            });
        }
        all.sort_by_key(|past| past.played);
        all.reverse();
        all
    }

    /// Whether the solve that resumes is scrambled and not finished. This only searches its text,
    /// so that the puzzle need not be built.
    fn has_solve_under_way(&self) -> bool {
        let Some(name) = self.current() else {
            return false;
        };
        let source = files::read_source(&self.path_of(&name), LOG_BYTES);
        source.is_ok_and(|source| log::looks_unfinished(&source.text))
    }

    fn journals(&self) -> PathBuf {
        self.path.join("solves")
    }

    fn pointer(&self) -> PathBuf {
        self.path.join("current")
    }
}

fn modified(path: &Path) -> Option<Timestamp> {
    let time = fs::metadata(path).ok()?.modified().ok()?;
    Timestamp::try_from(time).ok()
}

impl Store {
    /// Whether a puzzle has a scrambled solve waiting to be resumed.
    pub fn is_under_way(&self, id: &str) -> bool {
        let mut folders = self.puzzle_folders(id).into_iter().map(SolveFolder::new);
        folders.any(|folder| folder.has_solve_under_way())
    }
}

/// A solve on disk.
pub struct Past {
    pub path: PathBuf,
    /// Whether it is the one in play.
    pub is_open: bool,
    /// `None` if the file system does not say.
    played: Option<Timestamp>,
}

impl Past {
    /// When it was last played, in RFC 3339.
    pub fn date(&self) -> String {
        self.played.unwrap_or(Timestamp::UNIX_EPOCH).to_string()
    }

    pub fn read(&self, kit: &Arc<Kit>) -> Result<Solve, StoreError> {
        let journal = read_journal(&self.path, kit)?.ok_or(StoreError::EmptySolve)?;
        Ok(journal.solve)
    }
}

/// What a journal holds, up to its last whole move.
pub struct Recovered {
    pub solve: Solve,
    /// Whether the file ends in the middle of a line.
    pub was_cut: bool,
}

/// `None` for a journal that is missing, or was cut before it said anything.
pub fn read_journal(path: &Path, kit: &Arc<Kit>) -> Result<Option<Recovered>, StoreError> {
    let Some(mut source) = read_optional(path, LOG_BYTES)? else {
        return Ok(None);
    };
    let was_cut = !source.text.ends_with('\n');
    source.text.truncate(log::whole_part(&source.text).len());
    if source.text.lines().count() < FEWEST_LINES {
        return Ok(None);
    }
    let solve = parse_journal(path, &source, kit)?;
    Ok(Some(Recovered { solve, was_cut }))
}

fn parse_journal(path: &Path, source: &Source, kit: &Arc<Kit>) -> Result<Solve, StoreError> {
    if log::puzzle_of(source)?.is_none() {
        let path = path.to_owned();
        return Err(StoreError::NotALog { path });
    }
    Ok(log::parse(source, kit)?)
}
