//! The rectangle around a figure that is no grid, and the scales at which that is drawn.

use super::scale::{Grain, Growth, Scale, Scales, WHOLE};
use super::scene::{CELL_HEIGHT, CELL_WIDTH, Medium};
use crate::geometry::Point2;

/// Widths of a figure, in columns.
const THUMBNAIL_WIDTH: usize = 16;
const LEAST_COMFORTABLE_WIDTH: usize = 40;
const WIDEST: usize = 400;

/// A figure is read with ease at this many times its least width.
const COMFORT: f64 = 1.4;
/// How much larger a step of zoom makes it.
const ZOOM_RATIO: f64 = 1.2;
/// In cells every sample counts, so a figure may be stretched this much to fill its room.
const MOST_STRETCH: f64 = 1.2;

/// The least rectangle around a figure, in its own units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub top_left: Point2,
    pub width: f64,
    pub height: f64,
    /// Whether the figure must not be stretched, since its circles would show it.
    pub is_rigid: bool,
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
            is_rigid: false,
        }
    }

    /// How much larger than the other one direction may be drawn.
    pub fn most_stretch(&self, grain: Grain) -> f64 {
        if grain.medium == Medium::Cells && !self.is_rigid {
            MOST_STRETCH
        } else {
            1.0
        }
    }

    pub fn middle(&self) -> Point2 {
        self.top_left.moved(self.width / 2.0, self.height / 2.0)
    }

    /// The scale at which the figure is so many columns wide, and not stretched.
    fn scale_of(&self, columns: usize) -> Scale {
        let height = columns as f64 * CELL_WIDTH * self.height / self.width;
        let rows = ((height / CELL_HEIGHT).round() as usize).max(1);
        Scale::new(columns * WHOLE, rows * WHOLE)
    }

    pub fn scales(&self, least_width: usize, grain: Grain) -> Scales {
        let comfortable = ((least_width as f64 * COMFORT) as usize).max(LEAST_COMFORTABLE_WIDTH);
        let least = if grain.needs_whole_cells() {
            comfortable
        } else {
            least_width
        };
        Scales {
            thumbnail: self.scale_of(least_width.min(THUMBNAIL_WIDTH)),
            overview: self.scale_of(least.min(LEAST_COMFORTABLE_WIDTH)),
            least: self.scale_of(least),
            plain: self.scale_of(least),
            comfortable: self.scale_of(comfortable),
        }
    }

    /// One column wider or one row taller, if the figure could use that.
    pub fn grown(&self, mut scale: Scale, growth: Growth, grain: Grain) -> Option<Scale> {
        let size = scale.as_extent();
        let across = size.width() / self.width;
        let down = size.height() / self.height;
        let stretch = self.most_stretch(grain);
        match growth {
            Growth::Wider if size.columns < WIDEST && across <= down * stretch => {
                scale.pitch.across += WHOLE;
            }
            Growth::Taller if down <= across * stretch => scale.pitch.down += WHOLE,
            _ => return None,
        }
        Some(scale)
    }

    pub fn zoomed(&self, scale: Scale, steps: isize, overview: Scale) -> Scale {
        let columns = scale.as_extent().columns;
        let zoomed = (columns as f64 * ZOOM_RATIO.powi(steps as i32)) as usize;
        let fewest = overview.as_extent().columns.min(columns);
        self.scale_of(zoomed.clamp(fewest, WIDEST.max(columns)))
    }
}
