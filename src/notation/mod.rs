//! Text to moves and back, against a puzzle's vocabulary of move names.

mod metrics;
mod moves;
mod parser;
mod pieces;
mod spelling;
mod vocabulary;
mod word;

pub use metrics::Metrics;
pub use moves::{Move, Sequence, Unplayable};
pub use pieces::parse_piece;
pub use vocabulary::{Named, Vocabulary};

#[cfg(test)]
mod tests;
