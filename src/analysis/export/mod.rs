//! The puzzle for other tools.

mod gap;
mod kpuzzle;

pub use gap::gap;
pub use kpuzzle::kpuzzle;
