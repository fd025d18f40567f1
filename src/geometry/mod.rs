//! Solids, their cuts and nets, regions cut by circles, and exact affine maps.
//!
//! Floating point decides only questions of shape, with a tolerance. Attitudes are always exact.

mod affine;
mod cells;
mod regions;
mod solid;
mod unfold;
mod vector;

pub use affine::{Affine, Exact, rank};
pub use cells::cut_solid;
pub use regions::{Region, Side, Surface};
pub use solid::{Feature, Shape, Solid};
pub use unfold::{Flat, unfold};
pub use vector::{EPSILON, Motion, Rotation, Vec3};
