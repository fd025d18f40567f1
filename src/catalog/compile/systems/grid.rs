//! `[grid]`: a cube in any dimension, with the same number of layers on each axis.

use super::combinations::add_combinations;
use super::system::{Geometry, Skeleton, System, facets_on, names_of};
use crate::catalog::cells::{QuarterTurn, X, Y, Z, cell_name, cells};
use crate::catalog::compile::cycles::perm_with_cycles;
use crate::catalog::compile::error::required;
use crate::catalog::compile::provenance::Provenance;
use crate::catalog::schema::GridSection;
use crate::group::Perm;
use crate::limits::{self, Limit};
use crate::model::{Grid, Mesh, Pole};
use crate::puzzle::{Draft, Facet, Grip, GripInfo, Sticker, Symbol};
use crate::text::{At, Fault};
use toml::Spanned;

const USUAL_DIMENSIONS: usize = 3;

#[derive(Debug, thiserror::Error)]
#[error("a cube needs at least 2 layers and 3 dimensions")]
struct TooSmall;

pub fn build(section: &Spanned<GridSection>) -> Result<System, Fault> {
    let keys = section.get_ref();
    let size_key = required(section, &keys.size, "size")?;
    let size = *size_key.get_ref();
    let dimensions = match &keys.dimensions {
        Some(key) => *key.get_ref(),
        None => USUAL_DIMENSIONS,
    };
    if size < 2 || dimensions < 3 {
        return Err(Fault::at(section, TooSmall));
    }
    limits::DIMENSIONS.check(dimensions).at(section)?;
    limits::LAYERS.check(size).at(size_key)?;

    let mut system = System::new(skeleton(size, dimensions)).at(section)?;
    let grid = Grid::new(size, system.grip_names());
    add_pieces(&mut system.draft, &grid).at(size_key)?;
    system.geometry = Geometry::Meshed(Mesh::of_grid(grid));
    system.provenance = Provenance::Cut { dimensions };
    Ok(system)
}

/// Each cell of the cube is at once a grip, a facet, and a point that the group permutes.
fn skeleton(size: usize, dimensions: usize) -> Skeleton {
    let mut grips = Vec::new();
    for cell in cells(dimensions) {
        grips.push(GripInfo {
            layers: size,
            shallow: size / 2,
            opposite: Some(Grip::new(cell.opposite().index(dimensions))),
            ..GripInfo::plain(cell_name(cell).to_owned(), rank_in_names(cell))
        });
    }
    Skeleton {
        facets: facets_on(&grips),
        point_names: names_of(&grips),
        generators: generators(dimensions),
        grips,
    }
}

/// Pieces are named U or D first, then R or L, then by the other axes in order: URF, UDRL.
fn rank_in_names(cell: Pole) -> usize {
    let axis_rank = match cell.axis {
        Y => 0,
        X => 1,
        later => later,
    };
    // Each axis has two ranks, and its positive end takes the first.
    if cell.is_positive {
        2 * axis_rank
    } else {
        2 * axis_rank + 1
    }
}

/// Quarter turns that generate every rotation. The first turns as R does, which makes the twists
/// that are named after grips clockwise.
fn generators(dimensions: usize) -> Vec<Perm> {
    let mut generators = vec![on_cells(QuarterTurn::ABOUT_X, dimensions)];
    for to in Z..dimensions {
        generators.push(on_cells(QuarterTurn { from: X, to }, dimensions));
    }
    generators
}

fn on_cells(turn: QuarterTurn, dimensions: usize) -> Perm {
    let cycle = turn.cycle().into_iter().map(|cell| cell.index(dimensions));
    perm_with_cycles(2 * dimensions, &[cycle.collect()])
}

/// Adds a piece for each choice of a layer on every axis, numbered as [`Grid::piece`] requires.
fn add_pieces(draft: &mut Draft, grid: &Grid) -> Result<(), Limit> {
    let dimensions = grid.dimensions();
    add_combinations(draft, &vec![grid.size(); dimensions], |layers, row| {
        for (symbol, cell) in row.iter_mut().zip(cells(dimensions)) {
            *symbol = Symbol::layer(grid.layer_from(cell, layers[cell.axis]));
        }
    })?;
    draft.stickers = draft.signatures.rows().map(outer_stickers).collect();
    Ok(())
}

/// A piece has a sticker on each cell whose outer layer it lies in.
fn outer_stickers(row: &[Symbol]) -> Vec<Sticker> {
    (0..row.len())
        .filter(|&cell| row[cell] == Symbol::ON)
        .map(|cell| Sticker::of(Facet::new(cell)))
        .collect()
}
