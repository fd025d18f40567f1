//! Errors with a file, a line and a column.

use super::fault::{Cause, SharedCause};
use super::showing::{clip, printable};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use unicode_width::UnicodeWidthStr;

/// The most bytes that an excerpt shows before its mark.
const BYTES_BEFORE: usize = 40;
/// The most columns that an excerpt shows from the start of its mark.
const COLUMNS_AFTER: usize = 60;
/// Enough bytes to fill those columns, since a character takes at most four.
const BYTES_AFTER: usize = 4 * COLUMNS_AFTER;

/// A place in a named text. Lines and columns count from 1.
#[derive(Clone, Debug)]
pub struct Location {
    pub name: String,
    pub line: usize,
    pub column: usize,
    /// The text around the place, and a line of carets under it.
    excerpt: String,
}

impl Location {
    /// Any span will do: it is cut to whole characters of one line.
    pub(super) fn new(name: &str, text: &str, span: Range<usize>) -> Self {
        let start = boundary_at_or_before(text, span.start);
        let line = line_around(text, start);
        let end = boundary_at_or_before(text, span.end).clamp(start, line.end);
        let before = &text[line.start..start];
        Self {
            name: printable(name).into_owned(),
            line: text[..start].matches('\n').count() + 1,
            column: before.chars().count() + 1,
            excerpt: excerpt(before, &text[start..line.end], end - start),
        }
    }
}

fn boundary_at_or_before(text: &str, offset: usize) -> usize {
    let mut boundary = offset.min(text.len());
    while !text.is_char_boundary(boundary) {
        boundary -= 1;
    }
    boundary
}

/// The bytes of the line that holds an offset, without its line break.
fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = match text[..offset].rfind('\n') {
        Some(line_break) => line_break + 1,
        None => 0,
    };
    let end = match text[offset..].find('\n') {
        Some(length) => offset + length,
        None => text.len(),
    };
    start..end
}

/// A line of text, with a line of carets under it. The text is `before` and then `after`, and the
/// carets mark the first `marked_bytes` of `after`.
fn excerpt(before: &str, after: &str, marked_bytes: usize) -> String {
    let shown_before = printable(last_bytes(before, BYTES_BEFORE));
    let shown_after = clip(&printable(first_bytes(after, BYTES_AFTER)), COLUMNS_AFTER);
    let marked = first_bytes(after, marked_bytes.min(COLUMNS_AFTER));
    let indent = " ".repeat(shown_before.width());
    let carets = "^".repeat(marked.width().max(1));
    format!("  {shown_before}{shown_after}\n  {indent}{carets}")
}

fn first_bytes(text: &str, count: usize) -> &str {
    &text[..boundary_at_or_before(text, count)]
}

fn last_bytes(text: &str, count: usize) -> &str {
    &text[boundary_at_or_before(text, text.len().saturating_sub(count))..]
}

/// A cause with its file, line and column. `{:#}` adds the line itself, marked.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Located {
    pub location: Location,
    cause: SharedCause,
}

impl Located {
    pub fn new(location: Location, cause: impl Cause) -> Self {
        let cause = Arc::new(cause);
        Self { location, cause }
    }

    /// The cause alone, safe to show.
    pub fn message(&self) -> String {
        printable(&self.cause.to_string()).into_owned()
    }

    /// The error in one short line, for the status bar.
    pub fn brief(&self) -> String {
        let Location { name, line, .. } = &self.location;
        let file = match name.rsplit_once(['/', '\\']) {
            Some((_folder, file)) => file,
            None => name,
        };
        format!("{file}, line {line}: {}", self.message())
    }
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location {
            name,
            line,
            column,
            excerpt,
        } = &self.location;
        let message = self.message();
        write!(f, "{name}, line {line}, column {column}: {message}")?;
        if f.alternate() {
            write!(f, "\n{excerpt}")?;
        }
        Ok(())
    }
}
