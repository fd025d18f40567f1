//! How a compiled puzzle looks and is played: its views, its colours and its keys.

mod keys;
mod paints;
mod views;

pub use keys::{KeyBinding, Keys};
pub use paints::paints;
pub use views::{Nets, folding, legend};
