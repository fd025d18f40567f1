//! The status bar.

use super::Facts;
use crate::analysis::Lens;
use crate::puzzle::{Level, Mask};
use crate::session::{INSPECTION, format_time};
use crate::text::{clip, counted, printable};
use crate::tui::app::App;
use crate::tui::theme::Theme;
use crate::tui::widgets::{fill, put};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// Whole seconds while the clock runs, so that it changes once a second.
fn clock(app: &App) -> Option<(String, bool)> {
    let solve = &app.game.solve;
    let (millis, inspected) = (
        solve.clock().read(app.now),
        app.game.inspecting.map(|since| app.now - since),
    );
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
                format!(
                    "inspect {}{}",
                    (INSPECTION - elapsed).div_ceil(1000),
                    warning.as_deref().unwrap_or_default()
                ),
                warning.is_some(),
            )
        }
        None if solve.is_finished() && millis > 0 => (format_time(millis), false),
        None if solve.clock().is_running() => (whole, false),
        None if solve.is_started() && !solve.is_finished() => (format!("{whole} paused"), false),
        None => return None,
    })
}

pub fn draw(app: &App, facts: &Facts, area: Rect, frame: &mut Buffer) {
    let (game, solve, theme) = (&app.game, &app.game.solve, &app.theme);
    let (kit, hand) = (solve.kit(), &game.hand);
    let mut parts: Vec<(String, Style)> = Vec::new();
    let mut add = |text: Option<String>, style: Style| parts.extend(text.map(|text| (text, style)));
    let file = std::path::Path::new(kit.id())
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    add(
        Some(
            clip(&printable(&file), 24)
                + if solve.level() != kit.level && solve.level() == Level::Attitudes {
                    " super"
                } else {
                    ""
                },
        ),
        Style::new(),
    );
    add(
        facts.look.all_solved.then(|| "Solved".to_owned()),
        theme.good.add_modifier(Modifier::BOLD),
    );
    add(
        app.unsaved.as_ref().map(|_| "not saved".to_owned()),
        theme.warning,
    );
    add(Some(counted(solve.move_count(), "move")), Style::new());
    let (time, late) = clock(app).unzip();
    add(
        time,
        if late == Some(true) {
            theme.warning
        } else {
            Style::new()
        },
    );
    let layers: Vec<String> = hand
        .layers
        .layers()
        .map(|layer| (layer + 1).to_string())
        .collect();
    add(
        (hand.layers != Mask::OUTER).then(|| format!("layers {}", layers.join(","))),
        theme.accent,
    );
    add(
        (hand.depths != crate::keymap::Depths::default())
            .then(|| format!("wide {}|{}", hand.depths.left, hand.depths.right)),
        theme.accent,
    );
    add(
        solve.is_recording().then(|| "recording".to_owned()),
        theme.warning,
    );
    let setups = solve.setups().count() + usize::from(solve.is_marking_setup());
    add(
        (setups > 0).then(|| {
            format!(
                "set-up {setups}{}",
                if solve.is_marking_setup() { "…" } else { "" }
            )
        }),
        theme.accent,
    );
    let stage = game.stage_index.and_then(|index| {
        Some(format!(
            "{}/{} {}",
            index + 1,
            game.stages().len(),
            game.stages().get_index(index)?.0
        ))
    });
    add(
        stage
            .or(game.filter.as_ref().map(|filter| filter.0.clone()))
            .map(|name| clip(&printable(&name), 34)),
        theme.accent,
    );
    add(
        game.mapping.as_ref().map(|map| {
            if let Lens::Co { number, .. } = map {
                format!("through co {number}")
            } else {
                "through anti-".to_owned()
            }
        }),
        theme.accent,
    );
    let blocked: Vec<&str> = facts
        .blocked
        .iter()
        .map(|&grip| kit.puzzle().grip(grip).name.as_str())
        .collect();
    add(
        (!blocked.is_empty() && !game.is_blind()).then(|| format!("blocked {}", blocked.join(" "))),
        theme.warning,
    );
    add(
        game.journal
            .as_ref()
            .filter(|journal| journal.is_second())
            .map(|_| "second copy".to_owned()),
        theme.warning,
    );
    add(app.jobs.progress().map(str::to_owned), theme.accent);
    add(
        (app.offers_tour && solve.events().is_empty() && solve.scramble().is_empty())
            .then(|| "New? Type :tour".to_owned()),
        theme.accent,
    );
    status_bar(parts, "Tab panel", theme, area, frame);
}

/// The bar itself: parts at the left, and at the right one hint if it fits, and always `? help`.
pub fn status_bar(
    parts: Vec<(String, Style)>,
    extra: &str,
    theme: &Theme,
    area: Rect,
    frame: &mut Buffer,
) {
    fill(frame, area, theme.bar);
    let spans = parts
        .into_iter()
        .enumerate()
        .flat_map(|(i, (text, style))| {
            [
                Span::raw(if i == 0 { " " } else { " · " }),
                Span::styled(text, style),
            ]
        });
    let left: Line = spans.collect();
    let both = format!("  {extra}   ? help ");
    let right = if left.width() + both.width() <= area.width.into() {
        both
    } else {
        "  ? help ".to_owned()
    };
    let room = area.width.saturating_sub(right.width() as u16);
    put(
        frame,
        Rect {
            width: room,
            ..area
        },
        0,
        &left,
    );
    put(
        frame,
        Rect {
            x: area.x + room,
            width: area.width - room,
            ..area
        },
        0,
        &Line::raw(right),
    );
}
