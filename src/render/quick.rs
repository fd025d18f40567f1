//! The view that keyboard cubers race in, after csTimer's qCube: U above F, with the strips of L, R
//! and B that touch them.

use super::cross::{B, F, L, R, U};
use super::mosaic::{Mosaic, Tessera};
use super::tracks::{Breadth, Track};
use crate::model::{Grid, Mesh, Pole, Slot};

/// The row of B's strip, and the column of L's. U and F start just past them.
const FIRST: usize = 0;

/// A piece, by how many layers lie between it and L, U and B.
#[derive(Clone, Copy)]
struct Depths {
    from_left: usize,
    from_top: usize,
    from_back: usize,
}

struct Builder<'a> {
    mesh: &'a Mesh,
    grid: &'a Grid,
    mosaic: Mosaic,
}

/// The grid must have three dimensions.
pub(super) fn quick_mosaic(mesh: &Mesh, grid: &Grid) -> Mosaic {
    let size = grid.size();
    let columns = [face(1), face(size), face(1)].concat();
    let mut rows = [face(1), face(size), face(size)].concat();
    rows[FIRST].breadth = Breadth::Narrow;
    // B's strip lies close to U, since rows are scarce.
    rows[FIRST + 1].division = 0;
    let mut builder = Builder {
        mesh,
        grid,
        mosaic: Mosaic::new(columns, rows),
    };
    for line in 0..2 * size {
        builder.add_line(line);
    }
    builder.mosaic
}

/// The tracks of a face, with a gap before them.
fn face(count: usize) -> Vec<Track> {
    let tracks = (0..count).map(|index| Track {
        breadth: Breadth::Whole,
        division: if index == 0 { 1 } else { 0 },
    });
    tracks.collect()
}

impl Builder<'_> {
    /// Adds a row of U or F, counted from the back of U, with the stickers around it.
    fn add_line(&mut self, line: usize) {
        let size = self.grid.size();
        let last = size - 1;
        let row = FIRST + 1 + line;
        for from_left in 0..size {
            let column = FIRST + 1 + from_left;
            let depths = Depths {
                from_left,
                from_top: line.saturating_sub(size),
                from_back: line.min(last),
            };
            let face = if line < size { U } else { F };
            self.add(depths, face, Tessera::at(column, row));
            if size % 2 == 1 && from_left == size / 2 && line % size == size / 2 {
                self.mosaic.name(self.grid.name(face), column, row);
            }
            if line == 0 {
                self.add(depths, B, Tessera::at(column, FIRST));
            }
            // The piece between U and F is in a row of each, and its one sticker spans both.
            let height = if line == last { 2 } else { 1 };
            if from_left == 0 && line != size {
                self.add(depths, L, Tessera::at(FIRST, row).with_height(height));
            }
            if from_left == last && line != size {
                self.add(depths, R, Tessera::at(column + 1, row).with_height(height));
            }
        }
    }

    fn add(&mut self, depths: Depths, face: Pole, tessera: Tessera) {
        let grid = self.grid;
        let place = grid.piece(&[
            grid.layer_from(L, depths.from_left),
            grid.layer_from(U, depths.from_top),
            grid.layer_from(B, depths.from_back),
        ]);
        let facet = grid.facet(face);
        self.mosaic
            .add(tessera.showing(self.mesh.slot(Slot { place, facet })));
    }
}
