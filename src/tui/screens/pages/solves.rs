//! The list of a puzzle's past solves, to carry one on or to review it.

use super::content::{ChoiceKey, Content, POINTER_WIDTH, choice_action};
use crate::catalog::Kit;
use crate::keymap::{Code, Key};
use crate::session::format_time;
use crate::store::{Past, StoreError, local_date};
use crate::text::counted;
use crate::tui::action::{Action, FileAction, Which};
use crate::tui::theme::Theme;
use crate::tui::widgets::wrapped;
use ratatui::style::Style;
use std::sync::Arc;

/// The most past solves that are opened to describe them; older ones are listed by date alone.
const DESCRIBED: usize = 40;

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
    pub fn read(solves: &[Past], kit: &Arc<Kit>) -> Self {
        let mut lines = Vec::new();
        for (number, past) in (1..).zip(solves) {
            let mut line = format!("{number:>3}. {} ", local_date(&past.date()));
            if number <= DESCRIBED {
                line.push_str(&describe(past, kit));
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

fn describe(past: &Past, kit: &Arc<Kit>) -> String {
    let solve = match past.read(kit) {
        Ok(solve) => solve,
        Err(StoreError::Text(located)) => {
            return format!("cannot be opened: {}", located.message());
        }
        Err(error) => return error.brief(),
    };
    let state = if solve.is_finished() {
        "finished"
    } else if solve.scramble().is_empty() {
        "no scramble"
    } else {
        "unfinished"
    };
    let moves = counted(solve.move_count(), "move");
    // The clock of a solve that has just been read is stopped, so it says the same at any time.
    let time = format_time(solve.clock().read(0));
    let in_play = if past.is_open { ", in play" } else { "" };
    format!("{moves:>12} {time:>10}  {state}{in_play}")
}
