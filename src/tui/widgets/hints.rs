//! Hints: a key, and what it does.

use super::areas::{columns_of, take_top};
use super::frame::{Frame, Target};
use crate::keymap::{Code, Key};
use crate::tui::state::pack_rows;
use crate::tui::theme::Theme;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use std::fmt::Display;
use std::ops::Range;

/// The columns of a rule that hints on it leave: a blank at each side, and some of the line.
const RULE_MARGINS: usize = 4;

/// A few words that stay together on a line.
#[derive(Clone)]
pub struct Hint {
    /// The key that it stands for, if any.
    key: Option<Key>,
    /// Keys that have a column each at its start.
    signs: Vec<Key>,
    spans: Vec<Span<'static>>,
}

impl Hint {
    pub fn for_key(key: impl Into<Key>, what: impl Display, theme: &Theme) -> Self {
        let key = key.into();
        Self {
            key: Some(key),
            ..Self::labelled(key, what, theme)
        }
    }

    /// A hint for several keys, each written as one character, as in `↑↓` or `wasd`. Its words stand
    /// for the last.
    pub fn for_signs(signs: &str, what: impl Display, theme: &Theme) -> Self {
        let keys: Vec<Key> = signs.chars().map(key_of_sign).collect();
        Self {
            key: keys.last().copied(),
            signs: keys,
            ..Self::labelled(signs, what, theme)
        }
    }

    /// What a symbol or a run of keys means.
    pub fn labelled(label: impl Display, what: impl Display, theme: &Theme) -> Self {
        Self {
            key: None,
            signs: Vec::new(),
            spans: vec![
                Span::styled(label.to_string(), theme.accent),
                Span::styled(format!(" {what}"), theme.text),
            ],
        }
    }

    /// A hint for a key, in words and a style of its own.
    pub fn styled(key: Key, span: Span<'static>) -> Self {
        Self {
            key: Some(key),
            signs: Vec::new(),
            spans: vec![span],
        }
    }

    fn width(&self) -> usize {
        self.spans.iter().map(Span::width).sum()
    }
}

pub fn key_of_sign(sign: char) -> Key {
    match sign {
        '←' => Code::Left.into(),
        '→' => Code::Right.into(),
        '↑' => Code::Up.into(),
        '↓' => Code::Down.into(),
        _ => sign.into(),
    }
}

/// The columns of a row in which the hint for a key stands.
#[derive(Clone)]
pub struct KeyColumns {
    pub key: Key,
    pub columns: Range<usize>,
}

#[derive(Clone, Default)]
struct Row {
    line: Line<'static>,
    keys: Vec<KeyColumns>,
}

impl Row {
    /// Adds a hint, `gap` columns after any other.
    fn push(&mut self, hint: Hint, gap: usize) {
        if !self.line.spans.is_empty() {
            self.line.push_span(" ".repeat(gap));
        }
        let start = self.line.width();
        if let Some(key) = hint.key {
            let columns = start..start + hint.width();
            self.keys.push(KeyColumns { key, columns });
        }
        for (column, key) in (start..).zip(hint.signs) {
            let columns = column..column + 1;
            self.keys.push(KeyColumns { key, columns });
        }
        self.line.extend(hint.spans);
    }
}

/// Lines of hints, which know where each key's hint is.
#[derive(Default)]
pub struct HintRows {
    rows: Vec<Row>,
}

impl HintRows {
    /// The usual columns between hints.
    pub const GAP: usize = 2;

    /// Hints side by side, in as many rows as they need.
    pub fn flow(hints: &[Hint], width: usize) -> Self {
        Self::flow_with_gap(hints, Self::GAP, width)
    }

    pub fn flow_with_gap(hints: &[Hint], gap: usize, width: usize) -> Self {
        let mut rows = Vec::new();
        for members in pack_rows(hints.iter().map(Hint::width), gap, width) {
            let mut row = Row::default();
            for hint in &hints[members] {
                row.push(hint.clone(), gap);
            }
            rows.push(row);
        }
        Self { rows }
    }

    /// Lines that stand for no key.
    pub fn of_text(lines: Vec<Line<'static>>) -> Self {
        let rows = lines.into_iter().map(|line| Row {
            line,
            keys: Vec::new(),
        });
        Self {
            rows: rows.collect(),
        }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Drops the rows past `height`.
    pub fn truncate(&mut self, height: usize) {
        self.rows.truncate(height);
    }

    /// Drops rows, or adds blank ones, to make `height` of them.
    pub fn resize(&mut self, height: usize) {
        self.rows.resize(height, Row::default());
    }

    pub fn append(&mut self, mut below: Self) {
        self.rows.append(&mut below.rows);
    }

    /// Adds a hint to the last row, whether or not it fits.
    pub fn end_with(&mut self, hint: Hint) {
        if let Some(row) = self.rows.last_mut() {
            row.push(hint, Self::GAP);
        }
    }

    /// For each row, where its keys' hints are.
    pub fn keys(&self) -> impl Iterator<Item = &[KeyColumns]> {
        self.rows.iter().map(|row| row.keys.as_slice())
    }

    pub fn into_lines(self) -> impl Iterator<Item = Line<'static>> {
        self.rows.into_iter().map(|row| row.line)
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame) {
        for (row, row_area) in std::iter::zip(&self.rows, area.rows()) {
            frame.put(row_area, 0, &row.line);
            for KeyColumns { key, columns } in &row.keys {
                frame.mark(columns_of(row_area, columns.clone()), Target::Key(*key));
            }
        }
    }
}

/// Writes hints on the rule of an area's title, where they take no row from what is under it. Those
/// that do not fit are left out.
pub fn draw_on_rule(hints: &[Hint], theme: &Theme, mut area: Rect, frame: &mut Frame) {
    let title = take_top(&mut area, 1);
    let cells = frame.cells_mut();
    let mut rule = title.positions().filter(|&at| cells[at].symbol() == "─");
    let (Some(first), Some(last)) = (rule.next(), rule.last()) else {
        return;
    };
    let room = usize::from(last.x - first.x + 1).saturating_sub(RULE_MARGINS);
    let mut rows = HintRows::flow(hints, room);
    rows.truncate(1);
    let Some(width) = rows.rows.first().map(|row| row.line.width()) else {
        return;
    };
    if width <= room {
        let end = usize::from(last.x - title.x) - 1;
        frame.fill(columns_of(title, end - width - 1..end + 1), theme.blank());
        rows.draw(columns_of(title, end - width..end), frame);
    }
}
