//! Finding keymaps: built in, in the config directory, or anywhere by path.

use super::files::{has_extension, list, stem};
use super::{Config, Store, StoreError};
use crate::keymap::Keymap;
use crate::limits::SETTINGS_BYTES;
use crate::text::unknown;
use std::path::PathBuf;

impl Store {
    fn keymap_files(&self) -> impl Iterator<Item = PathBuf> {
        list(&self.config.join("keymaps"))
            .into_iter()
            .filter(|path| has_extension(path, "toml"))
    }

    pub fn keymap_names(&self) -> Vec<String> {
        Keymap::builtin_names()
            .map(str::to_owned)
            .chain(self.keymap_files().map(|path| stem(&path)))
            .collect()
    }

    /// The user's keymap with this name or path, or else the built-in one.
    pub fn read_keymap(&self, name: &str) -> Result<Keymap, StoreError> {
        let given = Some(PathBuf::from(name)).filter(|path| has_extension(path, "toml"));
        match self
            .keymap_files()
            .find(|path| stem(path).eq_ignore_ascii_case(name))
            .or(given)
        {
            Some(path) => Ok(Keymap::user(
                &stem(&path),
                super::read_source(&path, SETTINGS_BYTES)?,
            )?),
            None => Keymap::builtin(name).ok_or_else(|| {
                StoreError::Other(unknown(
                    "keymap",
                    name,
                    self.keymap_names().iter().map(String::as_str),
                ))
            }),
        }
    }

    /// The keymap that the config names, or the default.
    pub fn configured_keymap(&self, config: &Config) -> Result<Keymap, StoreError> {
        config.keymap.as_ref().map_or_else(
            || self.read_keymap(Keymap::DEFAULT_NAME),
            |name| name.open(|name| self.read_keymap(name)),
        )
    }
}
