//! Named places in a solve, which can be returned to even after their moves are played over.
//!
//! A step is some moves that are undone together. Moves are played over when they are undone and
//! others are played in their place, which drops them from the solve's log.

use crate::notation::Sequence;
use std::sync::Arc;

/// A place to return to: some steps of the log, and then the moves that have since been undone and
/// played over.
#[derive(Clone)]
pub struct Checkpoint {
    name: String,
    steps: usize,
    /// In the order that they were cut off, which is the reverse of the order to play them in.
    branches: Vec<Branch>,
}

/// Moves that were cut from the end of the log.
#[derive(Clone)]
pub(super) struct Branch {
    /// Checkpoints that were cut off together share these.
    pub moves: Arc<Sequence>,
    /// How many of them lead towards the checkpoint.
    pub length: usize,
}

impl Checkpoint {
    pub(super) fn new(name: &str, steps: usize) -> Self {
        Self {
            name: name.to_owned(),
            steps,
            branches: Vec::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many steps of the log lead towards it.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The moves that lead on to it from those steps.
    pub fn beyond_the_log(&self) -> Sequence {
        self.branches
            .iter()
            .rev()
            .flat_map(|branch| branch.moves.iter().take(branch.length))
            .collect()
    }

    /// Notes that the log keeps only `steps` of the way here, and that `branch` is the rest.
    pub(super) fn cut_off(&mut self, steps: usize, branch: Branch) {
        self.steps = steps;
        self.branches.push(branch);
    }
}
