//! The moves that a user's keys make, in steps of rising difficulty.

use super::Progress;
use crate::catalog::Kit;
use crate::keymap::{Bindings, Hand, Key};
use crate::notation::Sequence;
use crate::puzzle::{Mask, Step};

/// A move, or what one key plays, and the keys for it.
#[derive(Clone, Debug)]
pub struct Card {
    pub text: String,
    pub moves: Sequence,
    pub keys: Vec<Key>,
}

/// A lesson has the cards of those before it, and some more.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub name: String,
    pub cards: Vec<Card>,
    /// Where the new cards start.
    pub new: usize,
    /// Whether sequences hold commutators and conjugates, unexpanded.
    pub brackets: bool,
}

pub fn lessons(kit: &Kit, bindings: &Bindings) -> Vec<Lesson> {
    let mut steps = indexmap::IndexMap::<String, Vec<Card>>::new();
    ["Faces", "Primes", "Wide moves and slices"]
        .iter()
        .for_each(|name| _ = steps.insert((*name).to_owned(), Vec::new()));
    let mut rotations = Vec::new();
    for reach in Hand::reach(bindings, kit) {
        let card = Card {
            text: reach.moves.to_string(),
            moves: reach.moves,
            keys: reach.keys,
        };
        let Some(first) = card.moves.get(0).filter(|_| {
            steps
                .values()
                .flatten()
                .chain(&rotations)
                .all(|known| known.text != card.text)
        }) else {
            continue;
        };
        let face = |grip, layers: Mask| {
            first.name() == kit.puzzle().grip(grip).name
                || layers == Mask::OUTER && kit.puzzle().grip(grip).shallow == 1
        };
        let name = match (first.steps(), card.keys.len()) {
            _ if card
                .moves
                .iter()
                .all(|turn| kit.vocabulary().is_rotation(turn)) =>
            {
                rotations.push(card);
                continue;
            }
            ([Step::Twist { grip, .. }], 2) => {
                format!("Twists of {}", kit.puzzle().grip(*grip).name)
            }
            ([Step::Twist { grip, layers, .. }], _)
                if face(*grip, *layers) && card.moves.len() == 1 =>
            {
                if first.power() > 0 { "Faces" } else { "Primes" }.to_owned()
            }
            _ if card.moves.len() > 1 => "Sequences on one key".to_owned(),
            _ => "Wide moves and slices".to_owned(),
        };
        steps.entry(name).or_default().push(card);
    }
    steps.insert("Rotations".to_owned(), rotations);
    let mut lessons: Vec<Lesson> = Vec::new();
    for (name, new) in steps.into_iter().filter(|step| !step.1.is_empty()) {
        let known = lessons.last().map_or(Vec::new(), |last| last.cards.clone());
        lessons.push(Lesson {
            name,
            new: known.len(),
            cards: [known, new].concat(),
            brackets: false,
        });
    }
    let last = lessons.last().map(|last| Lesson {
        name: "Commutators and conjugates".to_owned(),
        new: 0,
        brackets: true,
        cards: last.cards.clone(),
    });
    lessons.into_iter().chain(last).collect()
}

impl Lesson {
    /// Whether each new card has been answered right three times, and mostly right.
    pub fn is_learnt(&self, progress: &Progress) -> bool {
        let learnt = |card: &Card| {
            progress
                .of(&card.text)
                .is_some_and(|tally| tally.correct >= 3 && tally.correct * 5 >= tally.attempts * 4)
        };
        !self.brackets && self.cards[self.new..].iter().all(learnt)
    }
}
