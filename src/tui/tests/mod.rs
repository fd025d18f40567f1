//! Each test types keys into the whole app, with no terminal, and reads the screen.
//!
//! The keys are the default ones, which `docs/keys.md` lists. On a cube, `i` and `k` are R and R',
//! `j` and `f` are U and U', `h` is F, `d` is L and `s` is D. Backspace undoes.

mod answers;
mod borders;
mod bridges;
mod bursts;
mod catalogue;
mod clicking;
mod coaching;
mod drills;
mod exchange;
mod flat_views;
mod hypercubes;
mod inspecting;
mod keeping;
mod line;
mod macros;
mod mouse;
mod nets;
mod panic;
mod picture;
mod play;
mod pointing;
mod racing;
mod records;
mod reference;
mod regions;
mod robustness;
mod room;
mod screens;
mod session;
mod settings;
mod solving;
mod tours;
mod views;
mod waiting;
