//! The twists that leave the core still, gathered by the layer that they turn.

use crate::analysis::groups::cyclic_generator;
use crate::puzzle::{Puzzle, Slab, Step};

/// Along a line there are only two moves: forwards and back.
const MOVES_ON_A_LINE: usize = 2;

/// Generators of the twists of one layer of one axis.
pub struct TwistSet {
    pub slab: Slab,
    pub twists: Vec<Step>,
    /// How many moves these offer. Any number above `MOVES_ON_A_LINE` is kept as one more than it.
    moves: usize,
}

impl TwistSet {
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut sets = Vec::new();
        for twists in puzzle.core_twists().chunk_by(|a, b| a.slab() == b.slab()) {
            let slab = twists[0].slab().expect("a twist takes hold of a slab");
            sets.push(Self {
                slab,
                twists: twists.to_vec(),
                moves: moves_offered(puzzle, slab, twists),
            });
        }
        sets
    }
}

/// Whether some sets together offer no more than two moves, so that there is never a choice but to
/// go on or to go back.
pub fn form_a_line<'a>(sets: impl IntoIterator<Item = &'a TwistSet>) -> bool {
    let moves: usize = sets.into_iter().map(|set| set.moves).sum();
    moves <= MOVES_ON_A_LINE
}

/// One twist with its powers is two moves, or one if it is its own inverse. Anything else is more.
fn moves_offered(puzzle: &Puzzle, slab: Slab, twists: &[Step]) -> usize {
    let order = if let Some(group) = puzzle.twist_group(slab.grip)
        && cyclic_generator(group).is_some()
    {
        Some(group.order())
    } else if let [only] = twists {
        only.element().order()
    } else {
        return MOVES_ON_A_LINE + 1;
    };
    match order {
        Some(1) => 0,
        Some(2) => 1,
        // A higher order, or an infinite one.
        _ => MOVES_ON_A_LINE,
    }
}
