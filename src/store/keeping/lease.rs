//! The right to say which solve of a puzzle resumes, which one copy of the app has at a time.
//!
//! It goes with the lock on the file `lock`. A copy that hangs on a dead link keeps its lock for
//! hours, and cannot be asked for it. So a copy that takes over puts a new file in that one's
//! place, and signs it. The old copy looks at the file before it writes anything, and the signature
//! tells it what happened even when the new copy has long ended.

use super::output::is_same_file;
use crate::limits::SETTINGS_BYTES;
use crate::store::error::StoreError;
use crate::store::files::{self, Durability, folder_of, read_source, try_lock};
use crate::store::stamps::fresh_id;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

/// How this copy of the app stands to the others that have the puzzle open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// Its solve is the one that resumes.
    #[default]
    First,
    /// It plays a separate solve, and becomes the first when that one ends.
    Second,
    /// It was the first, and becomes so again only if its user asks.
    TakenOver,
}

pub struct Lease {
    path: PathBuf,
    standing: Standing,
    /// `None` for a first copy whose lock file cannot be opened. Then nor can another's.
    held: Option<Held>,
}

struct Held {
    file: File,
    /// What the file said when it was locked.
    signature: String,
}

impl Lease {
    pub fn ask_for(path: PathBuf) -> Self {
        let mut lease = Self {
            path,
            standing: Standing::First,
            held: None,
        };
        lease.standing = lease.try_to_lock().unwrap_or(Standing::First);
        lease
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Finds out what the other copies have done since the last look.
    pub fn renew(&mut self) {
        let before = self.standing;
        self.standing = match before {
            Standing::First if self.is_still_ours() => Standing::First,
            Standing::First | Standing::TakenOver => Standing::TakenOver,
            Standing::Second => self.try_to_lock().unwrap_or(Standing::Second),
        };
    }

    pub fn take_over(&mut self) -> Result<(), StoreError> {
        // A full disk may have room for the file, though not for a signature in it.
        let file = files::replace(&self.path, &fresh_id(), Durability::Synced)
            .or_else(|_| files::replace(&self.path, "", Durability::Unsynced))?;
        self.hold(file);
        self.standing = Standing::First;
        Ok(())
    }

    /// Lets other copies see that this one is in use, by the lock file's time.
    pub fn show_activity(&self) {
        if let Some(held) = &self.held {
            _ = held.file.set_modified(SystemTime::now());
        }
    }

    /// A lock file that was only removed, or put back by a sync tool, is locked again.
    fn is_still_ours(&mut self) -> bool {
        if let Some(held) = self.held.take() {
            if is_same_file(&held.file, &self.path) {
                self.held = Some(held);
                return true;
            }
            let signature = self.read_signature();
            if !signature.is_empty() && signature != held.signature {
                return false;
            }
        }
        !matches!(self.try_to_lock(), Ok(Standing::Second))
    }

    fn try_to_lock(&mut self) -> io::Result<Standing> {
        files::make_private_folder(folder_of(&self.path))?;
        let file = File::options().append(true).create(true).open(&self.path)?;
        if !try_lock(&file) {
            return Ok(Standing::Second);
        }
        self.hold(file);
        Ok(Standing::First)
    }

    fn hold(&mut self, file: File) {
        let signature = self.read_signature();
        self.held = Some(Held { file, signature });
        self.show_activity();
    }

    /// Empty if no copy has ever taken over.
    fn read_signature(&self) -> String {
        match read_source(&self.path, SETTINGS_BYTES) {
            Ok(source) => source.text,
            Err(_) => String::new(),
        }
    }
}
