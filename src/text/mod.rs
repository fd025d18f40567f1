//! Text that people wrote: decoding it, showing it safely, and pointing into it.
//!
//! An error that concerns some bytes of a text is a [`Fault`]. The [`Source`] of that text turns it
//! into a [`Located`] error, which has a file, a line and a column.

mod decoding;
mod fault;
mod located;
mod lookup;
mod numbers;
mod showing;
mod source;
mod toml_error;
mod unknown;
mod version;

pub use decoding::{decode, plain};
pub use fault::{At, Cause, Fault};
pub use located::{Located, Location};
pub use lookup::{nearest, position_of};
pub use numbers::{counted, grouped, magnitude};
pub use showing::{clip, printable, quoted};
pub use source::Source;
pub use unknown::UnknownName;
pub use version::check_version;

#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
pub use numbers::in_round_terms;
