//! The moves of a solve, grouped in the steps by which they are undone and redone.

use super::checkpoint::{Branch, Checkpoint};
use crate::notation::Sequence;
use std::sync::Arc;

#[derive(Clone)]
pub struct UndoHistory {
    /// The moves played, and after them those that can be redone.
    log: Sequence,
    /// Entry `i` is how many moves of the log the first `i` steps hold. Entry 0 is always 0, so
    /// there is one more entry than there are steps.
    moves_in_steps: Vec<usize>,
    /// How many steps are played.
    steps: usize,
    /// Oldest first.
    checkpoints: Vec<Checkpoint>,
}

impl UndoHistory {
    pub fn new() -> Self {
        Self {
            log: Sequence::default(),
            moves_in_steps: vec![0],
            steps: 0,
            checkpoints: Vec::new(),
        }
    }

    pub fn log(&self) -> &Sequence {
        &self.log
    }

    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// How many steps are played.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many steps there are, with those that can be redone.
    pub fn all_steps(&self) -> usize {
        self.moves_in_steps.len() - 1
    }

    /// How many moves are played.
    pub fn move_count(&self) -> usize {
        self.moves_in(self.steps)
    }

    /// How many moves the first `steps` steps hold, or all the steps if there are fewer.
    pub fn moves_in(&self, steps: usize) -> usize {
        self.moves_in_steps[steps.min(self.all_steps())]
    }

    /// The step that holds the move at a place in the log.
    pub fn step_holding(&self, place: usize) -> usize {
        self.moves_in_steps.partition_point(|&moves| moves <= place) - 1
    }

    /// The moves played, without the first `skipped`.
    pub fn moves_after(&self, skipped: usize) -> Sequence {
        self.log.slice(skipped..self.move_count())
    }

    /// Undoes or redoes until `steps` are played, or as near to that as there are steps for.
    pub fn go_to(&mut self, steps: usize) {
        self.steps = steps.min(self.all_steps());
    }

    /// Adds a step, in place of any that could have been redone.
    pub fn push(&mut self, moves: &Sequence) {
        if self.steps < self.all_steps() {
            self.branch_checkpoints();
        }
        self.log.truncate(self.move_count());
        self.moves_in_steps.truncate(self.steps + 1);

        self.log.append(moves);
        self.moves_in_steps.push(self.log.len());
        self.steps += 1;
    }

    /// Sets a checkpoint here, in place of any with the same name.
    pub fn mark(&mut self, name: &str) {
        self.checkpoints.retain(|old| old.name() != name);
        self.checkpoints.push(Checkpoint::new(name, self.steps));
    }

    /// Hands the undone moves to the checkpoints that lie among them, before the log loses them.
    fn branch_checkpoints(&mut self) {
        let played = self.move_count();
        let is_ahead = |checkpoint: &Checkpoint| checkpoint.steps() > self.steps;
        if !self.checkpoints.iter().any(is_ahead) {
            return;
        }
        let undone = Arc::new(self.log.slice(played..self.log.len()));
        for checkpoint in &mut self.checkpoints {
            if is_ahead(checkpoint) {
                let branch = Branch {
                    moves: undone.clone(),
                    length: self.moves_in_steps[checkpoint.steps()] - played,
                };
                checkpoint.cut_off(self.steps, branch);
            }
        }
    }
}
