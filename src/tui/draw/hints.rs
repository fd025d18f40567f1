//! The lines that say what the keys do now.

use super::{Facts, details};
use crate::keymap::{Binding, Key, Target};
use crate::text::clip;
use crate::tui::app::App;
use crate::tui::game::Game;
use crate::tui::inspector::{Focus, ORBIT_KEYS};
use crate::tui::keyboard::label;
use crate::tui::widgets::{flow, hint, hints, wrapped};
use ratatui::text::{Line, Span};

/// The keys with some kind of action, and their labels.
fn keyed(game: &Game, wanted: &dyn Fn(&Binding) -> bool) -> Vec<(Key, String)> {
    let keys = game
        .bindings
        .iter()
        .map(|bound| (bound.key, bound.binding))
        .filter(|(_, action)| wanted(action));
    keys.filter_map(|(key, _)| {
        Some((
            key,
            label(&game.bindings, &game.hand, game.solve.kit(), key)?,
        ))
    })
    .collect()
}

/// The first few turns and the main commands.
pub fn main_keys(app: &App, width: usize) -> Vec<Line<'static>> {
    let main = ["scramble", "undo", "line", "view next"].into_iter().zip([
        "scramble",
        "undo",
        "type moves",
        "view",
    ]);
    let commands = main.filter_map(|(command, what)| {
        Some(hint(app.game.bindings.key_for(command)?, what, &app.theme))
    });
    let turns = keyed(
        &app.game,
        &|action| matches!(action, Binding::Moves(moves) if moves.len() == 1),
    );
    let turns = turns
        .into_iter()
        .take((width.saturating_sub(56) / 12 * 2).max(4))
        .map(|(key, what)| hint(key, what, &app.theme));
    flow(turns.chain(commands), "  ", width)
}

/// The lines above the log: the tour, the focused panel's keys, the pick-and-turn keys, or if there is room the main keys.
pub fn key_hints(app: &mut App, facts: &Facts, width: usize, tall: bool) -> Vec<Line<'static>> {
    if let Some(text) = crate::tui::tour::text(app) {
        // Its last line is kept free for the `:` line.
        return wrapped(&text, width, app.theme.accent)
            .into_iter()
            .chain([Line::default(), Line::default()])
            .collect();
    }
    let (game, theme) = (&app.game, &app.theme);
    let own = ORBIT_KEYS
        .iter()
        .map(|(key, _, what)| hint(key, what, theme));
    match game.inspector.focus {
        Focus::Orbits => {
            return flow(
                [hint("→", "open", theme)]
                    .into_iter()
                    .chain(own)
                    .chain([hint("Esc", "turn", theme)]),
                "  ",
                width,
            );
        }
        Focus::Grips => {
            return hints(
                &[
                    ("↑↓", "piece"),
                    ("←→", "pieces or grips"),
                    ("Tab", "cursor"),
                    ("Esc", "back"),
                ],
                width,
                theme,
            );
        }
        Focus::Cursor if !game.is_blind() => {
            return vec![Line::styled(
                clip(&details::under_cursor(game, facts), width),
                theme.accent,
            )];
        }
        _ => {}
    }
    let picks = keyed(game, &|action| {
        matches!(action, Binding::Pick(_) | Binding::PickNext)
    });
    if picks.is_empty() {
        return main_keys(app, width)
            .into_iter()
            .take(tall.into())
            .collect();
    }
    let pick = |(key, name): (Key, String)| match game.bindings.get(key) {
        Some(Binding::Pick(target)) if Some(*target) == game.hand.picked => {
            vec![Span::styled(format!("{key} {name}"), theme.chosen)]
        }
        Some(Binding::Pick(Target::Grip(grip))) if facts.blocked.contains(grip) => {
            vec![Span::styled(format!("{key}×{name}"), theme.muted)]
        }
        _ => hint(key, name, theme),
    };
    let turns = keyed(game, &|action| {
        matches!(action, Binding::Turn(_)) && game.hand.picked.is_some()
    });
    // The grip is shown as picked, so a twist written with braces needs only those.
    let turns = turns.into_iter().map(|(key, text)| {
        hint(
            key,
            text.split_once('{')
                .filter(|_| text.contains('>'))
                .map_or(text.clone(), |(_, rest)| {
                    rest.replace("->", "→").replace('}', "")
                }),
            theme,
        )
    });
    let mut turning = flow(turns, "  ", width - 8);
    // The rows depend on the puzzle alone, so that picking a grip never moves the net.
    let (vocabulary, axes) = (
        game.solve.kit().vocabulary(),
        game.solve.kit().puzzle().axes().take(1),
    );
    let nameless = axes
        .flat_map(|axis| vocabulary.turns(axis))
        .filter(|turn| !vocabulary.has_name(turn.name()))
        .count()
        > 6;
    let rows = 1 + usize::from(nameless) * if tall { 4 } else { 2 };
    if turning.len() > rows {
        turning[rows - 1].extend(
            [Span::raw("  ")]
                .into_iter()
                .chain(hint("?", "more", theme)),
        );
    }
    turning.resize(rows, Line::default());
    if game.hand.picked.is_none() {
        turning[0] = Line::styled(
            "Pick a grip with a key above, and its turn keys appear here.",
            theme.muted,
        );
    }
    let picks: Vec<_> = picks.into_iter().map(pick).collect();
    let roomy = flow(picks.clone(), "  ", width);
    (if roomy.len() == 1 {
        roomy
    } else {
        flow(picks, " ", width)
    })
    .into_iter()
    .take(2)
    .chain(turning)
    .collect()
}
