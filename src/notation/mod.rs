//! Text to moves and back, against a puzzle's vocabulary of move names.

mod metrics;
mod moves;
mod names;
mod parser;
mod pieces;
mod spelling;
mod unplayable;
mod vocabulary;
mod word;

pub use metrics::Metrics;
pub use moves::{Move, Sequence};
pub use names::{BadName, Width, check_name};
pub use pieces::{PieceError, parse_piece};
pub use unplayable::Unplayable;
pub use vocabulary::{Named, Vocabulary};

#[cfg(test)]
mod tests;
