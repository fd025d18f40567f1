//! A scene: polygons on a page, each knowing its sticker. Every view makes one, and every raster
//! draws one. It holds no colours, so while nothing moves a twist only recolours it.

use crate::geometry::Point2;
use crate::model::Slot;
use crate::puzzle::{Block, Colour, Facet, Piece};

/// The width of a terminal's cell, in the points of a page.
pub const CELL_WIDTH: f64 = 8.0;
/// Its usual height.
pub const CELL_HEIGHT: f64 = 16.0;

/// A border that takes nothing from its shape, but has the cells keep that apart from others.
pub const HAIRLINE: f64 = 0.01;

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

/// A cell of a page, or of a plane that may be larger than the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    /// The cell that holds a point.
    pub fn holding(point: Point2) -> Self {
        Self {
            column: (point.x / CELL_WIDTH) as usize,
            row: (point.y / CELL_HEIGHT) as usize,
        }
    }

    pub fn top_left(self) -> Point2 {
        Point2::new(
            self.column as f64 * CELL_WIDTH,
            self.row as f64 * CELL_HEIGHT,
        )
    }

    pub fn middle(self) -> Point2 {
        self.top_left().moved(CELL_WIDTH / 2.0, CELL_HEIGHT / 2.0)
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
    /// The patch that it is part of, if it is a glued sticker with no border of its own.
    pub glue: Option<Glue>,
}

/// The stickers of one block on one face, which run together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glue {
    pub block: Block,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The black plastic.
    Body,
    /// Part of a face that holds no sticker.
    Blank,
    /// A lighter ground, which tells a square of stickers from those that it touches.
    Plate,
    /// An arrow that is drawn over the puzzle.
    Arrow,
    Sticker(Whose),
    /// The border between two slots, which takes their colour while their pieces are glued together.
    Seam([Slot; 2]),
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
    /// A title with a rule after it, so many columns wide together.
    Heading { width: usize },
}

impl Scene {
    pub fn new(size: Extent) -> Self {
        Self {
            size,
            shapes: Vec::new(),
            captions: Vec::new(),
        }
    }

    pub fn has_shape_at(&self, point: Point2) -> bool {
        self.shapes.iter().any(|shape| shape.holds(point))
    }

    /// Whether the nearest shape at a point is bare plastic.
    pub fn is_bare_at(&self, point: Point2) -> bool {
        let nearest = self.shapes.iter().rev().find(|shape| shape.holds(point));
        nearest.is_some_and(|shape| shape.surface == Surface::Body)
    }

    /// The scene that looks like this one when its page is stretched over cells of another shape.
    /// `tallness` is how many times taller they are than usual, for their width. A scene with headings
    /// is left to be stretched, since those fill rows of cells, and stickers would slip under them.
    pub fn fitted(&self, tallness: f64) -> Self {
        let middle = Point2::new(self.size.width() / 2.0, self.size.height() / 2.0);
        let mut scene = self.clone();
        let mut kinds = self.captions.iter().map(|caption| caption.kind);
        if kinds.any(|kind| matches!(kind, CaptionKind::Heading { .. })) {
            return scene;
        }
        let loops = scene.shapes.iter_mut().flat_map(|shape| &mut shape.loops);
        let middles = scene.captions.iter_mut().map(|caption| &mut caption.at);
        for point in loops.flatten().chain(middles) {
            if tallness > 1.0 {
                point.y = middle.y + (point.y - middle.y) / tallness;
            } else {
                point.x = middle.x + (point.x - middle.x) * tallness;
            }
        }
        scene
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
            glue: None,
        }
    }

    /// An upright rectangle with no border.
    pub fn rectangle(top_left: Point2, width: f64, height: f64, surface: Surface) -> Self {
        let corners = vec![
            top_left,
            top_left.moved(0.0, height),
            top_left.moved(width, height),
            top_left.moved(width, 0.0),
        ];
        Self::new(corners, surface, 0.0)
    }

    /// Whether a ray to the right from a point crosses its boundary an odd number of times.
    pub fn holds(&self, point: Point2) -> bool {
        let mut is_inside = false;
        for corners in &self.loops {
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                if (from.y > point.y) != (to.y > point.y) {
                    let crossing = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
                    is_inside ^= crossing > point.x;
                }
            }
        }
        is_inside
    }

    /// Whether it is to be kept apart from other shapes, except those that it is glued to.
    pub fn is_bordered(&self) -> bool {
        self.border > 0.0 || self.glue.is_some()
    }

    /// The sticker that it is, if it is one.
    pub fn whose(&self) -> Option<Whose> {
        match self.surface {
            Surface::Sticker(whose) => Some(whose),
            Surface::Body | Surface::Blank | Surface::Plate | Surface::Arrow | Surface::Seam(_) => {
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tall_cells_squeeze_a_scene_unless_it_has_headings() {
        let mut scene = Scene::new(Extent {
            columns: 4,
            rows: 5,
        });
        let corner = Point2::new(0.0, CELL_HEIGHT);
        let square = Shape::rectangle(corner, 8.0, 8.0, Surface::Blank);
        scene.shapes.push(square);
        assert_eq!(scene.fitted(1.5).shapes[0].loops[0][0].y, 24.0);

        scene.captions.push(Caption {
            at: Cell::default().middle(),
            text: "R".to_owned(),
            kind: CaptionKind::Heading { width: 4 },
        });
        assert_eq!(scene.fitted(1.5), scene);
    }
}
