//! Finding definitions: built in, generated, in the config directory, or anywhere by path.

use super::files::{has_extension, list, stem};
use super::{Store, StoreError, file_name, read_source};
use crate::analysis::Watch;
use crate::catalog::tags::{Computed, TagValue, Tags};
use crate::catalog::{Entry, FAMILIES, Header, Kit, Origin, builtin_ids, find_builtin};
use crate::limits::SETTINGS_BYTES;
use crate::text::unknown;
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn read_entry(id: String, path: &Path) -> Result<Entry, StoreError> {
    Ok(Entry::user(id, read_source(path, SETTINGS_BYTES)?))
}

impl Store {
    fn own_definitions(&self) -> Vec<PathBuf> {
        list(&self.config.join("puzzles"))
            .into_iter()
            .filter(|path| has_extension(path, "toml"))
            .collect()
    }

    pub fn puzzle_ids(&self) -> Vec<String> {
        let ids: indexmap::IndexSet<String> = builtin_ids()
            .map(str::to_owned)
            .chain(self.own_definitions().iter().map(|path| stem(path)))
            .collect();
        ids.into_iter().collect()
    }

    /// The definition with this id or path. The user's own comes before a built-in one with the same id.
    pub fn find(&self, name: &str) -> Result<Entry, StoreError> {
        let (path, own) = (Path::new(name), self.own_definitions());
        if let Some(path) = own
            .iter()
            .find(|path| stem(path).eq_ignore_ascii_case(name.trim()))
        {
            return read_entry(stem(path), path);
        } else if let Some(found) = find_builtin(name).transpose() {
            return found.map_err(|error| StoreError::Other(error.to_string()));
        } else if !path.exists() && !has_extension(path, "toml") && path.components().count() < 2 {
            return Err(StoreError::Other(unknown(
                "puzzle",
                name,
                self.puzzle_ids().iter().map(String::as_str),
            )));
        }
        let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let is_own = own
            .iter()
            .any(|own| own.canonicalize().is_ok_and(|own| own == whole));
        read_entry(
            if is_own {
                stem(path)
            } else {
                whole.to_string_lossy().into_owned()
            },
            path,
        )
    }

    pub fn build(&self, name: &str) -> Result<Arc<Kit>, StoreError> {
        Ok(Arc::new(Kit::build(&self.find(name)?)?))
    }

    /// A puzzle's tags: those that analysis gives, and whether the user has solved it.
    pub fn computed_tags(&self, kit: &Kit, watch: Watch) -> Computed {
        let mut computed = Computed::of(kit, watch);
        self.tag_solved(kit.id(), &mut computed.tags);
        computed
    }

    fn tag_solved(&self, id: &str, tags: &mut Tags) {
        tags.set("solved", TagValue::Bool(self.has_solved(id)));
    }

    /// Each puzzle of the catalogue by id, then each generator. Nothing is built, unless `analyse` asks for the
    /// computed tags of the user's own puzzles; built-in ones declare theirs.
    pub fn catalogue(&self, analyse: bool) -> Vec<(String, Result<Header, StoreError>)> {
        let read = |id: &str| {
            let entry = self.find(id)?;
            let mut header = Header::read(&entry)?;
            if analyse && entry.origin() == Origin::User {
                header.tags = self.computed_tags(&Kit::build(&entry)?, Watch::NONE).tags;
            } else {
                self.tag_solved(id, &mut header.tags);
            }
            Ok(header)
        };
        let mut all: Vec<_> = self
            .puzzle_ids()
            .into_iter()
            .map(|id| (id.clone(), read(&id)))
            .collect();
        // A member of a family is listed once it has been played.
        for id in list(&self.data.join("puzzles"))
            .iter()
            .filter_map(|folder| folder.file_name()?.to_str()?.split('@').next())
        {
            if all.iter().all(|known| known.0 != id)
                && find_builtin(id).is_ok_and(|found| found.is_some())
            {
                all.push((id.to_owned(), read(id)));
            }
        }
        for generator in &FAMILIES {
            all.push((
                generator.id.to_owned(),
                read(generator.example).map(|example| example.for_family(generator)),
            ));
        }
        all
    }

    /// The folders of a puzzle at each level that it has been played at.
    pub(super) fn folders_of(&self, id: &str) -> impl Iterator<Item = PathBuf> {
        let (folder, name) = (self.data.join("puzzles"), file_name(id));
        ["", "@positions", "@stickers", "@attitudes"]
            .into_iter()
            .map(move |suffix| folder.join(format!("{name}{suffix}")))
    }
}
