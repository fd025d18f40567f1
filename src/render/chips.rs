//! The chip table, which can show any grip system: a row for each place, and a column for each
//! grip.

use super::look::Look;
use crate::puzzle::{BlockGrips, Colour, Element, Grip, Piece, Puzzle};

/// One solved grip of a piece, in the column of the grip where it now points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub grip: Grip,
    pub text: String,
    /// `None` for a grip that is no facet.
    pub colour: Option<Colour>,
    /// Whether the piece's block lies across this grip's cut.
    pub bandaged: bool,
}

/// The chips of a piece, with those of its block, by column.
pub fn chip_row(look: &Look, piece: Piece) -> Vec<Option<Chip>> {
    let puzzle = look.puzzle();
    let grips = puzzle.block_grips(piece);
    let attitude = look.position.attitude(piece);
    let columns = puzzle.grips();
    columns
        .map(|column| chip(puzzle, piece, &grips, attitude, column))
        .collect()
}

/// The chip that a piece at any attitude has in one column.
pub fn chip_at(puzzle: &Puzzle, piece: Piece, attitude: &Element, column: Grip) -> Option<Chip> {
    chip(puzzle, piece, &puzzle.block_grips(piece), attitude, column)
}

fn chip(
    puzzle: &Puzzle,
    piece: Piece,
    grips: &BlockGrips,
    attitude: &Element,
    column: Grip,
) -> Option<Chip> {
    let source = puzzle.grip_source(column, attitude)?;
    let mut holds = grips.active.iter().chain(&grips.bandaged);
    let hold = holds.find(|hold| hold.grip == source);
    let mut colour = puzzle.grip_colour(source);
    if puzzle.parts().has_chosen_stickers {
        let mut stickers = puzzle.stickers(piece).iter();
        colour = colour.filter(|_| {
            stickers.any(|sticker| puzzle.facet_point(sticker.facet) == source.index())
        });
        if hold.is_none() && colour.is_some() {
            return Some(Chip {
                grip: source,
                text: puzzle.grip(source).name.to_lowercase(),
                colour,
                bandaged: false,
            });
        }
    }
    let &hold = hold?;
    Some(Chip {
        grip: source,
        text: puzzle.layer_name(hold) + puzzle.map_mark(hold),
        colour,
        bandaged: grips.bandaged.contains(&hold),
    })
}
