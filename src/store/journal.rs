//! Journals. Each solve is a log file of its own that is only appended to, and nothing deletes one. The file
//! `current` names the one that resumes, and only the copy of the app that holds `lock` changes it.

use super::files::{self, has_extension, list, read_optional};
use super::log::{self, Writer};
use super::{Store, StoreError, fresh_id};
use crate::catalog::Kit;
use crate::limits::{LOG_BYTES, SETTINGS_BYTES};
use crate::puzzle::Level;
use crate::session::Solve;
use crate::text::Source;
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const EXTENSION: &str = "twistty";

pub struct Journal {
    folder: PathBuf,
    /// Held for as long as this is the first copy.
    lock: Option<File>,
    /// Whether another copy of the app has this puzzle open.
    pub is_second: bool,
    name: String,
    /// `None` until there is something to write, and after a write fails.
    file: Option<(File, Writer)>,
    /// Whether `current` still names another solve.
    pointer_stale: bool,
}

/// A solve on disk.
pub struct Past {
    pub path: PathBuf,
    /// When it was last played, in RFC 3339.
    pub date: String,
    pub is_open: bool,
}

/// A journal's text up to its last whole move, and whether anything came after that.
fn whole(mut source: Source) -> (Source, bool) {
    let end = source.text.rfind('\n').map_or(0, |at| at + 1);
    let tail = source.text.split_off(end);
    let plays = |kept: &&str| {
        matches!(
            kept.split(' ').collect::<Vec<_>>()[..],
            [_, "key" | "typed" | "macro", _, ..] | ["scramble", _, ..]
        )
    };
    source
        .text
        .extend(tail.rsplit_once(' ').map(|(kept, _)| kept).filter(plays));
    (source, !tail.is_empty())
}

/// `None` for a journal that was cut before its first move.
fn read(path: &Path, kit: &Arc<Kit>) -> Result<Option<(Solve, bool)>, StoreError> {
    let Some((source, cut)) = read_optional(path, LOG_BYTES)?.map(whole) else {
        return Ok(None);
    };
    match log::puzzle_of(&source) {
        _ if source.text.lines().count() < 2 => Ok(None),
        Some(found) => Ok(Some((found.and_then(|_| log::parse(&source, kit))?, cut))),
        None => Err(StoreError::Other(format!(
            "{} is not a twistty log",
            path.display()
        ))),
    }
}

fn current(folder: &Path) -> Option<String> {
    let text = read_optional(&folder.join("current"), SETTINGS_BYTES)
        .ok()??
        .text;
    Some(text.trim().to_owned()).filter(|name| !name.is_empty())
}

fn path_of(folder: &Path, name: &str) -> PathBuf {
    folder.join("solves").join(format!("{name}.{EXTENSION}"))
}

impl Journal {
    /// Opens a puzzle's journal, with the solve to resume if there is one. A journal that cannot be read is an
    /// error and is left as it is; play goes on in a new one.
    pub fn open(
        store: &Store,
        kit: &Arc<Kit>,
        level: Level,
    ) -> (Self, Result<Option<Solve>, StoreError>) {
        let folder = store.folder(kit, level);
        let mut journal = Self {
            folder,
            lock: None,
            is_second: false,
            name: fresh_id(),
            file: None,
            pointer_stale: false,
        };
        journal.take_lock();
        let Some(name) = current(&journal.folder).filter(|_| !journal.is_second) else {
            return (journal, Ok(None));
        };
        let resumed = journal.resume(name, kit);
        (journal, resumed)
    }

    fn take_lock(&mut self) {
        if self.lock.is_some() || self.is_second {
            return;
        }
        _ = fs::create_dir_all(&self.folder);
        let file = File::options()
            .append(true)
            .create(true)
            .open(self.folder.join("lock"))
            .ok();
        self.is_second = file
            .as_ref()
            .is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        self.lock = file.filter(|_| !self.is_second);
    }

