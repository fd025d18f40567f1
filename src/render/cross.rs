//! Where the faces of a cube lie when it is unfolded into a cross.

use super::tile_spans::{Corner, Span};
use crate::model::Pole;

pub(super) const R: Pole = Pole::positive(0);
pub(super) const U: Pole = Pole::positive(1);
pub(super) const F: Pole = Pole::positive(2);
pub(super) const L: Pole = R.opposite();
pub(super) const D: Pole = U.opposite();
pub(super) const B: Pole = F.opposite();

/// A cell of a cube, which in three dimensions is a face, and which way it lies on the page. A cell
/// is named by its pole, the end of the axis that it lies on.
#[derive(Clone, Copy)]
pub(super) struct Facing {
    pub cell: Pole,
    /// The cell that is beyond its right edge.
    pub right: Pole,
    /// The cell that is beyond its bottom edge.
    pub down: Pole,
}

/// A tile of a cross.
pub(super) struct Arm {
    pub facing: Facing,
    pub column: usize,
    pub row: usize,
}

impl Arm {
    pub const fn new(cell: Pole, right: Pole, down: Pole, column: usize, row: usize) -> Self {
        let facing = Facing { cell, right, down };
        Self {
            facing,
            column,
            row,
        }
    }

    /// Its corner, in a cross of tiles with `side` stickers.
    pub fn corner(&self, side: usize) -> Corner {
        Corner {
            left: Span::past_tiles(self.column, side),
            top: Span::past_tiles(self.row, side),
        }
    }
}

/// Each face, with those to its right and below it on the cube, and then its column and row.
///
/// ```text
///   U
/// L F R B
///   D
/// ```
pub(super) const CROSS: [Arm; 6] = [
    Arm::new(U, R, F, 1, 0),
    Arm::new(L, F, D, 0, 1),
    Arm::new(F, R, D, 1, 1),
    Arm::new(R, B, D, 2, 1),
    Arm::new(B, L, D, 3, 1),
    Arm::new(D, R, B, 1, 2),
];
