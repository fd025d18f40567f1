//! The views in space, `3d` and `cell`: scenes from the mesh, twists part of the way, and what the
//! mouse means on them.

mod camera;
mod motion;
mod rig;

pub use camera::{Camera, Shot};
pub use motion::Motion;
pub use rig::{Rig, Rigs, Sense, suits};
