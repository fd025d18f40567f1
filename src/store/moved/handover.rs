//! Giving one definition's folders and macros to another. Each folder arrives whole, by a rename,
//! and nothing is removed but a destination that holds no solves. So no failure loses any.

use super::holder::{RECORDS, current_journal};
use super::label::LABEL;
use crate::store::error::StoreError;
use crate::store::files::{self, make_private_folder, sync_folder, try_lock};
use crate::store::folders::{JOURNALS, Store};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const LOCK: &str = "lock";

/// What a puzzle's folder may hold before anything has been played.
const BOOKKEEPING: [&str; 4] = [LOCK, "current", "continued", LABEL];

/// Where copies are put together, among the puzzles' folders so as to be on their file system.
const STAGING: &str = ".copying";

/// The same level's folder under two ids.
struct Transfer {
    from: PathBuf,
    to: PathBuf,
}

/// The folders that are to change hands.
pub struct Handover<'a> {
    store: &'a Store,
    transfers: Vec<Transfer>,
}

impl<'a> Handover<'a> {
    pub fn new(store: &'a Store, from_id: &str, to_id: &str) -> Self {
        let pairs = store
            .puzzle_folders(from_id)
            .into_iter()
            .zip(store.puzzle_folders(to_id));
        let mut transfers: Vec<Transfer> = pairs.map(|(from, to)| Transfer { from, to }).collect();
        transfers.retain(|transfer| transfer.from.is_dir());
        Self { store, transfers }
    }

    /// Whether a copy of the app has the old definition open.
    pub fn is_source_open(&self) -> bool {
        self.transfers
            .iter()
            .any(|transfer| is_open(&transfer.from))
    }

    pub fn is_destination_open(&self) -> bool {
        self.transfers.iter().any(|transfer| is_open(&transfer.to))
    }

    /// Takes no room on the disk.
    pub fn rename(&self) -> Result<(), StoreError> {
        self.put_in_place(&self.transfers)
    }

    pub fn copy(&self) -> Result<(), StoreError> {
        let staging = self.store.puzzles().join(STAGING);
        let _lock = lock_staging(self.store).map_err(StoreError::io(&staging))?;
        _ = fs::remove_dir_all(&staging);
        let copied = self
            .stage(&staging)
            .and_then(|staged| self.put_in_place(&staged));
        _ = fs::remove_dir_all(&staging);
        copied
    }

    fn stage(&self, staging: &Path) -> Result<Vec<Transfer>, StoreError> {
        let mut staged = Vec::new();
        for (index, transfer) in self.transfers.iter().enumerate() {
            let copy = staging.join(index.to_string());
            copy_folder(&transfer.from, &copy).map_err(StoreError::io(&transfer.to))?;
            staged.push(Transfer {
                from: copy,
                to: transfer.to.clone(),
            });
        }
        Ok(staged)
    }

    /// All of the levels, or none.
    fn put_in_place(&self, transfers: &[Transfer]) -> Result<(), StoreError> {
        for (index, transfer) in transfers.iter().enumerate() {
            clear_unplayed(&transfer.to);
            if let Err(error) = fs::rename(&transfer.from, &transfer.to) {
                for done in &transfers[..index] {
                    _ = fs::rename(&done.to, &done.from);
                }
                return Err(StoreError::io(&transfer.to)(error));
            }
        }
        // If power is lost before this, the folders are found again under their old names.
        _ = sync_folder(&self.store.puzzles());
        Ok(())
    }
}

impl Store {
    /// Removes what a crash left of a copy that was being made.
    pub(in crate::store) fn clear_stale_copies(&self) {
        let staging = self.puzzles().join(STAGING);
        if staging.exists()
            && let Ok(_lock) = lock_staging(self)
        {
            _ = fs::remove_dir_all(staging);
        }
    }
}

/// Does not wait, since the copy of the app that has the lock may be frozen.
fn lock_staging(store: &Store) -> io::Result<File> {
    let handle = File::open(store.puzzles())?;
    if !try_lock(&handle) {
        return Err(ErrorKind::ResourceBusy.into());
    }
    Ok(handle)
}

fn is_open(folder: &Path) -> bool {
    let lock = File::options().append(true).open(folder.join(LOCK));
    lock.is_ok_and(|lock| !try_lock(&lock))
}

/// Empties a folder in which nothing was played, so that another can be renamed over it. Anything
/// else in it stays, and makes the rename fail.
fn clear_unplayed(folder: &Path) {
    files::clear_stale_temporaries(folder);
    files::clear_stale_temporaries(&folder.join(JOURNALS));
    if let Err(error) = fs::remove_dir(folder.join(JOURNALS))
        && error.kind() != ErrorKind::NotFound
    {
        return;
    }
    for name in BOOKKEEPING {
        _ = fs::remove_file(folder.join(name));
    }
    for path in RECORDS.map(|name| folder.join(name)) {
        if fs::metadata(&path).is_ok_and(|metadata| metadata.len() == 0) {
            _ = fs::remove_file(path);
        }
    }
}

/// Waits for the disk to have the records and the solve that resumes. To wait for each of thousands
/// of past solves would take seconds, and the original still has them.
fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    make_private_folder(&to.join(JOURNALS))?;
    for name in names_to_copy(from) {
        copy_file(&from.join(&name), &to.join(&name))?.sync_all()?;
    }
    let current = current_journal(to);
    for name in names_to_copy(&from.join(JOURNALS)) {
        let name = Path::new(JOURNALS).join(name);
        let copy = copy_file(&from.join(&name), &to.join(&name))?;
        if current == Some(to.join(&name)) {
            copy.sync_all()?;
        }
    }
    sync_folder(&to.join(JOURNALS))?;
    sync_folder(to)
}

/// The regular files of a folder, but for those that are hidden or belong to the folder itself.
fn names_to_copy(folder: &Path) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for path in files::list(folder) {
        let name = path.file_name().unwrap_or_default();
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        if !is_hidden && name != LOCK && name != LABEL && path.is_file() {
            names.push(PathBuf::from(name));
        }
    }
    names
}

/// Keeps the file's time, by which past solves are dated.
fn copy_file(from: &Path, to: &Path) -> io::Result<File> {
    let mut original = File::open(from)?;
    let mut copy = File::create_new(to)?;
    io::copy(&mut original, &mut copy)?;
    _ = copy.set_modified(original.metadata()?.modified()?);
    Ok(copy)
}
