//! Points and convex polygons on a page.

use super::vector::Vec3;

/// A point of a page: x to the right, y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point2 {
    pub x: f64,
    pub y: f64,
}

impl Point2 {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn moved(self, across: f64, down: f64) -> Self {
        Self::new(self.x + across, self.y + down)
    }

    /// The same point in the plane of space that faces the front, where y goes up.
    pub fn in_space(self) -> Vec3 {
        Vec3::new(self.x, -self.y, 0.0)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point `factor` times as far from `centre`, in the same direction.
    pub fn scaled_about(self, centre: Self, factor: f64) -> Self {
        Self {
            x: centre.x + (self.x - centre.x) * factor,
            y: centre.y + (self.y - centre.y) * factor,
        }
    }
}

/// A convex polygon, with its corners anticlockwise as the page is seen.
#[derive(Clone, Debug)]
pub struct Outline {
    pub corners: Vec<Point2>,
}

struct Edge {
    from: Point2,
    to: Point2,
}

impl Edge {
    fn length(&self) -> f64 {
        self.to.distance(self.from)
    }

    /// How far a point is from the edge's line, on the inner side.
    fn inset(&self, point: Point2) -> f64 {
        let Self { from, to } = self;
        let cross = (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
        cross / self.length()
    }
}

impl Outline {
    fn edges(&self) -> impl Iterator<Item = Edge> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners
            .iter()
            .zip(next)
            .map(|(&from, &to)| Edge { from, to })
    }

    /// How far inside a point is; negative outside.
    pub fn inset(&self, point: Point2) -> f64 {
        self.edges()
            .map(|edge| edge.inset(point))
            .fold(f64::MAX, f64::min)
    }

    /// Twice the area over the perimeter: the radius of the circle that touches every side, where
    /// there is one.
    pub fn inradius(&self) -> f64 {
        let mut twice_area = 0.0;
        let mut perimeter = 0.0;
        for edge in self.edges() {
            twice_area += edge.from.x * edge.to.y - edge.from.y * edge.to.x;
            perimeter += edge.length();
        }
        twice_area.abs() / perimeter
    }
}
