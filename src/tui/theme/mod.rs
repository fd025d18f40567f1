//! Colours, for each depth that a terminal may have.

mod codes;
mod display;
mod environment;
mod inks;
mod styles;

pub use codes::{rgb_of_colour, shaded};
pub use display::Display;
pub use environment::Environment;
pub use inks::Inks;
pub use styles::Theme;
