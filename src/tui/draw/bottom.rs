//! The key hints, the move log and the status bar.

use super::{Facts, details};
use crate::keymap::{Action, Target};
use crate::notation::Sequence;
use crate::puzzle::{Level, Mask};
use crate::solve::{INSPECTION, format_time};
use crate::text::{clip, counted, printable};
use crate::tui::app::App;
use crate::tui::game::{Game, Mapping};
use crate::tui::inspector::{Focus, ORBIT_KEYS};
use crate::tui::keyboard::label;
use crate::tui::theme::Theme;
use crate::tui::widgets::{fill, flow, hint, hints, put, put_all, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The log is wrapped from a multiple of this many moves, so that its lines stay as they are and cost no bytes.
const WRAP_FROM: usize = 256;
const MARGIN: usize = 7;

/// Which moves go on each line.
pub fn wrap_moves(moves: &Sequence, width: usize) -> Vec<Range<usize>> {
    let (mut lines, mut used) = (Vec::<Range<usize>>::new(), 0);
    for (index, turn) in moves.iter().enumerate() {
        let own = turn.text().width();
        match lines.last_mut().filter(|_| used + own < width) {
            Some(line) => (line.end, used) = (index + 1, used + own + 1),
            None => {
                lines.push(index..index + 1);
                used = own;
            }
        }
    }
    lines
}

pub fn moves(app: &App, area: Rect, frame: &mut Buffer) {
    let (game, theme, solve, rows) = (&app.game, &app.theme, &app.game.solve, usize::from(area.height));
    let (count, width) = (solve.move_count(), usize::from(area.width).saturating_sub(MARGIN));
    put(frame, area, 0, &Line::styled("Moves", theme.muted));
    let area = Rect { x: area.x + MARGIN as u16, width: width as u16, ..area };
    if count == 0 && !solve.scramble().is_empty() && !game.blindfold {
        let start = solve.scramble().slice(0..width * rows / 2);
        return put_all(
            frame,
            area,
            wrapped(&clip(&format!("scramble: {start}"), width * rows - 8 * (rows - 1)), width, theme.muted),
        );
    }
    // A short screen has no line for the keys, so they stand here until the first move.
    if count == 0 && rows == 1 && game.bindings.picks().next().is_none() {
        return put_all(frame, area, main_keys(app, width));
    }
    let shown = game.shown(solve.log().slice((count / WRAP_FROM).saturating_sub(1) * WRAP_FROM..count));
    // A single row is filled by halves, so that it never empties when it wraps.
    let halves = if rows == 1 { 2 } else { 1 };
    let lines = wrap_moves(&shown, (width + 1) / halves - 1);
    let joined =
        |parts: &[Range<usize>]| Line::raw(shown.slice(parts[0].start..parts[parts.len() - 1].end).to_string());
    put_all(frame, area, lines[lines.len().saturating_sub(rows * halves)..].chunks(halves).map(joined));
}

/// The keys with some kind of action, and their labels.
fn keyed(game: &Game, wanted: &dyn Fn(&Action) -> bool) -> Vec<(crate::keymap::Key, String)> {
    let keys = game.bindings.iter().filter(|(_, action)| wanted(action));
    keys.filter_map(|(key, _)| Some((key, label(&game.bindings, &game.hand, &game.solve.kit, key)?))).collect()
}

/// The first few turns and the main commands.
fn main_keys(app: &App, width: usize) -> Vec<Line<'static>> {
    let main = ["scramble", "undo", "line", "view next"].into_iter().zip(["scramble", "undo", "type moves", "view"]);
    let commands = main.filter_map(|(command, what)| Some(hint(app.game.bindings.key_for(command)?, what, &app.theme)));
    let turns = keyed(&app.game, &|action| matches!(action, Action::Moves(moves) if moves.len() == 1));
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
        return wrapped(&text, width, app.theme.accent).into_iter().chain([Line::default(), Line::default()]).collect();
    }
    let (game, theme) = (&app.game, &app.theme);
    let own = ORBIT_KEYS.iter().map(|(key, _, what)| hint(key, what, theme));
    match game.inspector.focus {
        Focus::Orbits => {
            return flow(
                [hint("→", "open", theme)].into_iter().chain(own).chain([hint("Esc", "turn", theme)]),
                "  ",
                width,
            );
        }
        Focus::Grips => {
            return hints(
                &[("↑↓", "piece"), ("←→", "pieces or grips"), ("Tab", "cursor"), ("Esc", "back")],
                width,
                theme,
            );
        }
        Focus::Cursor if !game.is_blind() => {
            return vec![Line::styled(clip(&details::under_cursor(game, facts), width), theme.accent)];
        }
        _ => {}
    }
    let picks = keyed(game, &|action| matches!(action, Action::Pick(_) | Action::PickNext));
    if picks.is_empty() {
        return main_keys(app, width).into_iter().take(tall.into()).collect();
    }
    let pick = |(key, name): (crate::keymap::Key, String)| match game.bindings.action(key) {
        Some(Action::Pick(target)) if Some(*target) == game.hand.picked => {
            vec![Span::styled(format!("{key} {name}"), theme.chosen)]
        }
        Some(Action::Pick(Target::Grip(grip))) if facts.blocked.contains(grip) => {
            vec![Span::styled(format!("{key}×{name}"), theme.muted)]
        }
        _ => hint(key, name, theme),
    };
    let turns = keyed(game, &|action| matches!(action, Action::Turn(_)) && game.hand.picked.is_some());
    // The grip is shown as picked, so a twist written with braces needs only those.
    let turns = turns.into_iter().map(|(key, text)| {
        hint(
            key,
            text.split_once('{')
                .filter(|_| text.contains('>'))
                .map_or(text.clone(), |(_, rest)| rest.replace("->", "→").replace('}', "")),
            theme,
        )
    });
    let mut turning = flow(turns, "  ", width - 8);
    // The rows depend on the puzzle alone, so that picking a grip never moves the net.
    let (vocabulary, axes) = (&game.solve.kit.vocabulary, game.solve.kit.puzzle.axes().take(1));
    let nameless =
        axes.flat_map(|axis| vocabulary.turns(axis)).filter(|turn| vocabulary.named(turn.name()).is_none()).count() > 6;
    let rows = 1 + usize::from(nameless) * if tall { 4 } else { 2 };
    if turning.len() > rows {
        turning[rows - 1].extend([Span::raw("  ")].into_iter().chain(hint("?", "more", theme)));
    }
    turning.resize(rows, Line::default());
    if game.hand.picked.is_none() {
        turning[0] = Line::styled("Pick a grip with a key above, and its turn keys appear here.", theme.muted);
    }
    let picks: Vec<_> = picks.into_iter().map(pick).collect();
    let roomy = flow(picks.clone(), "  ", width);
    (if roomy.len() == 1 { roomy } else { flow(picks, " ", width) }).into_iter().take(2).chain(turning).collect()
}

