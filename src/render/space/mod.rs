//! The views in space, `3d` and `cell`: scenes from the mesh, twists part of the way, and what the
//! mouse means on them.
//!
//! A [`Rig`] holds the geometry, and knows no position. A twist is drawn from the position after
//! it, with the pieces that it moved turned back by what is left of it.

mod arrows;
mod blocks;
mod boxes;
mod bricks;
mod camera;
mod cluster;
mod compass;
mod cones;
mod exploded;
mod eye;
mod folded;
mod gallery;
mod gestures;
mod hubs;
mod inner;
mod layout;
mod lens;
mod motion;
mod names;
mod painter;
mod plane;
mod pose;
mod rig;
mod shell;
mod slabs;
mod solids;
mod swing;

pub use arrows::arrows;
pub use camera::{Camera, Shot};
pub use folded::{FoldedNet, Folding};
pub use gestures::Sense;
pub use motion::Motion;
pub use pose::Posture;
pub use rig::{Rig, Rigs, suits};

#[cfg(test)]
mod tests;
