//! A puzzle with its vocabulary.

use crate::notation::Vocabulary;
use crate::puzzle::{Position, Puzzle};
use std::sync::Arc;

#[derive(Debug)]
pub struct Model {
    vocabulary: Vocabulary,
    solved: Position,
}

impl Model {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let solved = Position::solved(vocabulary.puzzle().clone());
        Self { vocabulary, solved }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.vocabulary.puzzle()
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn solved(&self) -> &Position {
        &self.solved
    }
}
