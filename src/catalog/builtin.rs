//! The puzzles that are embedded in the binary.

use super::{Entry, Origin, generators};
use crate::text::Source;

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
        generators::GENERATORS
            .iter()
            .flat_map(|generator| generator.common)
            .copied(),
    )
}

/// The built-in or generated puzzle with this id. `Some(Err(_))` for a member of a family that cannot be made.
pub fn find_builtin(id: &str) -> Option<Result<Entry, String>> {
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
}

/// As [`find_builtin`], with the nearest id for one that is unknown.
pub fn builtin(id: &str) -> Result<Entry, String> {
    find_builtin(id)
        .unwrap_or_else(|| Err(crate::text::unknown("built-in puzzle", id, builtin_ids())))
}
