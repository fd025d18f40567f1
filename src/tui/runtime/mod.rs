//! The world outside the app: the terminal, the disk, threads and signals. It feeds the app
//! actions, and carries out the effects that the app asks for.

mod decoder;
mod disk;
mod driver;
mod encoder;
mod event_loop;
mod filed;
mod graphics;
mod intake;
mod jobs;
mod message;
mod output;
mod pacer;
mod pen;
mod printed;
mod runs;
mod splash;
mod start;
mod suspension;
mod terminal;
mod tracking;
mod worker;

pub use filed::filed;
pub use printed::printed;
pub use start::run;

#[cfg(any(test, fuzzing))]
pub use decoder::try_decoder;
#[cfg(test)]
pub use intake::Intake;
#[cfg(test)]
pub use {driver::Driver, message::Message, start::play};
