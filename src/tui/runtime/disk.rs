//! Carrying out the app's tasks on the disk.

use crate::session::{Record, Solve};
use crate::store::{Journal, Opened, Store, StoreError, Tools, log, write_atomically};
use crate::tui::action::{DiskResult, DiskTask, Memo, OpenedJournal, RecordChange};
use crate::tui::state::{Journaling, ToolChange};

/// The user's folders, and the journal that is open in them.
pub struct Disk {
    store: Store,
    /// It stays open, and keeps its lock, while its game is put aside for the tour.
    journal: Option<Journal>,
}

impl Disk {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            journal: None,
        }
    }

    /// `solve` is the one in play. Gives `None` for a task that has no result to report.
    pub fn carry_out(&mut self, task: DiskTask, solve: &Solve) -> Option<DiskResult> {
        match task {
            DiskTask::OpenJournal => Some(DiskResult::JournalOpened(self.open_journal(solve))),
            DiskTask::BeginJournal => {
                self.journal().begin();
                None
            }
            DiskTask::SaveSolve => Some(DiskResult::SolveSaved(self.journal().save(solve))),
            DiskTask::SyncJournal => {
                self.journal().sync();
                None
            }
            DiskTask::ListPast(purpose) => {
                Some(DiskResult::PastListed(purpose, self.journal().past()))
            }
            DiskTask::Restore(past) => {
                let restored = self.journal().restore(&past, solve.kit());
                Some(DiskResult::Restored(restored))
            }
            DiskTask::SaveLog(file) => {
                let written = write_atomically(&file.path, &log::write(solve));
                Some(DiskResult::LogSaved(file, written))
            }
            DiskTask::ChangeRecord(change, record) => {
                let written = self.change_record(change, &record, solve);
                Some(DiskResult::RecordChanged(change, record, written))
            }
            DiskTask::AddAnswer(kit, answer) => {
                let written = self.store.add_answer(&kit, &answer);
                Some(DiskResult::AnswerAdded(written))
            }
            DiskTask::ChangeTools(change) => {
                let written = self.change_tools(&change, solve);
                Some(DiskResult::ToolsChanged(change, written))
            }
            DiskTask::Remember(memo) => {
                self.remember(memo, solve);
                None
            }
        }
    }

    fn journal(&mut self) -> &mut Journal {
        let journal = self.journal.as_mut();
        journal.expect("only a game that has opened its journal gives it tasks")
    }

    fn open_journal(&mut self, solve: &Solve) -> OpenedJournal {
        // The same puzzle may be opened again, and must not find its own lock taken.
        self.journal = None;
        let Opened { journal, resumed } = Journal::open(&self.store, solve.kit(), solve.level());
        let journaling = if journal.is_second() {
            Journaling::AsSecondCopy
        } else {
            Journaling::On
        };
        self.journal = Some(journal);
        OpenedJournal {
            journaling,
            resumed,
        }
    }

    fn change_record(
        &self,
        change: RecordChange,
        record: &Record,
        solve: &Solve,
    ) -> Result<(), StoreError> {
        let kit = solve.kit();
        match change {
            RecordChange::Add { .. } | RecordChange::Amend => {
                self.store.add_record(kit, solve.level(), record)
            }
            RecordChange::Discard => self
                .store
                .discard_record(kit, solve.level(), record.clone()),
        }
    }

    fn change_tools(&self, change: &ToolChange, solve: &Solve) -> Result<Tools, StoreError> {
        let id = solve.kit().id();
        match change {
            ToolChange::Macro { name, new } => self.store.set_macro(id, name, new.as_ref()),
            ToolChange::Stage { name, new } => self.store.set_stage(id, name, new.as_deref()),
        }
    }

    fn remember(&self, memo: Memo, solve: &Solve) {
        self.store.remember(|memory| match memo {
            Memo::LastPlayed => memory.set_last_played(solve.kit().id(), solve.level()),
            Memo::Toured => memory.toured = true,
            Memo::Line(line) => memory.add_line(&line),
        });
    }
}
