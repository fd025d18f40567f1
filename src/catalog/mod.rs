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

pub use build::Kit;
pub use builtin::{builtin, builtin_ids, find_builtin};
pub use generators::{GENERATORS, Generator};
pub use header::Header;

/// A definition's text, and where it came from.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub source: crate::text::Source,
    pub origin: Origin,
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
