//! The world outside the app: the terminal, the disk, threads and signals. It feeds the app
//! actions, and carries out the effects that the app asks for.

mod decoder;
mod disk;
mod driver;
mod encoder;
mod event_loop;
mod jobs;
mod message;
mod printed;
mod start;
mod terminal;

pub use printed::printed;
pub use start::run;

#[cfg(test)]
pub use {driver::Driver, event_loop::play, message::Message};
