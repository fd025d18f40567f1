//! Each test types keys into the whole app, with no terminal, and reads the screen.

mod bridges;
mod bursts;
mod catalogue;
mod drills;
mod inspecting;
mod macros;
mod panic;
mod picture;
mod play;
mod records;
mod reference;
mod regions;
mod robustness;
mod screens;
mod session;
