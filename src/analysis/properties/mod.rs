//! The algebraic and completeness tags, computed from the puzzle.

mod blocking;
mod classes;
mod completeness;
mod structure;
mod tags;
mod twist_sets;

pub use completeness::PieceSource;
pub use tags::{Property, properties};
