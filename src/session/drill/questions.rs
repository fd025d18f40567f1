//! Making up the next question of each mode.

use super::{Card, Drill, Mode};
use crate::notation::Sequence;
use crate::puzzle::{Piece, Position};

/// Moves in a line of the `sequence` mode.
const LINE: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The prompt, in words that can be marked one by one.
    pub words: Vec<String>,
    /// What to play or name, in order, each with the word that it stands under.
    pub cards: Vec<(Card, usize)>,
    /// Whether each card was missed.
    pub missed: Vec<bool>,
    pub place: usize,
    /// The piece to trace.
    pub piece: Option<Piece>,
}

impl Drill {
    /// A card that can be played from `state`, which it then is. Slow and missed moves come up more often.
    fn draw(&mut self, state: &mut Position, wanted: impl Fn(&Card) -> bool) -> Option<Card> {
        let mut cards: Vec<(&Card, usize)> = Vec::new();
        for (index, card) in self
            .lesson
            .cards
            .iter()
            .enumerate()
            .filter(|(_, card)| wanted(card))
        {
            cards.push((
                card,
                self.progress.need(&card.text) * if index >= self.lesson.new { 2 } else { 1 },
            ));
        }
        while !cards.is_empty() {
            let mut left = self.random.below(cards.iter().map(|card| card.1).sum());
            let place = cards
                .iter()
                .position(|card| left.checked_sub(card.1).map(|rest| left = rest).is_none())?;
            let (card, _) = cards.remove(place);
            if card.moves.play(state).map(|next| *state = next).is_ok() {
                return Some(card.clone());
            }
        }
        None
    }

    /// As [`Self::draw`], avoiding the move that came last unless it is the only one.
    fn draw_after(&mut self, state: &mut Position, last: Option<&Card>) -> Option<Card> {
        let name = |card: &Card| card.moves.get(0).map(|turn| turn.name().to_owned());
        self.draw(state, |card| {
            last.is_none_or(|last| name(last) != name(card))
        })
        .or_else(|| self.draw(state, |_| true))
    }

    pub(super) fn next_question(&mut self) -> Option<Question> {
        let mut question = match self.mode {
            Mode::Read | Mode::Name => self.line(1),
            Mode::Sequence => self.line(LINE.min(self.count - self.asked)),
            Mode::Algorithms => self.algorithm(),
            Mode::Trace => (0..200).find_map(|_| self.trace()),
        }?;
        question.missed = vec![false; question.cards.len()];
        if self.mode == Mode::Name {
            self.before = self.state.clone();
            question.cards[0]
                .0
                .moves
                .play(&self.state)
                .map(|next| self.state = next)
                .ok()?;
        }
        Some(question)
    }

    fn line(&mut self, length: usize) -> Option<Question> {
        let (mut question, mut state) = (Question::default(), self.state.clone());
        while question.cards.len() < length {
            let last = question
                .cards
                .last()
                .or(self.question.cards.last())
                .map(|card| card.0.clone());
            let bracket = self.lesson.brackets
                && length - question.cards.len() >= 4
                && self.random.below(3) > 0;
            let (word, cards) = match if bracket {
                self.bracket(&mut state)
            } else {
                None
            } {
                Some(found) => found,
                None => self
                    .draw_after(&mut state, last.as_ref())
                    .map(|card| (card.text.clone(), vec![card]))?,
            };
            question
                .cards
                .extend(cards.into_iter().map(|card| (card, question.words.len())));
            question.words.push(word);
        }
        Some(question)
    }

    /// A commutator or conjugate of two cards whose inverses have keys too.
    fn bracket(&mut self, state: &mut Position) -> Option<(String, Vec<Card>)> {
        let mut trial = state.clone();
        let a = self.draw_after(&mut trial, None)?;
        let b = self.draw_after(&mut trial, Some(&a))?;
        let commutator = self.random.below(3) > 0;
        let word = format!(
            "[{}{} {}]",
            a.text,
            if commutator { "," } else { ":" },
            b.text
        );
        let mut cards = vec![a, b];
        for undone in 0..=usize::from(commutator) {
            let text = cards[undone].moves.inverse().to_string();
            cards.push(self.draw(&mut trial, |card| card.text == text)?);
        }
        *state = trial;
        Some((word, cards))
    }

    /// A named algorithm, or a commutator where the puzzle has none, with the puzzle set up by its inverse.
    fn algorithm(&mut self) -> Option<Question> {
        for attempt in 0..200 {
            let fresh: Vec<&(String, Sequence)> = self
                .algorithms
                .iter()
                .filter(|own| {
                    self.algorithms.len() == 1 || Some(&own.0) != self.question.words.first()
                })
                .collect();
            let named = self.random.pick(&fresh).map(|&named| named.clone());
            let made_up = |drill: &mut Self| {
                let mut state = drill.kit.solved().clone();
                let a = drill.draw_after(&mut state, None)?;
                let text = format!(
                    "[{}, {}]",
                    a.text,
                    drill.draw_after(&mut state, Some(&a))?.text
                );
                // Where all twists commute, a single move is all there is to ask.
                Some(if attempt < 150 {
                    (text.clone(), drill.kit.vocabulary().parse(&text).ok()?)
                } else {
                    (a.text, a.moves)
                })
            };
            let (name, moves) = named.or_else(|| made_up(self))?;
            if let Some(state) = moves
                .inverse()
                .play(self.kit.solved())
                .ok()
                .filter(|state| !state.is_solved(self.level))
            {
                (self.before, self.state) = (state.clone(), state);
                let card = Card {
                    text: name.clone(),
                    moves,
                    keys: Vec::new(),
                };
                return Some(Question {
                    words: vec![name],
                    cards: vec![(card, 0)],
                    ..Question::default()
                });
            }
        }
        None
    }

    /// A few moves, and a piece that they take somewhere else.
    fn trace(&mut self) -> Option<Question> {
        self.state = self.kit.solved().clone();
        let length = 1 + (self.asked / 3).min(2) + self.random.below(2);
        let mut question = self.line(length)?;
        let moves: Sequence = question
            .cards
            .iter()
            .flat_map(|card| card.0.moves.iter())
            .collect();
        let end = moves.play(self.kit.solved()).ok()?;
        let positions = self
            .kit
            .puzzle()
            .pieces()
            .map(|piece| end.place(piece))
            .collect::<Vec<_>>();
        let moved = |piece: &Piece| {
            positions[piece.index()].is_some_and(|there| there != *piece)
                && !self.kit.puzzle().stickers(*piece).is_empty()
        };
        question.piece = Some(
            *self
                .random
                .pick(&self.kit.puzzle().pieces().filter(moved).collect::<Vec<_>>())?,
        );
        question.cards = vec![(
            Card {
                text: format!("trace {moves}"),
                moves,
                keys: Vec::new(),
            },
            0,
        )];
        Some(question)
    }
}
