//! What the solver, the renderer and the library share of a puzzle.

mod whole;

pub use whole::Model;
