//! Points and directions of 4-space, in which 3-space lies at w = 0.

use super::vector::Vec3;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec4 {
    pub xyz: Vec3,
    pub w: f64,
}

impl Add for Vec4 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.xyz + other.xyz, self.w + other.w)
    }
}

impl Sub for Vec4 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.xyz - other.xyz, self.w - other.w)
    }
}

impl Mul<f64> for Vec4 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.xyz * factor, self.w * factor)
    }
}

impl From<Vec3> for Vec4 {
    fn from(xyz: Vec3) -> Self {
        Self::new(xyz, 0.0)
    }
}

impl Vec4 {
    pub const ZERO: Self = Self::new(Vec3::ZERO, 0.0);
    pub const AXES: [Self; 4] = [
        Self::new(Vec3::RIGHT, 0.0),
        Self::new(Vec3::UP, 0.0),
        Self::new(Vec3::FRONT, 0.0),
        Self::new(Vec3::ZERO, 1.0),
    ];

    pub const fn new(xyz: Vec3, w: f64) -> Self {
        Self { xyz, w }
    }

    /// The point with these first coordinates. Any that are missing are zero.
    pub fn from_coordinates(coordinates: &[f64]) -> Self {
        let terms = Self::AXES.iter().zip(coordinates);
        terms.fold(Self::ZERO, |sum, (&axis, &length)| sum + axis * length)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.xyz.dot(other.xyz) + self.w * other.w
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// What is left without the part along a unit vector.
    pub fn without(self, unit: Self) -> Self {
        self - unit * self.dot(unit)
    }
}
