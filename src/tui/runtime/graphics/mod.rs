//! Pictures in pixels: finding out whether the terminal can show them, and showing them.

mod abilities;
mod gallery;
mod host;
mod protocol;
mod studio;
#[cfg(test)]
mod tests;

pub use abilities::{Abilities, Device};
pub use gallery::{Gallery, Link};
pub use host::Host;
