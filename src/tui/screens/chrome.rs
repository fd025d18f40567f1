//! What screens have in common: the notices, and on all but the playing screen a line of keys and a
//! status bar.

use crate::keymap::Code;
use crate::tui::state::{State, Tone};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Frame, Hint, HintRows, StatusBar, job_progress, padded, screen_area, take_bottom, unsaved,
    wrapped,
};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

const LINES_PER_NOTICE: usize = 4;
/// The line of keys, and the status bar.
const FOOTER_ROWS: usize = 2;

/// The area above a screen's footer.
fn above_footer(state: &State) -> Rect {
    let mut area = screen_area(state.size());
    take_bottom(&mut area, FOOTER_ROWS);
    area
}

/// The area that a screen with a footer has for itself.
pub fn body_area(state: &State) -> Rect {
    padded(above_footer(state))
}

/// What a screen puts in the status bar, and its keys.
pub struct Footer {
    pub parts: Vec<Span<'static>>,
    pub hints: Vec<Hint>,
}

impl Footer {
    pub fn new(title: impl Into<String>, hints: Vec<Hint>) -> Self {
        Self {
            parts: vec![Span::raw(title.into())],
            hints,
        }
    }

    /// Draws the footer, and the notices above it.
    pub fn draw(mut self, state: &State, theme: &Theme, frame: &mut Frame) {
        let mut area = screen_area(state.size());
        self.parts.extend(unsaved(state, theme));
        self.parts.extend(job_progress(state, theme));
        let bar = StatusBar {
            parts: self.parts,
            key: Code::Esc.into(),
            what: "back",
        };
        bar.draw(theme, take_bottom(&mut area, 1), frame);
        let keys = padded(take_bottom(&mut area, 1));
        HintRows::flow(&self.hints, keys.width.into()).draw(keys, frame);
        let notices = notice_lines(state, theme, keys.width.into());
        draw_over(&notices, theme, area, frame);
    }
}

pub fn notice_lines(state: &State, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for notice in state.notices() {
        let style = match notice.tone() {
            Tone::Plain => theme.text,
            Tone::Good => theme.good,
            Tone::Warning => theme.warning,
        };
        let wrapped = wrapped(notice.text(), width, style);
        lines.extend(wrapped.into_iter().take(LINES_PER_NOTICE));
    }
    if let Some(waiting) = state.waiting() {
        lines.extend(wrapped(&waiting.in_words(state.now()), width, theme.accent));
    }
    lines
}

/// Draws lines over the bottom of an area, hiding what is there.
pub fn draw_over(lines: &[Line], theme: &Theme, mut area: Rect, frame: &mut Frame) {
    let rows = take_bottom(&mut area, lines.len());
    frame.fill(rows, theme.blank());
    frame.put_all(padded(rows), lines);
}
