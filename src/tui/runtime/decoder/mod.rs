//! From the terminal's bytes to keys, pastes and replies, as a function of the bytes and of when they came.
//!
//! The `tokenizer` cuts the bytes into tokens, and `inputs` says what each token means. A link can
//! cut a sequence anywhere, and a person can type the same bytes that begin one. So what follows an
//! Esc is held until the `grammar` or a `wait` decides: a sequence is consumed whole, and anything
//! else comes out as the keys that it was.

mod grammar;
mod inputs;
mod keys;
mod mouse;
mod paste;
mod replies;
mod sequence;
#[cfg(test)]
mod tests;
mod token;
mod tokenizer;
#[cfg(any(test, fuzzing))]
mod trial;
mod wait;

pub use inputs::Decoder;
pub use replies::{PixelSize, Reply};
#[cfg(any(test, fuzzing))]
pub use trial::try_decoder;
