//! Telling which definition a newly opened one was moved or copied from.
//!
//! The checksum of the pieces must agree, but that is not enough: two recolourings of one puzzle
//! share it. So a definition that is still there gives its solves only to what looks like its copy.

use super::holder::Holder;
use super::label::{Label, Owner, Wording};
use crate::catalog::Kit;
use crate::store::files::stem;
use crate::store::folders::Store;
use crate::store::library::is_builtin;
use crate::store::log::definition_checksum;
use std::path::{Path, PathBuf};

/// A user's definition that may have solves under another id.
pub struct Seeker {
    pub id: String,
    pub label: Option<Label>,
    path: PathBuf,
    wording: Wording,
}

/// What a seeker has in common with a holder, besides the pieces. A later one counts for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Nothing,
    Text,
    FileName,
    FileNameAndText,
}

/// What has become of the definition that had the solves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Gone,
    StillThere,
}

/// Where a seeker's solves are.
pub struct Source {
    pub holder: Holder,
    pub fate: Fate,
}

impl Seeker {
    /// `None` unless the id is that of a file of the user's. One that takes the id of a built-in
    /// puzzle shares that puzzle's folders, which never change hands.
    pub fn new(store: &Store, id: &str) -> Option<Self> {
        if is_builtin(id) {
            return None;
        }
        let path = store.definition_path(id)?;
        Some(Self {
            id: id.to_owned(),
            label: Label::read(&store.usual_folder(id)),
            wording: Wording::read(&path)?,
            path,
        })
    }

    pub fn as_owner(&self) -> Owner {
        Owner {
            puzzle: self.id.clone(),
            text: Some(self.wording.checksum.clone()),
        }
    }

    /// The holders that are worth a closer look, the likeliest first. Nothing is built for this.
    pub fn candidates(&self, store: &Store, least: Likeness) -> Vec<Holder> {
        if store.has_played(&self.id) {
            return Vec::new();
        }
        let mut holders = store.holders();
        holders.retain(|holder| {
            holder.id() != self.id
                && self.has_something_to_take(store, holder)
                && self.likeness(store, holder) >= least
        });
        holders.sort_by_cached_key(|holder| {
            // A file that has gone is likelier to be this one than is a copy that is still there.
            let is_gone = store.definition_path(holder.id()).is_none();
            (self.likeness(store, holder), is_gone, holder.last_played())
        });
        holders.reverse();
        holders
    }

    /// The first of the candidates that this definition came from.
    pub fn choose(&self, store: &Store, kit: &Kit, candidates: Vec<Holder>) -> Option<Source> {
        let definition = definition_checksum(kit.puzzle());
        for holder in candidates {
            if holder.has_checksum(&definition)
                && let Some(fate) = self.fate_of_kin(store, &holder, &definition)
                && holder.fits(kit, &definition)
            {
                return Some(Source { holder, fate });
            }
        }
        None
    }

    /// Macros alone are taken only at the first opening, so that they stay away once removed.
    fn has_something_to_take(&self, store: &Store, holder: &Holder) -> bool {
        store.has_played(holder.id())
            || (self.label.is_none()
                && store.tools_path(holder.id()).exists()
                && !store.tools_path(&self.id).exists())
    }

    fn likeness(&self, store: &Store, holder: &Holder) -> Likeness {
        let has_text = self.has_text_of(&holder.owner)
            || wording_of(store, holder).is_some_and(|now| now.checksum == self.wording.checksum);
        let has_name = self.has_file_name_of(holder);
        match (has_name, has_text) {
            (true, true) => Likeness::FileNameAndText,
            (true, false) => Likeness::FileName,
            (false, true) => Likeness::Text,
            (false, false) => Likeness::Nothing,
        }
    }

    /// `None` if the holder is another puzzle, which only has the same pieces.
    fn fate_of_kin(&self, store: &Store, holder: &Holder, definition: &str) -> Option<Fate> {
        if store.definition_path(holder.id()).is_some() {
            let is_kin = self.is_copy_of(store, holder)
                || (!self.is_known_as(definition) && has_other_pieces(store, holder, definition));
            return is_kin.then_some(Fate::StillThere);
        }
        let is_kin = self.likeness(store, holder) > Likeness::Nothing
            || !(self.is_known_as(definition) || self.has_likelier_neighbour(store, holder));
        is_kin.then_some(Fate::Gone)
    }

    fn is_copy_of(&self, store: &Store, holder: &Holder) -> bool {
        // Solves that another took while this file was away come back to it.
        let has_had_them = holder
            .earlier()
            .iter()
            .any(|earlier| earlier.puzzle == self.id);
        if has_had_them || self.has_text_of(&holder.owner) {
            return true;
        }
        wording_of(store, holder).is_some_and(|now| {
            now.checksum == self.wording.checksum
                || (self.has_file_name_of(holder) && now.title == self.wording.title)
        })
    }

    /// Whether it has been opened here before with these pieces, and so has not just arrived.
    fn is_known_as(&self, definition: &str) -> bool {
        self.label
            .as_ref()
            .is_some_and(|label| label.definition == definition)
    }

    /// Whether the holder seems to be another file: beside this one, as when a whole folder has
    /// moved, or in the config folder.
    fn has_likelier_neighbour(&self, store: &Store, holder: &Holder) -> bool {
        let mut neighbours = store.definitions_near(&self.path);
        neighbours.retain(|path| *path != self.path);
        neighbours.iter().any(|path| {
            stem(path) == file_stem_of(holder.id())
                || Wording::read(path)
                    .is_some_and(|wording| holder.owner.text == Some(wording.checksum))
        })
    }

    fn has_text_of(&self, owner: &Owner) -> bool {
        owner.text.as_ref() == Some(&self.wording.checksum)
    }

    fn has_file_name_of(&self, holder: &Holder) -> bool {
        stem(&self.path) == file_stem_of(holder.id())
    }
}

/// The id of a definition in the config folder is its stem already, and may have a dot in it.
fn file_stem_of(id: &str) -> String {
    let path = Path::new(id);
    if path.is_absolute() {
        stem(path)
    } else {
        id.to_owned()
    }
}

/// What the holder's file says at present.
fn wording_of(store: &Store, holder: &Holder) -> Option<Wording> {
    Wording::read(&store.definition_path(holder.id())?)
}

/// Whether the holder has been edited into another puzzle, so that its solves are no use to it.
fn has_other_pieces(store: &Store, holder: &Holder, definition: &str) -> bool {
    let text = wording_of(store, holder).map(|wording| wording.checksum);
    match &holder.label {
        Some(label) if label.owner.text == text => label.definition != definition,
        _ => {
            let built = store.build(holder.id());
            built.is_ok_and(|kit| definition_checksum(kit.puzzle()) != definition)
        }
    }
}
