//! A bracketed paste, from its start marker on.

use super::token::{CTRL_C, DEL, Token};
use super::wait;
use crate::keymap::Key;
use crate::limits::LINE_BYTES;

pub const START_MARKER: &[u8] = b"\x1b[200~";
const END_MARKER: &[u8] = b"\x1b[201~";

pub struct Paste {
    text: Vec<u8>,
    /// How much of the end marker has come after the text.
    marker_length: usize,
    began_at: u64,
    last_byte_at: u64,
    /// Whether it has gone past the limit, so that the rest is thrown away.
    is_too_long: bool,
    /// Whether it has ended with no marker. The link may only have stalled, so more text that comes
    /// all at once is still part of it.
    has_lapsed: bool,
}

impl Paste {
    pub fn new(now: u64) -> Self {
        Self {
            text: Vec::new(),
            marker_length: 0,
            began_at: now,
            last_byte_at: now,
            is_too_long: false,
            has_lapsed: false,
        }
    }

    pub fn has_lapsed(&self) -> bool {
        self.has_lapsed
    }

    pub fn is_whole(&self) -> bool {
        self.marker_length == END_MARKER.len()
    }

    pub fn deadline(&self) -> u64 {
        if self.has_lapsed {
            return self.last_byte_at + wait::LATE_PASTE;
        }
        wait::for_the_rest(self.began_at, self.last_byte_at)
    }

    /// Whether the next byte belongs to the paste, given all that has arrived from that byte on.
    pub fn takes(&self, arrived: &[u8]) -> bool {
        match *arrived {
            _ if !self.has_lapsed => true,
            [next, ..] if self.marker_length > 0 => next == END_MARKER[self.marker_length],
            [next, _, ..] => is_text(next),
            _ => false,
        }
    }

    pub fn push(&mut self, byte: u8, now: u64, tokens: &mut Vec<Token>) {
        if self.has_lapsed {
            self.has_lapsed = false;
            self.began_at = now;
        }
        self.last_byte_at = now;
        if byte == CTRL_C {
            self.lapse(tokens);
            tokens.push(Token::Key(Key::ctrl('c')));
            return;
        }
        if byte != END_MARKER[self.marker_length] {
            let mistaken = std::mem::take(&mut self.marker_length);
            self.add_text(&END_MARKER[..mistaken], tokens);
        }
        if byte == END_MARKER[self.marker_length] {
            self.marker_length += 1;
        } else {
            self.add_text(&[byte], tokens);
        }
        if self.is_whole() {
            self.give_text(tokens);
        }
    }

    /// Text that is past the limit is given out at once, for the line to refuse.
    fn add_text(&mut self, bytes: &[u8], tokens: &mut Vec<Token>) {
        if self.is_too_long {
            return;
        }
        self.text.extend(bytes);
        if LINE_BYTES.check(self.text.len()).is_err() {
            self.is_too_long = true;
            self.give_text(tokens);
        }
    }

    /// Gives out the text so far, and lets keys through.
    pub fn lapse(&mut self, tokens: &mut Vec<Token>) {
        self.has_lapsed = true;
        self.give_text(tokens);
    }

    fn give_text(&mut self, tokens: &mut Vec<Token>) {
        let text = std::mem::take(&mut self.text);
        if !text.is_empty() {
            tokens.push(Token::Paste(String::from_utf8_lossy(&text).into_owned()));
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn held_bytes(&self) -> usize {
        self.text.len()
    }
}

fn is_text(byte: u8) -> bool {
    byte.is_ascii_whitespace() || (byte >= b' ' && byte != DEL)
}
