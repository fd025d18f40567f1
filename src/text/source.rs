//! Errors that point at a place in a named text.

use super::{clip, nearest, plain, printable, quoted};
use serde::de::DeserializeOwned;
use std::fmt;
use std::ops::Range;
use toml::Spanned;
use unicode_width::UnicodeWidthStr;

/// A cause, and the bytes of some text that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    pub span: Range<usize>,
    pub message: String,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl fmt::Display) -> Self {
        Self {
            span,
            message: message.to_string(),
        }
    }

    /// A fault in a value that was read from TOML.
    pub fn at<T>(value: &Spanned<T>, message: impl fmt::Display) -> Self {
        Self::new(value.span(), message)
    }
}

/// A text with the name by which the user knows it.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }

    pub fn locate(&self, fault: Fault) -> Located {
        let floor = |at: usize| {
            (0..=at.min(self.text.len()))
                .rfind(|&i| self.text.is_char_boundary(i))
                .unwrap_or(0)
        };
        let start = floor(fault.span.start);
        let line_start = self.text[..start].rfind('\n').map_or(0, |i| i + 1);
        let line_end = self.text[start..]
            .find('\n')
            .map_or(self.text.len(), |i| start + i);
        let end = floor(fault.span.end).clamp(start, line_end);
        let before = printable(&self.text[floor(start.saturating_sub(40)).max(line_start)..start]);
        let after = clip(
            &printable(&self.text[start..floor(start + 240).min(line_end)]),
            60,
        );
        let marked = self.text[start..end.min(floor(start + 60))].width().max(1);
        Located {
            name: printable(&self.name).into_owned(),
            line: self.text[..start].matches('\n').count() + 1,
            column: self.text[line_start..start].chars().count() + 1,
            message: printable(&fault.message).into_owned(),
            excerpt: format!(
                "  {before}{after}\n  {}{}",
                " ".repeat(before.width()),
                "^".repeat(marked)
            ),
        }
    }

    /// Reads the text as TOML. If that fails, and succeeds once typographic characters are made plain, the
    /// plain text replaces this one, so that spans still point at the right place.
    pub fn toml<T: DeserializeOwned>(&mut self) -> Result<T, Located> {
        self.toml_from(0)
    }

    /// As [`Self::toml`], with every span moved up by `offset`, so that spans of several texts can be told apart.
    pub fn toml_from<T: DeserializeOwned>(&mut self, offset: usize) -> Result<T, Located> {
        let read = |text: &str| toml::from_str::<T>(&format!("{}{text}", " ".repeat(offset)));
        self.text = self.text.trim_start_matches('\u{feff}').to_owned();
        let error = match read(&self.text) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let mended: String = self.text.chars().map(plain).collect();
        if let Ok(value) = read(&mended) {
            self.text = mended;
            return Ok(value);
        }
        let span = error.span().map_or(0..0, |span| {
            span.start.saturating_sub(offset)..span.end.saturating_sub(offset)
        });
        Err(self.locate(Fault::new(span, explain(error.message()))))
    }
}

/// Puts serde's messages in a TOML writer's words, and names the nearest key to an unknown one.
fn explain(message: &str) -> String {
    let mut names = message.split('`').skip(1).step_by(2);
    let kind = [("unknown field", "key"), ("unknown variant", "value")]
        .into_iter()
        .find(|k| message.starts_with(k.0));
    if let (Some((_, kind)), Some(word)) = (kind, names.next())
        && let Some(near) = nearest(word, names)
    {
        return format!("unknown {kind} {}; did you mean `{near}`?", quoted(word));
    }
    let plainly = [
        ("missing field", "missing key"),
        ("recursion limit", "nesting limit"),
        ("invalid type: ", "found "),
        ("invalid value: ", "found "),
        ("found sequence", "found a list"),
        ("found map", "found a table"),
        ("expected a sequence", "expected a list in square brackets"),
        ("expected a map", "expected a table"),
        ("expected usize", "expected a whole number"),
        ("expected u32", "expected a whole number"),
        ("expected f64", "expected a number"),
        ("expected a boolean", "expected true or false"),
        ("expected a string", "expected text in quotes"),
    ];
    plainly
        .iter()
        .fold(message.to_owned(), |message, (from, to)| {
            message.replace(from, to)
        })
}

/// Refuses a file written in a later version of its format. A file without a version is in the first.
pub fn check_version(version: Option<&Spanned<u32>>, newest: u32) -> Result<(), Fault> {
    match version {
        Some(found) if !(1..=newest).contains(found.get_ref()) => Err(Fault::at(
            found,
            format!(
                "format version {} is unknown; this twistty reads {newest}",
                found.get_ref()
            ),
        )),
        _ => Ok(()),
    }
}

/// A fault with its file, line and column. `{:#}` adds the line itself, marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Located {
    pub name: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    excerpt: String,
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, line {}, column {}: {}",
            self.name, self.line, self.column, self.message
        )?;
        if f.alternate() {
            write!(f, "\n{}", self.excerpt)
        } else {
            Ok(())
        }
    }
}

impl Located {
    /// Another fault in the same place.
    pub fn saying(&self, message: impl fmt::Display) -> Self {
        Self {
            message: printable(&message.to_string()).into_owned(),
            ..self.clone()
        }
    }

    /// The same in one short line, for the status bar.
    pub fn brief(&self) -> String {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name);
        format!("{file}, line {}: {}", self.line, self.message)
    }
}
