//! A cube's cross with the same pattern of pieces on each face, which is how imaginary pieces are
//! drawn.
//!
//! Each word of a pattern names the other grips of a piece: N, E, S and W beside the face, and O
//! opposite it. `*` is the piece with the face's grip alone, and `.` a gap.

use super::cross::{CROSS, Facing};
use super::figure::Figure;
use super::tiles::{Tile, Tiles, Tiling};
use crate::geometry::Vec3;
use crate::limits;
use crate::model::{Form, Patch, Pole, Slot};
use crate::puzzle::{Facet, Grip, Hold, Map, Puzzle};
use crate::text::quoted;

/// Patterns are drawn on an ordinary cube.
const DIMENSIONS: usize = 3;

/// Why a pattern cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("a pattern is a square of words, at most {} on a side", limits::PATTERN_SIDE.max)]
    NotSquare,
    #[error("{} in a pattern is none of N, E, S, W, O, `*` and `.`", quoted(&.0.to_string()))]
    UnknownLetter(char),
    #[error("no piece has the grips `{word}` of this pattern")]
    NoPiece { word: String },
}

/// Lays out a pattern. `grips` are the puzzle's R, U, F, L, D and B, each of which must also be its
/// facet, and the pieces drawn are those that hold them through the multiplex map `map`, if one is
/// given.
pub fn pattern_figure(
    pattern: &str,
    puzzle: &Puzzle,
    grips: &[Grip],
    map: Option<Map>,
) -> Result<Figure, PatternError> {
    let rows = read_square(pattern)?;
    let cube = Cube { puzzle, grips, map };
    let mut net = Tiles::new(rows.len(), Tiling::Faces);
    for arm in &CROSS {
        let mut slots = Vec::new();
        for word in rows.iter().flatten() {
            slots.push(cube.slot(arm.facing, word)?);
        }
        net.tiles.push(Tile {
            corner: arm.corner(rows.len()),
            slots,
            name: Some(puzzle.grip(cube.grip(arm.facing.cell)).name.clone()),
            has_plate: false,
        });
    }
    Ok(Figure::Tiles(net))
}

/// The same pattern on the faces of the cube that reaches from -1 to 1.
pub fn pattern_patches(
    pattern: &str,
    puzzle: &Puzzle,
    grips: &[Grip],
    map: Option<Map>,
) -> Result<Vec<Patch>, PatternError> {
    let rows = read_square(pattern)?;
    let cube = Cube { puzzle, grips, map };
    let mut patches = Vec::new();
    for arm in &CROSS {
        for (row, words) in rows.iter().enumerate() {
            for (column, word) in words.iter().enumerate() {
                let form = square_on(arm.facing, column, row, rows.len());
                patches.extend(
                    cube.slot(arm.facing, word)?
                        .map(|slot| Patch { slot, form }),
                );
            }
        }
    }
    Ok(patches)
}

/// One square of a face that has `side` of them along each edge.
fn square_on(facing: Facing, column: usize, row: usize, side: usize) -> Form {
    let right = facing.right.direction();
    let down = facing.down.direction();
    let step = 2.0 / side as f64;
    let face_corner = facing.cell.direction() - right - down;
    let corner = face_corner + (right * column as f64 + down * row as f64) * step;
    let offsets = [Vec3::ZERO, down, down + right, right];
    Form::polygon(offsets.map(|offset| corner + offset * step).to_vec())
}

fn read_square(pattern: &str) -> Result<Vec<Vec<&str>>, PatternError> {
    let rows: Vec<Vec<&str>> = pattern
        .lines()
        .map(|row| row.split_whitespace().collect::<Vec<_>>())
        .filter(|row| !row.is_empty())
        .collect();
    let side = rows.len();
    let is_square = side > 0 && rows.iter().all(|row| row.len() == side);
    if !is_square || limits::PATTERN_SIDE.check(side).is_err() {
        return Err(PatternError::NotSquare);
    }
    Ok(rows)
}

/// The part of a puzzle that a pattern is drawn on.
struct Cube<'a> {
    puzzle: &'a Puzzle,
    grips: &'a [Grip],
    map: Option<Map>,
}

impl Cube<'_> {
    fn grip(&self, pole: Pole) -> Grip {
        self.grips[pole.index(DIMENSIONS)]
    }

    fn hold(&self, pole: Pole) -> Hold {
        Hold {
            grip: self.grip(pole),
            layer: 0,
            map: self.map,
        }
    }

    /// The slot that a word stands for on a face. `None` for a gap.
    fn slot(&self, facing: Facing, word: &str) -> Result<Option<Slot>, PatternError> {
        if word == "." {
            return Ok(None);
        }
        let mut holds = vec![self.hold(facing.cell)];
        for letter in word.chars() {
            holds.push(self.hold(pole_of(letter, facing)?));
        }
        let Some(place) = self.puzzle.piece_holding(&holds) else {
            let word = word.to_owned();
            return Err(PatternError::NoPiece { word });
        };
        let facet = Facet::new(self.grip(facing.cell).index());
        Ok(Some(Slot { place, facet }))
    }
}

/// The face of the cube that a letter means on this face.
fn pole_of(letter: char, facing: Facing) -> Result<Pole, PatternError> {
    match letter {
        'N' => Ok(facing.down.opposite()),
        'E' => Ok(facing.right),
        'S' => Ok(facing.down),
        'W' => Ok(facing.right.opposite()),
        'O' => Ok(facing.cell.opposite()),
        '*' => Ok(facing.cell),
        _ => Err(PatternError::UnknownLetter(letter)),
    }
}
