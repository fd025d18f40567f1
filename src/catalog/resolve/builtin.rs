//! The puzzles that need no file: those embedded in the binary, and the members of families.

use super::entry::Entry;
use crate::catalog::families::{FAMILIES, Member, MemberError};
use crate::text::UnknownName;

/// A file of `puzzles/`.
struct Embedded {
    id: &'static str,
    text: &'static str,
}

macro_rules! embed {
    ($($id:literal,)*) => {
        &[$(Embedded {
            id: $id,
            text: include_str!(concat!("../../../puzzles/", $id, ".toml")),
        }),*]
    };
}

/// In the order of the catalogue.
const EMBEDDED: &[Embedded] = embed![
    "3x3x3",
    "complex-3x3x3",
    "3x3x3x3",
    "megaminx",
    "pyraminx",
    "skewb",
    "fto",
    "complex-tetrahedron",
    "complex-octahedron",
    "complex-megaminx",
    "complex-3x3x3x3",
    "complex-5x5x5",
    "complex-fano",
    "quaternion-cube",
    "triplex-tetrahedron",
    "entangled-3x3x3",
    "laminated-3x3x3",
    "laminated-octahedron",
    "laminated-dodecahedron",
    "rashkey",
    "bandaged-pair",
    "alcatraz",
    "bicube-fuse",
    "curvy-copter",
];

/// Why an id names no built-in or generated puzzle.
#[derive(Clone, Debug, thiserror::Error)]
pub enum BuiltinError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error(transparent)]
    Member(#[from] MemberError),
}

/// The ids of the built-in puzzles, and of the common members of each family.
pub fn builtin_ids() -> impl Iterator<Item = &'static str> {
    let members = FAMILIES.iter().flat_map(|family| family.common).copied();
    EMBEDDED.iter().map(|file| file.id).chain(members)
}

/// The built-in or generated puzzle with this id, if there is one. A member that has a file of its
/// own, as `3^4` has, is read from that.
pub fn find_builtin(id: &str) -> Result<Option<Entry>, MemberError> {
    let Some(member) = Member::parse(id)? else {
        let usual_spelling = id.trim().to_lowercase().replace([' ', '_'], "-");
        return Ok(embedded(&usual_spelling));
    };
    let entry = embedded(&member.id()).unwrap_or_else(|| Entry::generated(member));
    Ok(Some(entry))
}

/// As [`find_builtin`], with the nearest id for one that is unknown.
pub fn builtin(id: &str) -> Result<Entry, BuiltinError> {
    match find_builtin(id)? {
        Some(entry) => Ok(entry),
        None => Err(UnknownName::new("built-in puzzle", id, builtin_ids()).into()),
    }
}

fn embedded(id: &str) -> Option<Entry> {
    let file = EMBEDDED.iter().find(|file| file.id == id)?;
    Some(Entry::builtin(file.id, file.text))
}
