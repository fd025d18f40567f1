//! The states that generate a puzzle's group. Where moves can be blocked, those are the ways from the solved shape
//! back to it.

use super::{Unknown, Watch};
use crate::group::Listed;
use crate::limits::{self};
use crate::puzzle::{Attitude, Engine, Piece, State, Step};

#[derive(Clone, Default)]
pub struct Basis {
    pub generators: Vec<State>,
    /// For a bandaged puzzle, a state in each shape.
    pub shapes: Option<Vec<State>>,
    /// Whether twists that put pieces out of shape were left out.
    pub without_jumbling: bool,
}

/// The effect of a step on the solved puzzle, if it is free there.
pub fn effect(engine: &mut Engine, step: &Step) -> Option<State> {
    engine.twisted(&engine.solved_state(), step).ok()
}

/// Which positions the blocks fill. Blocks of the same form are interchangeable.
pub fn shape(engine: &mut Engine, state: &State) -> Vec<Vec<Option<Piece>>> {
    let puzzle = engine.puzzle().clone();
    let filled = |block: &Vec<Piece>| {
        let mut positions: Vec<Option<Piece>> = block
            .iter()
            .map(|&piece| engine.place(piece, state.attitude(piece)))
            .collect();
        positions.sort_unstable();
        positions
    };
    let mut shape: Vec<_> = puzzle.blocks().iter().map(filled).collect();
    shape.sort_unstable();
    shape
}

impl Basis {
    pub fn new(engine: &mut Engine, watch: Watch) -> Result<Self, Unknown> {
        let puzzle = engine.puzzle().clone();
        let mut twists = puzzle.core_twists();
        crate::limits::ANALYSED.check(twists.len() * puzzle.piece_count())?;
        let without_jumbling = puzzle.leaves_shape();
        twists.retain(|twist| !without_jumbling || puzzle.is_rotation(twist.element()));
        if puzzle.blocks().is_empty() {
            let generators = twists
                .iter()
                .filter_map(|twist| effect(engine, twist))
                .collect();
            return Ok(Self {
                generators,
                shapes: None,
                without_jumbling,
            });
        }

        // Each twist that leads to a known shape closes a loop, and those loops generate all of them.
        let mut states = vec![engine.solved_state()];
        let mut shapes = Listed::from_iter([shape(engine, &states[0])]);
        let (mut loops, mut next) = (Listed::<Vec<Attitude>>::default(), 0);
        while next < states.len() {
            watch.tell("finding shapes", next, states.len())?;
            for twist in &twists {
                let Ok(state) = engine.twisted(&states[next], twist) else {
                    continue;
                };
                match shapes.insert_full(shape(engine, &state)) {
                    (_, true) => states.push(state),
                    (known, false) if states[known] != state => {
                        let closed = engine
                            .invert(&states[known])
                            .and_then(|back| engine.compose(&state, &back));
                        loops.extend(closed.map(|closed| closed.attitudes().to_vec()));
                    }
                    _ => {}
                }
            }
            limits::SHAPES.check(states.len())?;
            limits::TABLE.check(states.len() * puzzle.piece_count())?;
            crate::limits::LOOPS.check(loops.len())?;
            next += 1;
        }
        let generators = loops
            .into_iter()
            .map(|attitudes| State::new(attitudes))
            .collect();
        Ok(Self {
            generators,
            shapes: Some(states),
            without_jumbling,
        })
    }
}
