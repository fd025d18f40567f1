//! Laying text out in lines.

use super::ellipsis::clip_words;
use crate::tui::state::pack_rows;
use crate::tui::theme::Theme;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use unicode_width::UnicodeWidthStr;

/// `Title ────── note`, exactly `width` wide. The note is dropped if there is no room.
pub fn rule(title: &str, note: &str, width: usize, style: Style, theme: &Theme) -> Line<'static> {
    let title = clip_words(title, width);
    // A space follows the title, and another comes before the note.
    let has_note = !note.is_empty() && title.width() + note.width() + 2 <= width;
    let note = if has_note {
        format!(" {note}")
    } else {
        String::new()
    };
    let line = match width - title.width() - note.width() {
        0 => String::new(),
        length => format!(" {}", "─".repeat(length - 1)),
    };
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

/// A line with a span before it. The line's own style is not kept.
pub fn prefixed(prefix: Span<'static>, line: Line<'static>) -> Line<'static> {
    let mut spans = line.spans;
    spans.insert(0, prefix);
    Line::from(spans)
}

/// Spans side by side, in lines, with `gap` columns between them and none split.
pub fn flow(spans: &[Span<'static>], gap: usize, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for row in pack_rows(spans.iter().map(Span::width), gap, width) {
        let mut line = Line::from(spans[row.start].clone());
        for span in &spans[row][1..] {
            line.push_span(" ".repeat(gap));
            line.push_span(span.clone());
        }
        lines.push(line);
    }
    lines
}

/// The column before a row of a list, which points at the chosen one.
pub fn pointer(is_chosen: bool) -> &'static str {
    if is_chosen { "▸" } else { " " }
}
