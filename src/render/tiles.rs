//! Figures made of squares of square stickers.

use super::scene::Extent;
use super::sheet::{Drawn, Label, LabelKind, Pixel, Sheet, Spot};
use crate::model::Slot;

/// From this scale on, tiles stand further apart, and stickers have lines between them.
const ROOMY: usize = 5;

/// The least scale at which lines between stickers can be seen at all.
const LEAST_FOR_SEAMS: usize = 3;

/// A length that suits any scale: some stickers, some gaps between tiles, and some rows of text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub stickers: usize,
    pub gaps: usize,
    pub lines: usize,
}

impl Span {
    /// The way past some tiles of `side` stickers, each with the gap after it.
    pub fn past_tiles(count: usize, side: usize) -> Self {
        Self {
            stickers: count * side,
            gaps: count,
            lines: 0,
        }
    }

    /// The width of some tiles and the gaps between them.
    pub fn across_tiles(count: usize, side: usize) -> Self {
        Self {
            gaps: count - 1,
            ..Self::past_tiles(count, side)
        }
    }

    pub fn plus_gaps(mut self, gaps: usize) -> Self {
        self.gaps += gaps;
        self
    }

    pub fn plus_lines(mut self, lines: usize) -> Self {
        self.lines += lines;
        self
    }

    fn pixels_across(self, scale: usize) -> usize {
        let gap = if scale >= ROOMY { 2 } else { 1 };
        self.stickers * scale + self.gaps * gap
    }

    /// A row of text is two pixels high. At an even scale the gaps are whole rows, so that every
    /// sticker starts on one and is drawn with cheap background cells. A tile below a heading also
    /// starts on a whole row.
    fn pixels_down(self, scale: usize) -> usize {
        let is_tight = scale < ROOMY && !scale.is_multiple_of(2) && self.lines == 0;
        let gap = if is_tight { 1 } else { 2 };
        let pixels = self.stickers * scale + self.gaps * gap + self.lines * 2;
        if self.lines > 0 {
            pixels.next_multiple_of(2)
        } else {
            pixels
        }
    }
}

/// Where the top left of something is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub left: Span,
    pub top: Span,
}

impl Corner {
    fn at(self, scale: usize) -> Spot {
        Spot {
            x: self.left.pixels_across(scale),
            y: self.top.pixels_down(scale),
        }
    }
}

/// One square of stickers.
#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub corner: Corner,
    /// Row by row. `None` leaves a gap.
    pub slots: Vec<Option<Slot>>,
    /// Written on its middle.
    pub name: Option<String>,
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
    /// Slices through the cells of a hypercube.
    Slices,
}

/// Tiles of one size on a page.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// Stickers along the side of a tile.
    side: usize,
    tiling: Tiling,
    pub(super) tiles: Vec<Tile>,
    pub(super) headings: Vec<Heading>,
    /// The least scale at which stickers have lines between them.
    seams_from: usize,
}

impl Tiles {
    pub(super) fn new(side: usize, tiling: Tiling) -> Self {
        Self {
            side,
            tiling,
            tiles: Vec::new(),
            headings: Vec::new(),
            seams_from: ROOMY,
        }
    }

    /// Stickers along the side of a tile.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The names of the faces, in the order of a strip.
    pub fn face_names(&self) -> Vec<&str> {
        let tiles = self.tiles.iter();
        tiles.filter_map(|tile| tile.name.as_deref()).collect()
    }

    pub(super) fn stress_seams(&mut self) {
        self.seams_from = LEAST_FOR_SEAMS;
    }

    /// Pixels along the side of a tile. The last sticker needs no line after it.
    fn side_pixels(&self, scale: usize) -> usize {
        if scale >= self.seams_from {
            self.side * scale - 1
        } else {
            self.side * scale
        }
    }

    pub(super) fn size(&self, scale: usize) -> Extent {
        let mut last = Spot::default();
        for tile in &self.tiles {
            let corner = tile.corner.at(scale);
            last.x = last.x.max(corner.x);
            last.y = last.y.max(corner.y);
        }
        let side = self.side_pixels(scale);
        Extent::of_pixels(last.x + side, last.y + side)
    }

    pub(super) fn draw(&self, scale: usize) -> Sheet {
        let mut sheet = Sheet::new(self.size(scale));
        let has_middle_sticker = self.side % 2 == 1;
        sheet.names_fit = has_middle_sticker && (scale > 2 || self.tiling == Tiling::Slices);
        for heading in &self.headings {
            let below = heading.above.at(scale);
            let width = heading.width.pixels_across(scale);
            sheet.labels.push(Label {
                column: below.x,
                row: below.y / 2 - 1,
                text: heading.text.clone(),
                kind: LabelKind::Heading { width },
            });
        }
        for tile in &self.tiles {
            self.draw_tile(tile, scale, &mut sheet);
        }
        sheet.finish()
    }

    fn draw_tile(&self, tile: &Tile, scale: usize, sheet: &mut Sheet) {
        let corner = tile.corner.at(scale);
        let side = self.side_pixels(scale);
        let mut drawings: Vec<Option<Drawn>> = Vec::new();
        for slot in &tile.slots {
            drawings.push(slot.map(|slot| sheet.add(slot)));
        }
        let drawing_at = |x: usize, y: usize| drawings[y / scale * self.side + x / scale];
        for y in 0..side {
            for x in 0..side {
                // This differs from the pixel's own sticker only on the line between two.
                let beyond = drawing_at(self.past_seam(x, scale), self.past_seam(y, scale));
                let pixel = match (drawing_at(x, y), beyond) {
                    (Some(own), Some(other)) if own == other => Pixel::Sticker(own),
                    (Some(own), Some(other)) => Pixel::Seam { own, other },
                    // A gap in the tile, or the line beside one.
                    _ => Pixel::Face,
                };
                sheet.set(corner.x + x, corner.y + y, pixel);
            }
        }
        if let Some(name) = &tile.name {
            let middle = Spot {
                x: corner.x + (side - 1) / 2,
                y: corner.y + side / 2,
            };
            sheet.add_name(name, middle);
        }
    }

    /// The same distance along a tile, or one pixel more if a line between stickers is drawn there.
    fn past_seam(&self, distance: usize, scale: usize) -> usize {
        if scale >= self.seams_from && distance % scale == scale - 1 {
            distance + 1
        } else {
            distance
        }
    }

    /// The faces in one row, each centred in `pitch` stickers.
    pub(super) fn strip(&self, pitch: usize) -> Option<Self> {
        if self.tiling != Tiling::Faces {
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
