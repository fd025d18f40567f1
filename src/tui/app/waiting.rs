//! While the user waits for work: what is shown, and what may happen meanwhile.

use super::parts::App;
use crate::keymap::Code;
use crate::tui::action::{Action, PlayAction, WaitNews};
use crate::tui::input::Input;
use crate::tui::screens::{Anywhere, key_for_anywhere};
use crate::tui::state::Waiting;

/// When to do an action that comes during a wait. The work may have a copy of the solve, so nothing
/// that could change the solve is done beside it.
pub enum Urgency {
    AtOnce(Action),
    Later(Action),
    /// The work is cancelled, and so is all that was put off.
    Instead(Action),
}

impl App {
    pub fn urgency(&self, action: Action) -> Urgency {
        match &action {
            Action::Tick(_) | Action::Resize(_) | Action::Graphics(_) | Action::Job(..) => {
                Urgency::AtOnce(action)
            }
            Action::Play(PlayAction::Close) => Urgency::Instead(action),
            Action::Input(input) if input.code() == Some(Code::Esc) => {
                Urgency::Instead(Action::Nothing)
            }
            // It was aimed at a screen that the work may be about to change.
            Action::Input(Input::Mouse(_)) => Urgency::AtOnce(Action::Nothing),
            Action::Input(Input::Key(key)) => match key_for_anywhere(*key, &self.state) {
                Some(Anywhere::Quit) => Urgency::Instead(action),
                Some(Anywhere::Terminal(task)) => Urgency::AtOnce(task.into()),
                None => Urgency::Later(action),
            },
            _ => Urgency::Later(action),
        }
    }
}

pub fn take_news(app: &mut App, news: WaitNews) {
    app.pointer.grab = None;
    let now = app.state.now();
    let waiting = app.state.waiting_mut();
    match news {
        WaitNews::Began(label) => {
            *waiting = Some(Waiting {
                activity: label.activity,
                if_cancelled: label.if_cancelled,
                since: now,
                progress: None,
            });
        }
        WaitNews::Progress(progress) => {
            if let Some(waiting) = waiting {
                waiting.progress = progress;
            }
        }
        WaitNews::Over => *waiting = None,
        WaitNews::Cancelled => {
            if let Some(cancelled) = waiting.take() {
                app.tell(cancelled.if_cancelled);
            }
            // These end every input, and were dropped with the work.
            app.then(Action::Conclude);
            app.then(Action::SettlePlay);
        }
    }
}
