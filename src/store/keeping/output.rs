//! A file that is being appended to, and noticing when something else has changed it.

use crate::store::error::StoreError;
use crate::store::files::{self, Durability, try_lock};
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::SystemTime;

/// What tells a file from any other, whatever its name.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Identity {
    device: u64,
    inode: u64,
}

impl Identity {
    fn of(metadata: &Metadata) -> Self {
        Self {
            device: metadata.dev(),
            inode: metadata.ino(),
        }
    }
}

/// Whether a path still leads to a file that is open.
pub fn is_same_file(file: &File, path: &Path) -> bool {
    match (file.metadata(), fs::metadata(path)) {
        (Ok(open), Ok(named)) => Identity::of(&open) == Identity::of(&named),
        _ => false,
    }
}

/// Whether a file has just these bytes.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::read(path).is_ok_and(|found| found == bytes)
}

/// A file as it was at some moment. Writing to it or replacing it gives it another stamp.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    identity: Identity,
    length: u64,
    pub modified: Option<SystemTime>,
}

impl Stamp {
    /// `None` if there is no such file.
    pub fn at(path: &Path) -> Option<Self> {
        Some(Self::of(&fs::metadata(path).ok()?))
    }

    fn of(metadata: &Metadata) -> Self {
        Self {
            identity: Identity::of(metadata),
            length: metadata.len(),
            modified: metadata.modified().ok(),
        }
    }
}

/// An open file, locked so that no other copy of the app appends to it.
pub struct Output {
    file: File,
    /// As this copy last left it.
    stamp: Stamp,
    is_synced: bool,
}

impl Output {
    /// Puts a new file in place, and waits until the disk has it.
    pub fn create(path: &Path, text: &str) -> Result<Self, StoreError> {
        let file = files::replace(path, text, Durability::Synced)?;
        Self::new(file).map_err(StoreError::io(path))
    }

    /// Opens a file to append to. The error is `WouldBlock` if another copy is doing so.
    pub fn claim(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).open(path)?;
        if !try_lock(&file) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Self::new(file)
    }

    fn new(file: File) -> io::Result<Self> {
        Ok(Self {
            stamp: Stamp::of(&file.metadata()?),
            is_synced: true,
            file,
        })
    }

    /// How many bytes have been written.
    pub fn length(&self) -> usize {
        self.stamp.length as usize
    }

    /// Whether `path` still leads to this file, and it holds just the bytes that were `written`.
    pub fn is_intact(&mut self, path: &Path, written: &[u8]) -> bool {
        let Some(found) = Stamp::at(path) else {
            return false;
        };
        if found == self.stamp {
            return true;
        }
        // The time alone may have been set by `touch`, or late by a file server.
        self.stamp.modified = found.modified;
        found == self.stamp && holds(path, written)
    }

    /// After a failure, the length says how many of the bytes did reach the file.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let expected = self.stamp.length + bytes.len() as u64;
        let written = self.file.write_all(bytes);
        self.is_synced = false;
        self.stamp = Stamp::of(&self.file.metadata()?);
        // Any more than that is someone else's, and must show as a change.
        self.stamp.length = self.stamp.length.min(expected);
        written
    }

    /// Waits until the disk has all that was written, against a loss of power.
    pub fn sync(&mut self) -> io::Result<()> {
        if !self.is_synced {
            self.file.sync_data()?;
            self.is_synced = true;
        }
        Ok(())
    }
}