    /// Carries on in an existing journal. If another copy is writing it, this one carries on in a copy.
    fn resume(&mut self, name: String, kit: &Arc<Kit>) -> Result<Option<Solve>, StoreError> {
        let path = path_of(&self.folder, &name);
        let Some((solve, cut)) = read(&path, kit)? else {
            return Ok(None);
        };
        self.begin();
        let file = File::options().append(true).open(&path).ok();
        let taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if let Some(file) = file.filter(|file| {
            !taken(file) && (!self.is_second || current(&self.folder).as_ref() != Some(&name))
        }) {
            self.pointer_stale = current(&self.folder).as_ref() != Some(&name);
            (self.name, self.file) = (name, (!cut).then(|| (file, Writer::after(&solve))));
        }
        Ok(Some(solve))
    }

    /// Goes back to an earlier solve of this puzzle.
    pub fn restore(&mut self, past: &Past, kit: &Arc<Kit>) -> Result<Solve, StoreError> {
        self.resume(files::stem(&past.path), kit)?
            .ok_or_else(|| StoreError::Other("that solve is empty".to_owned()))
    }

    /// Leaves the present file as it is, so that the next solve gets a new one.
    pub fn begin(&mut self) {
        (self.name, self.file, self.pointer_stale) = (fresh_id(), None, true);
    }

    /// Writes what is new in the solve. After a failure the whole of it is written again, so nothing is missing
    /// once the disk has room.
    pub fn save(&mut self, solve: &Solve) -> Result<(), StoreError> {
        let path = path_of(&self.folder, &self.name);
        match self.file.take() {
            Some((mut file, mut writer)) => {
                file.write_all(writer.more(solve).as_bytes())
                    .map_err(StoreError::io(&path))?;
                self.file = Some((file, writer));
            }
            None if solve.events().is_empty() && solve.scramble().is_empty() => {}
            None => {
                self.take_lock();
                let mut writer = Writer::default();
                let file = files::replace(&path, &writer.more(solve), path.exists())?;
                _ = file.try_lock();
                (self.file, self.pointer_stale) = (Some((file, writer)), true);
            }
        }
        if self.pointer_stale && !self.is_second {
            files::replace(&self.folder.join("current"), &self.name, false)?;
            self.pointer_stale = false;
        }
        Ok(())
    }

    /// Waits until the disk has the journal, against a loss of power.
    pub fn sync(&self) {
        self.file.iter().for_each(|(file, _)| _ = file.sync_data());
    }

    /// Every solve of this puzzle, the latest first.
    pub fn past(&self) -> Vec<Past> {
        let past = |path: PathBuf| {
            let time = fs::metadata(&path)
                .and_then(|data| data.modified())
                .ok()
                .and_then(|time| jiff::Timestamp::try_from(time).ok());
            (
                time,
                Past {
                    date: time.unwrap_or_default().to_string(),
                    is_open: files::stem(&path) == self.name,
                    path,
                },
            )
        };
        let mut all: Vec<_> = list(&self.folder.join("solves"))
            .into_iter()
            .filter(|path| has_extension(path, EXTENSION))
            .map(past)
            .collect();
        all.sort_by_key(|past| past.0);
        all.into_iter().rev().map(|past| past.1).collect()
    }
}

impl Past {
    pub fn read(&self, kit: &Arc<Kit>) -> Result<Solve, StoreError> {
        read(&self.path, kit)?
            .map(|(solve, _)| solve)
            .ok_or_else(|| StoreError::Other("that solve is empty".to_owned()))
    }
}

impl Store {
    /// Whether a puzzle has a scrambled solve waiting to be resumed.
    pub fn is_under_way(&self, id: &str) -> bool {
        let unfinished = |source: Source| {
            source.text.contains("\nscramble ") && !source.text.contains(" finished\n")
        };
        let journal = |folder: PathBuf| {
            read_optional(&path_of(&folder, &current(&folder)?), LOG_BYTES).ok()?
        };
        self.folders_of(id).filter_map(journal).any(unfinished)
    }
}
