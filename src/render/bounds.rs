//! The way between a figure's own units and pixels.

use super::scene::Extent;
use super::sheet::Spot;
use crate::geometry::Point2;

/// In pixels. Just over a half, so that the margins of two faces together always hold a pixel.
const FACE_MARGIN: f64 = 0.55;

/// Where a pixel is sampled: just off its middle, and by different amounts across and down, so as
/// to miss diagonal cuts too.
const SAMPLE_ACROSS: f64 = 0.500_13;
const SAMPLE_DOWN: f64 = 0.500_07;

/// The least rectangle around a figure, in its own units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    top_left: Point2,
    width: f64,
    height: f64,
}

/// Bounds that are drawn some number of pixels wide.
#[derive(Clone, Copy)]
pub(super) struct Raster {
    top_left: Point2,
    /// The side of a pixel, in the figure's units.
    pub pixel: f64,
    pub extent: Extent,
}

impl Bounds {
    pub fn around(points: impl Iterator<Item = Point2>) -> Self {
        let mut left = f64::MAX;
        let mut top = f64::MAX;
        let mut right = f64::MIN;
        let mut bottom = f64::MIN;
        for point in points {
            left = left.min(point.x);
            top = top.min(point.y);
            right = right.max(point.x);
            bottom = bottom.max(point.y);
        }
        Self {
            top_left: Point2 { x: left, y: top },
            width: right - left,
            height: bottom - top,
        }
    }

    pub fn width(&self) -> f64 {
        self.width
    }

    pub fn raster(&self, pixels_across: usize) -> Raster {
        let pixel = self.width / pixels_across as f64;
        let pixels_down = (self.height / pixel).round() as usize;
        Raster {
            top_left: self.top_left,
            pixel,
            extent: Extent::of_pixels(pixels_across, pixels_down),
        }
    }
}

impl Raster {
    /// What to leave undrawn inside the edge of each face, so that a pixel falls between
    /// neighbours.
    pub fn face_margin(&self) -> f64 {
        FACE_MARGIN * self.pixel
    }

    /// The middle of a pixel, nudged so that it never falls exactly on a cut.
    pub fn point(&self, x: usize, y: usize) -> Point2 {
        Point2 {
            x: self.top_left.x + (x as f64 + SAMPLE_ACROSS) * self.pixel,
            y: self.top_left.y + (y as f64 + SAMPLE_DOWN) * self.pixel,
        }
    }

    /// The pixel that holds a point.
    pub fn spot(&self, point: Point2) -> Spot {
        Spot {
            x: ((point.x - self.top_left.x) / self.pixel) as usize,
            y: ((point.y - self.top_left.y) / self.pixel) as usize,
        }
    }
}
