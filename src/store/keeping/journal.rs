//! One solve's journal. Its whole text is held in memory, so whatever happens to the file, it can
//! be written again.

use super::folder::SolveFolder;
use super::output::{Output, holds};
use crate::limits::LOG_BYTES;
use crate::session::{Event, Solve};
use crate::store::error::StoreError;
use crate::store::files::read_optional;
use crate::store::log::Writer;
use crate::store::stamps::fresh_id;
use std::io;
use std::path::PathBuf;

pub struct Journal {
    folder: SolveFolder,
    name: String,
    /// Empty while the solve has neither a scramble nor an event.
    text: String,
    writer: Writer,
    /// `None` until the file has been written whole.
    output: Option<Output>,
    due: Due,
}

/// How much of the text belongs on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Due {
    All,
    /// Only so many bytes, until the solve's record is on disk. A journal that says `finished` is
    /// never recorded again, so it must not say so first.
    UpTo(usize),
    /// Nothing, until the solve goes beyond so many events, which another copy's journal has.
    NothingYet {
        shared_events: usize,
    },
}

impl Journal {
    pub fn new(folder: SolveFolder) -> Self {
        Self {
            folder,
            name: fresh_id(),
            text: String::new(),
            writer: Writer::default(),
            output: None,
            due: Due::All,
        }
    }

    /// A new journal for a solve whose text has been read.
    pub fn after(folder: SolveFolder, text: String, solve: &Solve) -> Self {
        Self {
            text,
            writer: Writer::after(solve),
            ..Self::new(folder)
        }
    }

    /// Leaves the file to the copy of the app that has taken over, and takes a new name.
    pub fn part_with_file(&mut self) {
        if self.is_on_disk() {
            let shared_events = self.writer.events_written();
            self.due = Due::NothingYet { shared_events };
        }
        self.name = fresh_id();
        self.output = None;
    }

    /// Makes this the journal of that name. Its file is appended to if it is given and holds just
    /// the text, and is otherwise written over.
    pub fn take_name(&mut self, name: String, output: Option<Output>) {
        self.name = name;
        if output.is_some() && holds(&self.path(), self.text.as_bytes()) {
            self.output = output;
        }
    }

    /// Carries on with a solve that has been read afresh from this journal's text.
    pub fn carry_on(&mut self, solve: &Solve) {
        self.writer = Writer::after(solve);
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path_of(&self.name)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn has_events(&self) -> bool {
        self.writer.events_written() > 0
    }

    pub fn has_file(&self) -> bool {
        self.output.is_some()
    }

    /// Whether the file has all of the text.
    pub fn is_on_disk(&self) -> bool {
        self.written() == self.text.len()
    }

    /// Whether some of the solve is nowhere on disk.
    pub fn is_behind(&self) -> bool {
        !self.is_on_disk() && !matches!(self.due, Due::NothingYet { .. })
    }

    /// Adds what is new in the solve to the text. A solve that has parted with its file comes with a
    /// new id, and so its text starts afresh.
    pub fn take_in(&mut self, solve: &Solve) {
        if solve.is_blank() {
            return;
        }
        if self.writer.is_for_another(solve) {
            self.text.clear();
            self.writer = Writer::default();
            self.output = None;
            self.release();
        }
        self.text.push_str(&self.writer.more(solve));
        if let Due::NothingYet { shared_events } = self.due {
            let mut own_events = solve.events().iter().skip(shared_events);
            if own_events.any(|timed| !matches!(timed.event, Event::Flag(_))) {
                self.due = Due::All;
            }
        }
    }

    /// Keeps whatever is added from here on off the disk, until [`Self::release`].
    pub fn hold_back(&mut self) {
        if self.due == Due::All {
            self.due = Due::UpTo(self.text.len());
        }
    }

    pub fn release(&mut self) {
        if matches!(self.due, Due::UpTo(_)) {
            self.due = Due::All;
        }
    }

    /// Looks whether the file is as it was left. If it is not, the next write makes it anew. Where
    /// it has been given lines that are not ours it stays, this journal takes a new name, and the
    /// old file's path is given back.
    pub fn look_at_file(&mut self) -> Option<PathBuf> {
        let path = self.path();
        let output = self.output.as_mut()?;
        let written = &self.text.as_bytes()[..output.length()];
        if output.is_intact(&path, written) {
            return None;
        }
        self.output = None;
        match read_optional(&path, LOG_BYTES) {
            Ok(None) => None,
            Ok(Some(found)) if self.text.starts_with(&found.text) => None,
            _ => {
                self.name = fresh_id();
                Some(path)
            }
        }
    }

    /// Writes what is due and not yet written.
    pub fn write(&mut self) -> Result<(), StoreError> {
        let end = match self.due {
            Due::All => self.text.len(),
            Due::UpTo(end) => end,
            Due::NothingYet { .. } => return Ok(()),
        };
        let start = self.written();
        if start >= end {
            return Ok(());
        }
        let path = self.path();
        // A file past the limit could not be read again.
        let allowed = LOG_BYTES.check(end).map_err(io::Error::other);
        allowed.map_err(StoreError::io(&path))?;
        match &mut self.output {
            Some(output) => {
                let appended = output.append(&self.text.as_bytes()[start..end]);
                appended.map_err(StoreError::io(&path))?;
            }
            None => self.output = Some(Output::create(&path, &self.text[..end])?),
        }
        Ok(())
    }

    /// Waits until the disk has the file. Some disks admit only here that a write failed, and then
    /// none of the file is trusted.
    pub fn sync(&mut self) {
        if let Some(output) = &mut self.output
            && output.sync().is_err()
        {
            self.output = None;
        }
    }

    fn written(&self) -> usize {
        self.output.as_ref().map_or(0, Output::length)
    }
}
