//! The side panel: Orbits, then the details of what is chosen, then Grips in what is left.

mod details;
mod grips;
mod layout;
mod orbits;
mod pieces;

pub use layout::Panel;
pub use orbits::whereabouts;
