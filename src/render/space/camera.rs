//! Where a puzzle is seen from.

use crate::render::scene::{Extent, Medium};

/// How far the puzzle has been turned from its home view, which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    across: f64,
    down: f64,
}

impl Camera {
    /// The view after the near side of the puzzle is pushed right and down by these degrees.
    pub fn turned(self, across: f64, down: f64) -> Self {
        Self {
            across: (self.across + across).rem_euclid(360.0),
            down: self.down + down,
        }
    }
}

/// All that decides a picture, besides the puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub camera: Camera,
    /// At 1 the puzzle fits the page.
    pub zoom: f64,
    pub size: Extent,
    pub medium: Medium,
}
