//! What twists that put pieces out of shape can do. Only a puzzle whose grips lie on a plane or a
//! sphere has such twists, and no other file of the analysis looks at that space.

use super::unknown::{Unknown, Verdict};
use crate::geometry::Vec3;
use crate::puzzle::{Grip, Piece, Puzzle, Space};

/// Attitudes of one piece to look through for the places that it reaches.
const MOST_ATTITUDES: usize = 600;

/// Cuts to make before giving up on a *finite splitting*: a finite set of further cuts after which
/// no move is ever blocked.
const MOST_CUTS: usize = 2_000;

/// Circles that overlap by less than this only touch.
const TOUCHING: f64 = 1e-6;

/// The places that jumbling twists can take a piece to, if no other piece is in its way.
pub fn places_by_jumbling(puzzle: &Puzzle, piece: Piece) -> Vec<Piece> {
    let Some(space) = jumbling_space(puzzle) else {
        return Vec::new();
    };
    let exploration = space.explore(piece, MOST_ATTITUDES, |_| false);
    exploration
        .attitudes
        .iter()
        .filter_map(|attitude| space.place(puzzle.signatures(), piece, attitude.motion()))
        .collect()
}

/// For a puzzle on which moves get blocked: whether no finite splitting of its pieces frees them.
pub fn jumbles(puzzle: &Puzzle) -> Verdict {
    let Some(space) = jumbling_space(puzzle) else {
        return Ok(false);
    };
    // A twist of infinite order carries a neighbouring cut to infinitely many places.
    for axis in puzzle.axes() {
        if has_endless_twist(puzzle, axis) && has_neighbour(puzzle, space, axis) {
            return Ok(true);
        }
    }
    if cuts_close_up(puzzle, space) {
        Ok(false)
    } else {
        Err(Unknown::SearchLimit)
    }
}

/// The space of a puzzle whose twists can put a piece across a cut.
fn jumbling_space(puzzle: &Puzzle) -> Option<&Space> {
    if puzzle.leaves_shape() {
        puzzle.space()
    } else {
        None
    }
}

fn has_endless_twist(puzzle: &Puzzle, axis: Grip) -> bool {
    let twists = puzzle.twist_generators(axis);
    twists.iter().any(|twist| twist.order().is_none())
}

/// Whether some piece lies both on this axis and on another.
fn has_neighbour(puzzle: &Puzzle, space: &Space, axis: Grip) -> bool {
    let mut others = puzzle.axes().filter(|&other| other != axis);
    others.any(|other| {
        let mut regions = space.regions.iter();
        regions.any(|region| region.inside[axis.index()] && region.inside[other.index()])
    })
}

/// Whether the cuts, carried along by every axis that they cross, reach only a few places. Making
/// all of those cuts is then a finite splitting. A cut is known by the middle of its circle.
fn cuts_close_up(puzzle: &Puzzle, space: &Space) -> bool {
    let mut cuts: Vec<Vec3> = puzzle
        .axes()
        .map(|axis| space.grips[axis.index()])
        .collect();
    let mut next = 0;
    while let Some(&cut) = cuts.get(next) {
        for axis in puzzle.axes().filter(|&axis| crosses(space, cut, axis)) {
            for twist in &space.twists[axis.index()] {
                let image = twist.motion().apply(cut);
                if image.find_in(&cuts).is_none() {
                    cuts.push(image);
                }
            }
        }
        if cuts.len() >= MOST_CUTS {
            return false;
        }
        next += 1;
    }
    true
}

/// Whether a cut crosses that of an axis. The circles are all of one size, and are taken to cross
/// if their middles are less than two radii apart.
fn crosses(space: &Space, cut: Vec3, axis: Grip) -> bool {
    let distance = (space.grips[axis.index()] - cut).length();
    distance < 2.0 * space.surface.reach() - TOUCHING
}
