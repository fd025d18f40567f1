//! `[grid]`: a cube in any dimension, with the same number of layers on each axis.

use super::{System, add_combinations};
use crate::catalog::definition::{At, Grid, required};
use crate::group::Perm;
use crate::limits;
use crate::model::Mesh;
use crate::puzzle::{Facet, Grip, GripInfo, Sticker};
use crate::text::Fault;
use toml::Spanned;

/// The cells that the axes point at, and then those that they point away from.
pub fn cell_names(dimensions: usize) -> Vec<String> {
    ["RUFOAΓΘΞΣ", "LDBIPΔΛΠΦ"]
        .iter()
        .flat_map(|names| names.chars().take(dimensions))
        .map(String::from)
        .collect()
}

pub fn build(section: &Spanned<Grid>) -> Result<System, Fault> {
    let size_key = required(section, &section.get_ref().size, "size")?;
    let size = *size_key.get_ref();
    let dimensions = section
        .get_ref()
        .dimensions
        .as_ref()
        .map_or(3, |key| *key.get_ref());
    if size < 2 || dimensions < 3 {
        return Err(Fault::at(
            section,
            "a cube needs at least 2 layers and 3 dimensions",
        ));
    }
    limits::DIMENSIONS.check(dimensions).at(section)?;
    limits::LAYERS.check(size).at(size_key)?;

    let (names, count) = (cell_names(dimensions), 2 * dimensions);
    let grip = |(index, name): (usize, &String)| {
        // Pieces are named U or D first, then R or L: URF, UDRL.
        let axis = [1, 0]
            .get(index % dimensions)
            .copied()
            .unwrap_or(index % dimensions);
        let opposite = Some(Grip::new((index + dimensions) % count));
        GripInfo {
            layers: size,
            shallow: size / 2,
            opposite,
            ..GripInfo::plain(name.clone(), 2 * axis + index / dimensions)
        }
    };
    // The quarter turn that takes axis `p` to axis `q`. The first is R, which sets the sense of the named twists.
    let turn = |(p, q): (usize, usize)| -> Perm {
        let cycle = [p, q, p + dimensions, q + dimensions];
        (0..count)
            .map(|cell| {
                cycle
                    .iter()
                    .position(|&c| c == cell)
                    .map_or(cell, |i| cycle[(i + 1) % 4])
            })
            .collect()
    };
    let generators = [(2, 1)]
        .into_iter()
        .chain((2..dimensions).map(|axis| (0, axis)))
        .map(turn)
        .collect();
    let grips = names.iter().enumerate().map(grip).collect();
    let mut system = System::finite(grips, Vec::new(), names.clone(), generators).at(section)?;

    let draft = &mut system.draft;
    let fill = |layers: &[usize], row: &mut [crate::puzzle::Symbol]| {
        for (axis, &layer) in layers.iter().enumerate() {
            (row[axis], row[axis + dimensions]) = (
                crate::puzzle::Symbol::layer(layer),
                crate::puzzle::Symbol::layer(size - 1 - layer),
            );
        }
    };
    add_combinations(&mut draft.signatures, count, &vec![size; dimensions], fill).at(size_key)?;
    let stickers = |row: &[crate::puzzle::Symbol]| {
        (0..count)
            .filter(|&cell| row[cell] == crate::puzzle::Symbol::ON)
            .map(|cell| Sticker::of(Facet::new(cell)))
            .collect()
    };
    draft.stickers = draft.signatures.rows().map(stickers).collect();
    system.mesh = Some(Mesh::of_grid(crate::model::Grid::new(size, names.clone())));
    Ok(System {
        dimensions: Some(dimensions),
        ..system
    })
}
