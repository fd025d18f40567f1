//! The Grips panel's list of the grips themselves, each with its twists and their keys.

use crate::keymap::{Hand, Reach};
use crate::notation::Move;
use crate::puzzle::Grip;
use crate::text::counted;
use crate::tui::state::Game;
use crate::tui::theme::Theme;
use crate::tui::widgets::hints::{Hint, HintRows};
use crate::tui::widgets::text::prefixed;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

/// The most twists that are listed for a grip.
const LISTED_TWISTS: usize = 6;
const INDENT: &str = "    ";

/// Enough lines to fill an area, from the grip that the table's cursor is on.
pub fn grip_lines(game: &Game, blocked: &[Grip], theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    let reaches = Hand::reach(game.bindings(), game.kit());
    let first = game.inspector().table_cursor().row();
    let width = usize::from(area.width).saturating_sub(INDENT.len() + 1);
    let mut lines = Vec::new();
    for grip in game.puzzle().grips().skip(first).take(area.height.into()) {
        let name = Span::raw(format!("{:<3} ", game.puzzle().grip(grip).name));
        lines.push(Line::from(vec![name, state(game, grip, blocked, theme)]));

        let twists = game.vocabulary().turns(grip).iter().take(LISTED_TWISTS);
        let hints: Vec<Hint> = twists
            .map(|twist| Hint::labelled(keys_for(twist, &reaches), twist, theme))
            .collect();
        for line in HintRows::flow(&hints, width).into_lines() {
            lines.push(prefixed(Span::raw(INDENT), line));
        }
    }
    lines
}

fn state(game: &Game, grip: Grip, blocked: &[Grip], theme: &Theme) -> Span<'static> {
    if !game.puzzle().grip(grip).axis {
        return Span::styled("stored", theme.muted);
    }
    if blocked.contains(&grip) {
        return Span::styled("axis, blocked", theme.warning);
    }
    let twists = match game.puzzle().twist_group(grip) {
        // The identity is no twist.
        Some(group) => group.order() - 1,
        None => game.vocabulary().turns(grip).len(),
    };
    let text = format!("axis, free, {}", counted(twists, "twist"));
    Span::styled(text, theme.muted)
}

/// The keys that play just this twist, or else the colon after which it can be typed.
fn keys_for(twist: &Move, reaches: &[Reach]) -> String {
    let found = reaches.iter().find(|reach| {
        reach.moves.len() == 1 && reach.moves.iter().all(|own| own.steps() == twist.steps())
    });
    match found {
        Some(reach) => reach.keys.iter().map(ToString::to_string).collect(),
        None => ":".to_owned(),
    }
}
