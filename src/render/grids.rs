//! Nets of cubes in any dimension.
//!
//! A *cell* is one side of the cube, as a face is in three dimensions. It is named by its *pole*,
//! the end of the axis that it lies on. A *tile* is one square of a cell's stickers.

use super::cross::{Arm, B, CROSS, D, F, Facing, L, R, U};
use super::tile_spans::{Corner, Span};
use super::tiles::{Groups, Heading, Tile, Tiles, Tiling};
use crate::model::{Grid, Pole, Slot};

/// The outer and inner cells of a 4D cube.
const O: Pole = Pole::positive(3);
const I: Pole = O.opposite();

/// A slice through the inner cell of a 4D cube and the four beside it.
const SLICE: [Arm; 5] = [
    Arm::new(U, R, I, 1, 0),
    Arm::new(L, I, D, 0, 1),
    Arm::new(I, R, D, 1, 1),
    Arm::new(R, O, D, 2, 1),
    Arm::new(D, R, O, 1, 2),
];
/// Tiles across a slice, and down it.
const SLICE_TILES: usize = 3;
/// The further gaps between one slice and the next.
const SLICE_GAPS: usize = 2;

/// The cells that no slice passes through, each with the neighbour from which it is sliced.
const BOTTOM_ROW: [[Pole; 2]; 3] = [[F, O], [O, F], [B, I]];

/// Beyond four dimensions, printed cells stand side by side up to about this many stickers and gaps.
const PRINTED_WIDTH: usize = 40;

/// One layer of an axis.
#[derive(Clone, Copy)]
struct Layer {
    from: Pole,
    depth: usize,
}

/// The net of a grid.
pub(super) fn grid_tiles(grid: &Grid) -> Tiles {
    match grid.dimensions() {
        3 => cross(grid),
        4 => slices(grid),
        _ => nested(grid),
    }
}

/// A square of one cell's stickers, in the given layer of each axis that the square does not span.
fn tile(grid: &Grid, facing: Facing, fixed: &[Layer], corner: Corner) -> Tile {
    let Facing { cell, right, down } = facing;
    let facet = grid.facet(cell);
    let mut layers = vec![0; grid.dimensions()];
    layers[cell.axis] = grid.layer_from(cell, 0);
    for layer in fixed {
        layers[layer.from.axis] = grid.layer_from(layer.from, layer.depth);
    }
    let mut slots = Vec::new();
    for row in 0..grid.size() {
        layers[down.axis] = grid.layer_from(down.opposite(), row);
        for column in 0..grid.size() {
            layers[right.axis] = grid.layer_from(right.opposite(), column);
            let place = grid.piece(&layers);
            slots.push(Some(Slot { place, facet }));
        }
    }
    Tile {
        corner,
        slots,
        name: None,
        has_plate: false,
    }
}

fn cross(grid: &Grid) -> Tiles {
    let mut net = Tiles::new(grid.size(), Tiling::Faces);
    for arm in &CROSS {
        let mut face = tile(grid, arm.facing, &[], arm.corner(grid.size()));
        face.name = Some(grid.name(arm.facing.cell).to_owned());
        net.tiles.push(face);
    }
    net
}

/// Slices from front to back through five cells, and below them the other three cells in a row.
fn slices(grid: &Grid) -> Tiles {
    let mut net = Tiles::new(grid.size(), Tiling::Slices);
    for depth in 0..grid.size() {
        add_slice(grid, depth, &mut net);
    }
    for (index, [cell, first]) in BOTTOM_ROW.into_iter().enumerate() {
        add_sliced_cell(grid, index, cell, first, &mut net);
    }
    net
}

fn add_slice(grid: &Grid, depth: usize, net: &mut Tiles) {
    let size = grid.size();
    let corner = |column: usize, row: usize| Corner {
        left: Span::past_tiles(SLICE_TILES * depth + column, size).plus_aisles(SLICE_GAPS * depth),
        top: Span::past_tiles(row, size).plus_lines(1),
    };
    net.headings.push(Heading {
        above: corner(0, 0),
        text: slice_title(depth, size),
        width: Span::across_tiles(SLICE_TILES, size),
    });
    let layer = Layer { from: F, depth };
    for arm in &SLICE {
        let mut square = tile(grid, arm.facing, &[layer], corner(arm.column, arm.row));
        square.has_plate = arm.facing.cell == I;
        if depth == size / 2 {
            square.name = Some(grid.name(arm.facing.cell).to_owned());
        }
        net.tiles.push(square);
    }
}

fn slice_title(depth: usize, size: usize) -> String {
    if depth == 0 {
        "front".to_owned()
    } else if depth == size - 1 {
        "back".to_owned()
    } else if size == 3 {
        "middle".to_owned()
    } else {
        format!("slice {}", depth + 1)
    }
}

