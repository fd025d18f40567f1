use std::ops::{Add, Mul, Sub};

/// Lengths closer than this are equal. Puzzles are about one unit across.
pub const EPSILON: f64 = 1e-7;

/// A point or direction: x to the right, y up, z to the front.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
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
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl Vec3 {
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, o: Self) -> Self {
        Self::new(
            self.y * o.z - self.z * o.y,
            self.z * o.x - self.x * o.z,
            self.x * o.y - self.y * o.x,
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
        let helper = if self.unit().y.abs() < 0.9 {
            Self::new(0.0, 1.0, 0.0)
        } else {
            Self::new(0.0, 0.0, -1.0)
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

/// A turn about a line.
pub struct Rotation {
    /// From 0 to 180.
    pub degrees: f64,
    /// A direction about which it is clockwise, which is zero for a half turn.
    pub about: Vec3,
}

impl Motion {
    pub fn apply(&self, point: Vec3) -> Vec3 {
        Vec3::new(
            self.rows[0].dot(point),
            self.rows[1].dot(point),
            self.rows[2].dot(point),
        ) + self.shift
    }

    /// The angle of a rotation in degrees, from 0 to 180, and a direction about which it is clockwise, which is zero
    /// for a half turn. `None` for a reflection. A map of the plane is a rotation about z.
    pub fn rotation(&self) -> Option<Rotation> {
        let [x, y, z] = self.rows;
        let z = if z.near(Vec3::default()) {
            Vec3::new(0.0, 0.0, 1.0)
        } else {
            z
        };
        let (sines, cosine) = (
            Vec3::new(y.z - z.y, z.x - x.z, x.y - y.x) * 0.5,
            (x.x + y.y + z.z - 1.0) / 2.0,
        );
        (x.cross(y).dot(z) > 0.0).then(|| Rotation {
            degrees: sines.length().atan2(cosine).to_degrees(),
            about: sines,
        })
    }

    pub fn undo(&self, point: Vec3) -> Vec3 {
        let point = point - self.shift;
        self.rows[0] * point.x + self.rows[1] * point.y + self.rows[2] * point.z
    }
}
