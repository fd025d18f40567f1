//! The 3-cycles that a search finds, to play or to keep.

use super::content::{ChoiceKey, Content, POINTER_WIDTH, choice_action};
use crate::analysis::Found;
use crate::keymap::{Code, Key};
use crate::session::Route;
use crate::tui::action::{Action, MacroAction, PlayAction};
use crate::tui::state::{CycleSearch, Game, JobKind, State};
use crate::tui::theme::Theme;
use crate::tui::widgets::wrapped;
use ratatui::style::Style;

const KEYS: [ChoiceKey<Found>; 2] = [
    ChoiceKey {
        code: Code::Enter,
        what: "play it",
        action: |found| PlayAction::Moves(Route::Typed, found.moves.clone()).into(),
    },
    ChoiceKey {
        code: Code::Char('m'),
        what: "keep it as a macro",
        action: keep,
    },
];

fn keep(found: &Found) -> Action {
    let define = MacroAction::Define {
        name: None,
        notation: found.moves.to_string(),
        moves: found.moves.clone(),
    };
    define.into()
}

/// What has been found so far.
pub fn results(game: &Game) -> &[Found] {
    match game.findings().search().map(|search| &search.results) {
        Some(Ok(results)) => results,
        _ => &[],
    }
}

pub fn choose(key: Key, index: usize, game: &Game) -> Option<Action> {
    choice_action(&KEYS, key, results(game).get(index)?)
}

pub fn content(state: &State, theme: &Theme, width: usize) -> Content {
    let game = state.game();
    // The search goes with its game, which the end of the tour can take away.
    let Some(search) = game.findings().search() else {
        return Content::default();
    };
    let width = width - POINTER_WIDTH;
    let title = format!("3-cycles of {}", game.puzzle().type_name(search.piece_type));
    let mut content = Content::titled(title).with_keys(&KEYS, theme);
    content.rows = wrapped(&summary(state, search), width, theme.muted);
    content.add_blank();
    for found in results(game) {
        let mut text = format!("{:>2}: {}", found.moves.len(), found.moves);
        if let Some(side_effects) = found.side_effects(game.puzzle()) {
            text.push_str(&format!(" ({side_effects})"));
        }
        content.add_choice(wrapped(&text, width, Style::new()));
    }
    content
}

fn summary(state: &State, search: &CycleSearch) -> String {
    let results = match &search.results {
        Ok(results) => results,
        Err(unknown) => return format!("Nothing was found: {unknown}."),
    };
    if state.jobs().is_running(JobKind::Search) {
        return "Searching. Results appear as they are found.".to_owned();
    }
    if !results.iter().any(Found::is_pure) {
        return "No pure cycle was found. This is the shortest that is not.".to_owned();
    }
    let game = state.game();
    let ignored = game.findings().ignored().iter();
    let disturbed: Vec<&str> = ignored
        .filter(|&&other| other != search.piece_type)
        .map(|&other| game.puzzle().type_name(other))
        .collect();
    if disturbed.is_empty() {
        "Each of these changes three pieces and no other sticker.".to_owned()
    } else {
        let names = disturbed.join(", ");
        format!("Each of these changes three pieces, and perhaps {names}.")
    }
}
