//! The cells of a cube in any dimension: their order, their names, and the turns between them.
//!
//! A cell is one side of the cube: a face in three dimensions, and a whole cube in four.

use crate::limits::DIMENSIONS;
use crate::model::Pole;

pub const X: usize = 0;
pub const Y: usize = 1;
pub const Z: usize = 2;
pub const W: usize = 3;

const POSITIVE_NAMES: [&str; DIMENSIONS.max] = ["R", "U", "F", "O", "A", "Γ", "Θ", "Ξ", "Σ"];
const NEGATIVE_NAMES: [&str; DIMENSIONS.max] = ["L", "D", "B", "I", "P", "Δ", "Λ", "Π", "Φ"];

/// The cells at the positive ends of the axes, and then those at the negative ends: R U F L D B.
pub fn cells(dimensions: usize) -> impl Iterator<Item = Pole> {
    let positive = (0..dimensions).map(Pole::positive);
    positive.clone().chain(positive.map(Pole::opposite))
}

pub fn cell_name(cell: Pole) -> &'static str {
    if cell.is_positive {
        POSITIVE_NAMES[cell.axis]
    } else {
        NEGATIVE_NAMES[cell.axis]
    }
}

/// The cycle of cells in the quarter turn that takes one cell to another at right angles to it.
pub fn quarter_cycle(from: Pole, to: Pole) -> Vec<Pole> {
    vec![from, to, from.opposite(), to.opposite()]
}

/// The quarter turn that takes one axis to another.
#[derive(Clone, Copy, Debug)]
pub struct QuarterTurn {
    pub from: usize,
    pub to: usize,
}

impl QuarterTurn {
    /// Clockwise, as seen from R.
    pub const ABOUT_X: Self = Self { from: Z, to: Y };
    /// Clockwise, as seen from U.
    pub const ABOUT_Y: Self = Self { from: X, to: Z };
    /// Clockwise, as seen from F.
    pub const ABOUT_Z: Self = Self { from: Y, to: X };

    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }

    pub fn cycle(self) -> Vec<Pole> {
        quarter_cycle(Pole::positive(self.from), Pole::positive(self.to))
    }
}
