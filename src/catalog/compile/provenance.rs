//! How a puzzle's pieces came about, which says whether they could exist on a solid.

use crate::puzzle::{Grip, Piece, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// Cut from a solid or a surface in a space of this dimension.
    Cut { dimensions: usize },
    /// Made from another puzzle, as a complex or laminated one is. The pieces kept from that puzzle
    /// are the real ones, and are numbered first.
    Extended { real_pieces: usize },
    /// Only sets of grips.
    Abstract,
}

impl Provenance {
    pub fn is_cut(self) -> bool {
        matches!(self, Self::Cut { .. })
    }

    /// Whether a piece could exist on a solid. If the puzzle did not come from one, a piece counts
    /// as real unless it holds two grips of one axis, such as U and D.
    pub fn is_real(self, puzzle: &Puzzle, piece: Piece) -> bool {
        match self {
            Self::Cut { .. } => true,
            Self::Extended { real_pieces } => piece.index() < real_pieces,
            Self::Abstract => !holds_two_grips_of_one_axis(puzzle, piece),
        }
    }
}

fn holds_two_grips_of_one_axis(puzzle: &Puzzle, piece: Piece) -> bool {
    let holds = puzzle.holds(piece);
    for hold in &holds {
        for other in &holds {
            if hold != other && lies_on_axis(puzzle, other.grip, hold.grip) {
                return true;
            }
        }
    }
    false
}

/// Whether every twist on `axis` fixes `grip`.
fn lies_on_axis(puzzle: &Puzzle, grip: Grip, axis: Grip) -> bool {
    puzzle
        .twist_generators(axis)
        .iter()
        .all(|twist| puzzle.grip_image(grip, twist) == Some(grip))
}
