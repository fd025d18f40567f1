//! Reading a sequence: groups, repeats, commutators, conjugates, pauses and comments.

use super::word::Cursor;
use super::{Move, Sequence, Vocabulary};
use crate::limits::{self, Limit};
use crate::text::{Fault, plain, quoted};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Round,
    /// `^(`: moves on the inverse scramble.
    Inverse,
    Square,
}

/// A group that has been opened. Moves are written straight to the output, and rearranged when it closes.
struct Open {
    bracket: Bracket,
    /// Its place in the text.
    at: usize,
    /// Where each of its parts starts in the output, with the separator before it.
    parts: Vec<(u8, usize)>,
}

struct Parser<'a> {
    vocabulary: &'a Vocabulary,
    cursor: Cursor<'a>,
    output: Sequence,
    open: Vec<Open>,
    on_inverse: Vec<u32>,
    /// Words that were one move each, which is nearly all of a long text.
    seen: FxHashMap<&'a str, u32>,
    rewritten: usize,
}

impl Vocabulary {
    /// Reads notation. Text with an error gives no moves.
    pub fn parse(&self, text: &str) -> Result<Sequence, Fault> {
        if text.is_ascii() && !text.contains('`') {
            return Parser::new(self, text).run();
        }
        // Characters are replaced one for one, so a place in the plain text is found again by counting them.
        let mended: String = text.chars().map(plain).collect();
        let place = |at: usize| {
            text.char_indices()
                .nth(mended[..at].chars().count())
                .map_or(text.len(), |c| c.0)
        };
        Parser::new(self, &mended)
            .run()
            .map_err(|f| Fault::new(place(f.span.start)..place(f.span.end), f))
    }

    /// Reads text that is exactly one move.
    pub fn parse_move(&self, text: &str) -> Option<Move> {
        self.parse(text)
            .ok()
            .filter(|moves| moves.len() == 1)?
            .get(0)
            .cloned()
    }
}

impl<'a> Parser<'a> {
    fn new(vocabulary: &'a Vocabulary, text: &'a str) -> Self {
        let (output, seen) = Default::default();
        let cursor = Cursor { text, at: 0 };
        Self {
            vocabulary,
            cursor,
            output,
            open: Vec::new(),
            on_inverse: Vec::new(),
            seen,
            rewritten: 0,
        }
    }

    fn run(mut self) -> Result<Sequence, Fault> {
        let bytes = self.cursor.text.as_bytes();
        while let Some(&byte) = bytes.get(self.cursor.at) {
            let at = self.cursor.at;
            let square = || {
                self.open
                    .last()
                    .is_some_and(|open| open.bracket == Bracket::Square)
            };
            match byte {
                b',' | b':' if square() => self.separate(byte)?,
                b' ' | b'\t'..=b'\r' | b'.' | b',' => self.cursor.at += 1,
                b'/' if self.cursor.eat("//") => {
                    self.cursor.at += self
                        .cursor
                        .rest()
                        .find(['\n', '\r'])
                        .unwrap_or(self.cursor.rest().len());
                }
                b'(' | b'[' | b'^' => self.begin()?,
                b')' | b']' => self.end(byte)?,
                b':' => {
                    return Err(Fault::new(
                        at..at + 1,
                        "`:` goes between the parts of a conjugate, as in `[F: R]`",
                    ));
                }
                _ => self.word()?,
            }
            if let Err(limit) = limits::MOVES.check(self.output.len() + self.on_inverse.len()) {
                return Err(Fault::new(at..self.cursor.at, limit));
            }
        }
        if let Some(open) = self.open.pop() {
            let bracket = if open.bracket == Bracket::Square {
                "["
            } else {
                "("
            };
            return Err(Fault::new(
                open.at..open.at + 1,
                format!("this `{bracket}` is never closed"),
            ));
        }
        let start = self.output.len();
        self.output.order.append(&mut self.on_inverse);
        self.output.invert_from(start);
        Ok(self.output)
    }

    /// Reads moves up to the next space or bracket.
    fn word(&mut self) -> Result<(), Fault> {
        let (start, rest) = (self.cursor.at, self.cursor.rest());
        let ends = |byte: u8| {
            matches!(
                byte,
                b' ' | b'\t'..=b'\r' | b'(' | b')' | b'[' | b']' | b',' | b':' | b'.' | b'^'
            )
        };
        let word = &rest[..rest.bytes().position(ends).unwrap_or(rest.len())];
        if let Some(&kind) = self.seen.get(word) {
            self.output.order.push(kind);
            self.cursor.at += word.len();
            return Ok(());
        }
        while self.cursor.at < start + word.len() && !self.cursor.rest().starts_with("//") {
            let from = self.cursor.at;
            let kind = self
                .output
                .kind(&self.vocabulary.read_move(&mut self.cursor, start)?);
            self.output.order.push(kind);
            if (from, self.cursor.at) == (start, start + word.len()) {
                self.seen.insert(word, kind);
            }
        }
        Ok(())
    }

