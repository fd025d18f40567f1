//! Small drawing tools that every screen uses.

use super::theme::Theme;
use crate::keymap::{Code, Key};
use crate::text::clip;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// Draws a line on one row of an area, if the area has that row.
pub fn put(frame: &mut Buffer, area: Rect, row: usize, line: &Line) {
    let area = area.intersection(frame.area);
    if row < usize::from(area.height) {
        frame.set_line(area.x, area.y + row as u16, line, area.width);
    }
}

pub fn put_all<'a>(frame: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    lines
        .into_iter()
        .take(area.height.into())
        .enumerate()
        .for_each(|(row, line)| put(frame, area, row, &line));
}

/// Blanks an area in a style.
pub fn fill(frame: &mut Buffer, area: Rect, style: Style) {
    for position in area.intersection(frame.area).positions() {
        frame[position].reset();
        frame[position].set_style(style);
    }
}

/// Takes rows from the bottom of an area.
pub fn take_bottom(area: &mut Rect, rows: usize) -> Rect {
    let height = area.height.min(rows.try_into().unwrap_or(u16::MAX));
    area.height -= height;
    Rect {
        y: area.bottom(),
        height,
        ..*area
    }
}

/// `Title ────── note`, exactly `width` wide. The note is dropped if there is no room.
pub fn rule(title: &str, note: &str, width: usize, style: Style, theme: &Theme) -> Line<'static> {
    let title = clip(title, width);
    let note = if note.is_empty() || title.width() + note.width() + 2 > width {
        String::new()
    } else {
        format!(" {note}")
    };
    let line: String = " "
        .chars()
        .chain(std::iter::repeat('─'))
        .take(width - title.width() - note.width())
        .collect();
    Line::from(vec![
        Span::styled(title, style),
        Span::styled(line, Style::new().fg(theme.dimmed)),
        Span::styled(note, theme.muted),
    ])
}

/// Text broken into lines. Its indent is kept on each.
pub fn wrapped(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let indent = &text[..text.len() - text.trim_start_matches(' ').len()];
    let options = textwrap::Options::new(width.max(indent.len() + 1))
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Groups of spans in lines, with `gap` between them and no group split.
pub fn flow(
    groups: impl IntoIterator<Item = Vec<Span<'static>>>,
    gap: &'static str,
    width: usize,
) -> Vec<Line<'static>> {
    let (mut lines, mut used) = (Vec::<Line>::new(), 0);
    for group in groups {
        let own: usize = group.iter().map(Span::width).sum();
        match lines.last_mut().filter(|_| used + gap.len() + own <= width) {
            Some(line) => {
                line.extend([Span::raw(gap)].into_iter().chain(group));
                used += gap.len() + own;
            }
            None => {
                lines.push(group.into());
                used = own;
            }
        }
    }
    lines
}

/// A key and what it does.
pub fn hint(key: impl ToString, what: impl ToString, theme: &Theme) -> Vec<Span<'static>> {
    vec![
        Span::styled(key.to_string(), theme.accent),
        Span::styled(format!(" {}", what.to_string()), theme.text),
    ]
}

pub fn hints(pairs: &[(&str, &str)], width: usize, theme: &Theme) -> Vec<Line<'static>> {
    flow(
        pairs.iter().map(|(key, what)| hint(key, what, theme)),
        "  ",
        width,
    )
}

/// A bar for each value, `height` rows tall at the greatest. A missing value is a cross.
pub fn chart(values: &[Option<u64>], height: usize, theme: &Theme) -> Vec<Line<'static>> {
    let most = values.iter().flatten().copied().max().unwrap_or(1).max(1);
    let row = |row: usize| {
        let cell = |value: &Option<u64>| match value
            .map(|value| (u128::from(value) * 2 * height as u128).div_ceil(most.into()) as usize)
        {
            None => Span::styled(if row == 0 { "× " } else { "  " }, theme.warning),
            Some(halves) => Span::styled(
                ["  ", "▄ ", "█ "][halves.max(1).saturating_sub(2 * row).min(2)],
                theme.accent,
            ),
        };
        values.iter().map(cell).collect::<Line>()
    };
    (0..height).rev().map(row).collect()
}

/// The index after or before `at` among `count`, going round.
pub fn cycled(at: usize, count: usize, forwards: bool) -> usize {
    (at + if forwards { 1 } else { count - 1 }) % count
}

/// A row that is chosen in a list, and how far the list is scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub at: usize,
    top: usize,
}

impl Cursor {
    /// Moves for an arrow or a paging key, and tells whether it was one.
    pub fn press(&mut self, key: Key, length: usize) -> bool {
        let step = match key.plain() {
            Some(Code::Up) => -1,
            Some(Code::Down) => 1,
            Some(Code::PageUp) => -10,
            Some(Code::PageDown) => 10,
            Some(Code::Home) => isize::MIN,
            Some(Code::End) => isize::MAX,
            _ => return false,
        };
        self.at = self
            .at
            .saturating_add_signed(step)
            .min(length.saturating_sub(1));
        true
    }

    /// The rows to show so that the chosen one is among them.
    pub fn window(&mut self, length: usize, height: usize) -> std::ops::Range<usize> {
        self.at = self.at.min(length.saturating_sub(1));
        self.top = self
            .top
            .min(self.at)
            .max((self.at + 1).saturating_sub(height))
            .min(length.saturating_sub(height));
        self.top..length.min(self.top + height)
    }
}

/// An area of the frame that looks onto a larger plane.
pub struct Canvas<'a> {
    pub frame: &'a mut Buffer,
    pub area: Rect,
    pub scroll: (usize, usize),
}

impl Canvas<'_> {
    fn on_screen(&self, (x, y): (usize, usize)) -> Option<(u16, u16)> {
        let (x, y) = (x.checked_sub(self.scroll.0)?, y.checked_sub(self.scroll.1)?);
        (x < self.area.width.into() && y < self.area.height.into())
            .then(|| (self.area.x + x as u16, self.area.y + y as u16))
    }

    pub fn shows(&self, at: (usize, usize)) -> bool {
        self.on_screen(at).is_some()
    }

    /// The cells of a rectangle that can be seen, counted from its own corner.
    pub fn visible(
        &self,
        corner: (usize, usize),
        size: (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let range = |scroll: usize, room: u16, start: usize, length: usize| {
            scroll.saturating_sub(start)
                ..length.min((scroll + usize::from(room)).saturating_sub(start))
        };
        let (columns, rows) = (
            range(self.scroll.0, self.area.width, corner.0, size.0),
            range(self.scroll.1, self.area.height, corner.1, size.1),
        );
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    pub fn cell(&mut self, at: (usize, usize), symbol: &str, style: Style) {
        if let Some(cell) = self.on_screen(at).and_then(|at| self.frame.cell_mut(at)) {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn line(&mut self, (mut x, y): (usize, usize), line: &Line) {
        for grapheme in line.styled_graphemes(Style::new()) {
            self.cell((x, y), grapheme.symbol, grapheme.style);
            x += grapheme.symbol.width();
        }
    }

    pub fn centred(&mut self, (x, y): (usize, usize), span: Span) {
        self.line(
            (x.saturating_sub(span.width().saturating_sub(1) / 2), y),
            &span.into(),
        );
    }
}
