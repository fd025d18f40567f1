//! The temporary files through which others are replaced: making them, and clearing away those that
//! a crash left. A writer holds its file's lock, so one that is not locked has no writer.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

/// How many random letters and digits a name has.
const RANDOM_LENGTH: usize = 6;

/// Where no lock tells, a file that has not been written for this long has no writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(10 * 60);

/// How many entries of a folder are looked at, so that saving into a huge one stays quick.
const MOST_ENTRIES: usize = 100_000;

/// What comes before and after the random part of a name.
struct Form {
    prefix: &'static str,
    suffix: &'static str,
}

const LOCKED: Form = Form {
    prefix: ".twistty-",
    suffix: ".tmp",
};

/// Version 0.1.0 makes these, and does not lock them.
const UNLOCKED: Form = Form {
    prefix: ".twistty",
    suffix: "",
};

impl Form {
    fn matches(&self, name: &str) -> bool {
        name.strip_prefix(self.prefix)
            .and_then(|rest| rest.strip_suffix(self.suffix))
            .is_some_and(is_random_part)
    }
}

fn is_random_part(text: &str) -> bool {
    text.len() == RANDOM_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whose temporary files are cleared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writers {
    /// For a folder of the user's, where a name such as `.twisttybackup` may be their own.
    Locking,
    Any,
}

/// A new, locked file. Unlike a usual temporary file it has ordinary permissions, since it is kept.
pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(LOCKED.prefix)
        .rand_bytes(RANDOM_LENGTH)
        .suffix(LOCKED.suffix)
        .make_in(folder, create_locked)
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Until it is locked, another copy of the app may take it for stale. This kind of error asks
    // for another name.
    let is_being_cleared = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    if is_being_cleared || !path.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes what it can. A file that stays does no harm, so nothing is reported.
pub fn clear_stale(folder: &Path, writers: Writers) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.take(MOST_ENTRIES).flatten() {
        _ = clear_if_stale(&entry, writers);
    }
}

fn clear_if_stale(entry: &DirEntry, writers: Writers) -> io::Result<()> {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    let is_locked_form = LOCKED.matches(&name);
    let is_ours = is_locked_form || (writers == Writers::Any && UNLOCKED.matches(&name));
    if !is_ours || !entry.file_type()?.is_file() {
        return Ok(());
    }
    // The lock is held until the file is gone.
    let file = File::open(entry.path())?;
    let is_stale = match file.try_lock_shared() {
        Err(TryLockError::WouldBlock) => false,
        Ok(()) if is_locked_form => true,
        Ok(()) | Err(TryLockError::Error(_)) => is_abandoned(&file)?,
    };
    if is_stale {
        fs::remove_file(entry.path())?;
    }
    Ok(())
}

fn is_abandoned(file: &File) -> io::Result<bool> {
    let age = file.metadata()?.modified()?.elapsed();
    Ok(age.is_ok_and(|age| age > ABANDONED_AFTER))
}
