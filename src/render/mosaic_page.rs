//! Where the rectangles of a mosaic lie at one scale, with their borders and without.

use super::scale::{Grain, Scale, Window};
use super::scene::{Scene, Shape, Surface};
use super::tile_scales::keeps_to_cells;
use super::tile_scene::Squares;
use super::tile_spans::{HALF_HEIGHT, HALF_WIDTH};
use super::tracks::{Breadth, Ruler, Track, is_snug};
use crate::geometry::Point2;
use std::ops::Range;

/// A track in points.
struct Band {
    outside: Range<f64>,
    /// Without its border.
    inside: Range<f64>,
}

/// How bands are made in one direction.
#[derive(Clone, Copy)]
struct Edging {
    /// The points in half a cell.
    half: f64,
    border: f64,
    /// The part of the border that comes before a sticker.
    inset: f64,
    /// In cells they mostly cannot: a strip, a piece and a border would be three colours in one.
    do_strips_touch: bool,
}

impl Edging {
    fn bands(self, ruler: Ruler, tracks: &[Track]) -> Vec<Band> {
        let placed = std::iter::zip(ruler.place(tracks), tracks);
        placed
            .map(|(halves, track)| self.band(halves, track.breadth))
            .collect()
    }

    fn band(self, halves: Range<usize>, breadth: Breadth) -> Band {
        let outside = halves.start as f64 * self.half..halves.end as f64 * self.half;
        let start = outside.start + self.inset;
        let end = outside.end + self.inset;
        let inside = match breadth {
            Breadth::Leading if self.do_strips_touch => start..end,
            Breadth::Trailing if self.do_strips_touch => start - self.border..end - self.border,
            // There is no room for a border.
            _ if end - start <= self.border => start..end,
            _ => start..end - self.border,
        };
        Band { outside, inside }
    }
}

/// Some columns and rows of a mosaic.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub column: usize,
    pub row: usize,
    /// In rows of the mosaic.
    pub height: usize,
}

pub(super) struct Page {
    columns: Vec<Band>,
    rows: Vec<Band>,
}

impl Page {
    pub fn new(columns: &[Track], rows: &[Track], scale: Scale, grain: Grain) -> Self {
        let squares = Squares::new(scale, grain);
        let across = Edging {
            half: HALF_WIDTH,
            border: squares.border.across,
            inset: squares.inset,
            do_strips_touch: !keeps_to_cells(scale, grain),
        };
        let down = Edging {
            half: HALF_HEIGHT,
            border: squares.border.down,
            do_strips_touch: across.do_strips_touch || is_snug(scale),
            ..across
        };
        Self {
            columns: across.bands(Ruler::across(scale), columns),
            rows: down.bands(Ruler::down(scale), rows),
        }
    }

    pub fn outside(&self, site: Site) -> Rectangle {
        let last = &self.rows[site.row + site.height - 1];
        Rectangle {
            across: self.columns[site.column].outside.clone(),
            down: self.rows[site.row].outside.start..last.outside.end,
        }
    }

    pub fn inside(&self, site: Site) -> Rectangle {
        let last = &self.rows[site.row + site.height - 1];
        Rectangle {
            across: self.columns[site.column].inside.clone(),
            down: self.rows[site.row].inside.start..last.inside.end,
        }
    }

    /// The border between a site and one at its right, below it, or both; unless a gap parts them.
    pub fn seam(&self, first: Site, second: Site) -> Option<Rectangle> {
        let before = self.outside(first);
        let after = self.outside(second);
        if after.across.start > before.across.end || after.down.start > before.down.end {
            return None;
        }
        let before = self.inside(first);
        let after = self.inside(second);
        Some(Rectangle {
            across: between(before.across, after.across),
            down: between(before.down, after.down),
        })
    }
}

/// The gap from one stretch to the next; or the first itself, if they start together.
fn between(first: Range<f64>, second: Range<f64>) -> Range<f64> {
    if second.start > first.start {
        first.end..second.start
    } else {
        first
    }
}

/// In points.
pub(super) struct Rectangle {
    across: Range<f64>,
    down: Range<f64>,
}

impl Rectangle {
    pub fn middle(&self) -> Point2 {
        Point2::new(
            self.across.start.midpoint(self.across.end),
            self.down.start.midpoint(self.down.end),
        )
    }

    /// It is added only if it is in the window.
    pub fn add_to(&self, scene: &mut Scene, window: Window, surface: Surface) {
        let corner = window.place(Point2::new(self.across.start, self.down.start));
        let width = self.across.end - self.across.start;
        let height = self.down.end - self.down.start;
        if window.meets(corner, width, height) {
            let shape = Shape::rectangle(corner, width, height, surface);
            scene.shapes.push(shape);
        }
    }
}
