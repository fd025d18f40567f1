//! The colours of a puzzle's stickers.

use crate::catalog::cells::{cell_name, cells};
use crate::catalog::schema::Definition;
use crate::puzzle::Puzzle;
use crate::render::{Paint, PaintName};
use crate::text::{At, Fault, UnknownName};

/// A paint for each of the puzzle's colours: the one that the definition gives; else the usual one,
/// if the facets are named as a cube's are; else any that differs from the rest.
pub fn paints(definition: &Definition, puzzle: &Puzzle) -> Result<Vec<Paint>, Fault> {
    let names = puzzle.colours();
    let mut chosen: Vec<Option<Paint>> = if has_faces_of_cube(names) {
        names.iter().map(|name| usual_paint(name)).collect()
    } else {
        vec![None; names.len()]
    };
    for (name, key) in definition.colors.iter().flatten() {
        let Some(index) = names.iter().position(|known| known == name) else {
            let unknown = UnknownName::new("facet", name, names.iter().map(String::as_str));
            return Err(Fault::at(key, unknown));
        };
        chosen[index] = Some(key.get_ref().parse::<Paint>().at(key)?);
    }
    Ok(with_gaps_filled(&chosen))
}

fn has_faces_of_cube(names: &[String]) -> bool {
    cells(3).all(|face| names.iter().any(|name| name == cell_name(face)))
}

/// The colour of a cube's face, or of a hypercube's cell.
fn usual_paint(facet: &str) -> Option<Paint> {
    let name = match facet {
        "U" => "white",
        "D" => "yellow",
        "F" => "green",
        "B" => "blue",
        "R" => "red",
        "L" => "orange",
        "O" => "pink",
        "I" => "purple",
        "A" => "cyan",
        "P" => "brown",
        _ => return None,
    };
    Some(name.parse().expect("these are names of paints"))
}

/// Gives each gap a named paint that is not in use. Once those run out, paints repeat.
fn with_gaps_filled(chosen: &[Option<Paint>]) -> Vec<Paint> {
    let named = PaintName::ALL.into_iter().map(Paint::Named);
    let unused = named
        .clone()
        .filter(|&paint| !chosen.contains(&Some(paint)));
    let mut spare = unused.chain(named.cycle());
    let mut paints = Vec::new();
    for &choice in chosen {
        paints.push(match choice {
            Some(paint) => paint,
            None => spare.next().expect("a cycle never ends"),
        });
    }
    paints
}
