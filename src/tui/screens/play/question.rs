//! A question under the puzzle, and the keys that answer it.

use crate::keymap::{Code, Key};
use crate::tui::action::Action;

/// A question, and what to do if the answer is yes.
pub struct Question {
    pub topic: Topic,
    pub text: String,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A solve, a record or a file is about to give way.
    Replacing,
    /// The user wants to quit with something that is not saved.
    Leaving,
    /// Another copy of the app has the puzzle open.
    TakingOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// The key drops the question, and does what it always does.
    Other,
}

impl Question {
    pub fn answer(&self, key: Key) -> Answer {
        match key.lowercase().plain() {
            Some(Code::Enter) => Answer::Yes,
            Some(Code::Esc) => Answer::No,
            // The user did not bring this question on, and may mean a letter as a move.
            _ if self.topic == Topic::TakingOver => Answer::Other,
            Some(Code::Char('y')) => Answer::Yes,
            Some(Code::Char('n')) => Answer::No,
            _ => Answer::Other,
        }
    }

    /// Whether a yes can lose something.
    pub fn is_risky(&self) -> bool {
        self.topic != Topic::TakingOver
    }

    /// The question and its answers. Each paragraph starts a line.
    pub fn paragraphs(&self) -> Vec<String> {
        let text = self.text.clone();
        match self.topic {
            Topic::Replacing => vec![format!("{text} Enter or y: yes. Esc or n: keep it.")],
            Topic::Leaving => vec![
                text,
                "Enter, y or Ctrl+C: leave. Esc or n: stay.".to_owned(),
            ],
            Topic::TakingOver => vec![
                text,
                "Enter: take over its solve. Any other key: play a separate solve.".to_owned(),
            ],
        }
    }
}
