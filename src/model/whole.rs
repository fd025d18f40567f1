//! A puzzle, its vocabulary and its mesh, held together.

use super::mesh::Mesh;
use crate::notation::Vocabulary;
use crate::puzzle::{Position, Puzzle};
use std::sync::Arc;

/// A puzzle, the names of its moves, and its shape if it has one.
#[derive(Debug)]
pub struct Model {
    vocabulary: Vocabulary,
    mesh: Option<Mesh>,
    solved: Position,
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
}
