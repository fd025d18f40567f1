//! Lengths and places in a grid of tiles, which suit any scale.

use super::scale::{Scale, WHOLE};
use super::scene::{CELL_HEIGHT, CELL_WIDTH};
use crate::geometry::Point2;

/// Half a cell, in points.
pub(super) const HALF_WIDTH: f64 = CELL_WIDTH / 2.0;
pub(super) const HALF_HEIGHT: f64 = CELL_HEIGHT / 2.0;

/// A length that suits any scale: some stickers, some gaps, and some rows of text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub stickers: usize,
    /// Between one tile and the next.
    pub gaps: usize,
    /// The further gaps that part groups of tiles. Across, they stay even when the tiles touch.
    pub aisles: usize,
    pub lines: usize,
}

impl Span {
    /// The way past some tiles of `side` stickers, each with the gap after it.
    pub fn past_tiles(count: usize, side: usize) -> Self {
        Self {
            stickers: count * side,
            gaps: count,
            aisles: 0,
            lines: 0,
        }
    }

    /// The width of some tiles and the gaps between them.
    pub fn across_tiles(count: usize, side: usize) -> Self {
        Self {
            gaps: count - 1,
            ..Self::past_tiles(count, side)
        }
    }

    pub fn plus_aisles(mut self, aisles: usize) -> Self {
        self.aisles += aisles;
        self
    }

    pub fn plus_lines(mut self, lines: usize) -> Self {
        self.lines += lines;
        self
    }

    pub fn plus_times(self, count: usize, other: Self) -> Self {
        Self {
            stickers: self.stickers + count * other.stickers,
            gaps: self.gaps + count * other.gaps,
            aisles: self.aisles + count * other.aisles,
            lines: self.lines + count * other.lines,
        }
    }

    /// In halves of a cell.
    pub fn across(self, scale: Scale) -> usize {
        let tiles = self.stickers * scale.pitch.across + self.gaps * scale.gap.across;
        tiles + self.aisles * scale.gap.across.max(scale.least_aisle)
    }

    pub fn down(self, scale: Scale) -> usize {
        self.stickers * scale.pitch.down + self.all_gaps() * scale.gap.down + self.lines * WHOLE
    }

    fn all_gaps(self) -> usize {
        self.gaps + self.aisles
    }

    pub fn dots_across(self) -> usize {
        self.stickers + self.all_gaps()
    }

    /// Printed as text, a figure with headings has two lines for each of those and for each gap,
    /// and each of its tiles starts on an even line.
    pub fn dots_down(self) -> usize {
        if self.lines == 0 {
            return self.stickers + self.all_gaps();
        }
        (self.stickers + 2 * (self.all_gaps() + self.lines)).next_multiple_of(2)
    }
}

/// Where the top left of something is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corner {
    pub left: Span,
    pub top: Span,
}

impl Corner {
    /// In points.
    pub fn at(self, scale: Scale) -> Point2 {
        Point2::new(
            self.left.across(scale) as f64 * HALF_WIDTH,
            self.top.down(scale) as f64 * HALF_HEIGHT,
        )
    }
}