/// Adds one of the cells in the bottom row, slice by slice from the side that touches `first`.
fn add_sliced_cell(grid: &Grid, index: usize, cell: Pole, first: Pole, net: &mut Tiles) {
    let size = grid.size();
    // The further gaps between cells make this row as wide as the slices. Two lines of headings are
    // above it: the slices' and its own.
    let corner = |depth: usize| Corner {
        left: Span::past_tiles(index * size + depth, size).plus_aisles(index * (size - 1)),
        top: Span::past_tiles(SLICE_TILES, size).plus_lines(2),
    };
    net.headings.push(Heading {
        above: corner(0),
        text: grid.name(cell).to_owned(),
        width: Span::across_tiles(size, size),
    });
    let facing = Facing {
        cell,
        right: R,
        down: D,
    };
    for depth in 0..size {
        let layer = Layer { from: first, depth };
        let mut square = tile(grid, facing, &[layer], corner(depth));
        square.has_plate = depth % 2 == 1;
        net.tiles.push(square);
    }
}

/// Each cell on its own, as squares within squares.
fn nested(grid: &Grid) -> Tiles {
    let nesting = Nesting::of(grid);
    let mut net = Tiles::new(grid.size(), Tiling::Nested);
    net.groups = nesting.groups();
    for axis in 0..grid.dimensions() {
        let pole = Pole::positive(axis);
        nesting.add_cell(pole, &mut net);
        nesting.add_cell(pole.opposite(), &mut net);
    }
    net
}

/// How the tiles of one cell are laid out. A tile spans two of the cell's axes, and each further
/// axis is a level, which goes across and down by turns.
struct Nesting<'a> {
    grid: &'a Grid,
    levels: usize,
    tiles_across: usize,
    tiles_down: usize,
}

impl<'a> Nesting<'a> {
    fn of(grid: &'a Grid) -> Self {
        let cell_axes = grid.dimensions() - 1;
        let levels = cell_axes - 2;
        let tiles_across = grid.size().pow(levels.div_ceil(2) as u32);
        Self {
            grid,
            levels,
            tiles_across,
            tiles_down: grid.size().pow(levels as u32 / 2),
        }
    }

    /// The further gaps before a tile of a row or column: one between the squares of each level.
    fn wider_gaps(&self, tile: usize) -> usize {
        (1..self.levels)
            .map(|level| tile / self.grid.size().pow(level as u32))
            .sum()
    }

    /// The cells, each with a line for its heading. Those that stand side by side have one more gap
    /// between them.
    fn groups(&self) -> Groups {
        let size = self.grid.size();
        let left = Span::past_tiles(self.tiles_across, size);
        let top = Span::past_tiles(self.tiles_down, size);
        // Each tile has a gap after it.
        let printed_width = self.tiles_across * (size + 1);
        Groups {
            count: 2 * self.grid.dimensions(),
            stride: Corner {
                left: left.plus_aisles(self.wider_gaps(self.tiles_across) + 1),
                top: top
                    .plus_aisles(self.wider_gaps(self.tiles_down - 1))
                    .plus_lines(1),
            },
            per_printed_row: (PRINTED_WIDTH / printed_width).max(2),
        }
    }

    /// The corner of a tile within its cell.
    fn corner(&self, x: usize, y: usize) -> Corner {
        let size = self.grid.size();
        Corner {
            left: Span::past_tiles(x, size).plus_aisles(self.wider_gaps(x)),
            top: Span::past_tiles(y, size)
                .plus_aisles(self.wider_gaps(y))
                .plus_lines(1),
        }
    }

    /// The layer of each level's axis that a tile shows.
    fn layers(&self, level_axes: &[Pole], x: usize, y: usize) -> Vec<Layer> {
        let size = self.grid.size();
        let mut layers = Vec::new();
        for (level, &from) in level_axes.iter().enumerate() {
            let along = if level.is_multiple_of(2) { x } else { y };
            // Written in base `size`, `along` has one digit for each level that goes its way.
            let digit = level as u32 / 2;
            let depth = along / size.pow(digit) % size;
            layers.push(Layer { from, depth });
        }
        layers
    }

    fn add_cell(&self, cell: Pole, net: &mut Tiles) {
        let grid = self.grid;
        net.headings.push(Heading {
            above: self.corner(0, 0),
            text: grid.name(cell).to_owned(),
            width: Span::across_tiles(self.tiles_across, grid.size())
                .plus_aisles(self.wider_gaps(self.tiles_across - 1)),
        });
        let axes: Vec<Pole> = (0..grid.dimensions())
            .filter(|&axis| axis != cell.axis)
            .map(Pole::positive)
            .collect();
        let facing = Facing {
            cell,
            right: axes[0],
            down: axes[1].opposite(),
        };
        for y in 0..self.tiles_down {
            for x in 0..self.tiles_across {
                let layers = self.layers(&axes[2..], x, y);
                let mut square = tile(grid, facing, &layers, self.corner(x, y));
                square.has_plate = (x + y) % 2 == 1;
                if x == self.tiles_across / 2 && y == self.tiles_down / 2 {
                    square.name = Some(grid.name(cell).to_owned());
                }
                net.tiles.push(square);
            }
        }
    }
}
