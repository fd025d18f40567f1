//! The regions that equal circles cut from a plane or a sphere.
//!
//! A circle's middle is the point of the surface that it is drawn around, and its rim is the curve
//! itself. On a sphere the rim's centre lies below the middle, inside the sphere.

use super::vector::{Across, EPSILON, Vec3};
use std::collections::BTreeMap;
use std::f64::consts::TAU;

/// The greatest angle of a rim between two points of a region's boundary.
const OUTLINE_STEP: f64 = TAU / 120.0;

/// Depths and arcs below this come from rounding where circles meet or touch.
const NEGLIGIBLE: f64 = 10.0 * EPSILON;

/// What is cut, and how large the circles are.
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
#[derive(Clone, Debug, Default)]
pub struct Region {
    /// For each circle, whether the region is inside it.
    pub inside: Vec<bool>,
    pub corners: Vec<Vec3>,
    /// The parts of the boundary in no order, each as points that have the region on their left.
    arcs: Vec<Vec<Vec3>>,
}

impl Region {
    /// Points along the boundary, close enough together to stand for it.
    pub fn outline(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.arcs.iter().flatten().copied()
    }

    /// The boundary as closed loops: anticlockwise around the region, and clockwise around a hole.
    pub fn loops(&self) -> Vec<Vec<Vec3>> {
        let mut unused = self.arcs.clone();
        let mut loops = Vec::new();
        while let Some(mut points) = unused.pop() {
            // Go on to the nearest unused arc until the loop's own start is nearer. Each arc's last
            // point is dropped, since it is the first of the next.
            while let Some(end) = points.pop()
                && let Some(next) = nearest_start(&unused, end)
                && (unused[next][0] - end).length() < (points[0] - end).length()
            {
                points.extend(unused.swap_remove(next));
            }
            loops.push(points);
        }
        loops
    }
}

/// The index of the arc that starts nearest to a point.
fn nearest_start(arcs: &[Vec<Vec3>], point: Vec3) -> Option<usize> {
    let gap = |arc: usize| (arcs[arc][0] - point).length();
    (0..arcs.len()).min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
}

/// A circle in space.
struct Rim {
    centre: Vec3,
    /// Two radii at right angles.
    radii: Across,
}

/// A stretch of a rim that no other circle crosses, between two angles.
struct Stretch {
    from: f64,
    to: f64,
    /// Whether it is the whole rim, and so has no corners.
    is_whole: bool,
}

impl Rim {
    fn at(&self, angle: f64) -> Vec3 {
        self.centre + self.radii.right * angle.cos() + self.radii.up * angle.sin()
    }

    /// The angles at which the rim is `reach` from a point: two, which are equal where circles
    /// touch.
    fn meetings(&self, point: Vec3, reach: f64) -> Option<[f64; 2]> {
        // They solve a·cos t + b·sin t = c, and so lie `spread` to either side of atan2(b, a).
        let Across { right, up } = self.radii;
        let gap = self.centre - point;
        let a = 2.0 * gap.dot(right);
        let b = 2.0 * gap.dot(up);
        let c = reach.powi(2) - gap.dot(gap) - right.dot(right);
        let ratio = c / a.hypot(b);
        let spread = if ratio.abs() <= 1.0 - EPSILON {
            ratio.acos()
        } else if ratio.abs() < 1.0 + EPSILON {
            // The circles touch, and rounding must not part them or make them cross.
            ratio.signum().acos()
        } else {
            return None;
        };
        Some([-spread, spread].map(|spread| (b.atan2(a) + spread).rem_euclid(TAU)))
    }

    /// Points along a stretch, anticlockwise, with both its ends.
    fn points(&self, stretch: &Stretch) -> Vec<Vec3> {
        let length = stretch.to - stretch.from;
        let steps = (length / OUTLINE_STEP).ceil().max(2.0);
        (0..=steps as usize)
            .map(|step| self.at(stretch.from + length * step as f64 / steps))
            .collect()
    }
}

