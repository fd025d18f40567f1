//! The colours of a puzzle's stickers.

use super::definition::{At, Definition};
use crate::puzzle::Puzzle;
use crate::render::{Paint, PaintName};
use crate::text::{Fault, unknown};

/// The colours that the definition gives; else the usual ones, if the facets have the usual names; else any that differ.
pub fn paints(puzzle: &Puzzle, definition: &Definition) -> Result<Vec<Paint>, Fault> {
    const USUAL: [(&str, &str); 10] = [
        ("U", "white"),
        ("D", "yellow"),
        ("F", "green"),
        ("B", "blue"),
        ("R", "red"),
        ("L", "orange"),
        ("O", "pink"),
        ("I", "purple"),
        ("A", "cyan"),
        ("P", "brown"),
    ];
    let names = puzzle.colours();
    let usual = |name: &String| {
        USUAL
            .iter()
            .find(|usual| usual.0 == name)
            .and_then(|usual| usual.1.parse().ok())
    };
    let mut paints: Vec<Option<Paint>> = names.iter().map(usual).collect();
    if !USUAL[..6]
        .iter()
        .all(|usual| names.iter().any(|name| name == usual.0))
    {
        paints.fill(None);
    }
    for (name, key) in definition.colors.iter().flatten() {
        let found = names.iter().position(|known| known == name);
        let colour = found
            .ok_or_else(|| unknown("facet", name, names.iter().map(String::as_str)))
            .at(key)?;
        paints[colour] = Some(key.get_ref().parse::<Paint>().at(key)?);
    }
    let all = PaintName::ALL.into_iter().map(Paint::Named);
    let mut spare = all
        .clone()
        .filter(|paint| !paints.contains(&Some(*paint)))
        .chain(all.cycle());
    Ok(paints
        .iter()
        .filter_map(|paint| paint.or_else(|| spare.next()))
        .collect())
}
