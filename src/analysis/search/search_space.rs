//! What both rounds of a search work with.

use super::alphabet::Alphabet;
use super::found::Goal;
use super::points::Points;
use super::short_words::ShortWords;
use crate::notation::Vocabulary;

/// The stickers that matter to a goal, the moves as permutations of them, and the short words in
/// those moves.
pub struct SearchSpace {
    pub points: Points,
    pub alphabet: Alphabet,
    pub words: ShortWords,
}

impl SearchSpace {
    pub fn new(vocabulary: &Vocabulary, goal: &Goal) -> Self {
        let points = Points::new(vocabulary.puzzle(), goal);
        let alphabet = Alphabet::new(vocabulary, &points);
        let words = ShortWords::new(&alphabet, points.count());
        Self {
            points,
            alphabet,
            words,
        }
    }
}
