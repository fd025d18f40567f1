//! The list of a puzzle's past solves, to carry one on or to review it.

use super::content::{ChoiceKey, Content, POINTER_WIDTH, choice_action};

use crate::keymap::{Code, Key};
use crate::session::format_time;
use crate::store::{StoreError, Summary, local_date};
use crate::text::counted;
use crate::tui::action::{Action, FileAction, ListedSolve, Which};
use crate::tui::theme::Theme;
use crate::tui::widgets::wrapped;
use ratatui::style::Style;

/// Each acts on a solve's number.
const KEYS: [ChoiceKey<usize>; 2] = [
    ChoiceKey {
        code: Code::Enter,
        what: "carry it on",
        action: |&number| FileAction::Restore(Which::Number(number)).into(),
    },
    ChoiceKey {
        code: Code::Char('r'),
        what: "review it",
        action: |&number| FileAction::ReviewPast(number).into(),
    },
];

/// A line for each past solve.
pub struct PastSolves {
    lines: Vec<String>,
}

impl PastSolves {
    pub fn new(solves: &[ListedSolve]) -> Self {
        let mut lines = Vec::new();
        for (number, ListedSolve { past, summary }) in (1..).zip(solves) {
            let mut line = format!("{number:>3}. {} ", local_date(&past.date()));
            match summary {
                Some(Ok(summary)) => line.push_str(&describe(summary)),
                Some(Err(error)) => line.push_str(&why_unopened(error)),
                None => {}
            }
            if past.is_open {
                line.push_str(", in play");
            }
            if !past.is_saved() {
                line.push_str(", only in memory");
            }
            lines.push(line);
        }
        Self { lines }
    }

    pub fn count(&self) -> usize {
        self.lines.len()
    }

    pub fn choose(&self, key: Key, index: usize) -> Option<Action> {
        if index >= self.count() {
            return None;
        }
        let number = index + 1;
        choice_action(&KEYS, key, &number)
    }

    pub fn content(&self, theme: &Theme, width: usize) -> Content {
        let mut content = Content::titled("Past solves").with_keys(&KEYS, theme);
        for line in &self.lines {
            content.add_choice(wrapped(line, width - POINTER_WIDTH, Style::new()));
        }
        content
    }
}

fn describe(summary: &Summary) -> String {
    let state = if summary.is_finished {
        "finished"
    } else if summary.is_scrambled {
        "unfinished"
    } else {
        "no scramble"
    };
    let moves = counted(summary.moves, "move");
    let time = format_time(summary.millis);
    let mut text = format!("{moves:>12} {time:>10}  {state}");
    if let Some(line) = summary.damaged_line {
        text.push_str(&format!(", damaged at line {line}"));
    }
    text
}

fn why_unopened(error: &StoreError) -> String {
    match error {
        StoreError::Text(located) => {
            let line = located.location.line;
            format!("cannot be opened, at line {line}: {}", located.message())
        }
        _ => error.brief(),
    }
}
