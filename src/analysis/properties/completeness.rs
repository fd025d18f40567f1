//! The completeness tags: super, real, complex and laminated. Each says that a puzzle has all of
//! some kind of piece or orientation that its grips allow.

use crate::analysis::orbits::{Census, Orbit, sorted_colours};
use crate::group::components;
use crate::puzzle::{Grip, Level, Piece, Puzzle, Symbol};
use rustc_hash::FxHashSet;

/// Where a puzzle's pieces came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSource {
    /// They were cut from a solid or a surface.
    Solid,
    /// They were given by their grips, with no geometry.
    Abstract,
}

/// Whether the level that is `played` tells apart everything in the census of all `attitudes`.
pub fn is_super(puzzle: &Puzzle, attitudes: &Census, played: &Census) -> bool {
    let mut orbits = attitudes.orbits.iter().zip(&played.orbits);
    if !orbits.all(|(whole, seen)| shows_everything(whole, seen)) {
        return false;
    }
    // Jumbling can exchange pieces of different orbits, so then no two may have the same colours.
    if played.without_jumbling && played.level == Level::Stickers {
        return all_differ_in_colour(puzzle);
    }
    true
}

fn shows_everything(whole: &Orbit, seen: &Orbit) -> bool {
    !seen.looks.any_alike() && seen.orientations.order() == whole.orientations.order()
}

fn all_differ_in_colour(puzzle: &Puzzle) -> bool {
    let mut known = FxHashSet::default();
    puzzle
        .pieces()
        .all(|piece| known.insert(sorted_colours(puzzle, piece)))
}

/// Whether the puzzle shows every piece that lies inside it.
pub fn is_real(puzzle: &Puzzle, level: Level, source: PieceSource) -> bool {
    let mut examples = puzzle.types().map(|one| puzzle.example_of(one));
    match source {
        PieceSource::Solid if level == Level::Stickers => {
            examples.all(|piece| !puzzle.stickers(piece).is_empty() || Some(piece) == puzzle.core())
        }
        PieceSource::Solid => true,
        PieceSource::Abstract => {
            is_complex(puzzle) || examples.all(|piece| has_inner_pieces(puzzle, piece))
        }
    }
}

/// Without geometry, the pieces inside a piece are those with one grip fewer. The core may be left
/// out.
fn has_inner_pieces(puzzle: &Puzzle, piece: Piece) -> bool {
    let holds = puzzle.holds(piece);
    (0..holds.len()).all(|left_out| {
        let mut inner = holds.clone();
        inner.remove(left_out);
        inner.is_empty() || puzzle.piece_holding(&inner).is_some()
    })
}

/// Whether there is a piece for every way to be on, off or mapped at each grip.
pub fn is_complex(puzzle: &Puzzle) -> bool {
    let is_on_or_off = |grip| puzzle.grip(grip).layers == Symbol::PLAIN;
    if !puzzle.blocks().is_empty() || !puzzle.grips().all(is_on_or_off) {
        return false;
    }
    // `PLAIN` counts the two ways on and off, and each multiplex map is one more way.
    let ways_at_a_grip = Symbol::PLAIN + puzzle.maps().len();
    ways_at_a_grip.checked_pow(puzzle.grip_count() as u32) == Some(puzzle.piece_count())
}

/// Whether the grips can be gathered into axes so that each twist fixes its whole axis, and the
/// pieces are every combination of the axes' layers.
pub fn is_laminated(puzzle: &Puzzle) -> bool {
    if is_complex(puzzle) {
        return true;
    }
    if !puzzle.blocks().is_empty() {
        return false;
    }
    let mut combinations: usize = 1;
    for axis in finest_axes(puzzle) {
        if !twists_fix_axis(puzzle, &axis) {
            return false;
        }
        combinations = combinations.saturating_mul(layer_count(puzzle, &axis));
    }
    combinations == puzzle.piece_count()
}

/// The grips gathered into as many axes as can be. Two grips must share an axis if pieces do not
/// combine their layers in every way.
fn finest_axes(puzzle: &Puzzle) -> Vec<Vec<Grip>> {
    let alone: Vec<usize> = puzzle
        .grips()
        .map(|grip| layer_count(puzzle, &[grip]))
        .collect();
    let axes = components(puzzle.grip_count(), |own| {
        let mut constrained = Vec::new();
        for other in (0..puzzle.grip_count()).filter(|&other| other != own) {
            let together = layer_count(puzzle, &[Grip::new(own), Grip::new(other)]);
            if together < alone[own] * alone[other] {
                constrained.push(other);
            }
        }
        constrained
    });
    let as_grips = |axis: Vec<usize>| axis.into_iter().map(Grip::new).collect();
    axes.into_iter().map(as_grips).collect()
}

/// In how many ways pieces lie on some grips, taken together as one axis.
fn layer_count(puzzle: &Puzzle, grips: &[Grip]) -> usize {
    let mut layers: FxHashSet<Vec<Symbol>> = FxHashSet::default();
    for row in puzzle.signatures().rows() {
        layers.insert(grips.iter().map(|grip| row[grip.index()]).collect());
    }
    layers.len()
}

fn twists_fix_axis(puzzle: &Puzzle, axis: &[Grip]) -> bool {
    let mut twists = axis.iter().flat_map(|&grip| puzzle.twist_generators(grip));
    twists.all(|twist| {
        axis.iter()
            .all(|&grip| puzzle.grip_image(grip, &twist) == Some(grip))
    })
}