    fn begin(&mut self) -> Result<(), Fault> {
        let at = self.cursor.at;
        let fault = |message: &str| Err(Fault::new(at..at + 1, message));
        let bracket = match () {
            () if self.cursor.eat("(") => Bracket::Round,
            () if self.cursor.eat("[") => Bracket::Square,
            () if !self.cursor.eat("^(") => {
                return fault("`^` goes before a group, as in `^(R U)`");
            }
            () if !self.open.is_empty() => return fault("`^(` cannot stand inside another group"),
            () => Bracket::Inverse,
        };
        self.open.push(Open {
            bracket,
            at,
            parts: vec![(0, self.output.len())],
        });
        limits::NESTING
            .check(self.open.len())
            .map_err(|limit| Fault::new(at..at + 1, limit))
    }

    fn separate(&mut self, separator: u8) -> Result<(), Fault> {
        let at = self.cursor.at;
        self.cursor.at += 1;
        let Some(open) = self.open.last_mut() else {
            return Ok(());
        };
        if open.parts.iter().any(|part| part.0 == b',') {
            return Err(Fault::new(
                at..at + 1,
                "a commutator has two parts, as in `[R, U]`",
            ));
        }
        open.parts.push((separator, self.output.len()));
        Ok(())
    }

    fn end(&mut self, closer: u8) -> Result<(), Fault> {
        let at = self.cursor.at;
        self.cursor.at += 1;
        let Some(open) = self
            .open
            .pop()
            .filter(|open| (open.bracket == Bracket::Square) == (closer == b']'))
        else {
            let opener = if closer == b']' { '[' } else { '(' };
            return Err(Fault::new(
                at..at + 1,
                format!("this `{}` has no `{opener}` before it", char::from(closer)),
            ));
        };
        if open.bracket == Bracket::Square && open.parts.len() == 1 {
            let group = quoted(&self.cursor.text[open.at..=at]);
            return Err(Fault::new(
                open.at..at + 1,
                format!("{group} needs a `,` for a commutator or a `:` for a conjugate"),
            ));
        }
        let repeats = self.repeats();
        self.expand(&open, repeats)
            .map_err(|limit| Fault::new(open.at..self.cursor.at, limit))
    }

    /// The power after a group: as after a move, or `*3`, `×3` or `x 3`.
    fn repeats(&mut self) -> i64 {
        let cursor = &mut self.cursor;
        let start = cursor.at;
        cursor.skip_spaces();
        let spelled = cursor.eat("x ") || cursor.eat("X ");
        if spelled || cursor.eat("*") || cursor.eat("×") {
            cursor.skip_spaces();
            let counted = cursor.rest().starts_with(|c: char| c.is_ascii_digit());
            let power = cursor.power();
            // In `(R U) x 3r` the x is a rotation, and the 3 is the next move's.
            if counted
                && !(spelled
                    && cursor
                        .rest()
                        .starts_with(|c: char| c.is_alphabetic() || "-{".contains(c)))
            {
                return power;
            }
        }
        cursor.at = start;
        cursor.power()
    }

    fn expand(&mut self, open: &Open, repeats: i64) -> Result<(), Limit> {
        // `[A: B, C]` is `[A: [B, C]]`, so the last separator is expanded first.
        for pair in open.parts.windows(2).rev() {
            let (first, (separator, second), end) = (pair[0].1, pair[1], self.output.len());
            for part in [
                Some(first..second),
                (separator == b',').then_some(second..end),
            ]
            .into_iter()
            .flatten()
            {
                let from = self.output.len();
                self.spend(part.len(), part.len())?;
                self.output.order.extend_from_within(part);
                self.output.invert_from(from);
            }
        }
        let (start, end) = (open.parts[0].1, self.output.len());
        if repeats < 0 {
            self.spend(0, end - start)?;
            self.output.invert_from(start);
        }
        let extra =
            (end - start).saturating_mul((repeats.unsigned_abs() as usize).saturating_sub(1));
        self.spend(extra, extra)?;
        while self.output.len() < end + extra {
            self.output.order.extend_from_within(start..end);
        }
        if repeats == 0 {
            self.output.truncate(start);
        } else if open.bracket == Bracket::Inverse {
            self.on_inverse.extend(self.output.order.drain(start..));
        }
        Ok(())
    }

    /// Checks, before it is done, that the output may grow by `added` and have `rewritten` moves written.
    fn spend(&mut self, added: usize, rewritten: usize) -> Result<(), Limit> {
        limits::MOVES.check(added.saturating_add(self.output.len() + self.on_inverse.len()))?;
        self.rewritten += rewritten;
        limits::REWRITES.check(self.rewritten)
    }
}
