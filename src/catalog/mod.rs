//! Definitions, generators and tags, built into a puzzle with its vocabulary and nets. Text is handed in; nothing
//! here reads a file.

mod build;
mod builtin;
mod definition;
mod generators;
mod header;
mod moves;
mod paints;
mod systems;
pub mod tags;
mod types;

pub use build::{Algorithm, KeyBinding, Keys, Kit, Stage};
pub use builtin::{BuiltinError, builtin, builtin_ids, find_builtin};
pub use generators::{FAMILIES, Family, MemberError};
pub use header::Header;
pub use tags::{Computed, Contradiction, Query, Undecided};

/// A definition's text, and where it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    source: crate::text::Source,
    origin: Origin,
}

impl Entry {
    /// A definition that a user wrote.
    pub fn user(id: impl Into<String>, source: crate::text::Source) -> Self {
        Self {
            id: id.into(),
            source,
            origin: Origin::User,
        }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Builtin,
    Generated,
    User,
}

#[cfg(test)]
pub fn kit(id: &str) -> Kit {
    Kit::build(&find_builtin(id).unwrap().unwrap()).unwrap_or_else(|error| panic!("{error:#}"))
}

#[cfg(test)]
pub fn kit_from(text: &str) -> Result<Kit, crate::text::Located> {
    Kit::build(&Entry {
        id: "test".to_owned(),
        source: crate::text::Source::new("test.toml", text),
        origin: Origin::User,
    })
}

#[cfg(test)]
mod tests;
