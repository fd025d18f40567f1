//! The regions that equal circles cut from a plane or a sphere.

use super::{EPSILON, Vec3};
use std::collections::BTreeMap;
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug)]
pub enum Surface {
    Plane {
        radius: f64,
    },
    /// The unit sphere, cut by caps of this half-angle in radians.
    Sphere {
        angle: f64,
    },
}

/// How a region lies against a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Inside,
    Outside,
    Across,
}

/// The points that lie inside the same circles.
#[derive(Clone, Debug)]
pub struct Region {
    pub inside: Vec<bool>,
    pub corners: Vec<Vec3>,
    /// Points along the boundary, close enough together to stand for it.
    pub outline: Vec<Vec3>,
}

const OUTLINE_STEP: f64 = TAU / 120.0;

impl Surface {
    /// The straight-line distance from the middle of a circle to its rim.
    pub fn reach(self) -> f64 {
        match self {
            Self::Plane { radius } => radius,
            Self::Sphere { angle } => 2.0 * (angle / 2.0).sin(),
        }
    }

    /// How far inside the circle about `middle` a point is; negative outside.
    pub fn depth(self, middle: Vec3, point: Vec3) -> f64 {
        self.reach() - (point - middle).length()
    }

    /// Whether a point is inside the circle about `middle`.
    pub fn contains(self, middle: Vec3, point: Vec3) -> bool {
        self.depth(middle, point) > 0.0
    }

    pub fn side(self, region: &Region, middle: Vec3) -> Side {
        let depths = || {
            region
                .outline
                .iter()
                .map(|&point| self.depth(middle, point))
        };
        match (
            depths().any(|depth| depth > 10.0 * EPSILON),
            depths().any(|depth| depth < -10.0 * EPSILON),
        ) {
            (true, true) => Side::Across,
            (false, true) => Side::Outside,
            (_, false) => Side::Inside,
        }
    }

    /// The rim of a circle as its centre and two radii at right angles.
    fn rim(self, middle: Vec3) -> (Vec3, Vec3, Vec3) {
        match self {
            Self::Plane { radius } => (
                middle,
                Vec3::new(radius, 0.0, 0.0),
                Vec3::new(0.0, radius, 0.0),
            ),
            Self::Sphere { angle } => {
                let (u, v) = middle.across();
                (middle * angle.cos(), u * angle.sin(), v * angle.sin())
            }
        }
    }

    /// Every region inside at least one circle. The other circles split each rim into arcs, and each arc bounds
    /// the region on either side of it.
    pub fn regions(self, middles: &[Vec3]) -> Vec<Region> {
        let mut regions: BTreeMap<Vec<bool>, (Vec<Vec3>, Vec<Vec3>)> = BTreeMap::new();
        for (own, &middle) in middles.iter().enumerate() {
            let (centre, u, v) = self.rim(middle);
            let at = |angle: f64| centre + u * angle.cos() + v * angle.sin();
            let mut splits = Vec::new();
            for &other in middles.iter().filter(|other| !other.near(middle)) {
                // The rims meet where a·cos t + b·sin t = c.
                let gap = centre - other;
                let (a, b) = (2.0 * gap.dot(u), 2.0 * gap.dot(v));
                let ratio = (self.reach().powi(2) - gap.dot(gap) - u.dot(u)) / a.hypot(b);
                if ratio.abs() < 1.0 + EPSILON {
                    let spread = if ratio.abs() > 1.0 - EPSILON {
                        ratio.signum()
                    } else {
                        ratio
                    }
                    .acos();
                    splits.extend(
                        [-spread, spread].map(|spread| (b.atan2(a) + spread).rem_euclid(TAU)),
                    );
                }
            }
            splits.sort_by(f64::total_cmp);
            let closed = splits.is_empty();
            splits.extend(
                splits
                    .first()
                    .map_or(vec![0.0, TAU], |first| vec![first + TAU]),
            );
            for arc in splits
                .windows(2)
                .filter(|arc| arc[1] - arc[0] > 10.0 * EPSILON)
            {
                let halfway = at((arc[0] + arc[1]) / 2.0);
                let steps = ((arc[1] - arc[0]) / OUTLINE_STEP).ceil().max(2.0);
                let along =
                    (0..=steps as usize).map(|i| at(arc[0] + (arc[1] - arc[0]) * i as f64 / steps));
                for within in [true, false] {
                    let mut inside: Vec<bool> = middles
                        .iter()
                        .map(|&other| self.depth(other, halfway) > 0.0)
                        .collect();
                    inside[own] = within;
                    let (corners, outline) = regions.entry(inside).or_default();
                    outline.extend(along.clone());
                    corners.extend([at(arc[0]), at(arc[1])].into_iter().filter(|_| !closed));
                }
            }
        }
        let regions = regions
            .into_iter()
            .rev()
            .filter(|(inside, _)| inside.contains(&true));
        regions
            .map(|(inside, (corners, outline))| Region {
                inside,
                corners,
                outline,
            })
            .collect()
    }
}
