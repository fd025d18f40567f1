//! The chip table, which can show any grip system: a row for each place, and a column for each
//! grip.

use super::look::Look;
use crate::puzzle::{BlockGrips, Colour, Grip, Piece};

/// One solved grip of a piece, in the column of the grip where it now points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub text: String,
    /// `None` for a grip that is no facet.
    pub colour: Option<Colour>,
    /// Whether the piece's block lies across this grip's cut.
    pub bandaged: bool,
}

/// The chips of a piece, with those of its block, by column.
pub fn chip_row(look: &Look, piece: Piece) -> Vec<Option<Chip>> {
    let grips = look.puzzle().block_grips(piece);
    look.puzzle()
        .grips()
        .map(|column| chip(look, piece, &grips, column))
        .collect()
}

fn chip(look: &Look, piece: Piece, grips: &BlockGrips, column: Grip) -> Option<Chip> {
    let puzzle = look.puzzle();
    let source = look.position.source(piece, column)?;
    let mut holds = grips.active.iter().chain(&grips.bandaged);
    let &hold = holds.find(|hold| hold.grip == source)?;
    Some(Chip {
        text: puzzle.layer_name(hold) + puzzle.map_mark(hold),
        colour: puzzle.grip_colour(source),
        bandaged: grips.bandaged.contains(&hold),
    })
}
