//! Tests of the views in space.

mod gestures;
mod motion;
mod scenes;
mod studio;
