//! The 3-cycles that a search has found so far.

use super::alphabet::{Alphabet, Word};
use super::found::{Found, Goal};
use crate::puzzle::Position;

/// How many sequences a search gives.
const MOST_RESULTS: usize = 10;

/// Gathers 3-cycles, and tells of the good ones as they come.
pub struct Results<'a> {
    goal: &'a Goal,
    solved: &'a Position,
    /// Hears of each pure cycle that is shorter than all before it.
    tell: &'a mut dyn FnMut(&Found),
    /// The best few words, shortest first.
    shortest: Vec<Word>,
    /// Every cycle that has been in `shortest`, even if it has since been pushed out.
    all: Vec<Found>,
}

impl<'a> Results<'a> {
    pub fn new(goal: &'a Goal, solved: &'a Position, tell: &'a mut dyn FnMut(&Found)) -> Self {
        Self {
            goal,
            solved,
            tell,
            shortest: Vec::new(),
            all: Vec::new(),
        }
    }

    /// The length of the shortest cycle, once there is one.
    pub fn best_length(&self) -> Option<usize> {
        self.shortest.first().map(Vec::len)
    }

    pub fn is_full(&self) -> bool {
        self.shortest.len() == MOST_RESULTS
    }

    /// Shortens a 3-cycle, and keeps it if it is new, among the best, and nowhere blocked.
    pub fn offer(&mut self, alphabet: &Alphabet, word: Word) {
        let word = alphabet.shortened(word);
        let rank = self
            .shortest
            .partition_point(|known| known.len() <= word.len());
        if rank >= MOST_RESULTS || self.shortest.contains(&word) {
            return;
        }
        let Some(found) = Found::play(alphabet.spell(&word), self.solved, self.goal) else {
            return;
        };
        if found.is_pure() && rank == 0 {
            (self.tell)(&found);
        }
        self.all.push(found);
        self.shortest.insert(rank, word);
        self.shortest.truncate(MOST_RESULTS);
    }

    /// The best pure cycles, shortest first. If none is pure, the shortest cycle alone; a tie goes
    /// to the one that disturbs fewest pieces.
    pub fn into_best(self) -> Vec<Found> {
        let mut all = self.all;
        all.sort_by_key(|found| (found.moves.len(), found.pieces_disturbed()));
        if all.iter().any(Found::is_pure) {
            all.retain(Found::is_pure);
            all.truncate(MOST_RESULTS);
        } else {
            all.truncate(1);
        }
        all
    }
}
