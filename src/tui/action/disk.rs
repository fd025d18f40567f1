//! Work on the disk, and what came of it: every write, and whatever needs the open journal.

use super::requests::{UserPath, Which};
use crate::catalog::Kit;
use crate::session::drill::Answer;
use crate::session::{Record, Solve};
use crate::store::{Past, StoreError, Tools};
use crate::tui::state::{Journaling, ToolChange};
use std::sync::Arc;

/// Each task concerns the solve that is in play when the task is carried out, and that solve's
/// puzzle and level.
pub enum DiskTask {
    /// Closes any other journal, and opens this puzzle's.
    OpenJournal,
    /// Gives the solve a file of its own, and leaves the last one's as it is.
    BeginJournal,
    /// Writes what is new in the solve.
    SaveSolve,
    /// Waits until the disk has the journal.
    SyncJournal,
    ListPast(PastUse),
    /// Reads a past solve, and makes its file the one that the journal appends to.
    Restore(Past),
    SaveLog(UserPath),
    ChangeRecord(RecordChange, Record),
    /// An answer in a drill, which has a puzzle of its own.
    AddAnswer(Arc<Kit>, Answer),
    ChangeTools(ToolChange),
    Remember(Memo),
}

/// What the list of past solves is wanted for.
#[derive(Clone, Copy, Debug)]
pub enum PastUse {
    Browse,
    Restore(Which),
    Review(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordChange {
    /// A solve has been finished.
    Add {
        is_best: bool,
    },
    Amend,
    Discard,
}

/// Something to remember for the next run.
pub enum Memo {
    /// This is the puzzle to open.
    LastPlayed,
    /// The tour need not be offered.
    Toured,
    /// A line for the history.
    Line(String),
}

/// A journal that has just been opened.
pub struct OpenedJournal {
    pub journaling: Journaling,
    /// The solve to carry on, if there is one.
    pub resumed: Result<Option<Solve>, StoreError>,
}

pub enum DiskResult {
    JournalOpened(OpenedJournal),
    SolveSaved(Result<(), StoreError>),
    /// The past solves, the latest first.
    PastListed(PastUse, Vec<Past>),
    Restored(Result<Solve, StoreError>),
    LogSaved(UserPath, Result<(), StoreError>),
    RecordChanged(RecordChange, Record, Result<(), StoreError>),
    AnswerAdded(Result<(), StoreError>),
    /// The change, and the tools (macros and stages) as they are on disk after it.
    ToolsChanged(ToolChange, Result<Tools, StoreError>),
}
