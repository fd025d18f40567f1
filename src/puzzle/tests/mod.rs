//! Tests of the engine.

mod methods;
mod theory;
