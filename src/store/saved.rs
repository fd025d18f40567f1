//! Opening a log by its path, whichever program wrote it and whichever puzzle it is for.

use super::error::StoreError;
use super::files::{read_source, stem};
use super::folders::Store;
use super::foreign::read_foreign;
use super::log;
use crate::catalog::Kit;
use crate::limits::LOG_BYTES;
use crate::session::Solve;
use std::path::Path;
use std::sync::Arc;

impl Store {
    /// Reads a log: ours, Magic Cube 4D's or Hyperspeedcube's.
    pub fn read_log(&self, path: &Path) -> Result<Solve, StoreError> {
        let source = read_source(path, LOG_BYTES)?;
        let Some(id) = log::puzzle_of(&source)? else {
            return Ok(read_foreign(&source)?);
        };
        // The id of a definition outside the config directory is its path, which may be out of
        // date.
        let kit = match self.build(id) {
            Err(error) if error.is_missing() => self.build_moved(id, path).ok_or(error)?,
            built => built?,
        };
        Ok(log::parse(&source, &kit)?)
    }

    /// Looks for a file with the name of a definition that has moved: beside the log, and then in
    /// the config directory.
    fn build_moved(&self, old_path: &str, log_path: &Path) -> Option<Arc<Kit>> {
        let name = Path::new(old_path).file_name().unwrap_or_default();
        let beside = log_path.with_file_name(name);
        self.build(&beside.to_string_lossy())
            .or_else(|_| self.build(&stem(&beside)))
            .ok()
    }
}
