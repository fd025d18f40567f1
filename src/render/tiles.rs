//! Figures made of squares of square stickers.

use super::dots::{Dot, Dots};
use super::look::Look;
use super::scale::{BORDERED, Packing, Scale, WHOLE};
use super::scene::Extent;
use super::tile_spans::{Corner, HALF_HEIGHT, HALF_WIDTH, Span};
use crate::geometry::Point2;
use crate::model::Slot;

/// The places of some faces among those of a cross.
const TOP: usize = 0;
const FRONT: usize = 2;
const BACK: usize = 4;
const BOTTOM: usize = 5;

/// One square of stickers.
#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub corner: Corner,
    /// Row by row. `None` leaves a gap.
    pub slots: Vec<Option<Slot>>,
    /// Written on its middle.
    pub name: Option<String>,
    /// Whether it lies on a lighter ground when no gap parts it from its neighbours.
    pub has_plate: bool,
}

/// A heading on the line above some tiles.
#[derive(Clone, Debug)]
pub(super) struct Heading {
    /// The corner that it stands above.
    pub above: Corner,
    pub text: String,
    pub width: Span,
}

/// What the tiles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tiling {
    /// The faces of one solid, so that they can also stand in a row.
    Faces,
    /// Slices through the cells of a 4D cube.
    Slices,
    /// The cells of a cube in more dimensions, each a group of squares within squares.
    Nested,
}

/// Equal groups of tiles, each under one heading, which can stand in rows of any length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Groups {
    pub count: usize,
    /// From one group to the next, across and down.
    pub stride: Corner,
    /// How many stand side by side when they are printed as text.
    pub per_printed_row: usize,
}

/// Tiles of one size on a page.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// Stickers along the side of a tile.
    side: usize,
    tiling: Tiling,
    /// Group by group. The corners of these and of the headings count from their group's.
    pub(super) tiles: Vec<Tile>,
    pub(super) headings: Vec<Heading>,
    pub(super) groups: Groups,
    /// Whether some pieces are glued together.
    pub(super) has_glue: bool,
}

impl Tiles {
    /// No tiles yet, in one group.
    pub(super) fn new(side: usize, tiling: Tiling) -> Self {
        Self {
            side,
            tiling,
            tiles: Vec::new(),
            headings: Vec::new(),
            groups: Groups {
                count: 1,
                stride: Corner::default(),
                per_printed_row: 1,
            },
            has_glue: false,
        }
    }

    /// Stickers along the side of a tile.
    pub fn side(&self) -> usize {
        self.side
    }

