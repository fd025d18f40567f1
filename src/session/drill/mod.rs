//! The notation trainer. A drill has a puzzle of its own, so it never touches a solve.

mod lessons;
mod progress;
mod questions;

pub use lessons::{Card, Lesson, lessons};
pub use progress::{Answer, Progress};
pub use questions::Question;

use crate::catalog::Kit;
use crate::group::Random;
use crate::notation::{Sequence, parse_piece};
use crate::puzzle::{Level, Piece, Position};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Read,
    Name,
    Sequence,
    Algorithms,
    Trace,
}

impl Mode {
    /// Each mode with its name and what it asks.
    pub const ALL: [(Self, &str, &str); 5] = [
        (Self::Read, "read", "See a move, and press its keys"),
        (Self::Name, "name", "See the puzzle turn, and type the move"),
        (
            Self::Sequence,
            "sequence",
            "Play a line of moves, like a typing test",
        ),
        (
            Self::Algorithms,
            "algorithms",
            "Solve the case of a named algorithm",
        ),
        (
            Self::Trace,
            "trace",
            "Follow a piece, and type where it ends up",
        ),
    ];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::ALL
            .iter()
            .find(|mode| mode.1.eq_ignore_ascii_case(name));
        found
            .map(|mode| mode.0)
            .ok_or_else(|| crate::text::unknown("mode", name, Self::ALL.map(|mode| mode.1)))
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether answers are typed rather than played.
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Name | Self::Trace)
    }
}

/// What a drill is made from.
pub struct Plan {
    pub id: String,
    pub mode: Mode,
    pub lesson: Lesson,
    pub algorithms: Vec<(String, Sequence)>,
    pub progress: Progress,
    pub seed: u64,
    pub count: usize,
}

pub struct Drill {
    pub kit: Arc<Kit>,
    pub mode: Mode,
    pub lesson: Lesson,
    pub level: Level,
    pub state: Position,
    /// The state before the move to name, or at the start of an algorithm's case.
    pub before: Position,
    pub question: Question,
    pub progress: Progress,
    /// Prompts that are done with, how many there are, and how many were right the first time.
    pub asked: usize,
    pub count: usize,
    pub score: usize,
    /// When the prompt appeared.
    pub asked_at: u64,
    /// When the first answer came, and the last.
    timed: Option<(u64, u64)>,
    /// What to say of the last answer, and whether it was right.
    pub verdict: Option<(String, bool)>,
    /// First answers that the caller has not yet taken to store.
    pub unsaved: Vec<Answer>,
    id: String,
    algorithms: Vec<(String, Sequence)>,
    random: Random,
}

impl Drill {
    pub fn new(kit: Arc<Kit>, level: Level, plan: Plan, now: u64) -> Result<Self, &'static str> {
        let Plan {
            id,
            mode,
            lesson,
            algorithms,
            progress,
            seed,
            count,
        } = plan;

