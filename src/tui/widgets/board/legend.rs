//! The legend: text from a puzzle's definition that is shown beside the chip table, with each
//! grip's name in its colour.

use super::chip_blocks::ChipColumns;
use super::subject::Subject;
use crate::tui::widgets::areas::{columns_of, indented};
use crate::tui::widgets::frame::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub struct Legend<'a> {
    /// Empty if there is no legend, or no room for it.
    lines: Vec<Line<'a>>,
    area: Rect,
    table_area: Rect,
}

impl<'a> Legend<'a> {
    /// The legend takes the right of the area, if that leaves a whole block of the table.
    pub fn new(subject: &Subject<'a>, area: Rect) -> Self {
        let texts = subject.kit.legend.lines();
        let lines: Vec<Line> = texts.map(|text| coloured(subject, text)).collect();
        let width = lines.iter().map(Line::width).fold(0, usize::max);
        let block_width = ChipColumns::new(subject.puzzle(), subject.level).block_width();
        let room = usize::from(area.width);
        if width == 0 || room <= width + block_width {
            return Self {
                lines: Vec::new(),
                area: Rect::ZERO,
                table_area: area,
            };
        }
        Self {
            lines,
            area: indented(area, room - width),
            table_area: columns_of(area, 0..room - width - 1),
        }
    }

    /// What the legend leaves for the chip table.
    pub fn table_area(&self) -> Rect {
        self.table_area
    }

    /// It starts level with the table's header, under its title.
    pub fn draw(&self, frame: &mut Frame) {
        for (row, line) in self.lines.iter().enumerate() {
            frame.put(self.area, row + 1, line);
        }
    }
}

/// A line of the legend, cut into words and what is between them so that each has its own style.
fn coloured<'a>(subject: &Subject, text: &'a str) -> Line<'a> {
    let mut spans = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|next: char| next.is_alphanumeric() != first.is_alphanumeric());
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        spans.push(Span::styled(word, word_style(subject, word)));
        rest = after;
    }
    Line::from(spans)
}

fn word_style(subject: &Subject, word: &str) -> Style {
    match subject.puzzle().grip_named(word) {
        Some(grip) if subject.highlights.picked == Some(grip) => subject.theme.chosen,
        Some(grip) => subject.grip_style(grip),
        None => subject.theme.muted,
    }
}