impl Surface {
    /// The straight-line distance from the middle of a circle to its rim.
    pub fn reach(self) -> f64 {
        match self {
            Self::Plane { radius } => radius,
            Self::Sphere { angle } => 2.0 * (angle / 2.0).sin(),
        }
    }

    /// How far inside the circle about `middle` a point is; negative outside.
    fn depth(self, middle: Vec3, point: Vec3) -> f64 {
        self.reach() - (point - middle).length()
    }

    /// Whether a point is inside the circle about `middle`.
    pub fn contains(self, middle: Vec3, point: Vec3) -> bool {
        self.depth(middle, point) > 0.0
    }

    /// How a region lies against the circle about `middle`.
    pub fn side(self, region: &Region, middle: Vec3) -> Side {
        let mut depths = region.outline().map(|point| self.depth(middle, point));
        if !depths.clone().any(|depth| depth < -NEGLIGIBLE) {
            Side::Inside
        } else if depths.any(|depth| depth > NEGLIGIBLE) {
            Side::Across
        } else {
            Side::Outside
        }
    }

    fn rim(self, middle: Vec3) -> Rim {
        match self {
            Self::Plane { radius } => Rim {
                centre: middle,
                radii: Across {
                    right: Vec3::RIGHT * radius,
                    up: Vec3::UP * radius,
                },
            },
            Self::Sphere { angle } => {
                let Across { right, up } = middle.across();
                Rim {
                    centre: middle * angle.cos(),
                    radii: Across {
                        right: right * angle.sin(),
                        up: up * angle.sin(),
                    },
                }
            }
        }
    }

    /// The stretches into which the other circles split the rim about `middle`.
    fn stretches(self, middle: Vec3, middles: &[Vec3]) -> Vec<Stretch> {
        let rim = self.rim(middle);
        let mut angles = Vec::new();
        for &other in middles {
            if !other.near(middle)
                && let Some(meetings) = rim.meetings(other, self.reach())
            {
                angles.extend(meetings);
            }
        }
        if angles.is_empty() {
            return vec![Stretch {
                from: 0.0,
                to: TAU,
                is_whole: true,
            }];
        }
        angles.sort_by(f64::total_cmp);
        // The last stretch runs on round to the first meeting.
        angles.push(angles[0] + TAU);
        let mut stretches = Vec::new();
        for (&from, &to) in angles.iter().zip(&angles[1..]) {
            if to - from > NEGLIGIBLE {
                stretches.push(Stretch {
                    from,
                    to,
                    is_whole: false,
                });
            }
        }
        stretches
    }

    /// Every region inside at least one circle. Each stretch of a rim bounds the region on either
    /// side of it.
    pub fn regions(self, middles: &[Vec3]) -> Vec<Region> {
        let mut regions: BTreeMap<Vec<bool>, Region> = BTreeMap::new();
        for (own, &middle) in middles.iter().enumerate() {
            let rim = self.rim(middle);
            for stretch in self.stretches(middle, middles) {
                let halfway = rim.at((stretch.from + stretch.to) / 2.0);
                let mut inside: Vec<bool> = middles
                    .iter()
                    .map(|&other| self.contains(other, halfway))
                    .collect();
                let mut points = rim.points(&stretch);
                for is_inside_own in [true, false] {
                    inside[own] = is_inside_own;
                    let region = regions.entry(inside.clone()).or_default();
                    region.arcs.push(points.clone());
                    if !stretch.is_whole {
                        region.corners.push(rim.at(stretch.from));
                        region.corners.push(rim.at(stretch.to));
                    }
                    // The region outside the rim has it on its left when it runs the other way.
                    points.reverse();
                }
            }
        }
        // Reversed, so that the regions inside the earliest circles come first.
        regions
            .into_iter()
            .rev()
            .filter(|(inside, _)| inside.contains(&true))
            .map(|(inside, region)| Region { inside, ..region })
            .collect()
    }
}