/// Whole seconds while the clock runs, so that it changes once a second.
fn clock(app: &App) -> Option<(String, bool)> {
    let solve = &app.game.solve;
    let (millis, inspected) = (solve.clock.read(app.now), app.game.inspecting.map(|since| app.now - since));
    let whole = format!("{}:{:02}", millis / 60_000, millis / 1000 % 60);
    Some(match inspected {
        Some(elapsed) if elapsed >= INSPECTION + 2_000 => ("inspection over: DNF".to_owned(), true),
        Some(elapsed) if elapsed >= INSPECTION => ("inspection over: +2".to_owned(), true),
        Some(elapsed) => {
            let warning = [12, 8]
                .into_iter()
                .find(|seconds| elapsed >= seconds * 1000)
                .map(|seconds| format!(" ({seconds} s gone)"));
            (
                format!("inspect {}{}", (INSPECTION - elapsed).div_ceil(1000), warning.as_deref().unwrap_or_default()),
                warning.is_some(),
            )
        }
        None if solve.finished && millis > 0 => (format_time(millis), false),
        None if solve.clock.is_running() => (whole, false),
        None if solve.started && !solve.finished => (format!("{whole} paused"), false),
        None => return None,
    })
}

pub fn status(app: &App, facts: &Facts, area: Rect, frame: &mut Buffer) {
    let (game, solve, theme) = (&app.game, &app.game.solve, &app.theme);
    let (kit, hand) = (&solve.kit, &game.hand);
    let mut parts: Vec<(String, Style)> = Vec::new();
    let mut add = |text: Option<String>, style: Style| parts.extend(text.map(|text| (text, style)));
    let file = std::path::Path::new(kit.id()).file_name().unwrap_or_default().to_string_lossy();
    add(
        Some(
            clip(&printable(&file), 24)
                + if solve.level != kit.level && solve.level == Level::Attitudes { " super" } else { "" },
        ),
        Style::new(),
    );
    add(facts.look.all_solved.then(|| "Solved".to_owned()), theme.good.add_modifier(Modifier::BOLD));
    add(app.unsaved.as_ref().map(|_| "not saved".to_owned()), theme.warning);
    add(Some(counted(solve.move_count(), "move")), Style::new());
    let (time, late) = clock(app).unzip();
    add(time, if late == Some(true) { theme.warning } else { Style::new() });
    let layers: Vec<String> = hand.layers.layers().map(|layer| (layer + 1).to_string()).collect();
    add((hand.layers != Mask::OUTER).then(|| format!("layers {}", layers.join(","))), theme.accent);
    add((hand.depths != [2, 2]).then(|| format!("wide {}|{}", hand.depths[0], hand.depths[1])), theme.accent);
    add(solve.is_recording().then(|| "recording".to_owned()), theme.warning);
    let setups = solve.setups().count() + usize::from(solve.is_marking_setup());
    add(
        (setups > 0).then(|| format!("set-up {setups}{}", if solve.is_marking_setup() { "…" } else { "" })),
        theme.accent,
    );
    let stage = game
        .stage_index
        .and_then(|index| Some(format!("{}/{} {}", index + 1, game.stages().len(), game.stages().get_index(index)?.0)));
    add(
        stage.or(game.filter.as_ref().map(|filter| filter.0.clone())).map(|name| clip(&printable(&name), 34)),
        theme.accent,
    );
    add(
        game.mapping.as_ref().map(|map| {
            if let Mapping::Co(number, _) = map { format!("through co {number}") } else { "through anti-".to_owned() }
        }),
        theme.accent,
    );
    let blocked: Vec<&str> = facts.blocked.iter().map(|&grip| kit.puzzle.grip(grip).name.as_str()).collect();
    add((!blocked.is_empty() && !game.is_blind()).then(|| format!("blocked {}", blocked.join(" "))), theme.warning);
    add(game.journal.as_ref().filter(|journal| journal.is_second).map(|_| "second copy".to_owned()), theme.warning);
    add(app.jobs.progress().map(str::to_owned), theme.accent);
    add(
        (app.offers_tour && solve.events().is_empty() && solve.scramble().is_empty())
            .then(|| "New? Type :tour".to_owned()),
        theme.accent,
    );
    status_bar(parts, "Tab panel", theme, area, frame);
}

/// The bar itself: parts at the left, and at the right one hint if it fits, and always `? help`.
pub fn status_bar(parts: Vec<(String, Style)>, extra: &str, theme: &Theme, area: Rect, frame: &mut Buffer) {
    fill(frame, area, theme.bar);
    let spans = parts
        .into_iter()
        .enumerate()
        .flat_map(|(i, (text, style))| [Span::raw(if i == 0 { " " } else { " · " }), Span::styled(text, style)]);
    let left: Line = spans.collect();
    let both = format!("  {extra}   ? help ");
    let right = if left.width() + both.width() <= area.width.into() { both } else { "  ? help ".to_owned() };
    let room = area.width.saturating_sub(right.width() as u16);
    put(frame, Rect { width: room, ..area }, 0, &left);
    put(frame, Rect { x: area.x + room, width: area.width - room, ..area }, 0, &Line::raw(right));
}
