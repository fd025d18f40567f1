//! The text of a line that is being typed, with its cursor.
//!
//! A text area reads its whole line again after each edit, which makes typing quadratic. Here an
//! edit looks only at the characters that it passes.

use crate::limits::Limit;
use std::ops::Range;

/// Somewhere to move the cursor, or to erase as far as.
#[derive(Clone, Copy)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    /// To the start of the next word.
    WordRight,
    WordEnd,
    Start,
    End,
}

/// A word is a run of letters and digits, or one of punctuation.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    Punctuation,
    Letter,
}

impl Class {
    fn of(character: char) -> Self {
        if character.is_whitespace() {
            Self::Space
        } else if character.is_ascii_punctuation() && character != '_' {
            Self::Punctuation
        } else {
            Self::Letter
        }
    }
}

/// Places in it are offsets in bytes.
pub struct LineText {
    text: String,
    cursor: usize,
    /// How many bytes before the cursor are selected.
    selected: usize,
    limit: Limit,
}

impl LineText {
    pub fn new(limit: Limit) -> Self {
        Self {
            text: String::new(),
            cursor: 0,
            selected: 0,
            limit,
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn limit(&self) -> Limit {
        self.limit
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// It ends at the cursor, and may be empty.
    pub fn selection(&self) -> Range<usize> {
        self.cursor - self.selected..self.cursor
    }

    /// Does nothing unless the bytes are whole characters of the text.
    pub fn select(&mut self, bytes: Range<usize>) {
        if self.text.get(bytes.clone()).is_some() {
            self.cursor = bytes.end;
            self.selected = bytes.len();
        }
    }

    /// Puts text in place of the selection.
    pub fn insert(&mut self, text: &str) -> Result<(), Limit> {
        let length = self.text.len() - self.selected + text.len();
        self.limit.check(length)?;
        self.remove(self.selection());
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
        Ok(())
    }

    pub fn go(&mut self, motion: Motion) {
        self.cursor = self.reach(motion);
        self.selected = 0;
    }

    /// Takes out the selection, or if there is none, what a motion passes.
    pub fn erase(&mut self, motion: Motion) -> String {
        if self.selected > 0 {
            return self.remove(self.selection());
        }
        let reach = self.reach(motion);
        self.remove(reach.min(self.cursor)..reach.max(self.cursor))
    }

    pub fn remove(&mut self, bytes: Range<usize>) -> String {
        self.cursor = bytes.start;
        self.selected = 0;
        self.text.drain(bytes).collect()
    }

    fn reach(&self, motion: Motion) -> usize {
        let (before, after) = self.text.split_at(self.cursor);
        match motion {
            Motion::Left => self.cursor - before.chars().next_back().map_or(0, char::len_utf8),
            Motion::Right => self.cursor + after.chars().next().map_or(0, char::len_utf8),
            Motion::WordLeft => without_last_run(before.trim_end()).len(),
            Motion::WordRight => self.text.len() - without_first_run(after).trim_start().len(),
            Motion::WordEnd => self.text.len() - without_first_run(after.trim_start()).len(),
            Motion::Start => 0,
            Motion::End => self.text.len(),
        }
    }
}

fn without_first_run(text: &str) -> &str {
    let class = text.chars().next().map(Class::of);
    text.trim_start_matches(|character| Some(Class::of(character)) == class)
}

fn without_last_run(text: &str) -> &str {
    let class = text.chars().next_back().map(Class::of);
    text.trim_end_matches(|character| Some(Class::of(character)) == class)
}
