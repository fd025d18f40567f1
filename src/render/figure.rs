//! A mesh laid flat, in the way that suits how it was cut.

use super::field::Field;
use super::grids::grid_tiles;
use super::polygons::Polygons;
use super::scene::Extent;
use super::sheet::Sheet;
use super::tiles::Tiles;
use crate::model::{Cut, Mesh, Slot};

/// Slots on a page, which can be drawn at any scale. For tiles a scale is the pixels along one
/// sticker, and for the others it is the width in pixels of the whole.
#[derive(Clone, Debug)]
pub enum Figure {
    /// Squares of square stickers, for a cube in any dimension.
    Tiles(Tiles),
    /// The net of a solid that planes cut.
    Polygons(Polygons),
    /// A plane or a sphere that circles cut.
    Field(Field),
}

/// The scales that are worth drawing a figure at.
#[derive(Clone, Copy, Debug)]
pub struct Scales {
    /// The least that can be read.
    pub least: usize,
    /// The least that is read with ease.
    pub comfortable: usize,
    pub greatest: usize,
}

/// The widest that a figure other than tiles is drawn.
const WIDEST: usize = 400;

/// Polygons are read with ease at half as much again as their least scale, but never below this.
const COMFORTABLE_POLYGONS: usize = 40;

impl Figure {
    /// The net of a mesh.
    pub fn net(mesh: &Mesh) -> Self {
        match mesh.cut() {
            Cut::Grid(grid) => Self::Tiles(grid_tiles(grid).with_slots(|slot| mesh.slot(slot))),
            Cut::Planes { solid, patches } => Self::Polygons(Polygons::new(mesh, solid, patches)),
            Cut::Circles(circles) => Self::Field(Field::new(circles.clone())),
        }
    }

    pub fn tiles(&self) -> Option<&Tiles> {
        match self {
            Self::Tiles(tiles) => Some(tiles),
            Self::Polygons(_) | Self::Field(_) => None,
        }
    }

    pub fn scales(&self) -> Scales {
        match self {
            Self::Tiles(_) => Scales {
                least: 1,
                comfortable: 2,
                greatest: 14,
            },
            Self::Polygons(polygons) => Scales {
                least: polygons.least_scale(),
                comfortable: (polygons.least_scale() * 3 / 2).max(COMFORTABLE_POLYGONS),
                greatest: WIDEST,
            },
            Self::Field(_) => Scales {
                least: 40,
                comfortable: 50,
                greatest: WIDEST,
            },
        }
    }

    /// The cells that the figure takes up at a scale.
    pub fn size(&self, scale: usize) -> Extent {
        match self {
            Self::Tiles(tiles) => tiles.size(scale),
            Self::Polygons(polygons) => polygons.size(scale),
            Self::Field(field) => field.size(scale),
        }
    }

    pub fn draw(&self, scale: usize) -> Sheet {
        match self {
            Self::Tiles(tiles) => tiles.draw(scale),
            Self::Polygons(polygons) => polygons.draw(scale),
            Self::Field(field) => field.draw(scale),
        }
    }

    /// The same faces in one row, each `pitch` stickers wide, if this is a net of square faces.
    pub fn strip(&self, pitch: usize) -> Option<Self> {
        self.tiles()?.strip(pitch).map(Self::Tiles)
    }

    /// Draws the lines between stickers at smaller scales too, for a puzzle on which they show what
    /// is glued.
    pub fn stress_seams(&mut self) {
        if let Self::Tiles(tiles) = self {
            tiles.stress_seams();
        }
    }

    /// Every slot, some perhaps twice.
    pub fn slots(&self) -> Vec<Slot> {
        match self {
            Self::Tiles(tiles) => tiles.slots(),
            Self::Polygons(polygons) => polygons.slots(),
            Self::Field(field) => field.slots(),
        }
    }
}
