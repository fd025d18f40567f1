//! How many of the pieces and orientations that a grip system allows a puzzle has.

use crate::analysis::mimicry::colours;
use crate::analysis::{Census, Orbit};
use crate::group::components;
use crate::puzzle::{Grip, Level, Piece, Puzzle};
use rustc_hash::FxHashSet;

/// Whether the level that is `played` tells apart everything in the census of `all` attitudes.
pub fn is_super(puzzle: &Puzzle, all: &Census, played: &Census) -> bool {
    let shown = |(all, seen): (&Orbit, &Orbit)| {
        !seen.has_look_alikes() && seen.orientations.order() == all.orientations.order()
    };
    // Jumbling can exchange pieces of different orbits, so then no two may have the same colours.
    let jumbled = all.without_jumbling && played.level == Level::Stickers;
    let looks = || {
        puzzle
            .pieces()
            .map(|piece| colours(puzzle, piece))
            .collect::<FxHashSet<_>>()
            .len()
    };
    all.orbits.iter().zip(&played.orbits).all(shown)
        && (!jumbled || looks() == puzzle.piece_count())
}

pub fn is_real(puzzle: &Puzzle, level: Level, solid: bool) -> bool {
    let mut examples = puzzle.type_infos().iter().map(|kind| kind.pieces[0]);
    if solid {
        return level != Level::Stickers
            || examples
                .all(|piece| !puzzle.stickers(piece).is_empty() || Some(piece) == puzzle.core());
    }
    // Without geometry, the pieces inside a piece are those with one grip fewer.
    let inner = |piece: Piece, left_out: usize| {
        let mut holds = puzzle.holds(piece);
        holds.remove(left_out);
        holds.is_empty() || puzzle.piece_holding(&holds).is_some()
    };
    is_complex(puzzle)
        || examples
            .all(|piece| (0..puzzle.holds(piece).len()).all(|left_out| inner(piece, left_out)))
}

pub fn is_complex(puzzle: &Puzzle) -> bool {
    let plain =
        puzzle.blocks().is_empty() && puzzle.grips().all(|grip| puzzle.grip(grip).layers == 2);
    plain
        && (2 + puzzle.maps().len()).checked_pow(puzzle.grip_count() as u32)
            == Some(puzzle.piece_count())
}

/// Grips that constrain each other must share an axis. The puzzle is laminated if each twist fixes its whole axis,
/// and the pieces are every combination of the axes' layers.
pub fn is_laminated(puzzle: &Puzzle) -> bool {
    let layers = |grips: &[usize]| {
        let pack =
            |row: &[crate::puzzle::Symbol]| grips.iter().map(|&grip| row[grip]).collect::<Vec<_>>();
        puzzle
            .signatures()
            .rows()
            .map(pack)
            .collect::<FxHashSet<_>>()
            .len()
    };
    let alone: Vec<usize> = (0..puzzle.grip_count())
        .map(|grip| layers(&[grip]))
        .collect();
    let axes = components(alone.len(), |a| {
        (0..alone.len())
            .filter(|&b| a != b && layers(&[a, b]) < alone[a] * alone[b])
            .collect::<Vec<_>>()
    });
    let fixed = |axis: &Vec<usize>| {
        let twists = axis
            .iter()
            .flat_map(|&grip| puzzle.twist_generators(Grip::new(grip)));
        twists.into_iter().all(|twist| {
            axis.iter()
                .all(|&grip| puzzle.point_image(grip, &twist) == Some(grip))
        })
    };
    let combinations = axes
        .iter()
        .fold(1, |count: usize, axis| count.saturating_mul(layers(axis)));
    puzzle.blocks().is_empty() && axes.iter().all(fixed) && combinations == puzzle.piece_count()
}
