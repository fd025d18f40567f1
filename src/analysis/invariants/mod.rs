//! The rules that no twist breaks, in words.
//!
//! Each part of the decomposition could take so many values, and takes fewer given the parts before
//! it. The ratio is a rule's factor, so the factors account for the count exactly.

mod account;
mod parities;
mod rules;
mod ties;
mod within;
mod words;

pub use account::invariants;
pub use rules::Invariant;
