//! Perspective: from 3-space to the page.

use super::camera::Bearing;
use crate::geometry::{Hull, Point2, Vec3};

/// Where the light comes from, for the eye. One lamp is nearly in line with it, which keeps colours
/// true. The other is high, which tells the three sides of a box apart.
const LAMP: Vec3 = Vec3::new(-0.25, 0.5, 0.83);
const HIGH_LAMP: Vec3 = Vec3::new(-0.3, 0.7, 0.65);

/// Where on the page a figure is drawn, and how large.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub centre: Point2,
    /// The points of the page that one unit covers, at the figure's middle.
    pub scale: f64,
}

impl Spot {
    /// For measuring a figure before it is given its place.
    pub const UNIT: Self = Self {
        centre: Point2::new(0.0, 0.0),
        scale: 1.0,
    };
}

/// How far a figure reaches from its centre, at a scale of 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    pub across: f64,
    pub down: f64,
}

impl Reach {
    /// The reach that holds some points as an eye at [`Spot::UNIT`] sees them.
    pub fn of(points: impl Iterator<Item = Vec3>, eye: &Eye) -> Self {
        let mut reach = Self::default();
        for point in points {
            let seen = eye.project(point);
            reach.across = reach.across.max(seen.x.abs());
            reach.down = reach.down.max(seen.y.abs());
        }
        reach
    }

    /// The reach that holds both.
    pub fn max(self, other: Self) -> Self {
        Self {
            across: self.across.max(other.across),
            down: self.down.max(other.down),
        }
    }
}

/// An eye that looks at the origin.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    pub right: Vec3,
    pub up: Vec3,
    /// The direction from the origin to the eye.
    pub near: Vec3,
    pub distance: f64,
    pub spot: Spot,
}

impl Eye {
    pub fn new(bearing: Bearing, distance: f64, spot: Spot) -> Self {
        let near = bearing.direction();
        let right = bearing.right();
        Self {
            right,
            up: near.cross(right),
            near,
            distance,
            spot,
        }
    }

    pub fn position(&self) -> Vec3 {
        self.near * self.distance
    }

    #[inline]
    pub fn project(&self, point: Vec3) -> Point2 {
        let scale = self.spot.scale * self.distance / (self.distance - point.dot(self.near));
        let across = point.dot(self.right) * scale;
        let down = -point.dot(self.up) * scale;
        self.spot.centre.moved(across, down)
    }

    /// The outline of the convex body with these corners.
    pub fn silhouette(&self, corners: impl IntoIterator<Item = Vec3>) -> Hull {
        let seen = corners.into_iter().map(|corner| self.project(corner));
        Hull::around(&mut seen.collect::<Vec<_>>())
    }

    /// The cosine of the angle at which a surface is seen at a point; negative from behind it.
    #[inline]
    pub fn slant(&self, normal: Vec3, point: Vec3) -> f64 {
        normal.dot((self.position() - point).unit())
    }

    /// How much of the lamp's light falls on a surface, from 0 to 1.
    pub fn light(&self, normal: Vec3) -> f64 {
        self.light_from(LAMP, normal)
    }

    pub fn light_from_above(&self, normal: Vec3) -> f64 {
        self.light_from(HIGH_LAMP, normal)
    }

    fn light_from(&self, lamp: Vec3, normal: Vec3) -> f64 {
        /// A surface that gets this much is fully lit, so that one face of a cube always is.
        const FULL: f64 = 0.8;
        let lamp = self.right * lamp.x + self.up * lamp.y + self.near * lamp.z;
        (normal.dot(lamp) / FULL).clamp(0.0, 1.0)
    }
}
