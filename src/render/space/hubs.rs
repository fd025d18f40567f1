//! The twists of a tiling. No map of the page makes one, since the page is not the surface and may
//! show a tile more than once. So each copy of the twisted tile is a *hub*, which turns where it lies
//! with the stickers around it.

use super::motion::Motion;
use super::swing::Swing;
use crate::geometry::{Point2, Vec3};
use crate::model::Sheet;
use crate::notation::Move;
use crate::puzzle::{Piece, Position};
use std::f64::consts::TAU;

/// The stickers that turn with a hub are within this many times its radius.
const REACH: f64 = 1.6;

/// One copy of a tile.
#[derive(Debug)]
struct Hub {
    middle: Vec3,
    radius: f64,
    sides: usize,
    /// The places of its stickers around the center, anticlockwise.
    ring: Vec<Piece>,
}

impl Hub {
    fn new(sheet: &Sheet) -> Self {
        let middle = sheet.middle.in_space();
        let mut bearings = Vec::new();
        for (slot, outline) in &sheet.stickers {
            let is_center = outline.inset(sheet.middle) > 0.0;
            if !is_center {
                let corners = Vec::from_iter(outline.corners.iter().copied().map(Point2::in_space));
                let way = Vec3::mean(&corners) - middle;
                bearings.push((way.y.atan2(way.x), slot.place));
            }
        }
        bearings.sort_by(|a, b| a.0.total_cmp(&b.0));
        let corners = &sheet.outline.corners;
        let distances = corners.iter().map(|corner| corner.distance(sheet.middle));
        Self {
            middle,
            radius: distances.fold(0.0, f64::max),
            sides: corners.len(),
            ring: bearings.into_iter().map(|(_, place)| place).collect(),
        }
    }

    /// The share of a whole turn, anticlockwise, by which a move takes the ring round. It is read
    /// from the pieces, because on a one-sided surface some copies are mirrored. `None` unless the
    /// move is a twist of this tile.
    fn turn(&self, moved: &[Piece], before: &Position, after: &Position) -> Option<f64> {
        let on_ring = |place: Piece| self.ring.iter().position(|&own| own == place);
        let mut steps = None;
        for &piece in moved {
            let from = before.place(piece)?;
            let to = after.place(piece)?;
            if from != to {
                steps = Some((on_ring(to)? + self.ring.len() - on_ring(from)?) % self.ring.len());
            }
        }
        Some(steps? as f64 / self.ring.len() as f64)
    }

    /// The short way round, unless the move is written as more than half a turn.
    fn swing(&self, turn: f64, played: Option<&Move>) -> Swing {
        let written = played.map_or(1, |played| played.power().unsigned_abs() as usize);
        let goes_far = 2 * (written % self.sides) > self.sides;
        let is_anticlockwise = (turn < 0.5) != goes_far;
        let share = if is_anticlockwise { turn } else { turn - 1.0 };
        Swing::on_page(self.middle, share * TAU)
    }
}

/// All the tiles that are drawn.
#[derive(Debug)]
pub struct Hubs {
    all: Vec<Hub>,
}

impl Hubs {
    pub fn new(sheets: &[Sheet]) -> Self {
        let all = sheets.iter().map(Hub::new).collect();
        Self { all }
    }

    /// A swing for each copy of the twisted tile. `None` for a rotation of the whole.
    pub fn motion(
        &self,
        before: &Position,
        after: &Position,
        played: Option<&Move>,
    ) -> Option<Motion> {
        let [turned] = &after.turned_since(before)[..] else {
            return None;
        };
        let mut swings = Vec::new();
        for hub in &self.all {
            let turn = hub.turn(&turned.pieces, before, after);
            swings.extend(turn.map(|turn| hub.swing(turn, played)));
        }
        Motion::of_copies(swings, &turned.pieces, after.puzzle().piece_count())
    }

    /// Which of some swings takes a moving sticker that ends at a point. At the rim of the disc, its
    /// hub may not be drawn.
    pub fn swing_at(&self, swings: &[Swing], point: Vec3) -> Option<usize> {
        let distance = |hub: &&Hub| (hub.middle - point).length();
        let swing_of = |hub: &Hub| swings.iter().position(|own| own.is_about(hub.middle));
        let turning = self.all.iter().filter(|hub| swing_of(hub).is_some());
        let nearest = turning.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        swing_of(nearest).filter(|_| distance(&nearest) < REACH * nearest.radius)
    }
}
