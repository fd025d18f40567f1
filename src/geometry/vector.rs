//! Points and directions of 3-space.

use std::ops::{Add, Mul, Neg, Sub};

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
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Neg for Vec3 {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// Two vectors at right angles, as someone who faces their plane sees them.
#[derive(Clone, Copy, Debug)]
pub struct Across {
    pub right: Vec3,
    pub up: Vec3,
}

impl Vec3 {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    pub const RIGHT: Self = Self::new(1.0, 0.0, 0.0);
    pub const UP: Self = Self::new(0.0, 1.0, 0.0);
    pub const DOWN: Self = Self::new(0.0, -1.0, 0.0);
    pub const FRONT: Self = Self::new(0.0, 0.0, 1.0);
    pub const BACK: Self = Self::new(0.0, 0.0, -1.0);

    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub fn coordinates(self) -> Vec<f64> {
        vec![self.x, self.y, self.z]
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// Whether the two are equal within [`EPSILON`].
    pub fn near(self, other: Self) -> bool {
        let gap = self - other;
        gap.dot(gap) < EPSILON * EPSILON
    }

    /// The index of the first of these points that this one is [near](Self::near).
    pub fn find_in(self, points: &[Self]) -> Option<usize> {
        points.iter().position(|point| point.near(self))
    }

    /// Adds this point to a list that does not have it yet.
    pub fn add_to(self, points: &mut Vec<Self>) {
        if self.find_in(points).is_none() {
            points.push(self);
        }
    }

    pub fn mean(points: &[Self]) -> Self {
        let sum = points.iter().fold(Self::ZERO, |sum, &point| sum + point);
        sum * (1.0 / points.len() as f64)
    }

    /// Unit vectors across this one, for someone who looks back along it with their head upright.
    pub fn across(self) -> Across {
        // Up is no guide for someone who looks almost straight up or down.
        let is_steep = self.unit().y.abs() >= 0.9;
        let overhead = if is_steep { Self::BACK } else { Self::UP };
        let right = overhead.cross(self).unit();
        let up = self.unit().cross(right);
        Across { right, up }
    }

    /// Turned clockwise, as seen from outside, about `axis`. This is Rodrigues' formula.
    pub fn turned(self, axis: Self, angle: f64) -> Self {
        let axis = axis.unit();
        let along = axis * (axis.dot(self) * (1.0 - angle.cos()));
        self * angle.cos() + self.cross(axis) * angle.sin() + along
    }

    /// Sorts the corners of a convex polygon anticlockwise, as seen from where this direction
    /// points.
    pub fn sort_around(self, corners: &mut [Self]) {
        let middle = Self::mean(corners);
        let Across { right, up } = self.across();
        let angle = |corner: Self| {
            let offset = corner - middle;
            offset.dot(up).atan2(offset.dot(right))
        };
        corners.sort_by(|&a, &b| angle(a).total_cmp(&angle(b)));
    }
}
