//! The puzzles that are embedded in the binary.

use super::{Entry, MemberError, Origin, generators};
use crate::text::{Source, UnknownName};

macro_rules! embed {
    ($($id:literal)*) => { &[$(($id, include_str!(concat!("../../puzzles/", $id, ".toml")))),*] };
}

const BUILTIN: &[(&str, &str)] = embed![
    "3x3x3" "complex-3x3x3" "3x3x3x3" "megaminx" "pyraminx" "skewb" "fto"
    "complex-tetrahedron" "complex-octahedron" "complex-megaminx" "complex-3x3x3x3" "complex-5x5x5" "complex-fano"
    "quaternion-cube" "triplex-tetrahedron" "entangled-3x3x3"
    "laminated-3x3x3" "laminated-octahedron" "laminated-dodecahedron"
    "rashkey" "bandaged-pair" "alcatraz" "bicube-fuse" "curvy-copter"
];

/// The ids of the built-in puzzles, and of the common members of each family.
pub fn builtin_ids() -> impl Iterator<Item = &'static str> {
    BUILTIN.iter().map(|builtin| builtin.0).chain(
        generators::FAMILIES
            .iter()
            .flat_map(|generator| generator.common)
            .copied(),
    )
}

/// The built-in or generated puzzle with this id. An error for a member of a family that cannot be made.
pub fn find_builtin(id: &str) -> Result<Option<Entry>, MemberError> {
    let generated = generators::generate(id);
    let id = generated.iter().flatten().next().map_or_else(
        || id.trim().to_lowercase().replace([' ', '_'], "-"),
        |entry| entry.id.clone(),
    );
    let entry = |&(id, text): &(&str, &str)| {
        Ok(Entry {
            id: id.to_owned(),
            source: Source::new(format!("built-in {id}.toml"), text),
            origin: Origin::Builtin,
        })
    };
    BUILTIN
        .iter()
        .find(|builtin| builtin.0 == id)
        .map(entry)
        .or(generated)
        .transpose()
}

/// As [`find_builtin`], with the nearest id for one that is unknown.
pub fn builtin(id: &str) -> Result<Entry, BuiltinError> {
    let unknown = || UnknownName::new("built-in puzzle", id, builtin_ids());
    Ok(find_builtin(id)?.ok_or_else(unknown)?)
}

/// Why an id names no built-in or generated puzzle.
#[derive(Clone, Debug, thiserror::Error)]
pub enum BuiltinError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error(transparent)]
    Member(#[from] MemberError),
}

/// TRANSITIONAL: lets `?` work in functions that still return strings.
impl From<BuiltinError> for String {
    fn from(error: BuiltinError) -> Self {
        error.to_string()
    }
}
