//! A scene: polygons on a page, each knowing its sticker. Every view makes one, and every raster
//! draws one. It holds no colours, so while nothing moves a twist only recolours it.

use crate::geometry::Point2;
use crate::model::Slot;
use crate::puzzle::{Facet, Piece};

/// The width of a terminal's cell, in the points of a page.
pub const CELL_WIDTH: f64 = 8.0;
/// Its usual height.
pub const CELL_HEIGHT: f64 = 16.0;

/// A size in terminal cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub columns: usize,
    pub rows: usize,
}

impl Extent {
    /// In points.
    pub fn width(self) -> f64 {
        self.columns as f64 * CELL_WIDTH
    }

    pub fn height(self) -> f64 {
        self.rows as f64 * CELL_HEIGHT
    }
}

/// What a scene is going to be drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Two colours to a cell, so borders must be wide to survive, and squares should fit the cells.
    Cells,
    /// Pixels or vectors, which can show any line.
    Fine,
}

/// Polygons in the order in which they are painted, so the nearest is last.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The page. Whatever lies outside it is cut off.
    pub size: Extent,
    pub shapes: Vec<Shape>,
    pub captions: Vec<Caption>,
}

/// A polygon with a border in the colour of the puzzle's body.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// One loop of corners or several. A point is inside if an odd number of them go around it.
    pub loops: Vec<Vec<Point2>>,
    pub surface: Surface,
    /// The width of the border, half of which lies inside the polygon. It may be zero.
    pub border: f64,
    /// How brightly it is lit, up to 1. Where colours are few this is ignored.
    pub light: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The black plastic.
    Body,
    /// Part of a face that holds no sticker.
    Blank,
    Sticker(Whose),
}

/// How the colour of a sticker is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Whose {
    /// It is whatever a position has in this slot.
    Slot(Slot),
    /// It is the sticker that a piece has on this facet when it is solved, wherever it now lies.
    Piece { piece: Piece, facet: Facet },
}

/// Text that is centred on a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub at: Point2,
    pub text: String,
    pub kind: CaptionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptionKind {
    /// The name of a face, a cell or an axis. If it is a grip's, it shows when that is picked or
    /// blocked.
    Name,
    /// Any other remark, such as `from behind`.
    Note,
}

impl Scene {
    pub fn new(size: Extent) -> Self {
        Self {
            size,
            shapes: Vec::new(),
            captions: Vec::new(),
        }
    }
}

impl Shape {
    /// A fully lit polygon with one loop.
    pub fn new(corners: Vec<Point2>, surface: Surface, border: f64) -> Self {
        Self {
            loops: vec![corners],
            surface,
            border,
            light: 1.0,
        }
    }
}
