//! An area of the frame that looks onto a larger plane.

use crate::render::Extent;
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

    pub fn shows(&self, point: Point) -> bool {
        self.on_screen(point).is_some()
    }

    /// The cells of a rectangle that can be seen, counted from its own corner.
    pub fn visible(&self, corner: Point, size: Extent) -> impl Iterator<Item = Point> + use<> {
        let columns = overlap(corner.x, size.columns, self.scroll.x, self.area.width);
        let rows = overlap(corner.y, size.rows, self.scroll.y, self.area.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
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
