//! The label on a user's puzzle's usual folder: whose solves these are, and whose they were.

use crate::limits::SETTINGS_BYTES;
use crate::store::error::StoreError;
use crate::store::files::{Durability, read_source, replace};
use serde::{Deserialize, Serialize};
use std::path::Path;

pub const LABEL: &str = "definition.json";

const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    version: u32,
    #[serde(flatten)]
    pub owner: Owner,
    /// As on a log's `definition` line.
    pub definition: String,
    /// The definitions that the solves came from, oldest first.
    pub earlier: Vec<Owner>,
}

/// A definition as it was when it was last opened.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    /// Its id.
    pub puzzle: String,
    /// As [`Wording::checksum`]; `None` where only journals tell of the definition.
    pub text: Option<String>,
}

impl Label {
    pub fn new(owner: Owner, definition: String, earlier: Vec<Owner>) -> Self {
        Self {
            version: VERSION,
            owner,
            definition,
            earlier,
        }
    }

    /// A label that is damaged counts as none, since the journals say most of it too.
    pub fn read(folder: &Path) -> Option<Self> {
        let source = read_source(&folder.join(LABEL), SETTINGS_BYTES).ok()?;
        serde_json::from_str(&source.text).ok()
    }

    /// Writes only a change, and leaves a label in a later version alone.
    pub fn write(&self, folder: &Path) -> Result<(), StoreError> {
        if Self::read(folder).is_some_and(|old| old == *self || old.version > VERSION) {
            return Ok(());
        }
        let json = serde_json::to_string(self).expect("a label holds only plain values");
        replace(&folder.join(LABEL), &(json + "\n"), Durability::Synced)?;
        Ok(())
    }
}

/// What a definition's file says, apart from its comments and layout.
pub struct Wording {
    pub checksum: String,
    /// The value of its `name`.
    pub title: Option<toml::Value>,
}

impl Wording {
    /// `None` for a file that is not TOML.
    pub fn read(path: &Path) -> Option<Self> {
        let mut source = read_source(path, SETTINGS_BYTES).ok()?;
        let table: toml::Table = source.toml().ok()?;
        let json = serde_json::to_vec(&table).ok()?;
        Some(Self {
            checksum: format!("{:08x}", crc32fast::hash(&json)),
            title: table.get("name").cloned(),
        })
    }
}
