//! Where a puzzle is seen from.

use super::shell::area_vector;
use crate::geometry::{Solid, Vec3};
use crate::render::scene::{Extent, Medium};

/// From a usual home, these tilts look from straight below and from straight above.
const LEAST_TILT: f64 = -120.0;
const GREATEST_TILT: f64 = 60.0;

/// How a cube is usually shown: with its U, its F and, more steeply, its R.
const USUAL: Bearing = Bearing {
    round: 32.0,
    up: 27.0,
};

/// A face is read with ease if it looks at least this wide at its slant. That of a cube is 2 wide.
const EASY_WIDTH: f64 = 0.98;

/// A home is looked for within this many degrees of the usual one.
const SEARCHED: i32 = 36;

/// How far the puzzle has been turned from its home view, which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    across: f64,
    down: f64,
}

impl Camera {
    pub const HOME: Self = Self {
        across: 0.0,
        down: 0.0,
    };

    /// The view after the near side of the puzzle is pushed right and down by these degrees.
    pub fn turned(self, across: f64, down: f64) -> Self {
        Self {
            across: (self.across + across).rem_euclid(360.0),
            down: (self.down + down).clamp(LEAST_TILT, GREATEST_TILT),
        }
    }

    pub(super) fn bearing(self, home: Bearing) -> Bearing {
        Bearing {
            round: home.round - self.across,
            up: home.up + self.down,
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

/// The direction from a puzzle to the eye, in degrees from the front.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bearing {
    /// Towards the right.
    pub round: f64,
    pub up: f64,
}

impl Bearing {
    pub const FRONT: Self = Self {
        round: 0.0,
        up: 0.0,
    };

    /// The home for a solid: the nearest to the usual one from which each face is
    /// read with ease from in front or behind, or else the one that comes closest to that.
    pub fn suiting(solid: &Solid) -> Self {
        /// Too little to outweigh a face's slant.
        const COST_OF_A_DEGREE: f64 = 1e-3;
        let areas = solid.faces.iter().map(|corners| area_vector(corners));
        let widths: Vec<Vec3> = areas
            .map(|area| area.unit() * area.length().sqrt())
            .collect();
        let mut best = USUAL;
        let mut best_score = f64::MIN;
        for round in (-SEARCHED..=SEARCHED).map(f64::from) {
            for up in (-SEARCHED..=SEARCHED).map(f64::from) {
                let bearing = Self {
                    round: USUAL.round + round,
                    up: USUAL.up + up,
                };
                let direction = bearing.direction();
                let seen = widths.iter().map(|width| width.dot(direction).abs());
                let score = seen.fold(EASY_WIDTH, f64::min) - COST_OF_A_DEGREE * round.hypot(up);
                if score > best_score {
                    best = bearing;
                    best_score = score;
                }
            }
        }
        best
    }

    pub fn opposite(self) -> Self {
        Self {
            round: self.round + 180.0,
            up: -self.up,
        }
    }

    pub fn direction(self) -> Vec3 {
        let (right, front) = self.round.to_radians().sin_cos();
        let (up, level) = self.up.to_radians().sin_cos();
        Vec3::new(right * level, up, front * level)
    }

    /// The direction that is to the right on the page.
    pub fn right(self) -> Vec3 {
        let (sine, cosine) = self.round.to_radians().sin_cos();
        Vec3::new(cosine, 0.0, -sine)
    }
}
