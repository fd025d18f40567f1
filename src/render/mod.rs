//! A puzzle's stickers laid out for drawing, as plain data.
//!
//! A [`View`] is a figure that knows no state. It rasterises to a [`Sheet`] of pixels, each half a terminal cell,
//! that point at [`Slot`]s; a [`Look`] says what each slot shows in some state.

mod chips;
mod cubes;
mod field;
mod letters;
mod look;
mod marks;
mod paint;
mod polygons;
mod sheet;
mod tiles;

pub use chips::chip_row;
pub use cubes::{grid_view, pattern_view};
pub use field::Field;
pub use letters::{initials, letter_net};
pub use look::{Look, Shown};
pub use marks::Marks;
pub use paint::{PAINTS, Paint};
pub use polygons::Polygons;
pub use sheet::{Label, Pixel, Sheet};
pub use tiles::Tiles;

use crate::puzzle::{Facet, Piece};

/// A place for a sticker: on the piece that is in this position, the one that faces this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub place: Piece,
    pub facet: Facet,
}

#[derive(Clone, Debug)]
pub enum Figure {
    Tiles(Tiles),
    Polygons(Polygons),
    Field(Field),
}

#[derive(Clone, Debug)]
pub struct View {
    pub title: String,
    /// Lines that explain how to read it.
    pub help: String,
    pub figure: Figure,
}

impl View {
    /// The scales worth drawing at: the least that can be read, a comfortable least, and the greatest.
    pub fn scales(&self) -> (usize, usize, usize) {
        match &self.figure {
            Figure::Tiles(_) => (1, 2, 14),
            Figure::Polygons(polygons) => (
                polygons.least_scale(),
                (polygons.least_scale() * 3 / 2).max(40),
                400,
            ),
            Figure::Field(_) => (40, 50, 400),
        }
    }

    /// Columns and rows at a scale: pixels a sticker for tiles, and the width for other figures.
    pub fn size(&self, scale: usize) -> (usize, usize) {
        let (width, height) = match &self.figure {
            Figure::Tiles(tiles) => tiles.size(scale),
            Figure::Polygons(polygons) => polygons.page.size(scale),
            Figure::Field(field) => field.page.size(scale),
        };
        (width, height.div_ceil(2))
    }

    pub fn draw(&self, scale: usize) -> Sheet {
        match &self.figure {
            Figure::Tiles(tiles) => tiles.draw(scale),
            Figure::Polygons(polygons) => polygons.draw(scale),
            Figure::Field(field) => field.draw(scale),
        }
    }

    /// The same faces in one row, each `pitch` stickers wide, if this is a net of square faces.
    pub fn strip(&self, pitch: usize) -> Option<Self> {
        let Figure::Tiles(tiles) = &self.figure else {
            return None;
        };
        Some(Self {
            title: self.title.clone(),
            help: String::new(),
            figure: Figure::Tiles(tiles.strip(pitch)?),
        })
    }

    /// Every slot, some perhaps twice.
    pub fn slots(&self) -> Vec<Slot> {
        match &self.figure {
            Figure::Tiles(tiles) => tiles.slots().collect(),
            Figure::Polygons(polygons) => polygons.slots().collect(),
            Figure::Field(field) => field.slots(),
        }
    }
}

impl Figure {
    /// The figure with its slots renamed, for a puzzle made from the one that it was drawn for.
    pub fn with_slots(mut self, map: impl Fn(Slot) -> Option<Slot>) -> Self {
        match &mut self {
            Self::Tiles(tiles) => tiles.map_slots(map),
            Self::Polygons(polygons) => polygons.map_slots(map),
            Self::Field(_) => {}
        }
        self
    }
}
