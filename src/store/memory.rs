//! What the app remembers between runs, besides solves. None of it is worth a warning if it cannot be written.

use super::Store;
use super::files::{read_source, replace};
use crate::limits::SETTINGS_BYTES;
use crate::puzzle::Level;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const FILE: &str = "memory.json";
/// How many `:` lines are kept, and the longest that is.
const LINES: (usize, usize) = (200, 2_000);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    version: u32,
    puzzle: Option<String>,
    level: String,
    pub toured: bool,
    /// What was entered on the `:` line, oldest first.
    pub lines: Vec<String>,
}

impl Memory {
    /// The puzzle that was played last, and at which level.
    pub fn last_played(&self) -> Option<(&str, Level)> {
        self.puzzle.as_deref().zip(Level::named(&self.level).ok())
    }

    pub fn set_last_played(&mut self, id: &str, level: Level) {
        (self.puzzle, self.level) = (Some(id.to_owned()), level.name().to_owned());
    }

    pub fn add_line(&mut self, line: &str) {
        if line.len() <= LINES.1 {
            self.lines.retain(|old| old != line);
            self.lines.push(line.to_owned());
            self.lines.drain(..self.lines.len().saturating_sub(LINES.0));
        }
    }
}

impl Store {
    pub fn memory(&self) -> Memory {
        let source = read_source(&self.data.join(FILE), SETTINGS_BYTES).ok();
        source
            .and_then(|source| serde_json::from_str(&source.text).ok())
            .unwrap_or_default()
    }

    /// Reads the file afresh, since another copy of the app may have changed it. One in a later version is left alone.
    pub fn remember(&self, change: impl FnOnce(&mut Memory)) {
        let old = self.memory();
        let mut new = Memory {
            version: VERSION,
            ..old.clone()
        };
        change(&mut new);
        if let (true, Ok(text)) = (
            new != old && old.version <= VERSION,
            serde_json::to_string(&new),
        ) {
            _ = replace(&self.data.join(FILE), &(text + "\n"), false);
        }
    }
}
