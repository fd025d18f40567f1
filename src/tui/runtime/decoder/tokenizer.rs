//! The state machine that cuts bytes into tokens. Times are in milliseconds.

use super::keys::{key_of_character, with_alt};
use super::paste::{Paste, START_MARKER};
use super::sequence::{Sequence, Step};
use super::token::{ESC, Token};
use super::wait;
use crate::keymap::Code;

#[derive(Default)]
enum Held {
    #[default]
    Nothing,
    Character(Character),
    Sequence(Sequence),
    Paste(Paste),
}

/// The first bytes of a character in UTF-8.
#[derive(Default)]
struct Character {
    bytes: Vec<u8>,
    has_alt: bool,
    last_byte_at: u64,
}

#[derive(Default)]
pub struct Tokenizer {
    held: Held,
    tokens: Vec<Token>,
}

impl Tokenizer {
    /// The tokens that have been found since this was last called.
    pub fn take_tokens(&mut self) -> Vec<Token> {
        std::mem::take(&mut self.tokens)
    }

    pub fn deadline(&self) -> Option<u64> {
        match &self.held {
            Held::Nothing => None,
            Held::Character(character) => Some(character.last_byte_at + wait::SILENCE),
            Held::Sequence(sequence) => Some(sequence.deadline()),
            Held::Paste(paste) => Some(paste.deadline()),
        }
    }

    pub fn feed(&mut self, packet: &[u8], now: u64) {
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            self.stop_waiting();
        }
        for index in 0..packet.len() {
            if matches!(&self.held, Held::Paste(paste) if !paste.takes(&packet[index..])) {
                self.held = Held::Nothing;
            }
            self.push(packet[index], now);
        }
    }

    fn stop_waiting(&mut self) {
        match std::mem::take(&mut self.held) {
            Held::Character(character) => self.drop_character(&character),
            Held::Sequence(mut sequence) if sequence.owes_keys() => {
                let next = sequence.split_off_last_esc();
                sequence.give_keys(&mut self.tokens);
                self.held = Held::Sequence(next.unwrap_or(sequence));
            }
            Held::Paste(mut paste) if !paste.has_lapsed() => {
                paste.lapse(&mut self.tokens);
                self.held = Held::Paste(paste);
            }
            Held::Nothing | Held::Sequence(_) | Held::Paste(_) => {}
        }
    }

    fn push(&mut self, byte: u8, now: u64) {
        // An arm that does not put back what was held is done with it.
        match std::mem::take(&mut self.held) {
            Held::Nothing if byte == ESC => self.held = Held::Sequence(Sequence::new(now)),
            Held::Nothing => self.push_to_character(Character::default(), byte, now),
            Held::Character(character) => self.push_to_character(character, byte, now),
            Held::Sequence(sequence) => self.push_to_sequence(sequence, byte, now),
            Held::Paste(mut paste) => {
                paste.push(byte, now, &mut self.tokens);
                if !paste.is_whole() {
                    self.held = Held::Paste(paste);
                }
            }
        }
    }

    fn push_to_character(&mut self, mut character: Character, byte: u8, now: u64) {
        character.bytes.push(byte);
        character.last_byte_at = now;
        match str::from_utf8(&character.bytes) {
            Ok(text) => {
                for key in text.chars().filter_map(key_of_character) {
                    let key = if character.has_alt {
                        with_alt(key)
                    } else {
                        key
                    };
                    self.tokens.push(Token::Key(key));
                }
            }
            Err(error) if error.error_len().is_none() => self.held = Held::Character(character),
            Err(_) => {
                self.drop_character(&character);
                // The byte that does not go on with one character may start another.
                if character.bytes.len() > 1 {
                    self.push(byte, now);
                }
            }
        }
    }

    /// Bytes that are not UTF-8 are no key, but an Esc before them was.
    fn drop_character(&mut self, character: &Character) {
        if character.has_alt {
            self.tokens.push(Token::Key(Code::Esc.into()));
        }
    }

    fn push_to_sequence(&mut self, mut sequence: Sequence, byte: u8, now: u64) {
        match sequence.push(byte, now) {
            Step::Held => self.held = Held::Sequence(sequence),
            Step::Whole if sequence.bytes() == START_MARKER => {
                self.held = Held::Paste(Paste::new(now));
            }
            Step::Whole => self.tokens.push(Token::of_sequence(sequence.bytes())),
            Step::Broken if byte != ESC && sequence.is_alt_for_key_at(now) => {
                let character = Character {
                    has_alt: true,
                    ..Character::default()
                };
                self.push_to_character(character, byte, now);
            }
            Step::Broken => {
                if let Some(next) = sequence.split_off_last_esc() {
                    self.held = Held::Sequence(next);
                }
                sequence.give_keys(&mut self.tokens);
                self.push(byte, now);
            }
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn held_bytes(&self) -> usize {
        match &self.held {
            Held::Nothing => 0,
            Held::Character(character) => character.bytes.len(),
            Held::Sequence(sequence) => sequence.bytes().len(),
            Held::Paste(paste) => paste.held_bytes(),
        }
    }
}
