//! Reading the name of a piece: its grips in any order, as in `UDRF`, `U BR` or `2R.U`.

use crate::puzzle::{Grip, Hold, Map, Piece, Puzzle};
use crate::text::{UnknownName, plain, quoted};

/// The name of the piece that has no grips.
const NO_GRIPS: &str = "-";

/// Why some text names no piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PieceError {
    #[error(transparent)]
    UnknownGrip(#[from] UnknownName),
    #[error("no piece has just the grips {}", quoted(text))]
    NoSuchPiece { text: String },
}

/// The piece that has exactly the grips that a text lists.
pub fn parse_piece(puzzle: &Puzzle, text: &str) -> Result<Piece, PieceError> {
    let written = read_holds(puzzle, text)?;
    let holds: Option<Vec<Hold>> = written.iter().map(WrittenHold::hold).collect();
    let piece = holds.and_then(|holds| puzzle.piece_holding(&holds));
    piece.ok_or_else(|| PieceError::NoSuchPiece {
        text: text.to_owned(),
    })
}

/// A grip as it was written. It may have a layer before it, and after it the mark of a multiplex
/// map, which says how the piece answers that grip's twists.
struct WrittenHold {
    /// Counted from 0. `None` for a number that is no layer of any axis.
    layer: Option<usize>,
    grip: Grip,
    map: Option<Map>,
}

impl WrittenHold {
    /// Reads the hold at the start of a text, and moves the text past it.
    fn read(puzzle: &Puzzle, rest: &mut &str) -> Result<Self, UnknownName> {
        // A grip's own name may start with a digit.
        let digit_count = match grip_at(puzzle, rest) {
            Some(_) => 0,
            None => rest.bytes().take_while(u8::is_ascii_digit).count(),
        };
        let (digits, from_grip) = rest.split_at(digit_count);
        let Some(grip) = grip_at(puzzle, from_grip) else {
            let word = &rest[..rest.find(is_gap).unwrap_or(rest.len())];
            return Err(UnknownName::new("grip", word, puzzle.grip_names()));
        };
        *rest = &from_grip[puzzle.grip(grip).name.len()..];
        Ok(Self {
            layer: layer_index(digits),
            grip,
            map: read_mark(puzzle, rest),
        })
    }

    fn hold(&self) -> Option<Hold> {
        Some(Hold {
            grip: self.grip,
            layer: self.layer?,
            map: self.map,
        })
    }
}

fn read_holds(puzzle: &Puzzle, text: &str) -> Result<Vec<WrittenHold>, UnknownName> {
    let text: String = text.chars().map(plain).collect();
    let mut holds = Vec::new();
    if text.trim() == NO_GRIPS {
        return Ok(holds);
    }
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        holds.push(WrittenHold::read(puzzle, &mut rest)?);
        rest = rest.trim_start_matches(is_gap);
    }
    Ok(holds)
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",.{}".contains(c)
}

/// With no number, a hold is in the outer layer.
fn layer_index(digits: &str) -> Option<usize> {
    if digits.is_empty() {
        return Some(0);
    }
    digits.parse::<usize>().ok()?.checked_sub(1)
}

/// The grip with the longest name that starts a text: spelled exactly, or else in any case.
fn grip_at(puzzle: &Puzzle, text: &str) -> Option<Grip> {
    let exact = longest_grip(puzzle, |name| text.starts_with(name));
    exact.or_else(|| longest_grip(puzzle, |name| starts_in_any_case(text, name)))
}

fn starts_in_any_case(text: &str, name: &str) -> bool {
    text.get(..name.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(name))
}

fn longest_grip(puzzle: &Puzzle, name_fits: impl Fn(&str) -> bool) -> Option<Grip> {
    puzzle
        .grips()
        .filter(|&grip| name_fits(&puzzle.grip(grip).name))
        .max_by_key(|&grip| puzzle.grip(grip).name.len())
}

/// Reads the longest mark of a multiplex map that starts a text, and moves the text past it.
fn read_mark(puzzle: &Puzzle, rest: &mut &str) -> Option<Map> {
    let maps = puzzle.maps().iter().enumerate();
    let (index, map) = maps
        .filter(|(_, map)| rest.starts_with(&map.mark))
        .max_by_key(|(_, map)| map.mark.len())?;
    *rest = &rest[map.mark.len()..];
    Some(Map::new(index))
}
