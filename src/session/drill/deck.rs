//! Drawing cards from a lesson at random, so that slow and missed moves come up more often.
//!
//! A card is a move to ask for, with the keys that play it.

use super::lessons::{Card, Lesson};
use super::progress::Progress;
use super::question::Word;
use crate::group::Random;
use crate::notation::Move;
use crate::puzzle::Position;

/// How many times as often a lesson's new cards come up.
const NEW_CARD_FACTOR: usize = 2;

/// Each `draw` method draws only cards that can be played from the position that it is given, and
/// plays them on that position.
pub struct Deck<'a> {
    pub lesson: &'a Lesson,
    pub progress: &'a Progress,
    pub random: &'a mut Random,
}

/// A card, and how likely it is to be drawn.
struct Candidate<'a> {
    card: &'a Card,
    weight: usize,
}

impl<'a> Deck<'a> {
    /// Any card, avoiding the move that came last unless it is the only one.
    pub fn draw_after(&mut self, position: &mut Position, last: Option<&Card>) -> Option<Card> {
        let is_another = |card: &Card| last.is_none_or(|last| move_name(last) != move_name(card));
        self.draw(position, is_another)
            .or_else(|| self.draw(position, |_| true))
    }

    /// A commutator `[A, B]`, which is `A B A' B'`, or a conjugate `[A: B]`, which is `A B A'`.
    /// `None` unless the inverses that it needs are cards too.
    pub fn draw_bracket(&mut self, position: &mut Position) -> Option<Word> {
        let mut trial = position.clone();
        let first = self.draw_after(&mut trial, None)?;
        let second = self.draw_after(&mut trial, Some(&first))?;
        let is_commutator = self.two_times_in_three();

        let first_undone = self.draw_inverse(&mut trial, &first)?;
        let word = if is_commutator {
            let second_undone = self.draw_inverse(&mut trial, &second)?;
            Word {
                text: format!("[{}, {}]", first.text, second.text),
                cards: vec![first, second, first_undone, second_undone],
            }
        } else {
            Word {
                text: format!("[{}: {}]", first.text, second.text),
                cards: vec![first, second, first_undone],
            }
        };
        *position = trial;
        Some(word)
    }

    pub fn two_times_in_three(&mut self) -> bool {
        self.random.below(3) > 0
    }

    fn draw_inverse(&mut self, position: &mut Position, card: &Card) -> Option<Card> {
        let inverse = card.moves.inverse().to_string();
        self.draw(position, |other| other.text == inverse)
    }

    fn draw(&mut self, position: &mut Position, is_wanted: impl Fn(&Card) -> bool) -> Option<Card> {
        let mut candidates = self.candidates();
        candidates.retain(|candidate| is_wanted(candidate.card));
        while !candidates.is_empty() {
            let card = candidates.remove(self.choose(&candidates)).card;
            if let Ok(next) = card.moves.play(position) {
                *position = next;
                return Some(card.clone());
            }
        }
        None
    }

    fn candidates(&self) -> Vec<Candidate<'a>> {
        let mut candidates = Vec::new();
        for (index, card) in self.lesson.cards.iter().enumerate() {
            let mut weight = self.progress.need(&card.text);
            if index >= self.lesson.revised {
                weight *= NEW_CARD_FACTOR;
            }
            candidates.push(Candidate { card, weight });
        }
        candidates
    }

    /// The index of a random candidate, each as likely as its weight. There must be at least one.
    fn choose(&mut self, candidates: &[Candidate]) -> usize {
        let total = candidates.iter().map(|candidate| candidate.weight).sum();
        let mut ticket = self.random.below(total);
        let mut index = 0;
        while ticket >= candidates[index].weight {
            ticket -= candidates[index].weight;
            index += 1;
        }
        index
    }
}

/// The name of a card's first move, without its power.
fn move_name(card: &Card) -> Option<&str> {
    card.moves.get(0).map(Move::name)
}
