//! Bringing a definition's earlier solves to it when it is opened, and saying so.

use super::handover::Handover;
use super::holder::Holder;
use super::label::{Label, Owner};
use super::search::{Fate, Likeness, Seeker, Source};
use crate::catalog::Kit;
use crate::limits::SETTINGS_BYTES;
use crate::store::error::StoreError;
use crate::store::files::{read_source, write_atomically};
use crate::store::folders::Store;
use crate::store::log::definition_checksum;
use crate::text::printable;
use std::{fmt, fs};

/// That a definition had solves under another id. It shows as a sentence for a notice.
#[derive(Debug)]
pub struct Found {
    earlier_id: String,
    /// Otherwise there were only records, drills or macros.
    has_solves: bool,
    outcome: Result<Brought, StoreError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Brought {
    Moved,
    Copied,
}

impl Found {
    /// Whether something had to stay where it was.
    pub fn is_failure(&self) -> bool {
        self.outcome.is_err()
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let earlier = printable(&self.earlier_id);
        let what = if self.has_solves {
            "solves"
        } else {
            "saved work"
        };
        match &self.outcome {
            Ok(Brought::Moved) => {
                write!(f, "Found this puzzle's {what} from when it was {earlier}")
            }
            Ok(Brought::Copied) => write!(f, "Copied this puzzle's {what} from {earlier}"),
            Err(error) => write!(
                f,
                "Could not bring over all that {earlier} has saved, which is still there: {}",
                error.brief()
            ),
        }
    }
}

impl Store {
    /// Gives a user's definition that has no solves those of the one that it was moved or copied
    /// from, with the records, drills and macros. It is called before the puzzle's journal is
    /// opened, and labels the puzzle's folder for the next move.
    pub fn find_earlier_solves(&self, kit: &Kit) -> Option<Found> {
        let seeker = Seeker::new(self, kit.id())?;
        let candidates = seeker.candidates(self, Likeness::Nothing);
        let Some(source) = seeker.choose(self, kit, candidates) else {
            self.write_label(&seeker, kit, own_lineage(&seeker));
            return None;
        };
        let earlier_id = source.holder.id().to_owned();
        let handover = Handover::new(self, &earlier_id, kit.id());
        if handover.is_destination_open() {
            return None;
        }
        let outcome = bring_folders(&handover, &source).and_then(|brought| {
            self.write_label(&seeker, kit, lineage_after(&source.holder));
            self.bring_macros(&earlier_id, kit.id(), brought)?;
            Ok(brought)
        });
        Some(Found {
            earlier_id,
            has_solves: source.holder.last_played().is_some(),
            outcome,
        })
    }

    /// A label that cannot be written is tried again at the next opening.
    fn write_label(&self, seeker: &Seeker, kit: &Kit, mut earlier: Vec<Owner>) {
        earlier.retain(|owner| owner.puzzle != seeker.id);
        let label = Label::new(
            seeker.as_owner(),
            definition_checksum(kit.puzzle()),
            earlier,
        );
        _ = label.write(&self.usual_folder(kit.id()));
    }

    /// Macros that the new id already has are left as they are.
    fn bring_macros(&self, from_id: &str, to_id: &str, brought: Brought) -> Result<(), StoreError> {
        let from = self.tools_path(from_id);
        let to = self.tools_path(to_id);
        if !from.exists() || to.exists() {
            return Ok(());
        }
        match brought {
            Brought::Moved => fs::rename(&from, &to).map_err(StoreError::io(&to)),
            Brought::Copied => write_atomically(&to, read_source(&from, SETTINGS_BYTES)?.text),
        }
    }
}

/// A copy of the app that still plays the old definition keeps its folders.
fn bring_folders(handover: &Handover, source: &Source) -> Result<Brought, StoreError> {
    if source.fate == Fate::Gone && !handover.is_source_open() {
        handover.rename()?;
        return Ok(Brought::Moved);
    }
    handover.copy()?;
    Ok(Brought::Copied)
}

fn lineage_after(holder: &Holder) -> Vec<Owner> {
    let mut earlier = holder.earlier().to_vec();
    earlier.push(holder.owner.clone());
    earlier
}

/// Ends with the label's own owner, which is another only if the label could not be written when
/// the folder moved.
fn own_lineage(seeker: &Seeker) -> Vec<Owner> {
    let Some(label) = &seeker.label else {
        return Vec::new();
    };
    let mut earlier = label.earlier.clone();
    earlier.push(label.owner.clone());
    earlier
}
