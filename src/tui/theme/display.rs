//! What puzzles are drawn on.

use crate::render::{CELL_HEIGHT, CELL_WIDTH, Medium};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub medium: Medium,
    /// How many times taller a cell is than a page takes it to be, for its width.
    pub tallness: f64,
}

impl Display {
    /// Shapes keep to the cells, whatever shape those have.
    pub const CELLS: Self = Self {
        medium: Medium::Cells,
        tallness: 1.0,
    };

    pub fn of_pixels(cell_width: f64, cell_height: f64) -> Self {
        Self {
            medium: Medium::Fine,
            tallness: cell_height * CELL_WIDTH / (cell_width * CELL_HEIGHT),
        }
    }
}
