use std::ops::{Add, Mul, Sub};

/// Lengths closer than this are equal. Puzzles are about one unit across.
pub const EPSILON: f64 = 1e-7;

/// A point or direction: x to the right, y up, z to the front.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3(pub f64, pub f64, pub f64);

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}

impl Vec3 {
    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1 + self.2 * other.2
    }

    pub fn cross(self, o: Self) -> Self {
        Self(
            self.1 * o.2 - self.2 * o.1,
            self.2 * o.0 - self.0 * o.2,
            self.0 * o.1 - self.1 * o.0,
        )
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    pub fn near(self, other: Self) -> bool {
        let gap = self - other;
        gap.dot(gap) < EPSILON * EPSILON
    }

    pub fn find_in(self, points: &[Self]) -> Option<usize> {
        points.iter().position(|point| point.near(self))
    }

    pub fn mean(points: &[Self]) -> Self {
        points
            .iter()
            .fold(Self::default(), |sum, &point| sum + point)
            * (1.0 / points.len() as f64)
    }

    /// Two unit vectors across this one, such that the first, the second and this are right-handed.
    pub fn across(self) -> (Self, Self) {
        let helper = if self.unit().1.abs() < 0.9 {
            Self(0.0, 1.0, 0.0)
        } else {
            Self(0.0, 0.0, -1.0)
        };
        let first = helper.cross(self).unit();
        (first, self.unit().cross(first))
    }

    /// Turned clockwise, as seen from outside, about `axis`.
    pub fn turned(self, axis: Self, angle: f64) -> Self {
        let axis = axis.unit();
        self * angle.cos()
            + self.cross(axis) * angle.sin()
            + axis * (axis.dot(self) * (1.0 - angle.cos()))
    }

    /// Sorts the corners of a convex polygon anticlockwise, as seen from where this direction points.
    pub fn sort_around(self, points: &mut [Self]) {
        let (middle, (u, v)) = (Self::mean(points), self.across());
        let angle = |point: &Self| (*point - middle).dot(v).atan2((*point - middle).dot(u));
        points.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    }
}

/// A rigid motion in floating point: the rows of a matrix, then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub rows: [Vec3; 3],
    pub shift: Vec3,
}

impl Motion {
    pub fn apply(&self, point: Vec3) -> Vec3 {
        Vec3(
            self.rows[0].dot(point),
            self.rows[1].dot(point),
            self.rows[2].dot(point),
        ) + self.shift
    }

    /// The angle of a rotation in degrees, from 0 to 180, and a direction about which it is clockwise, which is zero
    /// for a half turn. `None` for a reflection. A map of the plane is a rotation about z.
    pub fn rotation(&self) -> Option<(f64, Vec3)> {
        let [x, y, z] = self.rows;
        let z = if z.near(Vec3::default()) {
            Vec3(0.0, 0.0, 1.0)
        } else {
            z
        };
        let (sines, cosine) = (
            Vec3(y.2 - z.1, z.0 - x.2, x.1 - y.0) * 0.5,
            (x.0 + y.1 + z.2 - 1.0) / 2.0,
        );
        (x.cross(y).dot(z) > 0.0).then(|| (sines.length().atan2(cosine).to_degrees(), sines))
    }

    pub fn undo(&self, point: Vec3) -> Vec3 {
        let point = point - self.shift;
        self.rows[0] * point.0 + self.rows[1] * point.1 + self.rows[2] * point.2
    }
}
