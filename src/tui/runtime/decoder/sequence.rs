//! The bytes from an Esc on, held until it is known what they are.

use super::grammar::{Pace, Verdict, judge};
use super::keys::{key_of_character, with_alt};
use super::token::{ESC, Token};
use super::wait;
use crate::limits::SEQUENCE_BYTES;

/// Esc and the byte that tells the kind of sequence.
const INTRODUCTION: usize = 2;
/// The end of a sequence is known by its last two bytes.
const ENDING: usize = 2;

pub struct Sequence {
    bytes: Vec<u8>,
    /// How many of the bytes have been given out as keys. They are kept in case the rest is late.
    given: usize,
    began_at: u64,
    last_byte_at: u64,
    /// How many bytes after the introduction came after a pause.
    pauses: usize,
    /// Whether the second byte came with the Esc, as it does for a key with Alt.
    may_be_alt: bool,
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// They may be keys or a sequence.
    Doubtful,
    /// They came so slowly that they are keys, unless a sequence goes on from them all at once.
    Stale,
    /// They are no keys.
    Begun,
}

/// What one more byte does.
pub enum Step {
    Held,
    Whole,
    /// The byte is not taken, and the sequence is over.
    Broken,
}

impl Sequence {
    /// An Esc that has just come.
    pub fn new(now: u64) -> Self {
        Self {
            bytes: vec![ESC],
            given: 0,
            began_at: now,
            last_byte_at: now,
            pauses: 0,
            may_be_alt: false,
            standing: Standing::Doubtful,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether this is an Esc that gives Alt to a key that comes now.
    pub fn is_alt_for_key_at(&self, now: u64) -> bool {
        self.bytes == [ESC] && self.given == 0 && self.is_together_with(now)
    }

    fn is_together_with(&self, now: u64) -> bool {
        now <= self.last_byte_at + wait::TOGETHER
    }

    /// Whether some of the bytes are still to act as keys, should no sequence come of them.
    pub fn owes_keys(&self) -> bool {
        self.standing != Standing::Begun && self.given < self.bytes.len()
    }

    pub fn deadline(&self) -> u64 {
        let patience = match self.standing {
            Standing::Begun => return wait::for_the_rest(self.began_at, self.last_byte_at),
            _ if !self.owes_keys() => wait::LATE_TAIL,
            _ if self.bytes == [ESC] => wait::ESC,
            Standing::Doubtful => wait::DOUBT,
            Standing::Stale => wait::TOGETHER + 1,
        };
        self.last_byte_at + patience
    }

    pub fn push(&mut self, byte: u8, now: u64) -> Step {
        let is_hurried = self.is_together_with(now);
        if self.standing == Standing::Doubtful && now >= self.last_byte_at + wait::DOUBT {
            self.standing = Standing::Stale;
        }
        if !is_hurried && self.bytes.len() >= INTRODUCTION {
            self.pauses += 1;
        }
        self.bytes.push(byte);
        match self.verdict(is_hurried) {
            Verdict::Doubtful => {}
            Verdict::Begun => self.standing = Standing::Begun,
            Verdict::Whole => return Step::Whole,
            Verdict::Broken => {
                self.bytes.pop();
                return Step::Broken;
            }
        }
        if self.bytes.len() == INTRODUCTION {
            self.may_be_alt = is_hurried;
        }
        self.last_byte_at = now;
        self.keep_within_limit();
        Step::Held
    }

    fn verdict(&self, is_hurried: bool) -> Verdict {
        let pauses = match self.standing {
            // Pauses tell typing from a reply, which is settled.
            Standing::Begun => 0,
            Standing::Doubtful | Standing::Stale => self.pauses,
        };
        let verdict = judge(&self.bytes, Pace { is_hurried, pauses });
        if is_hurried || self.standing != Standing::Stale {
            return verdict;
        }
        match verdict {
            Verdict::Doubtful | Verdict::Begun if !self.is_overlong() => Verdict::Doubtful,
            _ => Verdict::Broken,
        }
    }

    fn is_overlong(&self) -> bool {
        SEQUENCE_BYTES.check(self.bytes.len()).is_err()
    }

    /// An overlong sequence loses its middle, and is consumed to its end like any other.
    fn keep_within_limit(&mut self) {
        if self.is_overlong() {
            self.bytes.remove(self.bytes.len() - ENDING - 1);
            self.standing = Standing::Begun;
        }
    }

    /// Takes off an Esc that would have begun a string's terminator, as the start of a new
    /// sequence.
    pub fn split_off_last_esc(&mut self) -> Option<Self> {
        if self.bytes.len() == 1 {
            return None;
        }
        self.bytes.pop_if(|byte| *byte == ESC)?;
        Some(Self::new(self.last_byte_at))
    }

    /// Gives out the keys that it owes.
    pub fn give_keys(&mut self, tokens: &mut Vec<Token>) {
        if !self.owes_keys() {
            return;
        }
        let mut keys = Vec::new();
        for chunk in self.bytes[self.given..].utf8_chunks() {
            keys.extend(chunk.valid().chars().filter_map(key_of_character));
        }
        if self.given == 0 && self.may_be_alt {
            keys.remove(0);
            keys[0] = with_alt(keys[0]);
        }
        tokens.extend(keys.into_iter().map(Token::Key));
        self.given = self.bytes.len();
    }
}
