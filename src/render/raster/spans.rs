//! A scene as runs of samples, which every raster of dots starts from.

use crate::geometry::Point2;
use crate::render::scene::{Scene, Shape};
use std::ops::Range;

/// What a sample shows. It is one number, since there may be millions of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u32);

impl Ink {
    pub const BACKDROP: Self = Self(0);
    pub const BORDER: Self = Self(1);
    const FIRST_SHAPE: u32 = 2;

    pub fn of_shape(index: usize) -> Self {
        Self(index as u32 + Self::FIRST_SHAPE)
    }

    /// The index in the scene of the shape whose inside it is.
    pub fn shape(self) -> Option<usize> {
        Some(self.0.checked_sub(Self::FIRST_SHAPE)? as usize)
    }

    /// A number below [`Self::count`], for a table with an entry for each ink.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn count(scene: &Scene) -> usize {
        scene.shapes.len() + Self::FIRST_SHAPE as usize
    }
}

/// A grid of samples over the whole page of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    pub width: usize,
    pub height: usize,
}

/// Samples in one row that are given one ink.
pub struct Span {
    pub y: usize,
    pub xs: Range<usize>,
    pub ink: Ink,
}

/// Gives the spans of a scene in the order of painting, so later ones cover earlier ones.
pub fn paint_spans(scene: &Scene, sampling: Sampling, paint: impl FnMut(Span)) {
    let mut painter = Painter {
        x_scale: sampling.width as f64 / scene.size.width(),
        y_scale: sampling.height as f64 / scene.size.height(),
        sampling,
        edges: Vec::new(),
        crossings: Vec::new(),
        paint,
    };
    for (index, shape) in scene.shapes.iter().enumerate() {
        painter.paint_shape(shape, Ink::of_shape(index));
    }
}

/// A side of a polygon, in samples.
struct Edge {
    /// The rows whose middles it crosses.
    rows: Range<usize>,
    /// Where its line crosses the middle of row 0.
    x_at_top: f64,
    x_per_row: f64,
}

struct Painter<F> {
    x_scale: f64,
    y_scale: f64,
    sampling: Sampling,
    /// Those of the polygon that is to be filled next.
    edges: Vec<Edge>,
    /// Kept only so that each row need not allocate.
    crossings: Vec<f64>,
    paint: F,
}

impl<F: FnMut(Span)> Painter<F> {
    fn paint_shape(&mut self, shape: &Shape, ink: Ink) {
        for corners in &shape.loops {
            self.add_loop(corners);
        }
        self.fill(ink);
        if shape.border <= 0.0 {
            return;
        }
        for corners in &shape.loops {
            for (from, to) in sides(corners) {
                self.stroke(from, to, shape.border / 2.0);
            }
        }
    }

    /// Paints a bar whose ends are pointed, so that it joins the next with no gap or spike.
    fn stroke(&mut self, from: Point2, to: Point2, half_width: f64) {
        let length = ((to.x - from.x).powi(2) + (to.y - from.y).powi(2)).sqrt();
        if length == 0.0 {
            return;
        }
        let ahead_x = (to.x - from.x) * half_width / length;
        let ahead_y = (to.y - from.y) * half_width / length;
        self.add_loop(&[
            from.moved(-ahead_x, -ahead_y),
            from.moved(ahead_y, -ahead_x),
            to.moved(ahead_y, -ahead_x),
            to.moved(ahead_x, ahead_y),
            to.moved(-ahead_y, ahead_x),
            from.moved(-ahead_y, ahead_x),
        ]);
        self.fill(Ink::BORDER);
    }

    fn add_loop(&mut self, corners: &[Point2]) {
        for (from, to) in sides(corners) {
            let from_y = from.y * self.y_scale;
            let to_y = to.y * self.y_scale;
            let rows = samples_between(from_y.min(to_y), from_y.max(to_y), self.sampling.height);
            if rows.is_empty() {
                continue;
            }
            let x_per_row = (to.x - from.x) * self.x_scale / (to_y - from_y);
            self.edges.push(Edge {
                rows,
                x_at_top: from.x * self.x_scale + (0.5 - from_y) * x_per_row,
                x_per_row,
            });
        }
    }

    /// Fills the polygon whose edges have been added, by the even-odd rule.
    fn fill(&mut self, ink: Ink) {
        let top = self.edges.iter().map(|edge| edge.rows.start).min();
        let bottom = self.edges.iter().map(|edge| edge.rows.end).max();
        for y in top.unwrap_or(0)..bottom.unwrap_or(0) {
            self.crossings.clear();
            for edge in &self.edges {
                if edge.rows.contains(&y) {
                    self.crossings
                        .push(edge.x_at_top + y as f64 * edge.x_per_row);
                }
            }
            self.crossings.sort_unstable_by(f64::total_cmp);
            for pair in self.crossings.chunks_exact(2) {
                let xs = samples_between(pair[0], pair[1], self.sampling.width);
                if !xs.is_empty() {
                    (self.paint)(Span { y, xs, ink });
                }
            }
        }
        self.edges.clear();
    }
}

fn sides(corners: &[Point2]) -> impl Iterator<Item = (Point2, Point2)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// The samples, out of `count`, whose middles lie between two coordinates.
#[inline]
fn samples_between(start: f64, end: f64, count: usize) -> Range<usize> {
    // A cast rounds down, and takes whatever is below zero to zero.
    let first = (start + 0.5) as usize;
    let past_last = (end + 0.5) as usize;
    first.min(count)..past_last.min(count)
}
