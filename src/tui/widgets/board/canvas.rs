//! An area of the frame that looks onto a larger plane.

use crate::render::{Cell, Extent, Window};
use crate::tui::state::Point;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

pub struct Canvas<'a> {
    pub cells: &'a mut Buffer,
    pub area: Rect,
    /// The point of the plane that is at the area's top left.
    pub scroll: Point,
}

/// Part of a figure, and where it is on the screen.
pub struct Seen {
    pub window: Window,
    pub area: Rect,
}

impl Canvas<'_> {
    fn on_screen(&self, point: Point) -> Option<Position> {
        let Point { x, y } = point.counted_from(self.scroll)?;
        if x >= self.area.width.into() || y >= self.area.height.into() {
            return None;
        }
        Some(Position::new(
            self.area.x + x as u16,
            self.area.y + y as u16,
        ))
    }

    /// The part of a rectangle of the plane that can be seen, if any can.
    pub fn seen(&self, corner: Point, size: Extent) -> Option<Seen> {
        let columns = overlap(corner.x, size.columns, self.scroll.x, self.area.width);
        let rows = overlap(corner.y, size.rows, self.scroll.y, self.area.height);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let Position { x, y } = self.on_screen(corner + Point::new(columns.start, rows.start))?;
        Some(Seen {
            area: Rect::new(x, y, columns.len() as u16, rows.len() as u16),
            window: Window {
                corner: Cell {
                    column: columns.start,
                    row: rows.start,
                },
                size: Extent {
                    columns: columns.len(),
                    rows: rows.len(),
                },
            },
        })
    }

    pub fn cell(&mut self, point: Point, symbol: &str, style: Style) {
        if let Some(position) = self.on_screen(point)
            && let Some(cell) = self.cells.cell_mut(position)
        {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn line(&mut self, mut start: Point, line: &Line) {
        for grapheme in line.styled_graphemes(Style::new()) {
            self.cell(start, grapheme.symbol, grapheme.style);
            start.x += grapheme.symbol.width();
        }
    }

    pub fn centred(&mut self, middle: Point, span: Span) {
        let left = middle.x.saturating_sub(span.width().saturating_sub(1) / 2);
        self.line(Point::new(left, middle.y), &span.into());
    }
}

/// The part of a stretch that lies in a window, counted from the stretch's own start.
fn overlap(start: usize, length: usize, window_start: usize, window_length: u16) -> Range<usize> {
    let window_end = window_start + usize::from(window_length);
    window_start.saturating_sub(start)..length.min(window_end.saturating_sub(start))
}
