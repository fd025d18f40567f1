//! The convex polygon around some points of a page.

use super::outline::Point2;

/// Its corners run anticlockwise as the page is seen.
#[derive(Clone, Debug)]
pub struct Hull {
    pub corners: Vec<Point2>,
}

impl Hull {
    /// Andrew's monotone chain.
    pub fn around(points: &mut [Point2]) -> Self {
        points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let mut corners = Vec::with_capacity(points.len() + 1);
        add_chain(&mut corners, points.iter());
        add_chain(&mut corners, points.iter().rev());
        Self { corners }
    }

    fn sides(&self) -> impl Iterator<Item = (Point2, Point2)> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().copied().zip(next.copied())
    }

    /// How far a point is beyond the side that it is furthest beyond; negative inside.
    pub fn clearance(&self, point: Point2) -> f64 {
        self.sides()
            .map(|(from, to)| -leftness(from, to, point) / from.distance(to))
            .fold(f64::MIN, f64::max)
    }

    /// The unit vector that leads straight out from a point of the boundary. At a corner it is
    /// between those of the two sides.
    pub fn outwards_at(&self, point: Point2) -> Point2 {
        /// A side is at the point if it is no further than this from it.
        const NEAR: f64 = 0.01;
        let nearest = self.clearance(point);
        let mut sum = Point2::default();
        for (from, to) in self.sides() {
            let length = from.distance(to);
            if -leftness(from, to, point) / length > nearest - NEAR {
                sum = sum.moved((from.y - to.y) / length, (to.x - from.x) / length);
            }
        }
        let length = sum.x.hypot(sum.y).max(f64::MIN_POSITIVE);
        Point2::new(sum.x / length, sum.y / length)
    }

    /// The point at which a ray from inside, through `through`, is `gap` clear of the polygon.
    pub fn beyond(&self, inside: Point2, through: Point2, gap: f64) -> Point2 {
        let mut factor = f64::INFINITY;
        for (from, to) in self.sides() {
            let depth = leftness(from, to, inside);
            let approach = depth - leftness(from, to, through);
            if approach > 0.0 {
                factor = factor.min((depth + gap * from.distance(to)) / approach);
            }
        }
        if factor.is_finite() {
            through.scaled_about(inside, factor)
        } else {
            through
        }
    }
}

/// Adds the corners from the first of some sorted points up to the last, which is left out.
fn add_chain<'a>(corners: &mut Vec<Point2>, points: impl Iterator<Item = &'a Point2>) {
    /// Three points that span less than this are in line.
    const LEAST_AREA: f64 = 1e-9;
    let start = corners.len();
    for &point in points {
        while let [.., before, last] = corners[start..]
            && leftness(before, last, point) <= LEAST_AREA
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
}

/// Twice the area of a triangle; positive if the point is to the left of the way between the others.
fn leftness(from: Point2, to: Point2, point: Point2) -> f64 {
    (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y)
}