        let (state, question, random) =
            (kit.solved().clone(), Question::default(), Random::new(seed));
        let (before, unsaved, count) = (state.clone(), Vec::new(), count.max(1));
        let mut drill = Self {
            kit,
            mode,
            lesson,
            level,
            state,
            before,
            question,
            progress,
            count,
            unsaved,
            id,
            algorithms,
            random,
            asked: 0,
            score: 0,
            asked_at: now,
            timed: None,
            verdict: None,
        };
        drill.question = drill
            .next_question()
            .ok_or("there is nothing to ask in this mode: no move or listed algorithm leaves the puzzle unsolved")?;
        Ok(drill)
    }

    pub fn is_over(&self) -> bool {
        self.asked >= self.count
    }

    /// The card that is being asked, unless the drill is over.
    pub fn card(&self) -> Option<&Card> {
        self.question
            .cards
            .get(self.question.place)
            .map(|card| &card.0)
            .filter(|_| !self.is_over())
    }

    pub fn was_missed(&self) -> bool {
        self.question.missed.get(self.question.place) == Some(&true)
    }

    /// Prompts a second, from the first answer to the last.
    pub fn pace(&self) -> Option<f64> {
        self.timed
            .filter(|(first, last)| last > first)
            .map(|(first, last)| (self.asked.max(1) - 1) as f64 * 1000.0 / (last - first) as f64)
    }

    /// Whether two sequences do the same from `state`, however they are spelled.
    fn same(&self, state: &Position, a: &Sequence, b: &Sequence) -> bool {
        a.play(state)
            .is_ok_and(|first| b.play(state).is_ok_and(|second| first == second))
    }

    /// Takes moves from the keys, and tells whether the puzzle turned.
    pub fn play(&mut self, moves: &Sequence, now: u64) -> bool {
        let Some(card) = self.card().cloned() else {
            return false;
        };
        if self.mode != Mode::Algorithms && !self.same(&self.state.clone(), moves, &card.moves) {
            self.wrong(Some(moves.to_string()), format!("That was {moves}"), now);
            return false;
        }
        let played = moves.play(&self.state).map(|next| self.state = next);
        self.verdict = played
            .clone()
            .err()
            .map(|refusal| (refusal.to_string(), false));
        if self.mode != Mode::Algorithms || self.state.is_solved(self.level) {
            self.verdict = Some((
                if card.keys.is_empty() {
                    format!("{}: {}", card.text, card.moves)
                } else {
                    card.text
                },
                true,
            ));
            self.right(now);
        }
        played.is_ok()
    }

    /// The right answer in words. For a traced piece, the puzzle now shows it too.
    fn reveal(&mut self, card: &Card) -> (String, Option<Piece>) {
        let (Some(piece), Ok(end)) = (self.question.piece, card.moves.play(self.kit.solved()))
        else {
            return (
                format!(
                    "{} {}",
                    if self.mode == Mode::Name {
                        "It was"
                    } else {
                        "Play"
                    },
                    card.moves
                ),
                None,
            );
        };
        let (there, puzzle) = (end.place(piece).unwrap_or(piece), self.kit.puzzle());
        self.state = end;
        (
            format!(
                "{} takes {} to {}",
                card.moves,
                puzzle.piece_name(piece),
                puzzle.piece_name(there)
            ),
            Some(there),
        )
    }

    /// Takes a typed answer. Text that cannot be read is no answer, and costs nothing.
    pub fn answer(&mut self, text: &str, now: u64) -> Result<(), String> {
        let Some(card) = self.card().cloned() else {
            return Ok(());
        };
        let place = (self.mode == Mode::Trace)
            .then(|| parse_piece(self.kit.puzzle(), text))
            .transpose()?;
        let moves = self
            .kit
            .vocabulary()
            .parse(if place.is_some() { "" } else { text })
            .map_err(|fault| fault.to_string())?;
        let (truth, there) = self.reveal(&card);
        if place.map_or_else(
            || self.same(&self.before.clone(), &moves, &card.moves),
            |place| Some(place) == there,
        ) {
            self.verdict = Some((truth, true));
            self.right(now);
        } else {
            let given = place.map_or_else(
                || moves.to_string(),
                |place| self.kit.puzzle().piece_name(place),
            );
            self.wrong(
                Some(given.clone()),
                format!("Not {given}. {truth}: type it to go on"),
                now,
            );
        }
        Ok(())
    }

    /// The first time, shows the answer and sets an algorithm's case up again. The second time, skips the prompt.
    pub fn give_up(&mut self, now: u64) {
        let Some(card) = self.card().cloned() else {
            return;
        };
        if self.mode == Mode::Algorithms {
            self.state = self.before.clone();
        }
        let (truth, _) = self.reveal(&card);
        if self.was_missed() {
            self.right(now)
        } else {
            self.wrong(None, truth, now)
        }
    }

    fn record(&mut self, correct: bool, given: Option<String>, now: u64) {
        let Some(prompt) = self
            .card()
            .filter(|_| !self.was_missed())
            .map(|card| card.text.clone())
        else {
            return;
        };
        let prompt = if self.mode == Mode::Trace {
            "trace".to_owned()
        } else {
            prompt
        };
        let answer = Answer {
            drill: self.id.clone(),
            mode: self.mode,
            prompt,
            correct,
            millis: now - self.asked_at,
            given,
        };
        self.score += usize::from(correct);
        self.progress.add(&answer);
        self.unsaved.push(answer);
    }

    fn wrong(&mut self, given: Option<String>, verdict: String, now: u64) {
        self.record(false, given, now);
        self.question.missed[self.question.place] = true;
        self.verdict = Some((verdict, false));
    }

    fn right(&mut self, now: u64) {
        self.record(true, None, now);
        self.timed = Some((self.timed.map_or(now, |timed| timed.0), now));
        (self.asked, self.asked_at) = (self.asked + 1, now);
        self.question.place += 1;
        if self.question.place == self.question.cards.len() && !self.is_over() {
            match self.next_question() {
                Some(question) => self.question = question,
                None => self.count = self.asked,
            }
        }
    }
}
