//! A twisty-puzzle library built on grip theory. Most people want the `twistty` program; this library plays and
//! counts the same puzzles.
//!
//! ```
//! use twistty::{Level, Simulator};
//!
//! let mut cube = Simulator::new("complex-3x3x3")?;
//! cube.apply("(R U R' U')6")?;
//! assert!(!cube.is_solved(Level::Stickers), "the imaginary pieces are not back yet");
//! assert_eq!(Simulator::new("2x2x2")?.count(Level::Stickers)?, "3674160");
//! # Ok::<(), twistty::Error>(())
//! ```

// Each of these uses only those before it.
mod text;

mod limits;

mod group;

mod geometry;

mod puzzle;

mod notation;

mod analysis;

mod model;

mod render;

mod catalog;

mod keymap;

mod session;

mod store;

mod tui;

mod cli;

mod library;

#[cfg(any(test, fuzzing))]
pub mod fuzz;

pub use cli::main;
pub use library::{Error, Simulator};
pub use puzzle::Level;

/// The README's example is tested too.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
