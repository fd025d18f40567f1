//! A mesh laid flat, in the way that suits how it was cut.

use super::dots::Dots;
use super::field::Field;
use super::flat::flat_mosaic;
use super::grids::grid_tiles;
use super::look::Look;
use super::mosaic::Mosaic;
use super::name_plates::add_name_plates;
use super::polygons::{Polygons, Start};
use super::quick::quick_mosaic;
use super::scale::{Grain, Growth, Scale, Scales, Window};
use super::scene::{CELL_HEIGHT, CELL_WIDTH, Extent, Medium, Scene};
use super::seams::add_seams;
use super::slices::sliced;
use super::tiles::Tiles;
use super::{tile_scales, tile_scene};
use crate::geometry::Point2;
use crate::model::{Cut, Grid, Mesh, Slot};
use crate::puzzle::Puzzle;

/// Slots on a page, which can be drawn at any scale.
#[derive(Clone, Debug)]
pub enum Figure {
    /// Squares of square stickers, for a cube in any dimension.
    Tiles(Tiles),
    /// The net of a solid, the slices of a polytope, or a tiling.
    Polygons(Polygons),
    /// A plane or a sphere that circles cut.
    Field(Field),
    /// A cube in the views `quick` and `flat`.
    Mosaic(Mosaic),
}

/// A slot, and the middle of its sticker.
#[derive(Clone, Copy, Debug)]
pub struct Middle {
    pub slot: Slot,
    pub at: Point2,
}

impl Figure {
    /// The net of a mesh.
    pub fn net(mesh: &Mesh, puzzle: &Puzzle) -> Self {
        match mesh.cut() {
            Cut::Grid(grid) => Self::Tiles(grid_tiles(grid).with_slots(|slot| mesh.slot(slot))),
            Cut::Planes {
                solid,
                patches,
                labels,
            } => Self::Polygons(Polygons::unfolded(mesh, puzzle, solid, patches, labels)),
            Cut::Hyperplanes { polytope, patches } => {
                Self::Polygons(sliced(mesh, polytope, patches))
            }
            Cut::Disc(sheets) => Self::Polygons(Polygons::of_sheets(mesh, sheets)),
            Cut::Circles(circles) => Self::Field(Field::new(circles.clone(), mesh.patches())),
        }
    }

    /// The view `quick` of a mesh that is this grid, in three dimensions.
    pub fn quick(mesh: &Mesh, grid: &Grid) -> Self {
        Self::Mosaic(quick_mosaic(mesh, grid))
    }

    /// The view `flat` of a mesh that is this grid.
    pub fn flat(mesh: &Mesh, grid: &Grid) -> Self {
        Self::Mosaic(flat_mosaic(mesh, grid))
    }

    pub fn tiles(&self) -> Option<&Tiles> {
        match self {
            Self::Tiles(tiles) => Some(tiles),
            Self::Polygons(_) | Self::Field(_) | Self::Mosaic(_) => None,
        }
    }

    pub fn scales(&self, grain: Grain) -> Scales {
        match self {
            Self::Tiles(tiles) => tile_scales::scales(tiles, grain),
            Self::Mosaic(_) => Mosaic::scales(grain),
            Self::Polygons(polygons) => polygons.bounds().scales(polygons.least_width(), grain),
            Self::Field(field) => field.bounds().scales(Field::LEAST_WIDTH, grain),
        }
    }

    /// The next scale in one way, unless that would distort the figure too much.
    pub fn grown(&self, scale: Scale, growth: Growth, grain: Grain) -> Option<Scale> {
        match self {
            Self::Tiles(_) => tile_scales::grown(scale, growth, grain),
            Self::Mosaic(_) => Mosaic::grown(scale, growth, grain),
            Self::Polygons(polygons) => polygons.bounds().grown(scale, growth, grain),
            Self::Field(field) => field.bounds().grown(scale, growth, grain),
        }
    }

    /// The scale some steps of zoom larger, or if they are negative smaller.
    pub fn zoomed(&self, scale: Scale, steps: isize, grain: Grain) -> Scale {
        let overview = self.scales(grain).overview;
        match self {
            _ if steps == 0 => scale,
            Self::Tiles(_) | Self::Mosaic(_) => tile_scales::zoomed(scale, steps, overview, grain),
            Self::Polygons(polygons) => polygons.bounds().zoomed(scale, steps, overview),
            Self::Field(field) => field.bounds().zoomed(scale, steps, overview),
        }
    }

