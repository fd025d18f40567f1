//! A puzzle, its vocabulary and its mesh, held together.

use super::mesh::Mesh;
use crate::notation::{Move, Vocabulary};
use crate::puzzle::{Position, Puzzle, Refusal, Turned};
use std::sync::Arc;

/// A puzzle, the names of its moves, and its shape if it has one.
#[derive(Debug)]
pub struct Model {
    vocabulary: Vocabulary,
    mesh: Option<Mesh>,
    solved: Position,
}

/// The outcome of one move.
#[cfg_attr(not(test), expect(dead_code, reason = "for animating a move"))]
pub struct Played {
    pub position: Position,
    /// The pieces that the move turned, grouped by what it turned them by.
    pub turned: Vec<Turned>,
}

impl Model {
    pub fn new(vocabulary: Vocabulary, mesh: Option<Mesh>) -> Self {
        Self {
            solved: Position::solved(vocabulary.puzzle().clone()),
            vocabulary,
            mesh,
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.vocabulary.puzzle()
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// `None` for a puzzle that is only grips and a group.
    pub fn mesh(&self) -> Option<&Mesh> {
        self.mesh.as_ref()
    }

    /// The solved position. Those that are played from it share its cache.
    pub fn solved(&self) -> &Position {
        &self.solved
    }

    /// Plays one move, and says what turned and by what.
    #[cfg_attr(not(test), expect(dead_code, reason = "for animating a move"))]
    pub fn play(from: &Position, one: &Move) -> Result<Played, Refusal> {
        let position = from.twisted(one.steps())?;
        let turned = position.turned_since(from);
        Ok(Played { position, turned })
    }
}
