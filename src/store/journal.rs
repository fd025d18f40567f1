//! Keeping the solve in play on disk. Its journal is only appended to, and nothing deletes one.
//! Only the copy of the app that holds a puzzle's lock changes which solve resumes.
//!
//! The solve that resumes is named by the file `current`, which is called the pointer here.

use super::error::StoreError;
use super::files::{self, Durability, stem, try_lock};
use super::folders::Store;
use super::log::Writer;
use super::solves::{Past, SolveFolder, read_journal};
use super::stamps::fresh_id;
use crate::catalog::Kit;
use crate::puzzle::Level;
use crate::session::Solve;
use std::fs::File;
use std::io::Write;
use std::sync::Arc;

pub struct Journal {
    folder: SolveFolder,
    lock: Lock,
    /// The name of the solve in play.
    name: String,
    /// `None` until there is something to write, and after a write fails.
    output: Option<Output>,
    /// Whether `current` still names another solve.
    is_pointer_stale: bool,
}

/// Who has the lock on a puzzle's folder.
enum Lock {
    /// The lock file could not be opened so far. It is tried again before a journal is written
    /// whole.
    Unknown,
    /// This copy of the app, for as long as it keeps the file.
    Ours {
        _file: File,
    },
    Theirs,
}

/// The open, locked journal, and a writer that knows how much of the solve is in it.
struct Output {
    file: File,
    writer: Writer,
}

/// What opening a puzzle's journal gives.
pub struct Opened {
    pub journal: Journal,
    /// The solve to resume, if there is one. A file that cannot be read is an error and is left as
    /// it is; play goes on in a new one.
    pub resumed: Result<Option<Solve>, StoreError>,
}

impl Journal {
    pub fn open(store: &Store, kit: &Arc<Kit>, level: Level) -> Opened {
        let mut journal = Self {
            folder: SolveFolder::new(store.puzzle_folder(kit, level)),
            lock: Lock::Unknown,
            name: fresh_id(),
            output: None,
            is_pointer_stale: false,
        };
        journal.take_lock();
        let resumed = match journal.folder.current() {
            Some(name) if !journal.is_second() => journal.resume(name, kit),
            _ => Ok(None),
        };
        Opened { journal, resumed }
    }

    /// Whether another copy of the app has this puzzle open.
    pub fn is_second(&self) -> bool {
        matches!(self.lock, Lock::Theirs)
    }

    /// Every solve of this puzzle, the latest first.
    pub fn past(&self) -> Vec<Past> {
        self.folder.past(&self.name)
    }

    /// Goes back to an earlier solve of this puzzle.
    pub fn restore(&mut self, past: &Past, kit: &Arc<Kit>) -> Result<Solve, StoreError> {
        let solve = self.resume(stem(&past.path), kit)?;
        solve.ok_or(StoreError::EmptySolve)
    }

    /// Leaves the present file as it is, so that the next solve gets a new one.
    pub fn begin(&mut self) {
        self.name = fresh_id();
        self.output = None;
        self.is_pointer_stale = true;
    }

    /// Writes what is new in the solve. After a failure the whole of it is written again, so
    /// nothing is missing once the disk has room.
    pub fn save(&mut self, solve: &Solve) -> Result<(), StoreError> {
        let is_blank = solve.events().is_empty() && solve.scramble().is_empty();
        if let Some(output) = self.output.take() {
            self.append(output, solve)?;
        } else if !is_blank {
            self.write_whole(solve)?;
        }
        if self.is_pointer_stale && !self.is_second() {
            self.folder.set_current(&self.name)?;
            self.is_pointer_stale = false;
        }
        Ok(())
    }

    /// Waits until the disk has the journal, against a loss of power.
    pub fn sync(&self) {
        if let Some(output) = &self.output {
            _ = output.file.sync_data();
        }
    }

    fn take_lock(&mut self) {
        if matches!(self.lock, Lock::Unknown)
            && let Ok(file) = self.folder.open_lock()
        {
            self.lock = if try_lock(&file) {
                Lock::Ours { _file: file }
            } else {
                Lock::Theirs
            };
        }
    }

    /// Carries on in an existing file; or, if that is another copy's to write, in a new one.
    fn resume(&mut self, name: String, kit: &Arc<Kit>) -> Result<Option<Solve>, StoreError> {
        let Some(recovered) = read_journal(&self.folder.path_of(&name), kit)? else {
            return Ok(None);
        };
        // Play goes on in a new file, unless the old one is claimed below.
        self.begin();
        let is_current = self.folder.current().as_ref() == Some(&name);
        let is_open_in_first_copy = self.is_second() && is_current;
        if !is_open_in_first_copy && let Some(file) = self.claim(&name) {
            self.name = name;
            self.is_pointer_stale = !is_current;
            // A line that was cut cannot be appended to, so the next save writes the file again.
            if !recovered.was_cut {
                let writer = Writer::after(&recovered.solve);
                self.output = Some(Output { file, writer });
            }
        }
        Ok(Some(recovered.solve))
    }

    /// Opens and locks a solve's file, unless it cannot be written or another copy is writing it.
    fn claim(&self, name: &str) -> Option<File> {
        let path = self.folder.path_of(name);
        let file = File::options().append(true).open(path).ok()?;
        try_lock(&file).then_some(file)
    }

    /// Keeps the output only if the write succeeds.
    fn append(&mut self, mut output: Output, solve: &Solve) -> Result<(), StoreError> {
        let text = output.writer.more(solve);
        let written = output.file.write_all(text.as_bytes());
        written.map_err(StoreError::io(&self.folder.path_of(&self.name)))?;
        self.output = Some(output);
        Ok(())
    }

    fn write_whole(&mut self, solve: &Solve) -> Result<(), StoreError> {
        self.take_lock();
        let path = self.folder.path_of(&self.name);
        // A player is kept waiting for the disk only when there are older moves to lose.
        let durability = if path.exists() {
            Durability::Synced
        } else {
            Durability::Unsynced
        };
        let mut writer = Writer::default();
        let file = files::replace(&path, &writer.more(solve), durability)?;
        // The file is new, so its lock is free. Holding it keeps other copies from claiming it.
        try_lock(&file);
        self.output = Some(Output { file, writer });
        self.is_pointer_stale = true;
        Ok(())
    }
}
