//! The bar at the bottom of every screen.

use super::areas::{columns_of, indented};
use super::frame::{Frame, Target};
use crate::keymap::Key;
use crate::tui::theme::Theme;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

const HELP_HINT: &str = "? help ";
/// The columns before each hint.
const HINT_GAP: usize = 2;

/// Parts at the left; and at the right one hint if it fits, and always `? help`.
pub struct StatusBar {
    pub parts: Vec<Span<'static>>,
    pub key: Key,
    /// What the key does.
    pub what: &'static str,
}

impl StatusBar {
    pub fn draw(self, theme: &Theme, area: Rect, frame: &mut Frame) {
        frame.fill(area, theme.bar);
        let width = usize::from(area.width);
        let mut left = Line::default();
        for part in self.parts {
            left.push_span(if left.spans.is_empty() { " " } else { " · " });
            left.push_span(part);
        }
        let mut hints = vec![(Key::from('?'), HELP_HINT.to_owned())];
        let extra = format!("{} {} ", self.key, self.what);
        if left.width() + 2 * HINT_GAP + extra.len() + HELP_HINT.len() <= width {
            hints.push((self.key, extra));
        }
        // The hints are laid from the right, and the parts get what they leave.
        let mut room = area;
        for (key, text) in hints {
            let start = usize::from(room.width).saturating_sub(text.len());
            let hint_area = indented(room, start);
            frame.put(hint_area, 0, &Line::raw(text));
            frame.mark(hint_area, Target::Key(key));
            room = columns_of(room, 0..start.saturating_sub(HINT_GAP));
        }
        frame.put(room, 0, &left);
    }
}
