//! What tokens mean to the app.

use super::keys::{key_of_csi, key_of_ss3};
use super::mouse::mouse_of_csi;
use super::replies::{Reply, reply_of};
use super::token::Token;
use super::tokenizer::Tokenizer;
use crate::tui::input::Input;

/// Turns packets of bytes into inputs. Times are in milliseconds, and never go back.
#[derive(Default)]
pub struct Decoder {
    pub(super) tokenizer: Tokenizer,
    replies: Vec<Reply>,
}

impl Decoder {
    /// When to feed an empty packet, if no other has come, so that what is held is let go.
    pub fn deadline(&self) -> Option<u64> {
        self.tokenizer.deadline()
    }

    /// The inputs that are complete once a packet has arrived.
    pub fn feed(&mut self, packet: &[u8], now: u64) -> Vec<Input> {
        self.tokenizer.feed(packet, now);
        let tokens = self.tokenizer.take_tokens();
        self.replies = tokens.iter().filter_map(reply_of).collect();
        tokens.into_iter().filter_map(input_of).collect()
    }

    /// The replies that the last packet completed.
    pub fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }
}

/// Replies mean nothing.
fn input_of(token: Token) -> Option<Input> {
    match token {
        Token::Key(key) => Some(Input::Key(key)),
        Token::Paste(text) => Some(Input::Paste(text)),
        Token::Csi(control) => match mouse_of_csi(&control) {
            Some(mouse) => Some(Input::Mouse(mouse)),
            None => key_of_csi(&control).map(Input::Key),
        },
        Token::Ss3(control) => key_of_ss3(&control).map(Input::Key),
        Token::ControlString(_) => None,
    }
}
