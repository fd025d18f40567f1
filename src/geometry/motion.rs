//! Rigid motions of 3-space in floating point.

use super::vector::Vec3;

/// The rows of a matrix, then a shift. A motion of the plane leaves z alone.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub rows: [Vec3; 3],
    pub shift: Vec3,
}

/// A turn about a line.
pub struct Rotation {
    /// From 0 to 180.
    pub degrees: f64,
    /// A vector along the axis, from whose tip the turn is seen as clockwise. Its length is the
    /// sine of the angle, so it is zero for a half turn.
    pub about: Vec3,
}

impl Motion {
    pub fn apply(&self, point: Vec3) -> Vec3 {
        let [x, y, z] = self.rows.map(|row| row.dot(point));
        Vec3 { x, y, z } + self.shift
    }

    /// The point that [`Self::apply`] sends to this one.
    pub fn undo(&self, point: Vec3) -> Vec3 {
        let [first, second, third] = self.rows;
        let point = point - self.shift;
        first * point.x + second * point.y + third * point.z
    }

    /// `None` for a reflection.
    pub fn rotation(&self) -> Option<Rotation> {
        let [first, second, third] = self.rows;
        let determinant = first.cross(second).dot(third);
        if determinant <= 0.0 {
            return None;
        }
        // The skew part of a rotation's matrix gives its axis times the sine of its angle, and the
        // trace gives the cosine.
        let skew = Vec3 {
            x: second.z - third.y,
            y: third.x - first.z,
            z: first.y - second.x,
        };
        let about = skew * 0.5;
        let cosine = (first.x + second.y + third.z - 1.0) / 2.0;
        let degrees = about.length().atan2(cosine).to_degrees();
        Some(Rotation { degrees, about })
    }
}
