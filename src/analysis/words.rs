//! Names of pieces and orbits, for sentences.

use super::census::Census;
use crate::puzzle::Puzzle;

/// `the edges`, `the axes`, `the orientation piece`, `the 3a pieces`.
pub fn the_type(puzzle: &Puzzle, kind: usize) -> String {
    let (name, several) = (
        &puzzle.type_infos()[kind].name,
        puzzle.type_infos()[kind].pieces.len() > 1,
    );
    match name.strip_suffix("is") {
        _ if !several => format!("the {name} piece"),
        _ if name.contains(|c: char| c.is_ascii_digit())
            || name.rsplit('-').next().is_some_and(|last| last.len() < 3) =>
        {
            format!("the {name} pieces")
        }
        Some(stem) => format!("the {stem}es"),
        None if name.ends_with(['s', 'x']) => format!("the {name}es"),
        None => format!("the {name}s"),
    }
}

/// The type, with one of the orbit's pieces if the type has other orbits.
pub fn the_orbit(puzzle: &Puzzle, census: &Census, orbit: usize) -> String {
    let orbit = &census.orbits[orbit];
    match (
        orbit.pieces.len(),
        puzzle.type_infos()[orbit.kind].pieces.len(),
    ) {
        (own, all) if own == all => the_type(puzzle, orbit.kind),
        (1, _) => format!("the {}", orbit.name),
        _ => format!(
            "{} of {}'s orbit",
            the_type(puzzle, orbit.kind),
            puzzle.piece_name(orbit.pieces[0])
        ),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(names: &[String]) -> String {
    match names {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
