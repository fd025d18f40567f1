//! What screens have in common: the notices, and on all but the playing screen a line of keys and a
//! status bar.

use crate::keymap::Code;
use crate::tui::state::{State, Tone};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Frame, Hint, HintRows, StatusBar, clip_lines, job_progress, padded, screen_area, take_bottom,
    unsaved, wrapped,
};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

const LINES_PER_NOTICE: usize = 4;
const STATUS_ROWS: usize = 1;

/// The rows above the status bar that are for the keys. Notices take their place, and up to half of
/// the screen if they need more.
fn rows_for_keys(state: &State) -> usize {
    let screen = screen_area(state.size());
    let width = padded(screen).width.into();
    let lines = notice_texts(state, width).len();
    lines.min(usize::from(screen.height) / 2).max(1)
}

/// The area that a screen with a footer has for itself.
pub fn body_area(state: &State) -> Rect {
    let mut area = screen_area(state.size());
    take_bottom(&mut area, STATUS_ROWS + rows_for_keys(state));
    padded(area)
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

    /// Draws the footer, with any notices in place of its keys.
    pub fn draw(mut self, state: &State, theme: &Theme, frame: &mut Frame) {
        let mut area = screen_area(state.size());
        self.parts.extend(unsaved(state, theme));
        self.parts.extend(job_progress(state, theme));
        let bar = StatusBar {
            parts: self.parts,
            key: Code::Esc.into(),
            what: "back",
        };
        bar.draw(theme, take_bottom(&mut area, STATUS_ROWS), frame);
        let rows = padded(take_bottom(&mut area, rows_for_keys(state)));
        let notices = notice_lines(state, theme, rows.width.into());
        if notices.is_empty() {
            HintRows::flow(&self.hints, rows.width.into()).draw(rows, frame);
        } else {
            let hidden = notices.len().saturating_sub(rows.height.into());
            frame.put_all(rows, &notices[hidden..]);
        }
    }
}

/// A line of a notice, or with no tone of the work that is waited for.
struct NoticeText {
    line: Line<'static>,
    tone: Option<Tone>,
}

fn notice_texts(state: &State, width: usize) -> Vec<NoticeText> {
    let mut texts = Vec::new();
    for notice in state.notices() {
        let lines = wrapped(notice.text(), width, Style::new());
        for line in clip_lines(lines, LINES_PER_NOTICE, width) {
            let tone = Some(notice.tone());
            texts.push(NoticeText { line, tone });
        }
    }
    if let Some(waiting) = state.waiting() {
        for line in wrapped(&waiting.in_words(state.now()), width, Style::new()) {
            texts.push(NoticeText { line, tone: None });
        }
    }
    texts
}

pub fn notice_lines(state: &State, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for NoticeText { line, tone } in notice_texts(state, width) {
        lines.push(line.style(match tone {
            Some(Tone::Plain) => theme.text,
            Some(Tone::Good) => theme.good,
            Some(Tone::Warning) => theme.warning,
            None => theme.accent,
        }));
    }
    lines
}
