//! What past answers say: the speed and errors of each move, what is confused with what, and the trend.

use super::Mode;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// The first answer to one prompt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    /// The same for all the answers of one drill.
    pub drill: String,
    pub mode: Mode,
    #[serde(rename = "move")]
    pub prompt: String,
    pub correct: bool,
    pub millis: u64,
    /// What was played or typed instead.
    pub given: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub attempts: usize,
    pub correct: usize,
    /// Over the correct answers.
    millis: u64,
}

impl Tally {
    fn add(&mut self, answer: &Answer) {
        self.attempts += 1;
        self.correct += usize::from(answer.correct);
        // A long pause is a break, not a slow answer.
        self.millis += if answer.correct {
            answer.millis.min(30_000)
        } else {
            0
        };
    }

    pub fn mean_millis(&self) -> Option<u64> {
        self.millis.checked_div(self.correct as u64)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub moves: IndexMap<String, Tally>,
    /// Each drill, oldest first.
    pub drills: IndexMap<String, Tally>,
    confusions: IndexMap<(String, String), usize>,
    all: Tally,
}

impl<'a> FromIterator<&'a Answer> for Progress {
    fn from_iter<I: IntoIterator<Item = &'a Answer>>(answers: I) -> Self {
        let mut progress = Self::default();
        answers.into_iter().for_each(|answer| progress.add(answer));
        progress
    }
}

impl Progress {
    pub fn add(&mut self, answer: &Answer) {
        self.moves
            .entry(answer.prompt.clone())
            .or_default()
            .add(answer);
        self.drills
            .entry(answer.drill.clone())
            .or_default()
            .add(answer);
        self.all.add(answer);
        if let Some(given) = answer.given.clone().filter(|_| answer.mode != Mode::Trace) {
            *self
                .confusions
                .entry((answer.prompt.clone(), given))
                .or_default() += 1;
        }
    }

    pub fn of(&self, prompt: &str) -> Option<&Tally> {
        self.moves.get(prompt)
    }

    /// How much practice a move needs: about 10 if it is always right at the usual speed, and up to 90.
    pub fn need(&self, prompt: &str) -> usize {
        let Some(tally) = self.of(prompt) else {
            return 25;
        };
        let speed = tally
            .mean_millis()
            .zip(self.all.mean_millis())
            .map_or(10, |(own, usual)| (10 * own / usual.max(1)).clamp(5, 30));
        speed as usize + 60 * (tally.attempts - tally.correct) / tally.attempts
    }

    /// The prompt, what was given for it, and how often; the commonest first.
    pub fn confusions(&self) -> Vec<(&str, &str, usize)> {
        let mut all: Vec<_> = self
            .confusions
            .iter()
            .map(|((prompt, given), &count)| (prompt.as_str(), given.as_str(), count))
            .collect();
        all.sort_by_key(|confusion| std::cmp::Reverse(confusion.2));
        all
    }
}
