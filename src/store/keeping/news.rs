//! What the keeper tells the app.

use super::lease::Standing;
use super::past::Past;
use crate::store::error::StoreError;
use std::path::PathBuf;
use std::time::Duration;

/// What there is to resume on a puzzle that has just been opened.
pub enum Opening {
    Nothing,
    Resume(Past),
    /// Another copy of the app has the puzzle open.
    Elsewhere,
    /// The way to the solve that resumes is broken.
    Lost(StoreError),
}

/// Something that others have done.
#[derive(Debug, PartialEq, Eq)]
pub enum News {
    /// Another copy has taken the solve. What is played here from now on needs an id of its own.
    TakenOver,
    /// The first copy has ended, and this one has its place.
    BecameFirst,
    /// Another program wrote to this journal, so it was left as it is, and the solve is in a new one.
    Edited(PathBuf),
}

/// How safe the user's solves are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keeping {
    /// On the puzzle that is open.
    pub standing: Standing,
    /// For a second copy, how long the first one's user has done nothing.
    pub others_idle_time: Option<Duration>,
    /// How many solves, of any puzzle, are only in memory.
    pub unsaved_solves: usize,
    /// How many records of solves and of answers in drills are.
    pub unsaved_records: usize,
    /// Why the last write failed, in a short line.
    pub cause: Option<String>,
    /// Whether all of the solve in play is on disk.
    pub is_solve_saved: bool,
    /// The size of its journal.
    pub journal_bytes: usize,
}

impl Keeping {
    pub fn is_all_saved(&self) -> bool {
        self.unsaved_solves == 0 && self.unsaved_records == 0
    }

    pub fn cause_in_words(&self) -> &str {
        self.cause.as_deref().unwrap_or("a write failed")
    }

    /// Whether something is awaited that no key will bring: room on the disk, or the end of the
    /// first copy.
    pub fn needs_tending(&self) -> bool {
        !self.is_all_saved() || self.standing == Standing::Second
    }
}
