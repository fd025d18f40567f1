//! The way from a figure's own units to the page, and the borders that suit its size there.

use super::bounds::Bounds;
use super::scale::{Division, Grain, Scale, Window};
use super::scene::{CELL_WIDTH, Medium};
use crate::geometry::Point2;

/// The widths of borders, in points. In cells it is the cell that sets them, not the puzzle.
const BLOCK_BORDER: f64 = 2.0;
const THINNEST_FINE_BORDER: f64 = 1.0;
const THICKEST_FINE_BORDER: f64 = 3.0;

/// In pixels, a border is this part of the inradius of a narrow sticker.
const FINE_BORDER_SHARE: f64 = 0.22;
/// In cells, stickers with an inradius of fewer points than this would be lost in their borders.
const LEAST_BORDERED_INRADIUS: f64 = 4.5;
/// The same where a border takes whole cells.
const LEAST_WHOLE_CELL_INRADIUS: f64 = 16.0;

/// How much further apart than its stickers two faces are, in points.
const CELL_FACE_GAP: f64 = 9.0;
const FINE_FACE_GAP: f64 = 5.0;
/// The least part of its width that a face keeps. In cells, a small one would lose whole stickers.
const LEAST_KEPT_IN_CELLS: f64 = 0.82;
const LEAST_KEPT_FINE: f64 = 0.5;

/// A figure in the middle of its cells, as large as it fits.
pub(super) struct Placing {
    grain: Grain,
    /// The middle of the figure, in its own units and on the page.
    own_middle: Point2,
    middle: Point2,
    /// Points to a unit.
    across: f64,
    down: f64,
}

impl Placing {
    pub fn new(bounds: Bounds, scale: Scale, grain: Grain, window: Window) -> Self {
        let size = scale.as_extent();
        let margin = if grain.medium == Medium::Cells {
            0.0
        } else {
            THICKEST_FINE_BORDER
        };
        let across = (size.width() - margin) / bounds.width;
        let down = (size.height() - margin) / bounds.height;
        let stretch = bounds.most_stretch(grain);
        Self {
            grain,
            own_middle: bounds.middle(),
            middle: window.place(Point2::new(size.width() / 2.0, size.height() / 2.0)),
            across: across.min(down * stretch),
            down: down.min(across * stretch),
        }
    }

    /// The same, with all of the figure in view.
    pub fn of_whole(bounds: Bounds, scale: Scale, grain: Grain) -> Self {
        Self::new(bounds, scale, grain, Window::whole(scale.as_extent()))
    }

    pub fn place(&self, point: Point2) -> Point2 {
        self.middle.moved(
            (point.x - self.own_middle.x) * self.across,
            (point.y - self.own_middle.y) * self.down,
        )
    }

    fn points_in(&self, length: f64) -> f64 {
        length * (self.across * self.down).sqrt()
    }

    /// The border for stickers of which the narrow ones have this inradius, in the figure's units.
    pub fn border(&self, inradius: f64) -> f64 {
        let inradius = self.points_in(inradius);
        if self.grain.medium != Medium::Cells {
            (FINE_BORDER_SHARE * inradius).clamp(THINNEST_FINE_BORDER, THICKEST_FINE_BORDER)
        } else if self.grain.division == Division::WholeCells {
            if inradius >= LEAST_WHOLE_CELL_INRADIUS {
                CELL_WIDTH
            } else {
                0.0
            }
        } else if inradius >= LEAST_BORDERED_INRADIUS {
            BLOCK_BORDER
        } else {
            0.0
        }
    }

    /// The factor by which a face of this inradius shrinks, to stand apart from its neighbours.
    pub fn shrinkage(&self, inradius: f64) -> f64 {
        let for_gap = |gap: f64| 1.0 - gap / 2.0 / self.points_in(inradius);
        match self.grain.medium {
            Medium::Cells => for_gap(CELL_FACE_GAP).max(LEAST_KEPT_IN_CELLS),
            Medium::Fine => for_gap(FINE_FACE_GAP).max(LEAST_KEPT_FINE),
        }
    }
}
