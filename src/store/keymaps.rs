//! Finding keymaps: built in, in the config directory, or anywhere by path.

use super::config::Config;
use super::error::StoreError;
use super::files::{has_extension, list_with_extension, read_source, stem};
use super::folders::Store;
use crate::keymap::Keymap;
use crate::limits::SETTINGS_BYTES;
use crate::text::UnknownName;
use std::path::{Path, PathBuf};

impl Store {
    /// The built-in keymaps, and then the user's.
    pub fn keymap_names(&self) -> Vec<String> {
        let builtin = Keymap::builtin_names().map(str::to_owned);
        let own = self.own_keymaps().into_iter().map(|path| stem(&path));
        builtin.chain(own).collect()
    }

    /// The user's keymap with this name or path, or else the built-in one.
    pub fn read_keymap(&self, name: &str) -> Result<Keymap, StoreError> {
        for path in self.own_keymaps() {
            if stem(&path).eq_ignore_ascii_case(name) {
                return read_keymap_file(&path);
            }
        }
        if has_extension(Path::new(name), "toml") {
            return read_keymap_file(Path::new(name));
        }
        Keymap::builtin(name).ok_or_else(|| {
            let names = self.keymap_names();
            UnknownName::new("keymap", name, names.iter().map(String::as_str)).into()
        })
    }

    /// The keymap that the config names, or the default.
    pub fn configured_keymap(&self, config: &Config) -> Result<Keymap, StoreError> {
        match &config.keymap {
            Some(named) => named.open(|name| self.read_keymap(name)),
            None => self.read_keymap(Keymap::DEFAULT_NAME),
        }
    }

    fn own_keymaps(&self) -> Vec<PathBuf> {
        list_with_extension(&self.config.join("keymaps"), "toml")
    }
}

fn read_keymap_file(path: &Path) -> Result<Keymap, StoreError> {
    let source = read_source(path, SETTINGS_BYTES)?;
    Ok(Keymap::user(&stem(path), source)?)
}
