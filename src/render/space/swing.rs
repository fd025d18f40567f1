//! The way that some pieces take through a move.

use crate::geometry::{Isometry, Spin, Vec3, Vec4};
use std::f64::consts::{PI, TAU};

/// Angles and components smaller than this come from rounding.
pub const TOLERANCE: f64 = 1e-4;

/// A rotation about a point, with the planes and the angles that it goes through.
#[derive(Clone, Debug)]
pub struct Swing {
    /// One, or in four dimensions perhaps two. The first has the greater angle.
    spins: Vec<Spin>,
    pivot: Vec4,
}

impl Swing {
    /// The shortest way. A half turn goes clockwise as it is seen from `outward`. `None` if nothing
    /// turns, or if the map is a reflection, which has no way.
    pub fn shortest(map: &Isometry, outward: Vec3) -> Option<Self> {
        let mut spins = map.spins()?;
        let first = spins.first_mut()?;
        let is_half_turn = first.angle.abs() > PI - TOLERANCE;
        if is_half_turn {
            first.angle = PI;
            if first.clockwise_axis().dot(outward) < -TOLERANCE {
                first.angle = -PI;
            }
        }
        let pivot = first.pivot(map.shift);
        Some(Self { spins, pivot })
    }

    /// A turn of the page about a point, anticlockwise.
    pub fn on_page(pivot: Vec3, angle: f64) -> Self {
        let spin = Spin {
            from: Vec3::RIGHT.into(),
            to: Vec3::UP.into(),
            angle,
        };
        Self {
            spins: vec![spin],
            pivot: pivot.into(),
        }
    }

    pub fn is_about(&self, point: Vec3) -> bool {
        (self.pivot.xyz - point).length() < TOLERANCE
    }

    /// This swing made some number of times, or backwards, without any whole turns.
    pub fn repeated(mut self, times: i64) -> Self {
        for spin in &mut self.spins {
            spin.angle = spin.angle * times as f64 % TAU;
        }
        self
    }

    pub fn main_spin(&self) -> Spin {
        self.spins[0]
    }

    /// In radians.
    pub fn angle(&self) -> f64 {
        let angles = self.spins.iter().map(|spin| spin.angle.abs());
        angles.fold(0.0, f64::max)
    }

    /// Whether it leaves the fourth axis alone.
    pub fn stays_in_space(&self) -> bool {
        let mut spins = self.spins.iter();
        spins.all(|spin| spin.from.w.hypot(spin.to.w) < TOLERANCE)
    }

    /// The map that makes this share of the swing; backwards if the share is negative.
    pub fn part(&self, share: f64) -> Isometry {
        let mut map = Isometry::IDENTITY;
        for spin in &self.spins {
            map.columns = map.columns.map(|column| spin.times(share).apply(column));
        }
        map.shift = self.pivot - map.turn(self.pivot);
        map
    }

    /// The way in which a point sets out.
    pub fn velocity(&self, point: Vec4) -> Vec4 {
        let mut velocity = Vec4::ZERO;
        for spin in &self.spins {
            velocity = velocity + spin.quarter_turned(point - self.pivot) * spin.angle;
        }
        velocity
    }
}
