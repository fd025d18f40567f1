//! A bar chart.

use crate::tui::theme::Theme;
use ratatui::text::{Line, Span};

/// The columns from one bar to the next.
const PITCH: usize = 2;

/// The last of some items: as many as have room for a bar each.
pub fn bars_that_fit<T>(items: &[T], width: usize) -> &[T] {
    &items[items.len().saturating_sub(width / PITCH)..]
}

/// A bar for each value, `height` rows tall at the greatest. A missing value is a cross.
pub fn chart(values: &[Option<u64>], height: usize, theme: &Theme) -> Vec<Line<'static>> {
    let greatest = values.iter().flatten().copied().fold(1, u64::max);
    let mut lines = Vec::new();
    for row in (0..height).rev() {
        let cells = values.iter().map(|value| match value {
            Some(value) => {
                let halves = half_rows(*value, greatest, height);
                Span::styled(part_of_bar(halves, row), theme.accent)
            }
            None if row == 0 => Span::styled("× ", theme.warning),
            None => Span::styled("  ", theme.warning),
        });
        lines.push(cells.collect());
    }
    lines
}

/// The height of a bar, in half rows. Even a value of zero gets one, so that it can be seen.
fn half_rows(value: u64, greatest: u64, height: usize) -> usize {
    let halves = (u128::from(value) * 2 * height as u128).div_ceil(greatest.into());
    (halves as usize).max(1)
}

/// What a bar shows in a row, counted from the bottom.
fn part_of_bar(halves: usize, row: usize) -> &'static str {
    match halves.saturating_sub(2 * row) {
        0 => "  ",
        1 => "▄ ",
        _ => "█ ",
    }
}
