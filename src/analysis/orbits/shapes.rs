//! The shapes of a bandaged puzzle, and the ways from the solved shape back to it.

use crate::analysis::unknown::Unknown;
use crate::group::Listed;
use crate::limits;
use crate::puzzle::{Attitude, Engine, Piece, State, Step};
use crate::watch::Watch;

/// Which places the blocks fill. Blocks of the same form are interchangeable.
#[derive(PartialEq, Eq, Hash)]
pub struct Shape {
    /// The places of each block's pieces, sorted within blocks and between them. A piece that is
    /// out of shape has none.
    blocks: Vec<Vec<Option<Piece>>>,
}

impl Shape {
    pub fn of(engine: &Engine, state: &State) -> Self {
        let mut blocks = Vec::new();
        for block in engine.puzzle().blocks() {
            let mut places: Vec<Option<Piece>> = block
                .iter()
                .map(|&piece| engine.place(piece, state.attitude(piece)))
                .collect();
            places.sort_unstable();
            blocks.push(places);
        }
        blocks.sort_unstable();
        Self { blocks }
    }
}

/// Every shape that some twists reach.
///
/// The first way found to each shape makes a spanning tree. Every other twist closes a loop with
/// that tree, and those loops generate all the ways back to the solved shape.
pub struct ShapeGraph {
    shapes: Listed<Shape>,
    /// The first state that was found in each shape.
    pub states: Vec<State>,
    /// The attitudes that each loop gives the pieces.
    pub loops: Listed<Vec<Attitude>>,
}

impl ShapeGraph {
    pub fn explore(engine: &mut Engine, twists: &[Step], watch: Watch) -> Result<Self, Unknown> {
        let solved = engine.solved_state();
        let mut graph = Self {
            shapes: Listed::from_iter([Shape::of(engine, &solved)]),
            states: vec![solved],
            loops: Listed::default(),
        };
        let mut next = 0;
        while next < graph.states.len() {
            watch.tell("finding shapes", next, graph.states.len())?;
            for twist in twists {
                if let Ok(state) = engine.twisted(&graph.states[next], twist) {
                    graph.add(engine, state);
                }
            }
            limits::SHAPES.check(graph.states.len())?;
            limits::TABLE.check(graph.states.len() * engine.puzzle().piece_count())?;
            limits::LOOPS.check(graph.loops.len())?;
            next += 1;
        }
        Ok(graph)
    }

    /// Keeps a state if its shape is new, and otherwise the loop that it closes.
    fn add(&mut self, engine: &mut Engine, state: State) {
        let (index, is_new) = self.shapes.insert_full(Shape::of(engine, &state));
        if is_new {
            self.states.push(state);
            return;
        }
        let first = &self.states[index];
        if *first != state
            && let Some(way_back) = engine.invert(first)
            && let Some(closed) = engine.compose(&state, &way_back)
        {
            self.loops.insert(closed.attitudes().to_vec());
        }
    }
}
