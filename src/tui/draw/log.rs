//! The move log.

use super::hints::main_keys;
use crate::notation::Sequence;
use crate::text::clip;
use crate::tui::app::App;
use crate::tui::widgets::{put, put_all, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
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

pub fn draw(app: &App, area: Rect, frame: &mut Buffer) {
    let (game, theme, solve, rows) = (
        &app.game,
        &app.theme,
        &app.game.solve,
        usize::from(area.height),
    );
    let (count, width) = (
        solve.move_count(),
        usize::from(area.width).saturating_sub(MARGIN),
    );
    put(frame, area, 0, &Line::styled("Moves", theme.muted));
    let area = Rect {
        x: area.x + MARGIN as u16,
        width: width as u16,
        ..area
    };
    if count == 0 && !solve.scramble().is_empty() && !game.blindfold {
        let start = solve.scramble().slice(0..width * rows / 2);
        return put_all(
            frame,
            area,
            wrapped(
                &clip(&format!("scramble: {start}"), width * rows - 8 * (rows - 1)),
                width,
                theme.muted,
            ),
        );
    }
    // A short screen has no line for the keys, so they stand here until the first move.
    if count == 0 && rows == 1 && game.bindings.picks().next().is_none() {
        return put_all(frame, area, main_keys(app, width));
    }
    let shown = game.shown(
        solve
            .log()
            .slice((count / WRAP_FROM).saturating_sub(1) * WRAP_FROM..count),
    );
    // A single row is filled by halves, so that it never empties when it wraps.
    let halves = if rows == 1 { 2 } else { 1 };
    let lines = wrap_moves(&shown, (width + 1) / halves - 1);
    let joined = |parts: &[Range<usize>]| {
        Line::raw(
            shown
                .slice(parts[0].start..parts[parts.len() - 1].end)
                .to_string(),
        )
    };
    put_all(
        frame,
        area,
        lines[lines.len().saturating_sub(rows * halves)..]
            .chunks(halves)
            .map(joined),
    );
}
