//! The scene of a grid.
//!
//! A cell has one glyph, and the only glyphs that turn a corner are the quadrants. So in cells each
//! sticker has its border at its right and its foot, and that is half a cell thick.

use super::scale::{Division, Grain, Scale, WHOLE, Window};
use super::scene::{
    CELL_HEIGHT, CELL_WIDTH, Caption, CaptionKind, Cell, Scene, Shape, Surface, Whose,
};
use super::tile_scales::{has_borders, keeps_to_cells};
use super::tile_spans::{HALF_HEIGHT, HALF_WIDTH};
use super::tiles::{Tile, Tiles};
use crate::geometry::Point2;
use crate::model::Slot;

/// From this pitch on, in points, a border is a whole column wide.
const WIDE_BORDERS_FROM: f64 = 48.0;

/// Where cells cannot be divided, a sticker of so many of them gives one up to its border.
const CELLS_FOR_BORDER: f64 = 3.0;
/// A smaller one has an eighth of a cell, which ASCII shows as a stroke.
const EIGHTHS: f64 = 8.0;

/// With no room for borders, every other sticker has this much light, so that they can be counted.
const CHEQUER_LIGHT: f64 = 0.85;

/// In pixels, the part of the pitch that is border.
const FINE_BORDER_SHARE: f64 = 0.11;

/// Lengths across and down, in points.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    pub across: f64,
    pub down: f64,
}

/// How each sticker lies in its square of a grid.
pub(super) struct Squares {
    pitch: Lengths,
    pub border: Lengths,
    /// The part of the border that is at the left and the top.
    pub inset: f64,
}

impl Squares {
    pub fn new(scale: Scale, grain: Grain) -> Self {
        let mut pitch = Lengths {
            across: scale.pitch.across as f64 * HALF_WIDTH,
            down: scale.pitch.down as f64 * HALF_HEIGHT,
        };
        if keeps_to_cells(scale, grain) {
            return Self {
                pitch,
                border: border_in_cells(scale, pitch, grain),
                inset: 0.0,
            };
        }
        pitch.across = pitch.across.min(pitch.down);
        pitch.down = pitch.across;
        let border = FINE_BORDER_SHARE * pitch.across;
        Self {
            pitch,
            border: Lengths {
                across: border,
                down: border,
            },
            inset: border / 2.0,
        }
    }

    fn sticker(&self) -> Lengths {
        Lengths {
            across: self.pitch.across - self.border.across,
            down: self.pitch.down - self.border.down,
        }
    }

    /// The top left of a sticker, in a tile that has this corner.
    fn corner(&self, tile: Point2, column: usize, row: usize) -> Point2 {
        tile.moved(
            column as f64 * self.pitch.across + self.inset,
            row as f64 * self.pitch.down + self.inset,
        )
    }

    /// The middle of the stickers from one corner to another, counted in squares.
    fn middle(&self, corner: Point2, side: usize) -> Point2 {
        corner.moved(
            (side as f64 * self.pitch.across - self.border.across) / 2.0,
            (side as f64 * self.pitch.down - self.border.down) / 2.0,
        )
    }
}

fn border_in_cells(scale: Scale, pitch: Lengths, grain: Grain) -> Lengths {
    if !has_borders(scale) {
        return Lengths {
            across: 0.0,
            down: 0.0,
        };
    }
    if grain.division == Division::WholeCells {
        return Lengths {
            across: whole_cell_border(pitch.across, CELL_WIDTH),
            down: whole_cell_border(pitch.down, CELL_HEIGHT),
        };
    }
    let is_wide = pitch.across >= WIDE_BORDERS_FROM;
    // A letter takes the whole height of its row, so half a row of border would only leave a stub.
    let is_all_letter = grain.division == Division::Lettered && pitch.down == CELL_HEIGHT;
    Lengths {
        across: if is_wide { CELL_WIDTH } else { HALF_WIDTH },
        down: if is_all_letter {
            CELL_HEIGHT / EIGHTHS
        } else {
            HALF_HEIGHT
        },
    }
}

fn whole_cell_border(pitch: f64, cell: f64) -> f64 {
    if pitch >= CELLS_FOR_BORDER * cell {
        cell
    } else {
        cell / EIGHTHS
    }
}

pub(super) fn scene(tiles: &Tiles, scale: Scale, grain: Grain, window: Window) -> Scene {
    let mut sketch = Sketch {
        tiles,
        scale,
        squares: Squares::new(scale, grain),
        window,
        scene: Scene::new(window.size),
    };
    for index in 0..tiles.tiles.len() {
        sketch.add_tile(index);
    }
    if tiles.has_headings(scale) {
        sketch.add_headings();
    }
    sketch.scene
}

/// In the order of [`Tiles::slots`].
pub(super) fn middles(tiles: &Tiles, scale: Scale, grain: Grain) -> Vec<Point2> {
    let squares = Squares::new(scale, grain);
    let mut middles = Vec::new();
    for (index, tile) in tiles.tiles.iter().enumerate() {
        let corner = tiles.corner_of_tile(index, scale);
        for place in (0..tile.slots.len()).filter(|&place| tile.slots[place].is_some()) {
            let sticker = squares.corner(corner, place % tiles.side(), place / tiles.side());
            middles.push(squares.middle(sticker, 1));
        }
    }
    middles
}

/// A scene that is being made. It gets only what is in the window.
struct Sketch<'a> {
    tiles: &'a Tiles,
    scale: Scale,
    squares: Squares,
    window: Window,
    scene: Scene,
}

