//! Painting one sticker of a 4D puzzle, in as much detail as its medium and its size allow.

use super::blocks::Blocks;
use super::bricks::{BOX_FACES, BoxFace, Brick};
use super::eye::Eye;
use super::lens::Lens;
use crate::geometry::{Hull, Vec3};
use crate::render::scene::{Medium, Shape, Surface, Whose};

/// The light on a face that is turned from the lamp. Only shading gives the boxes their shape.
const AMBIENT: f64 = 0.58;

/// Stickers that are closer together than this have outlines that cells cannot follow.
const LEAST_OUTLINED: f64 = 38.0;
/// The border of an outline, for each point between stickers.
const BORDER_SHARE: f64 = 0.04;
const GREATEST_BORDER: f64 = 3.0;

/// The width of a block, for each point between stickers.
const BLOCK_SHARE: f64 = 0.29;

pub enum Style {
    /// Each face of the box under its own light.
    Shaded,
    /// The box as one shape, since a cell has only two colours.
    Outlined { border: f64 },
    /// A rectangle of whole quadrants.
    Block(Blocks),
}

impl Style {
    /// `pitch` is the way from one sticker to the next, before the picture is stretched sideways.
    pub fn new(medium: Medium, pitch: f64, stretch: f64) -> Self {
        if medium != Medium::Cells {
            Self::Shaded
        } else if pitch >= LEAST_OUTLINED {
            let border = (pitch * BORDER_SHARE).min(GREATEST_BORDER);
            Self::Outlined { border }
        } else {
            Self::Block(Blocks::new(pitch * stretch * BLOCK_SHARE))
        }
    }

    pub fn paint(&mut self, brick: &Brick, lens: &Lens, shapes: &mut Vec<Shape>) {
        let surface = Surface::Sticker(Whose::Slot(brick.slot));
        let eye = &lens.eye;
        match self {
            Self::Shaded => paint_shaded(&lens.sticker(brick), surface, eye, shapes),
            Self::Outlined { border } => {
                let mut seen = lens.sticker(brick).map(|corner| eye.project(corner));
                shapes.push(Shape::new(
                    Hull::around(&mut seen).corners,
                    surface,
                    *border,
                ));
            }
            Self::Block(blocks) => {
                let middle = eye.project(lens.point(brick.cell, brick.middle));
                shapes.push(blocks.add(middle, surface));
            }
        }
    }
}

fn paint_shaded(corners: &[Vec3; 8], surface: Surface, eye: &Eye, shapes: &mut Vec<Shape>) {
    for face in (0..BOX_FACES.len()).filter_map(|face| BoxFace::new(corners, face)) {
        shapes.extend(lit(&face.corners, face.normal, surface, eye));
    }
}

/// A face of a sticker under its own light, unless it is turned away.
pub fn lit(corners: &[Vec3], normal: Vec3, surface: Surface, eye: &Eye) -> Option<Shape> {
    let seen = corners.iter().map(|&corner| eye.project(corner));
    (eye.slant(normal, corners[0]) > 0.0).then(|| Shape {
        light: AMBIENT + (1.0 - AMBIENT) * eye.light_from_above(normal),
        ..Shape::new(seen.collect(), surface, 0.0)
    })
}
