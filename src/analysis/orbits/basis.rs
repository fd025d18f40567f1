//! The states that generate a puzzle's group.

use super::shapes::ShapeGraph;
use crate::analysis::unknown::Unknown;
use crate::limits;
use crate::puzzle::{Engine, Puzzle, State, Step};
use crate::watch::Watch;
use std::sync::Arc;

/// Generators of the group of a puzzle, with its core held still.
pub struct Basis {
    /// The engine that numbered the attitudes of these states.
    pub engine: Engine,
    /// The effects of the twists; or, on a bandaged puzzle, of ways from the solved shape back to
    /// it.
    pub generators: Vec<State>,
    /// For a bandaged puzzle, a state in each shape.
    pub shapes: Option<Vec<State>>,
    /// Whether twists that put pieces out of shape were left out.
    pub without_jumbling: bool,
}

impl Basis {
    pub fn new(puzzle: &Arc<Puzzle>, watch: Watch) -> Result<Self, Unknown> {
        let mut twists = puzzle.core_twists();
        limits::ANALYSED.check(twists.len() * puzzle.piece_count())?;
        let without_jumbling = puzzle.leaves_shape();
        if without_jumbling {
            // A twist by a symmetry of the whole puzzle takes cuts to cuts.
            twists.retain(|twist| puzzle.is_rotation(twist.element()));
        }

        let mut basis = Self {
            engine: Engine::new(puzzle.clone()),
            generators: Vec::new(),
            shapes: None,
            without_jumbling,
        };
        if puzzle.blocks().is_empty() {
            basis.generators = effects(&mut basis.engine, &twists);
        } else {
            let graph = ShapeGraph::explore(&mut basis.engine, &twists, watch)?;
            basis.generators = graph.loops.into_iter().map(State::new).collect();
            basis.shapes = Some(graph.states);
        }
        Ok(basis)
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.engine.puzzle()
    }
}

/// The effect of a step on the solved puzzle, if it is free there.
pub fn effect(engine: &mut Engine, step: &Step) -> Option<State> {
    engine.twisted(&engine.solved_state(), step).ok()
}

/// The effect of each step that is free on the solved puzzle.
pub fn effects(engine: &mut Engine, steps: &[Step]) -> Vec<State> {
    steps
        .iter()
        .filter_map(|step| effect(engine, step))
        .collect()
}
