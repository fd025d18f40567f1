//! Searching for short sequences that cycle three pieces of one type and nothing else.
//!
//! First come commutators of short words. Those that move few other pieces are kept, and each is
//! tried in a commutator with every short word again. The work is bounded by counts, not by time,
//! so results repeat.

mod alphabet;
mod commutators;
mod found;
mod nested;
mod points;
mod results;
mod run;
mod search_space;
mod short_words;

pub use found::{Found, Goal};
pub use run::search;
