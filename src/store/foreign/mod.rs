//! Other programs' logs, turned into our notation.

mod detect;
mod hyperspeedcube;
mod imported;
mod mc4d;

pub use detect::read_foreign;
