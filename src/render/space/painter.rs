//! Adding the stickers and bodies of pieces to a scene, as one eye sees them.

use super::eye::Eye;
use super::pose::Placed;
use super::shell::Tile;
use crate::geometry::{Point2, Vec3};
use crate::puzzle::Piece;
use crate::render::look::Look;
use crate::render::scene::{Glue, HAIRLINE, Medium, Shape, Surface};

/// The light on a face that is turned from the lamp. Any less, and yellow would pass for olive.
const AMBIENT: f64 = 0.82;

/// In cells, a sticker that is narrower than this cannot spare any of its width for a border.
const LEAST_BORDERED: f64 = 10.0;

/// Cells keep bordered stickers apart, but the outline of a block has to survive by its width.
const OUTLINE_IN_CELLS: f64 = 5.0;

/// The border between stickers that are `width` points wide.
fn border(medium: Medium, width: f64) -> f64 {
    match medium {
        Medium::Cells if width < LEAST_BORDERED => HAIRLINE,
        Medium::Cells => (width * 0.1).clamp(2.0, 5.5),
        Medium::Fine => (width * 0.075).clamp(0.4, 5.0),
    }
}

pub struct Painter<'a> {
    pub eye: Eye,
    look: &'a Look,
    border: f64,
    least_outline: f64,
    shapes: &'a mut Vec<Shape>,
    /// The borders of blocks, which go over all the stickers that they surround.
    outlines: Vec<Shape>,
}

impl<'a> Painter<'a> {
    /// `grain` is the width of a usual sticker.
    pub fn new(
        eye: Eye,
        look: &'a Look,
        medium: Medium,
        grain: f64,
        shapes: &'a mut Vec<Shape>,
    ) -> Self {
        Self {
            eye,
            look,
            border: border(medium, grain * eye.spot.scale),
            least_outline: if medium == Medium::Cells {
                OUTLINE_IN_CELLS
            } else {
                0.0
            },
            shapes,
            outlines: Vec::new(),
        }
    }

    pub fn body(&mut self, corners: Vec<Point2>) {
        self.shapes.push(Shape::new(corners, Surface::Body, 0.0));
    }

    /// A flat polygon, if it faces the eye.
    pub fn face(&mut self, corners: &[Vec3], normal: Vec3, surface: Surface) {
        let slant = self.eye.slant(normal, Vec3::mean(corners));
        if slant > 0.0 {
            let seen = corners.iter().map(|&corner| self.eye.project(corner));
            self.shapes
                .push(self.shape(vec![seen.collect()], normal, slant, surface));
        }
    }

    /// The stickers of a piece that face the eye. [`Self::outline_blocks`] must follow.
    pub fn stickers(&mut self, placed: &Placed) {
        for tile in &placed.part.tiles {
            self.sticker(placed, tile);
        }
    }

    /// One sticker, if it faces the eye.
    pub fn sticker(&mut self, placed: &Placed, tile: &Tile) {
        let normal = placed.direction(tile.normal);
        let slant = self.eye.slant(normal, placed.point(tile.middle));
        if slant <= 0.0 {
            return;
        }
        let loops = tile.loops.iter().map(|corners| self.seen(placed, corners));
        let whose = placed.whose(tile);
        let mut shape = self.shape(loops.collect(), normal, slant, Surface::Sticker(whose));
        if let Some(block) = self.look.puzzle().block_of(placed.piece) {
            self.keep_outline(placed, tile, shape.border);
            let colour = self.look.shown(whose).map(|shown| shown.colour);
            shape.glue = colour.map(|colour| Glue { block, colour });
            shape.border = 0.0;
        }
        self.shapes.push(shape);
    }

    /// Where some points of a piece's part are on the page.
    pub fn seen(&self, placed: &Placed, points: &[Vec3]) -> Vec<Point2> {
        let lying = points.iter().map(|&point| placed.point(point));
        lying.map(|point| self.eye.project(point)).collect()
    }

    /// A face that is seen at a slant is narrower, and so are its borders.
    fn shape(&self, loops: Vec<Vec<Point2>>, normal: Vec3, slant: f64, surface: Surface) -> Shape {
        const SHARE_OF_BORDER_EDGE_ON: f64 = 0.55;
        Shape {
            loops,
            surface,
            border: self.border * (SHARE_OF_BORDER_EDGE_ON + slant).min(1.0),
            light: AMBIENT + (1.0 - AMBIENT) * self.eye.light(normal),
            glue: None,
        }
    }

    /// Keeps the sides of a glued sticker that are not inside its block.
    fn keep_outline(&mut self, placed: &Placed, tile: &Tile, border: f64) {
        let mut loops = Vec::new();
        for ((from, to), &beyond) in tile.sides().zip(&tile.beyond) {
            let on_same_face = beyond.filter(|slot| slot.facet == tile.slot.facet);
            if !on_same_face.is_some_and(|slot| self.is_glued_to(placed, slot.place)) {
                loops.push(self.seen(placed, &[from, to]));
            }
        }
        self.outlines.push(Shape {
            loops,
            surface: Surface::Body,
            border: border.max(self.least_outline),
            light: 1.0,
            glue: None,
        });
    }

    /// Whether a piece is glued to the one at a place beside its part.
    fn is_glued_to(&self, placed: &Placed, place: Piece) -> bool {
        let neighbour = if placed.is_stray {
            Some(place)
        } else {
            self.look.occupant(place)
        };
        let puzzle = self.look.puzzle();
        neighbour.is_some_and(|other| puzzle.block_of(other) == puzzle.block_of(placed.piece))
    }

    /// Draws the borders of the glued stickers that have been drawn since it last did.
    pub fn outline_blocks(&mut self) {
        self.shapes.append(&mut self.outlines);
    }
}