    /// The same scale, in the layout that suits a width in columns.
    pub fn folded(&self, scale: Scale, columns: usize) -> Scale {
        match self {
            Self::Tiles(tiles) => tiles.folded(scale, columns),
            Self::Polygons(_) | Self::Field(_) | Self::Mosaic(_) => scale,
        }
    }

    /// The cells that the figure takes up at a scale.
    pub fn size(&self, scale: Scale) -> Extent {
        match self {
            Self::Tiles(tiles) => tiles.size(scale),
            Self::Mosaic(mosaic) => mosaic.size(scale),
            Self::Polygons(_) | Self::Field(_) => scale.as_extent(),
        }
    }

    /// Whether its scenes fit the cells exactly, and so gain nothing from pixels.
    pub fn keeps_to_cells(&self, scale: Scale, grain: Grain) -> bool {
        match self {
            Self::Tiles(_) | Self::Mosaic(_) => tile_scales::keeps_to_cells(scale, grain),
            Self::Polygons(_) | Self::Field(_) => grain.medium == Medium::Cells,
        }
    }

    /// The part of the figure that is in a window. Of the position, it depends only on the pieces
    /// that are out of shape.
    pub fn scene(&self, scale: Scale, grain: Grain, window: Window, look: &Look) -> Scene {
        let has_glue = !look.puzzle().blocks().is_empty();
        let mut scene = match self {
            Self::Tiles(tiles) => return tile_scene::scene(tiles, scale, grain, window),
            Self::Mosaic(mosaic) => return mosaic.scene(scale, grain, window, has_glue),
            Self::Polygons(polygons) => polygons.scene(scale, grain, window, look),
            Self::Field(field) => field.scene(scale, grain, window, look),
        };
        if has_glue {
            add_seams(&mut scene);
        }
        scene
            .captions
            .retain(|caption| window.holds(caption.at) && !caption.text.is_empty());
        if grain.medium != Medium::Cells {
            add_name_plates(&mut scene);
        }
        scene
    }

    /// Where each sticker is, in view or not.
    pub fn middles(&self, scale: Scale, grain: Grain) -> Vec<Middle> {
        let places = match self {
            Self::Tiles(tiles) => tile_scene::middles(tiles, scale, grain),
            Self::Mosaic(mosaic) => mosaic.middles(scale, grain),
            Self::Polygons(polygons) => polygons.middles(scale, grain),
            Self::Field(field) => field.middles(scale, grain),
        };
        let middles = std::iter::zip(self.slots(), places);
        middles.map(|(slot, at)| Middle { slot, at }).collect()
    }

    /// The point to show first if not all can be shown: the front face of a net, the middle of a
    /// mosaic or a disc, the top of a polytope's slices, and otherwise the left.
    pub fn focus(&self, scale: Scale) -> Point2 {
        match self {
            Self::Tiles(tiles) => tiles.focus(scale),
            Self::Polygons(Polygons {
                start: Start::Top, ..
            }) => Point2::new(CELL_WIDTH, CELL_HEIGHT),
            Self::Mosaic(_)
            | Self::Polygons(Polygons {
                start: Start::Middle,
                ..
            }) => {
                let size = self.size(scale);
                Point2::new(size.width() / 2.0, size.height() / 2.0)
            }
            Self::Polygons(_) | Self::Field(_) => {
                let size = self.size(scale);
                Point2::new(CELL_WIDTH, (size.height() - CELL_HEIGHT) / 2.0)
            }
        }
    }

    /// The figure at the one scale at which it is printed as text.
    pub(super) fn dots(&self, look: &Look) -> Dots {
        match self {
            Self::Tiles(tiles) => tiles.dots(look),
            Self::Polygons(polygons) => polygons.dots(look),
            Self::Field(field) => field.dots(look),
            Self::Mosaic(_) => unreachable!("only nets are printed as text"),
        }
    }

    /// The same faces in one row, each `pitch` stickers wide, if this is a net of square faces.
    pub fn strip(&self, pitch: usize) -> Option<Self> {
        self.tiles()?.strip(pitch).map(Self::Tiles)
    }

    /// Keeps the lines between stickers at every scale, for a puzzle on which they show what is
    /// glued.
    pub fn stress_seams(&mut self) {
        if let Self::Tiles(tiles) = self {
            tiles.has_glue = true;
        }
    }

    /// Every slot, some perhaps twice.
    pub fn slots(&self) -> Vec<Slot> {
        match self {
            Self::Tiles(tiles) => tiles.slots(),
            Self::Mosaic(mosaic) => mosaic.slots(),
            Self::Polygons(polygons) => polygons.slots(),
            Self::Field(field) => field.slots(),
        }
    }
}
