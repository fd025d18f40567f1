//! The trainer: a drill, and its summary.

mod prompt;
mod question;
mod round;
mod screen;
mod summary;

pub use screen::Trainer;
