//! Shortening text at a whole word, with an ellipsis for what is left out.

use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const ELLIPSIS: &str = "…";
/// What only parts words, and so is not left dangling before an ellipsis.
const SEPARATORS: [char; 7] = [' ', ',', ';', ':', '·', '→', '─'];

/// Text within `width` columns.
pub fn clip_words(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    match width.checked_sub(ELLIPSIS.width()) {
        Some(room) => whole_words(text, room).to_owned() + ELLIPSIS,
        None => String::new(),
    }
}

/// The start of a text that fits in `room` columns. It ends between words or cycles, or else
/// between the parts of a name such as `anti-edge`. Only a first word that is too long is cut.
fn whole_words(text: &str, room: usize) -> &str {
    let mut between_words = None;
    let mut between_parts = None;
    let mut anywhere = 0;
    let mut used = 0;
    let mut before = ' ';
    for (at, next) in text.char_indices() {
        anywhere = at;
        if before != ' ' && (next == ' ' || next == '(') {
            between_words = Some(at);
        } else if before.is_alphanumeric() && !next.is_alphanumeric() {
            between_parts = Some(at);
        }
        used += next.width().unwrap_or(0);
        if used > room {
            break;
        }
        before = next;
    }
    // One long word, such as a path, is worth more in part than not at all.
    let keeps_enough = |end: &usize| 2 * end >= anywhere;
    let end = between_words
        .filter(keeps_enough)
        .or(between_words.max(between_parts));
    text[..end.unwrap_or(anywhere)].trim_end_matches(SEPARATORS)
}

/// A line within `width` columns. Blanks at its end count for nothing.
pub fn clip_line(line: &Line, width: usize) -> Line<'static> {
    let text = line.to_string();
    if text.trim_end().width() <= width {
        return start_of(line, text.len());
    }
    with_ellipsis(line, whole_words(&text, width.saturating_sub(1)).len())
}

/// At most `count` lines, of which the last shows if any were dropped.
pub fn clip_lines(mut lines: Vec<Line<'static>>, count: usize, width: usize) -> Vec<Line<'static>> {
    if lines.len() <= count {
        return lines;
    }
    lines.truncate(count);
    if let Some(last) = lines.last_mut() {
        // The blank makes the end of the text a place to stop.
        let text = format!("{last}  ");
        let kept = whole_words(&text, width.saturating_sub(1)).len();
        *last = with_ellipsis(last, kept);
    }
    lines
}

fn with_ellipsis(line: &Line, bytes: usize) -> Line<'static> {
    let mut start = start_of(line, bytes);
    let style = start.spans.last().map(|span| span.style);
    start.push_span(Span::styled(ELLIPSIS, style.unwrap_or_default()));
    start
}

/// The first bytes of a line, in their styles.
fn start_of(line: &Line, mut bytes: usize) -> Line<'static> {
    let mut start = Line::default().style(line.style);
    for span in &line.spans {
        if bytes == 0 {
            break;
        }
        let kept = &span.content[..bytes.min(span.content.len())];
        start.push_span(Span::styled(kept.to_owned(), span.style));
        bytes -= kept.len();
    }
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_ends_at_a_word_where_it_can() {
        let cases = [
            ("turn the right face", 19, "turn the right face"),
            ("turn the right face", 18, "turn the right…"),
            ("turn the right face", 14, "turn the…"),
            ("cube · 5 moves", 8, "cube…"),
            ("(UR UF UL)(DR DF)", 13, "(UR UF UL)…"),
            ("laminated-octahedron", 16, "laminated…"),
            ("in /some/long/path/to/it", 22, "in /some/long/path/to…"),
            ("dodecahedron", 7, "dodeca…"),
            ("界界界界", 6, "界界…"),
            ("word", 0, ""),
        ];
        for (text, width, clipped) in cases {
            assert_eq!(clip_words(text, width), clipped);
        }
    }

    #[test]
    fn the_last_line_shows_that_more_were_dropped() {
        let lines = ["one two", "three four", "five"].map(Line::raw).to_vec();
        assert_eq!(clip_lines(lines.clone(), 1, 10)[0].to_string(), "one two…");
        assert_eq!(clip_lines(lines.clone(), 2, 10)[1].to_string(), "three…");
        assert_eq!(clip_lines(lines.clone(), 3, 10), lines);
    }
}
