//! A position in words: its cycles in each type, with the turn that a piece makes on the way round.

use crate::notation::Vocabulary;
use crate::puzzle::{Element, Level, Piece, PieceType, Position, Puzzle};
use std::collections::BTreeMap;

/// The cycles of one type.
pub struct TypeCycles {
    pub piece_type: PieceType,
    /// Such as `(UR UF UL)` or `(URF)[x y]`. A suffix is how the first piece is turned when it is
    /// back: `+` for a flip, and otherwise the attitude.
    pub cycles: Vec<String>,
}

/// The cycles of each type that is not solved, with the puzzle held upright. `None` if it is out of
/// shape.
pub fn describe_cycles(
    vocabulary: &Vocabulary,
    position: &Position,
    level: Level,
) -> Option<Vec<TypeCycles>> {
    let puzzle = position.puzzle();
    let position = position.upright(level);
    let frame = puzzle.identity();
    let mut by_type: BTreeMap<PieceType, Vec<String>> = BTreeMap::new();
    for cycle in position.cycles()? {
        let is_solved = cycle
            .iter()
            .all(|&piece| position.is_piece_solved(piece, &frame, level));
        if !is_solved {
            let text = cycle_text(vocabulary, &position, &cycle, level);
            let piece_type = puzzle.type_of(cycle[0]);
            by_type.entry(piece_type).or_default().push(text);
        }
    }
    let described = by_type
        .into_iter()
        .map(|(piece_type, cycles)| TypeCycles { piece_type, cycles });
    Some(described.collect())
}

fn cycle_text(
    vocabulary: &Vocabulary,
    position: &Position,
    cycle: &[Piece],
    level: Level,
) -> String {
    let puzzle = position.puzzle();
    let mut names = Vec::new();
    // The attitude of the first piece once it has been all the way round.
    let mut lap = puzzle.identity();
    for &piece in cycle {
        names.push(puzzle.piece_name(piece));
        lap = lap.then(position.attitude(piece));
    }
    let names = names.join(" ");
    if puzzle.is_piece_solved(cycle[0], &lap, &puzzle.identity(), level) {
        format!("({names})")
    } else if is_flip(puzzle, cycle[0], &lap) {
        format!("({names})+")
    } else {
        format!("({names})[{}]", vocabulary.attitude_name(&lap))
    }
}

/// Whether a turn is the only one that a piece with several stickers can make in place. A type with
/// half as many pieces as there are attitudes has just two attitudes in each place.
fn is_flip(puzzle: &Puzzle, piece: Piece, turn: &Element) -> bool {
    let places = puzzle.pieces_of(puzzle.type_of(piece)).len();
    puzzle.stickers(piece).len() > 1
        && turn.order() == Some(2)
        && puzzle.group_order() == Some(2 * places)
}
