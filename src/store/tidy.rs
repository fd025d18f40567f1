//! Putting our own folders in order when play starts.

use super::files::clear_stale_temporaries;
use super::folders::{JOURNALS, Store};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// The bits of a mode that give rights to anyone but the owner.
const RIGHTS_OF_OTHERS: u32 = 0o077;

impl Store {
    /// Makes the data folders private, and clears what crashes left beside the memory, the config
    /// and the macros. No folder of journals is listed, so their number does not matter.
    pub fn tidy(&self) {
        tighten(&self.data);
        tighten(&self.puzzles());
        for folder in self.played_folders() {
            tighten(&folder);
            tighten(&folder.join(JOURNALS));
        }
        self.clear_stale_copies();
        clear_stale_temporaries(&self.data);
        clear_stale_temporaries(&self.config);
        clear_stale_temporaries(&self.macros_folder());
    }
}

/// Only ever takes rights away. A link leads to a folder that the user made, which is left alone.
fn tighten(folder: &Path) {
    let Ok(metadata) = fs::symlink_metadata(folder) else {
        return;
    };
    let mode = metadata.permissions().mode();
    if metadata.is_dir() && mode & RIGHTS_OF_OTHERS != 0 {
        _ = fs::set_permissions(folder, Permissions::from_mode(mode & !RIGHTS_OF_OTHERS));
    }
}