    pub(super) fn are_faces(&self) -> bool {
        self.tiling == Tiling::Faces
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// The names of the faces, in the order of a strip.
    pub fn face_names(&self) -> Vec<&str> {
        let tiles = self.tiles.iter();
        tiles.filter_map(|tile| tile.name.as_deref()).collect()
    }

    /// The column in the middle of each tile.
    pub fn middle_columns(&self, scale: Scale) -> Vec<usize> {
        let half_side = (self.side * scale.pitch.across - 1) / 2;
        let corners = self.tiles.iter().map(|tile| tile.corner.left.across(scale));
        corners.map(|left| (left + half_side) / WHOLE).collect()
    }

    /// Where a corner of a group is in the whole figure.
    fn in_figure(&self, corner: Corner, group: usize, per_row: usize) -> Corner {
        let stride = self.groups.stride;
        Corner {
            left: corner.left.plus_times(group % per_row, stride.left),
            top: corner.top.plus_times(group / per_row, stride.top),
        }
    }

    fn tiles_in_group(&self) -> usize {
        self.tiles.len() / self.groups.count
    }

    fn corner_in_group(&self, index: usize, packing: Packing) -> Corner {
        let mut corner = self.tiles[index].corner;
        match (packing, self.tiling) {
            (Packing::Low, Tiling::Faces) if index == BOTTOM => {
                corner.left = self.tiles[BACK].corner.left;
                corner.top = self.tiles[TOP].corner.top;
            }
            // The line of a heading is left only between one row of cells and the next.
            (Packing::Low, Tiling::Nested) => corner.top.lines = 0,
            _ => {}
        }
        corner
    }

    /// The top left of the tile with this index, in points.
    pub(super) fn corner_of_tile(&self, index: usize, scale: Scale) -> Point2 {
        let group = index / self.tiles_in_group();
        let corner = self.corner_in_group(index, scale.packing);
        self.in_figure(corner, group, scale.per_row).at(scale)
    }

    pub(super) fn has_headings(&self, scale: Scale) -> bool {
        self.tiling != Tiling::Nested || scale.packing == Packing::Usual
    }

    /// The name to write on a tile. A nested cell has one only in place of its heading.
    pub(super) fn name_on_tile(&self, index: usize, scale: Scale) -> Option<&str> {
        let has_heading = self.tiling == Tiling::Nested && self.has_headings(scale);
        self.tiles[index].name.as_deref().filter(|_| !has_heading)
    }

    /// The name to write left of a tile. Side by side, the top and the bottom could be confused.
    pub(super) fn name_beside_tile(&self, index: usize, scale: Scale) -> Option<&str> {
        let is_low_cube = self.are_faces() && scale.packing == Packing::Low;
        let name = self.tiles[index].name.as_deref();
        name.filter(|_| is_low_cube && matches!(index, TOP | BOTTOM))
    }

    pub(super) fn corner_of_heading(&self, index: usize, per_row: usize) -> Corner {
        let group = index * self.groups.count / self.headings.len();
        self.in_figure(self.headings[index].above, group, per_row)
    }

    pub(super) fn size(&self, scale: Scale) -> Extent {
        let mut left = 0;
        let mut top = 0;
        for index in 0..self.tiles_in_group() {
            let corner = self.corner_in_group(index, scale.packing);
            left = left.max(corner.left.across(scale));
            top = top.max(corner.top.down(scale));
        }
        let Groups { count, stride, .. } = self.groups;
        left += (scale.per_row.min(count) - 1) * stride.left.across(scale);
        top += (count.div_ceil(scale.per_row) - 1) * stride.top.down(scale);
        let right = left + self.side * scale.pitch.across;
        let bottom = top + self.side * scale.pitch.down;
        // At the least pitch half a cell can decide what fits, and the backdrop is border enough.
        let overhang = usize::from(scale.pitch == BORDERED);
        Extent {
            columns: (right - overhang).div_ceil(WHOLE),
            rows: (bottom - overhang).div_ceil(WHOLE),
        }
    }

    /// The groups in as few rows as fit a width, and those as nearly equal as can be.
    pub(super) fn folded(&self, scale: Scale, columns: usize) -> Scale {
        let count = self.groups.count;
        let fits = |&per_row: &usize| self.size(Scale { per_row, ..scale }).columns <= columns;
        let most = (2..=count).take_while(fits).last().unwrap_or(1);
        Scale {
            per_row: count.div_ceil(count.div_ceil(most)),
            ..scale
        }
    }

    pub(super) fn focus(&self, scale: Scale) -> Point2 {
        if !self.are_faces() {
            return Point2::default();
        }
        let half_side = self.side as f64 / 2.0;
        self.tiles[FRONT].corner.at(scale).moved(
            half_side * scale.pitch.across as f64 * HALF_WIDTH,
            half_side * scale.pitch.down as f64 * HALF_HEIGHT,
        )
    }

    /// A dot for each sticker.
    pub(super) fn dots(&self, look: &Look) -> Dots {
        let mut dots = Dots::default();
        for (index, tile) in self.tiles.iter().enumerate() {
            let group = index / self.tiles_in_group();
            let corner = self.in_figure(tile.corner, group, self.groups.per_printed_row);
            for (place, slot) in tile.slots.iter().enumerate() {
                let x = corner.left.dots_across() + place % self.side;
                let y = corner.top.dots_down() + place / self.side;
                dots.set(x, y, slot.map_or(Dot::Gap, |slot| Dot::at(slot, look)));
            }
        }
        dots
    }

    /// The faces in one row, each centred in `pitch` stickers.
    pub(super) fn strip(&self, pitch: usize) -> Option<Self> {
        if !self.are_faces() {
            return None;
        }
        let mut strip = self.clone();
        for (index, tile) in strip.tiles.iter_mut().enumerate() {
            let mut left = Span::past_tiles(index, pitch);
            left.stickers += pitch.saturating_sub(self.side) / 2;
            let top = Span::default();
            tile.corner = Corner { left, top };
            tile.name = None;
        }
        Some(strip)
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        let slots = self.tiles.iter().flat_map(|tile| &tile.slots);
        slots.flatten().copied().collect()
    }

    /// The tiles with each slot renamed, or dropped.
    pub(super) fn with_slots(mut self, rename: impl Fn(Slot) -> Option<Slot>) -> Self {
        for tile in &mut self.tiles {
            for slot in &mut tile.slots {
                *slot = slot.and_then(&rename);
            }
        }
        self
    }
}
