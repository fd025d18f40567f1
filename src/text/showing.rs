//! Making anyone's text safe to show, and short enough.

use std::borrow::Cow;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The most columns of a user's word that a message repeats.
const QUOTED_WIDTH: usize = 60;

/// Replaces whatever a terminal would act on, line breaks included, so that text stays text.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(acts_on_terminal) {
        Cow::Owned(text.chars().map(harmless).collect())
    } else {
        Cow::Borrowed(text)
    }
}

fn acts_on_terminal(c: char) -> bool {
    let sets_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || sets_direction
}

fn harmless(c: char) -> char {
    if !acts_on_terminal(c) {
        c
    } else if c.is_whitespace() {
        ' '
    } else {
        '?'
    }
}

/// Cuts `text` to `width` columns, with an ellipsis where something was cut.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    // The ellipsis takes one column.
    let Some(room) = width.checked_sub(1) else {
        return String::new();
    };
    let mut clipped = String::new();
    let mut used = 0;
    for c in text.chars() {
        // Control characters have no width.
        used += c.width().unwrap_or(0);
        if used > room {
            break;
        }
        clipped.push(c);
    }
    clipped.push('…');
    clipped
}

/// A user's word in backquotes, fit for a message.
pub fn quoted(word: &str) -> String {
    format!("`{}`", clip(&printable(word), QUOTED_WIDTH))
}
