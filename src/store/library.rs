//! Finding definitions: built in, generated, in the config directory, or anywhere by path.

use super::error::StoreError;
use super::files::{folder_of, has_extension, list_with_extension, read_source, stem};
use super::folders::{Store, puzzle_of_folder};
use super::records::has_solved;
use crate::catalog::tags::{TagValue, Tags};
use crate::catalog::{Computed, Entry, FAMILIES, Header, Kit, Origin, builtin_ids, find_builtin};
use crate::limits::SETTINGS_BYTES;
use crate::text::UnknownName;
use crate::watch::Watch;
use indexmap::IndexSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A puzzle or a family in the catalogue.
pub struct Listing {
    pub id: String,
    /// An error if its definition is broken.
    pub header: Result<Header, StoreError>,
}

/// Which tags the user's own puzzles are listed with. Built-in ones declare all of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tagging {
    /// Those in the definition, so that nothing is built.
    Declared,
    /// Also those that analysis gives.
    Computed,
}

impl Store {
    /// The ids of the built-in puzzles, and then of the user's.
    pub fn puzzle_ids(&self) -> Vec<String> {
        let mut ids: IndexSet<String> = builtin_ids().map(str::to_owned).collect();
        ids.extend(self.own_definitions().iter().map(|path| stem(path)));
        ids.into_iter().collect()
    }

    /// The definition with this id or path. The user's own comes before a built-in one with the
    /// same id.
    pub fn find(&self, name: &str) -> Result<Entry, StoreError> {
        for path in self.own_definitions() {
            if stem(&path).eq_ignore_ascii_case(name.trim()) {
                return read_entry(stem(&path), &path);
            }
        }
        if let Some(entry) = find_builtin(name)? {
            return Ok(entry);
        }
        let path = Path::new(name);
        if is_meant_as_path(path) {
            return read_entry(self.id_of_path(path), path);
        }
        let ids = self.puzzle_ids();
        Err(UnknownName::new("puzzle", name, ids.iter().map(String::as_str)).into())
    }

    /// The puzzle with this id or path, ready to play.
    pub fn build(&self, name: &str) -> Result<Arc<Kit>, StoreError> {
        let entry = self.find(name)?;
        Ok(Arc::new(Kit::build(&entry)?))
    }

    /// A puzzle's tags: those that analysis gives, and whether the user has solved it.
    pub fn computed_tags(&self, kit: &Kit, watch: Watch) -> Computed {
        let mut computed = Computed::of(kit, watch);
        self.tag_solved(kit.id(), &mut computed.tags);
        computed
    }

    /// Each puzzle of the catalogue, and then each family.
    pub fn catalogue(&self, tagging: Tagging) -> Vec<Listing> {
        let mut listings = Vec::new();
        for id in self.listed_ids() {
            let header = self.read_header(&id, tagging);
            listings.push(Listing { id, header });
        }
        for family in &FAMILIES {
            let example = self.read_header(family.example, tagging);
            listings.push(Listing {
                id: family.id.to_owned(),
                header: example.map(|example| example.for_family(family)),
            });
        }
        listings
    }

    /// The ids of [`Self::puzzle_ids`], and of each member of a family that has been played.
    fn listed_ids(&self) -> IndexSet<String> {
        let mut ids: IndexSet<String> = self.puzzle_ids().into_iter().collect();
        for folder in self.played_folders() {
            if let Some(id) = puzzle_of_folder(&folder)
                && is_builtin(id)
            {
                ids.insert(id.to_owned());
            }
        }
        ids
    }

    fn read_header(&self, id: &str, tagging: Tagging) -> Result<Header, StoreError> {
        let entry = self.find(id)?;
        let mut header = Header::read(&entry)?;
        if tagging == Tagging::Computed && entry.origin() == Origin::User {
            let kit = Kit::build(&entry)?;
            header.tags = self.computed_tags(&kit, Watch::NONE).tags;
        } else {
            self.tag_solved(id, &mut header.tags);
        }
        Ok(header)
    }

    fn tag_solved(&self, id: &str, tags: &mut Tags) {
        tags.set(
            "solved",
            TagValue::Bool(has_solved(self, &self.keeper_of(id))),
        );
    }

    /// A definition in the config directory is known by its name however it is reached, and any
    /// other by its full path.
    fn id_of_path(&self, path: &Path) -> String {
        let full = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        for own in self.own_definitions() {
            if own.canonicalize().is_ok_and(|own| own == full) {
                return stem(path);
            }
        }
        full.to_string_lossy().into_owned()
    }

    /// The file of the user's that has exactly this id, if there is one.
    pub(super) fn definition_path(&self, id: &str) -> Option<PathBuf> {
        let path = Path::new(id);
        if path.is_absolute() {
            let has_id = path.is_file() && self.id_of_path(path) == id;
            return has_id.then(|| path.to_owned());
        }
        self.own_definitions()
            .into_iter()
            .find(|own| stem(own) == id)
    }

    /// The files that may be definitions: beside a file, and then in the config directory.
    pub(super) fn definitions_near(&self, file: &Path) -> Vec<PathBuf> {
        let mut paths = list_with_extension(folder_of(file), "toml");
        paths.extend(self.own_definitions());
        paths.retain(|path| path.is_file());
        paths
    }

    fn own_definitions(&self) -> Vec<PathBuf> {
        list_with_extension(&self.config.join("puzzles"), "toml")
    }
}

/// Whether a built-in or generated puzzle has this id.
pub fn is_builtin(id: &str) -> bool {
    matches!(find_builtin(id), Ok(Some(_)))
}

/// Whether a name that is no id is a path, perhaps of a missing file, rather than a mistyped id.
fn is_meant_as_path(name: &Path) -> bool {
    name.exists() || has_extension(name, "toml") || name.components().count() > 1
}

fn read_entry(id: String, path: &Path) -> Result<Entry, StoreError> {
    Ok(Entry::user(id, read_source(path, SETTINGS_BYTES)?))
}
