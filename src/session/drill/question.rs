//! What a drill shows at one time: some words, and the prompts that they stand for.

use super::lessons::Card;
use super::mode::Mode;
use crate::puzzle::{Piece, Position};

/// Only a line of the `sequence` mode has more than one prompt.
#[derive(Clone, Debug)]
pub struct Question {
    /// The text, in words that can be marked one by one. A commutator is one word.
    pub words: Vec<String>,
    /// What to play or name, in order.
    pub prompts: Vec<Prompt>,
    /// How many of the prompts are done with.
    pub answered: usize,
    /// The piece to trace.
    pub piece: Option<Piece>,
    /// The position from which the moves of the prompts are played.
    pub(super) start: Position,
}

/// One card to answer.
#[derive(Clone, Debug)]
pub struct Prompt {
    pub card: Card,
    /// The index of the word that it stands under.
    pub word: usize,
    pub is_missed: bool,
}

impl Prompt {
    pub(super) fn new(card: Card, word: usize) -> Self {
        Self {
            card,
            word,
            is_missed: false,
        }
    }
}

/// A word of a question, with the cards that play it.
pub(super) struct Word {
    pub text: String,
    pub cards: Vec<Card>,
}

impl From<Card> for Word {
    fn from(card: Card) -> Self {
        Self {
            text: card.text.clone(),
            cards: vec![card],
        }
    }
}

impl Question {
    /// A question with no words yet.
    pub(super) fn starting_at(start: Position) -> Self {
        Self {
            words: Vec::new(),
            prompts: Vec::new(),
            answered: 0,
            piece: None,
            start,
        }
    }

    pub(super) fn push(&mut self, word: Word) {
        for card in word.cards {
            self.prompts.push(Prompt::new(card, self.words.len()));
        }
        self.words.push(word.text);
    }

    /// The position to show at first. A move that is to be named has been played.
    pub(super) fn opening_position(&self, mode: Mode) -> Position {
        if mode != Mode::Name {
            return self.start.clone();
        }
        let played = self.prompts[0].card.moves.play(&self.start);
        played.expect("a card is drawn only if it can be played")
    }

    /// The prompt to answer next, unless all are done with.
    pub(super) fn current(&self) -> Option<&Prompt> {
        self.prompts.get(self.answered)
    }

    pub(super) fn last_card(&self) -> Option<&Card> {
        self.prompts.last().map(|prompt| &prompt.card)
    }
}
