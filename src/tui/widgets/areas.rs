//! Cutting the screen into areas.

use crate::tui::state::TerminalSize;
use ratatui::layout::Rect;
use std::ops::Range;

pub fn screen_area(size: TerminalSize) -> Rect {
    Rect::new(0, 0, size.columns, size.rows)
}

/// The area without its first and last column.
pub fn padded(area: Rect) -> Rect {
    Rect {
        x: area.x + 1,
        width: area.width.saturating_sub(2),
        ..area
    }
}

/// A padded area with its last column back.
pub fn widened(area: Rect) -> Rect {
    Rect {
        width: area.width + 1,
        ..area
    }
}

fn rows_within(area: Rect, rows: usize) -> u16 {
    rows.min(area.height.into()) as u16
}

/// Takes rows from the top of an area, or as many as it has.
pub fn take_top(area: &mut Rect, rows: usize) -> Rect {
    let height = rows_within(*area, rows);
    let taken = Rect { height, ..*area };
    area.y += height;
    area.height -= height;
    taken
}

/// Takes rows from the bottom of an area, or as many as it has.
pub fn take_bottom(area: &mut Rect, rows: usize) -> Rect {
    let height = rows_within(*area, rows);
    area.height -= height;
    Rect {
        y: area.bottom(),
        height,
        ..*area
    }
}

/// Some columns of an area, counted from its left, as far as it has them.
pub fn columns_of(area: Rect, columns: Range<usize>) -> Rect {
    let start = columns.start.min(area.width.into()) as u16;
    let end = columns.end.min(area.width.into()) as u16;
    Rect {
        x: area.x + start,
        width: end - start,
        ..area
    }
}

/// An area without its first `count` columns.
pub fn indented(area: Rect, count: usize) -> Rect {
    columns_of(area, count..area.width.into())
}