impl Sketch<'_> {
    fn add(&mut self, corner: Point2, size: Lengths, surface: Surface) -> Option<&mut Shape> {
        if !self.window.meets(corner, size.across, size.down) {
            return None;
        }
        let shape = Shape::rectangle(corner, size.across, size.down, surface);
        self.scene.shapes.push(shape);
        self.scene.shapes.last_mut()
    }

    fn add_tile(&mut self, index: usize) {
        let tiles = self.tiles;
        let tile = &tiles.tiles[index];
        let corner = self.window.place(tiles.corner_of_tile(index, self.scale));
        let side = tiles.side();
        let size = Lengths {
            across: side as f64 * self.squares.pitch.across,
            down: side as f64 * self.squares.pitch.down,
        };
        if !self.window.meets(corner, size.across, size.down) {
            return;
        }
        let do_tiles_touch = self.scale.gap.across == 0 || self.scale.gap.down == 0;
        if tile.has_plate && do_tiles_touch {
            self.add_plate(corner, size);
        } else {
            self.add(corner, size, Surface::Body);
        }
        let is_chequered = self.squares.border.across == 0.0;
        for (place, slot) in tile.slots.iter().enumerate() {
            let surface = slot.map_or(Surface::Blank, |slot| Surface::Sticker(Whose::Slot(slot)));
            let at = self.squares.corner(corner, place % side, place / side);
            let is_dark_square = (place % side + place / side) % 2 == 1;
            if let Some(shape) = self.add(at, self.squares.sticker(), surface)
                && is_chequered
                && is_dark_square
            {
                shape.light = CHEQUER_LIGHT;
            }
            if self.tiles.has_glue {
                self.add_seams(tile, place, at);
            }
        }
        let middle = self.squares.middle(self.squares.corner(corner, 0, 0), side);
        if let Some(name) = tiles.name_on_tile(index, self.scale) {
            self.add_name(name, middle);
        }
        if let Some(name) = tiles.name_beside_tile(index, self.scale) {
            let reach = (name.chars().count() + 2) as f64 * HALF_WIDTH;
            self.add_name(name, Point2::new(corner.x - reach, middle.y));
        }
    }

    /// It takes whole cells, since one has no third colour for the edge of a plate.
    fn add_plate(&mut self, corner: Point2, size: Lengths) {
        let start = back_to_cell(corner);
        let end = back_to_cell(corner.moved(size.across, size.down));
        let size = Lengths {
            across: end.x - start.x,
            down: end.y - start.y,
        };
        self.add(start, size, Surface::Plate);
    }

    fn add_name(&mut self, name: &str, at: Point2) {
        if self.window.holds(at) {
            self.scene.captions.push(Caption {
                at,
                text: name.to_owned(),
                kind: CaptionKind::Name,
            });
        }
    }

    /// Covers the border at the right of a sticker, at its foot, and at the corner between those.
    fn add_seams(&mut self, tile: &Tile, place: usize, corner: Point2) {
        let side = self.tiles.side();
        let sticker = self.squares.sticker();
        let border = self.squares.border;
        let has_right = place % side + 1 < side;
        if has_right && let Some(slots) = pair(tile, place, place + 1) {
            let size = Lengths {
                across: border.across,
                ..sticker
            };
            self.add(
                corner.moved(sticker.across, 0.0),
                size,
                Surface::Seam(slots),
            );
        }
        if let Some(slots) = pair(tile, place, place + side) {
            let size = Lengths {
                down: border.down,
                ..sticker
            };
            self.add(corner.moved(0.0, sticker.down), size, Surface::Seam(slots));
        }
        if has_right && let Some(slots) = pair(tile, place, place + side + 1) {
            self.add(
                corner.moved(sticker.across, sticker.down),
                border,
                Surface::Seam(slots),
            );
        }
    }

    fn add_headings(&mut self) {
        let Self { tiles, scale, .. } = *self;
        for (index, heading) in tiles.headings.iter().enumerate() {
            let corner = tiles.corner_of_heading(index, scale.per_row).at(scale);
            let above = Cell::holding(corner.moved(HALF_WIDTH, -CELL_HEIGHT));
            let width = heading.width.across(scale).saturating_sub(1) / WHOLE;
            self.add_heading(&heading.text, self.window.place(above.middle()), width);
        }
    }

    /// `start` is the middle of its first cell. One that starts left of the window is cut short.
    fn add_heading(&mut self, text: &str, start: Point2, width: usize) {
        let hidden = (-start.x / CELL_WIDTH).ceil().max(0.0) as usize;
        let Some(width) = width.checked_sub(hidden).filter(|&width| width > 0) else {
            return;
        };
        let start = start.moved(hidden as f64 * CELL_WIDTH, 0.0);
        if self.window.holds(start) {
            self.scene.captions.push(Caption {
                at: start.moved(((width - 1) / 2) as f64 * CELL_WIDTH, 0.0),
                text: text.to_owned(),
                kind: CaptionKind::Heading { width },
            });
        }
    }
}

/// The top left of the cell that holds a point, which may be off the page.
fn back_to_cell(point: Point2) -> Point2 {
    Point2::new(
        (point.x / CELL_WIDTH).floor() * CELL_WIDTH,
        (point.y / CELL_HEIGHT).floor() * CELL_HEIGHT,
    )
}

fn pair(tile: &Tile, own: usize, other: usize) -> Option<[Slot; 2]> {
    Some([tile.slots[own]?, (*tile.slots.get(other)?)?])
}
