//! Moving the cuts of a face, for drawing only, so that its stickers are more nearly equal.
//!
//! Every cut is moved towards the middle of the face or away from it, by one factor. That keeps the
//! face's symmetry, and keeps cuts that meet in a point meeting there.

use crate::geometry::{Outline, Point2};

/// The factors that are tried are 1, and so many steps to either side of it.
const STEPS: i32 = 15;
const STEP: f64 = 0.02;

/// Lengths below this come from rounding.
const NEGLIGIBLE: f64 = 1e-6;

/// A face with the stickers that cover it.
pub(super) struct CutFace<'a> {
    pub middle: Point2,
    pub outline: &'a Outline,
    pub stickers: Vec<&'a Outline>,
}

/// The stickers of each face, with the cuts where the narrowest sticker is widest.
pub(super) fn evened(faces: &[CutFace]) -> Vec<Vec<Outline>> {
    let unmoved = faces
        .iter()
        .map(|face| face.stickers.iter().copied().cloned().collect());
    let mut best: Vec<Vec<Outline>> = unmoved.collect();
    if faces.iter().any(CutFace::is_pinned) {
        return best;
    }
    for step in -STEPS..=STEPS {
        let factor = 1.0 + f64::from(step) * STEP;
        let moved: Option<Vec<_>> = faces.iter().map(|face| face.moved(factor)).collect();
        if let Some(moved) = moved
            && narrowest(&moved) > narrowest(&best) + NEGLIGIBLE
        {
            best = moved;
        }
    }
    best
}

fn narrowest(faces: &[Vec<Outline>]) -> f64 {
    let stickers = faces.iter().flatten();
    stickers.map(Outline::inradius).fold(f64::MAX, f64::min)
}

/// A straight line through two points.
#[derive(Clone, Copy)]
struct Line {
    from: Point2,
    to: Point2,
}

impl Line {
    fn way(self) -> Point2 {
        self.to.moved(-self.from.x, -self.from.y)
    }

    fn meeting(self, other: Self) -> Option<Point2> {
        let own = self.way();
        let theirs = other.way();
        let turn = own.x * theirs.y - own.y * theirs.x;
        let gap = other.from.moved(-self.from.x, -self.from.y);
        let along = (gap.x * theirs.y - gap.y * theirs.x) / turn;
        (turn.abs() > NEGLIGIBLE * NEGLIGIBLE).then(|| self.to.scaled_about(self.from, along))
    }

    fn goes_with(self, other: Self) -> bool {
        let own = self.way();
        let theirs = other.way();
        own.x * theirs.x + own.y * theirs.y > NEGLIGIBLE
    }
}

fn sides(outline: &Outline) -> Vec<Line> {
    let next = outline.corners.iter().cycle().skip(1);
    let pairs = outline.corners.iter().zip(next);
    pairs.map(|(&from, &to)| Line { from, to }).collect()
}

impl CutFace<'_> {
    fn is_on_rim(&self, point: Point2) -> bool {
        self.outline.inset(point) < NEGLIGIBLE
    }

    fn is_cut(&self, side: Line) -> bool {
        !self.is_on_rim(side.to.scaled_about(side.from, 0.5))
    }

    /// Whether a cut runs into a corner of the face, or meets another on its rim. To move it then
    /// would make stickers that the puzzle does not have.
    fn is_pinned(&self) -> bool {
        for sticker in &self.stickers {
            let sides = sides(sticker);
            for (&side, &next) in sides.iter().zip(sides.iter().cycle().skip(1)) {
                let mut corners = self.outline.corners.iter();
                let is_at_corner = corners.any(|corner| corner.distance(side.to) < NEGLIGIBLE);
                let meets_on_rim = self.is_cut(next) && self.is_on_rim(side.to);
                if self.is_cut(side) && (is_at_corner || meets_on_rim) {
                    return true;
                }
            }
        }
        false
    }

    fn moved(&self, factor: f64) -> Option<Vec<Outline>> {
        let stickers = self.stickers.iter();
        stickers
            .map(|sticker| self.moved_sticker(sticker, factor))
            .collect()
    }

    /// `None` if the sticker would lose a side, or leave the face.
    fn moved_sticker(&self, sticker: &Outline, factor: f64) -> Option<Outline> {
        let mut lines = sides(sticker);
        for line in &mut lines {
            if self.is_cut(*line) {
                line.from = line.from.scaled_about(self.middle, factor);
                line.to = line.to.scaled_about(self.middle, factor);
            }
        }
        let earlier = lines.iter().cycle().skip(lines.len() - 1);
        let corners = earlier
            .zip(&lines)
            .map(|(earlier, &line)| earlier.meeting(line));
        let moved = Outline {
            corners: corners.collect::<Option<_>>()?,
        };
        let keeps_sides = std::iter::zip(sides(&moved), lines).all(|(new, old)| new.goes_with(old));
        let mut corners = moved.corners.iter();
        let is_inside = corners.all(|&corner| self.outline.inset(corner) > -NEGLIGIBLE);
        (keeps_sides && is_inside).then_some(moved)
    }
}
