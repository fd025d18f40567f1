//! How large a figure is drawn, on what, and which part of it.

use super::scene::{Cell, Extent, Medium};
use crate::geometry::Point2;

/// Lengths across and down, in halves of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Halves {
    pub across: usize,
    pub down: usize,
}

/// The halves in a whole column or row.
pub const WHOLE: usize = 2;

/// The least pitch of a grid at which its stickers are square and have borders.
pub(super) const BORDERED: Halves = Halves::new(3, 2);

impl Halves {
    pub const fn new(across: usize, down: usize) -> Self {
        Self { across, down }
    }
}

/// The size at which a figure is drawn. Only the figure itself makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// From one sticker to the next in a grid; for other figures, the size of the whole.
    pub(super) pitch: Halves,
    /// Between the tiles of a grid.
    pub(super) gap: Halves,
    /// The width of each further gap between groups of tiles, unless `gap` is wider.
    pub(super) least_aisle: usize,
    /// How many of a hypercube's cells stand side by side.
    pub(super) per_row: usize,
    pub(super) packing: Packing,
}

/// How the tiles of a grid stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Packing {
    Usual,
    /// In the fewest rows that leave each sticker its border. A cube's bottom face stands beside its
    /// top, and nested cells go without headings.
    Low,
}

impl Scale {
    pub(super) const fn new(across: usize, down: usize) -> Self {
        Self {
            pitch: Halves::new(across, down),
            gap: Halves::new(0, 0),
            least_aisle: 0,
            per_row: 1,
            packing: Packing::Usual,
        }
    }

    /// The cells of a figure that is not a grid.
    pub(super) fn as_extent(self) -> Extent {
        Extent {
            columns: self.pitch.across / WHOLE,
            rows: self.pitch.down / WHOLE,
        }
    }

    /// For comparing two scales of one figure.
    pub fn area(self) -> usize {
        self.pitch.across * self.pitch.down
    }
}

/// The scales that a figure may start from, each no larger than the next.
#[derive(Clone, Copy, Debug)]
pub struct Scales {
    /// For when seeing the whole matters more than reading it.
    pub thumbnail: Scale,
    /// The least to which the user can zoom out. It may have no room for borders.
    pub overview: Scale,
    /// The least that can be read, and at which stickers have borders.
    pub least: Scale,
    /// The least at which nothing has been squeezed to make it so.
    pub plain: Scale,
    /// The least that is read with ease.
    pub comfortable: Scale,
}

/// A way in which a figure can take more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Wider,
    Taller,
    WiderGaps,
    TallerGaps,
}

/// How finely a figure may divide the terminal's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    /// Into quadrants and eighths.
    Blocks,
    /// The same, but each sticker needs a cell for its letter.
    Lettered,
    /// Not at all: there are no block glyphs, or no colours.
    WholeCells,
    /// There are no cells to keep to, since the picture goes to a file.
    Free,
}

/// What a figure is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grain {
    pub medium: Medium,
    pub division: Division,
}

impl Grain {
    pub const BLOCKS: Self = Self {
        medium: Medium::Cells,
        division: Division::Blocks,
    };

    pub(super) fn needs_whole_cells(self) -> bool {
        matches!(self.division, Division::Lettered | Division::WholeCells)
    }
}

/// The part of a figure that is in view. It is the page of the figure's scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub corner: Cell,
    pub size: Extent,
}

impl Window {
    pub fn whole(size: Extent) -> Self {
        Self {
            corner: Cell::default(),
            size,
        }
    }

    /// Where a point of the figure is on the page.
    pub(super) fn place(self, point: Point2) -> Point2 {
        let corner = self.corner.top_left();
        point.moved(-corner.x, -corner.y)
    }

    /// Whether any of a rectangle is on the page.
    pub(super) fn meets(self, top_left: Point2, width: f64, height: f64) -> bool {
        top_left.x < self.size.width()
            && top_left.y < self.size.height()
            && top_left.x + width > 0.0
            && top_left.y + height > 0.0
    }

    /// Whether a point of the page lies on it.
    pub(super) fn holds(self, point: Point2) -> bool {
        let is_across = (0.0..self.size.width()).contains(&point.x);
        is_across && (0.0..self.size.height()).contains(&point.y)
    }
}
