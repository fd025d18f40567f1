//! The stickers of a figure in 3-space, measured once.

use crate::geometry::{EPSILON, Vec3};
use crate::model::{Form, Patch, Slot};
use crate::puzzle::Piece;
use rustc_hash::FxHashMap;

/// One sticker.
#[derive(Debug)]
pub struct Tile {
    pub slot: Slot,
    pub loops: Vec<Vec<Vec3>>,
    pub normal: Vec3,
    pub middle: Vec3,
    pub area: f64,
    /// For each side of each loop, the slot beyond it. Empty until
    /// [`Shell::find_neighbours`] fills it.
    pub beyond: Vec<Option<Slot>>,
}

/// The stickers at one place.
#[derive(Debug)]
pub struct Part {
    pub place: Piece,
    pub tiles: Vec<Tile>,
}

#[derive(Debug)]
pub struct Shell {
    /// In the order of their places.
    pub parts: Vec<Part>,
    /// The width of a usual sticker.
    pub grain: f64,
}

/// The sides of a polygon.
pub fn sides(corners: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// A vector at right angles to a polygon, as long as its area.
pub fn area_vector(corners: &[Vec3]) -> Vec3 {
    sides(corners).fold(Vec3::ZERO, |sum, (from, to)| sum + from.cross(to)) * 0.5
}

impl Tile {
    /// `None` unless the patch is a polygon that covers something.
    fn new(patch: Patch) -> Option<Self> {
        let Form::Polygon { loops } = patch.form else {
            return None;
        };
        let areas = loops.iter().map(|corners| area_vector(corners));
        let area = areas.fold(Vec3::ZERO, |sum, area| sum + area);
        (area.length() > EPSILON).then(|| Self {
            slot: patch.slot,
            normal: area.unit(),
            middle: Vec3::mean(&loops.concat()),
            area: area.length(),
            loops,
            beyond: Vec::new(),
        })
    }

    pub fn sides(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        self.loops.iter().flat_map(|corners| sides(corners))
    }

    /// The diameter of the circle that touches every side, where there is one.
    fn width(&self) -> f64 {
        let perimeter: f64 = self.sides().map(|(from, to)| (to - from).length()).sum();
        4.0 * self.area / perimeter
    }
}

/// A side of a tile, which the tile beyond it has too.
#[derive(PartialEq, Eq, Hash)]
struct Seam {
    middle: [i64; 3],
}

impl Seam {
    fn new(from: Vec3, to: Vec3) -> Self {
        /// Not a round number, so that no usual coordinate lies between two steps.
        const STEPS: f64 = 7919.37;
        let Vec3 { x, y, z } = from + to;
        let middle = [x, y, z].map(|coordinate| (coordinate * STEPS).round() as i64);
        Self { middle }
    }
}

impl Shell {
    pub fn new(patches: Vec<Patch>) -> Self {
        let mut tiles: Vec<Tile> = patches.into_iter().filter_map(Tile::new).collect();
        let mut widths: Vec<f64> = tiles.iter().map(Tile::width).collect();
        widths.sort_by(f64::total_cmp);
        let grain = widths.get(widths.len() / 2).copied().unwrap_or(1.0);
        tiles.sort_by_key(|tile| tile.slot.place);
        let mut parts: Vec<Part> = Vec::new();
        for tile in tiles {
            match parts.last_mut() {
                Some(part) if part.place == tile.slot.place => part.tiles.push(tile),
                _ => parts.push(Part {
                    place: tile.slot.place,
                    tiles: vec![tile],
                }),
            }
        }
        Self { parts, grain }
    }

    pub fn places(&self) -> impl Iterator<Item = Piece> {
        self.parts.iter().map(|part| part.place)
    }

    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.parts.iter().flat_map(|part| &part.tiles)
    }

    pub fn tile(&self, slot: Slot) -> Option<&Tile> {
        let index = self
            .parts
            .binary_search_by_key(&slot.place, |part| part.place);
        let mut tiles = self.parts[index.ok()?].tiles.iter();
        tiles.find(|tile| tile.slot == slot)
    }

    /// Finds what lies beyond each side, so that seams in blocks and hidden walls can be left out.
    pub fn find_neighbours(&mut self) {
        let mut slots_at: FxHashMap<Seam, Vec<Slot>> = FxHashMap::default();
        for tile in self.tiles() {
            for (from, to) in tile.sides() {
                slots_at
                    .entry(Seam::new(from, to))
                    .or_default()
                    .push(tile.slot);
            }
        }
        for tile in self.parts.iter_mut().flat_map(|part| &mut part.tiles) {
            let mut beyond = Vec::new();
            for (from, to) in tile.sides() {
                let slots = &slots_at[&Seam::new(from, to)];
                beyond.push(slots.iter().copied().find(|&slot| slot != tile.slot));
            }
            tile.beyond = beyond;
        }
    }
}
