//! The chip table, which can show any grip system: a row for each position, and a column for each grip.

use super::Look;
use crate::puzzle::{Grip, Hold, Piece};

/// One solved grip of a piece, in the column of the grip where it now points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub text: String,
    pub colour: Option<usize>,
    /// Whether the piece's block lies across this grip's cut.
    pub bandaged: bool,
}

/// The chips of a piece, with those of its block, by column.
pub fn chip_row(look: &Look, piece: Piece) -> Vec<Option<Chip>> {
    let puzzle = look.puzzle();
    let crate::puzzle::BlockGrips { active, bandaged } = puzzle.block_grips(piece);
    let chip = |column: Grip| {
        let source = look.position.source(piece, column)?;
        let hold: Hold = *active
            .iter()
            .chain(&bandaged)
            .find(|hold| hold.grip == source)?;
        let colour = puzzle.grip_colour(source).map(|colour| colour.index());
        Some(Chip {
            text: puzzle.layer_name(hold) + puzzle.map_mark(hold),
            colour,
            bandaged: bandaged.contains(&hold),
        })
    };
    puzzle.grips().map(chip).collect()
}
