//! One attempt at a puzzle, with its scramble, log, undo and clock; filters; averages; drills. Time is passed in,
//! in milliseconds from any fixed moment.

mod attempt;
mod clock;
pub mod drill;
mod filter;
mod records;
mod scramble;

pub use attempt::{Event, Flag, Route, Solve};
pub use clock::{Clock, INSPECTION, Penalty, format_time};
pub use filter::Filter;
pub use records::{Record, Summary};
pub use scramble::scramble;

#[cfg(test)]
mod tests;
