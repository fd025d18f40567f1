//! Planes, and the parts of polygons that lie beyond them.

use super::vector::{EPSILON, Vec3};

/// The points whose product with `normal` is `distance`.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub normal: Vec3,
    pub distance: f64,
}

impl Plane {
    /// How far beyond the plane a point is; negative behind it.
    pub fn height(self, point: Vec3) -> f64 {
        self.normal.dot(point) - self.distance
    }

    /// The same plane, facing the other way.
    pub fn flipped(self) -> Self {
        Self {
            normal: -self.normal,
            distance: -self.distance,
        }
    }

    /// The corners of the part of a polygon that is on or beyond the plane.
    pub fn clip(self, corners: &[Vec3]) -> Vec<Vec3> {
        let mut kept = Vec::new();
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            let start = self.height(from);
            let end = self.height(to);
            if start > -EPSILON {
                kept.push(from);
            }
            let crosses = start.min(end) < -EPSILON && start.max(end) > EPSILON;
            if crosses {
                kept.push(from + (to - from) * (start / (start - end)));
            }
        }
        kept
    }

    /// Whether some of these points are clearly beyond the plane.
    pub fn has_beyond(self, points: &[Vec3]) -> bool {
        points.iter().any(|&point| self.height(point) > EPSILON)
    }
}
