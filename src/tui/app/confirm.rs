//! Asking before something is replaced.

use super::parts::App;
use super::timing;
use crate::limits::LOG_BYTES;
use crate::store::{log, read_source};
use crate::text::quoted;
use crate::tui::action::{Action, Caution, UserPath};
use crate::tui::screens::Question;
use crate::tui::state::State;
use std::path::Path;

pub fn ask_or_do(app: &mut App, caution: &Caution, action: Action) {
    match question(&app.state, caution) {
        Some(text) => app.screens.play_mut().ask(Question { text, action }),
        None => app.then(action),
    }
}

/// `None` if there is nothing to lose.
fn question(state: &State, caution: &Caution) -> Option<String> {
    match caution {
        Caution::Scrambling => leaving_question(state, "Scramble"),
        Caution::Resetting => leaving_question(state, "Reset"),
        Caution::Discarding(which) => {
            let record = timing::find_record(state, *which).ok()?;
            Some(format!("Discard the record of {}?", record.time_text()))
        }
        Caution::Overwriting(file) => overwriting_question(file),
    }
}

fn leaving_question(state: &State, verb: &str) -> Option<String> {
    let question = format!("{verb}, and leave this solve?");
    state.game().is_mid_solve().then_some(question)
}

/// A log may be saved over another without a question, but not over some other file.
fn overwriting_question(file: &UserPath) -> Option<String> {
    let metadata = file.path.metadata().ok()?;
    if !metadata.is_file() || metadata.len() == 0 || is_log(&file.path) {
        return None;
    }
    let name = quoted(&file.typed);
    Some(format!("{name} is not a log of twistty. Write over it?"))
}

fn is_log(path: &Path) -> bool {
    read_source(path, LOG_BYTES).is_ok_and(|source| log::is_log(&source))
}
