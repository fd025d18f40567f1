//! Finished solves, and their averages by csTimer's rules.

use super::{Penalty, format_time};
use crate::notation::Metrics;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    /// When it was finished, in RFC 3339.
    pub date: String,
    /// Without any penalty.
    pub millis: u64,
    pub penalty: Penalty,
    pub scramble: String,
    pub metrics: Metrics,
    /// Whether any moves were typed on the line, or played as a macro.
    pub typed: bool,
    pub macros: bool,
    pub blind: bool,
}

impl Record {
    /// The time that counts; `None` for a DNF.
    pub fn result(&self) -> Option<u64> {
        match self.penalty {
            Penalty::None => Some(self.millis),
            Penalty::PlusTwo => Some(self.millis.saturating_add(2_000)),
            Penalty::Dnf => None,
        }
    }

    /// `12.34`, `14.34+` or `DNF(12.34)`.
    pub fn time_text(&self) -> String {
        let plus = if self.penalty == Penalty::PlusTwo {
            "+"
        } else {
            ""
        };
        self.result().map_or_else(
            || format!("DNF({})", format_time(self.millis)),
            |millis| format_time(millis) + plus,
        )
    }

    /// One line of a list of solves.
    pub fn row(&self, number: usize, date: &str) -> String {
        let (time, moves, pace) = (
            self.time_text(),
            self.metrics.stm,
            self.metrics.turns_a_second(self.millis),
        );
        format!(
            "{number:>5}. {time:>11} {moves:>5} STM {pace:>6.2} tps  {date}  {}",
            self.remarks()
        )
        .trim_end()
        .to_owned()
    }

    /// What sets it apart from a plain solve, in words.
    pub fn remarks(&self) -> String {
        let all = [
            (self.typed, "typed"),
            (self.macros, "macros"),
            (self.blind, "blindfold"),
        ];
        all.iter()
            .filter(|remark| remark.0)
            .map(|remark| remark.1)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// The mean without the best and worst 5%, rounded to hundredths. `None` for a DNF.
pub fn average(results: &[Option<u64>]) -> Option<u64> {
    let dropped = results.len().div_ceil(20);
    let mut times: Vec<u64> = results.iter().flatten().copied().collect();
    times.sort_unstable();
    let kept = times
        .get(dropped..results.len().checked_sub(dropped)?)
        .filter(|kept| !kept.is_empty())?;
    let (sum, count) = (
        kept.iter().map(|&time| u128::from(time)).sum::<u128>(),
        kept.len() as u128,
    );
    u64::try_from((sum + 5 * count) / (10 * count) * 10).ok()
}

/// A single, or an average of `size`.
#[derive(Clone, Debug)]
pub struct Summary {
    pub name: String,
    /// The latest, if there are enough solves; within that, `None` for a DNF.
    pub current: Option<Option<u64>>,
    pub best: Option<u64>,
}

impl Summary {
    pub fn of(records: &[Record]) -> [Self; 4] {
        let results: Vec<Option<u64>> = records.iter().map(Record::result).collect();
        [1, 5, 12, 100].map(|size| {
            let all: Vec<Option<u64>> = results
                .windows(size)
                .map(|run| if size == 1 { run[0] } else { average(run) })
                .collect();
            let name = if size == 1 {
                "single".to_owned()
            } else {
                format!("ao{size}")
            };
            Self {
                name,
                current: all.last().copied(),
                best: all.into_iter().flatten().min(),
            }
        })
    }

    /// A row under [`Self::HEADING`].
    pub fn row(&self) -> String {
        let current = self.current.map_or("-".to_owned(), |result| {
            result.map_or("DNF".to_owned(), format_time)
        });
        format!(
            "{:<7}{current:>10}{:>10}",
            self.name,
            self.best.map_or("-".to_owned(), format_time)
        )
    }

    pub const HEADING: &str = "           latest      best";
}
