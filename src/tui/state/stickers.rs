//! Where the stickers lie on the plane of an arrangement, and how a cursor gets from one to
//! another.

use super::plane::{Point, Stride};
use super::sheets::Raster;
use crate::render::{Pixel, Slot};
use std::rc::Rc;

/// A cell is about twice as high as it is wide.
const CELL_ASPECT: isize = 2;
/// To a cursor, going aside costs this many times as much as going ahead.
const ASIDE_COST: isize = 3;

/// A sticker's slot, and the cell in its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub slot: Slot,
    pub at: Point,
}

struct Net {
    corner: Point,
    raster: Rc<Raster>,
}

/// The regions of all the stickers on show.
#[derive(Default)]
pub struct StickerRegions {
    nets: Vec<Net>,
}

impl StickerRegions {
    pub fn add(&mut self, corner: Point, raster: Rc<Raster>) {
        self.nets.push(Net { corner, raster });
    }

    /// Each sticker that is large enough to be drawn.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.nets.iter().flat_map(Net::spots)
    }

    /// The sticker that covers a cell, or half of it.
    pub fn slot_at(&self, point: Point) -> Option<Slot> {
        self.nets.iter().find_map(|net| net.slot_at(point))
    }

    pub fn nearest(&self, point: Point) -> Option<Spot> {
        self.spots().min_by_key(|spot| {
            let way = way_between(point, spot.at);
            way.across.abs() + way.down.abs()
        })
    }

    /// The sticker that a cursor comes to, going one way from a point.
    pub fn next_from(&self, point: Point, direction: Stride) -> Option<Spot> {
        let across = direction.across.signum();
        let down = direction.down.signum();
        let mut best = None;
        let mut least_cost = isize::MAX;
        for spot in self.spots() {
            let way = way_between(point, spot.at);
            let ahead = way.across * across + way.down * down;
            let aside = (way.across * down + way.down * across).abs();
            let cost = ahead + ASIDE_COST * aside;
            if ahead > 0 && cost < least_cost {
                best = Some(spot);
                least_cost = cost;
            }
        }
        best
    }
}

impl Net {
    fn spots(&self) -> impl Iterator<Item = Spot> {
        let sheet = &self.raster.sheet;
        std::iter::zip(&sheet.slots, &sheet.anchors)
            .filter(|(_, anchor)| anchor.width > 0)
            .map(|(&slot, anchor)| Spot {
                slot,
                at: self.corner + Point::new(anchor.column, anchor.row),
            })
    }

    fn slot_at(&self, point: Point) -> Option<Slot> {
        let Point { x, y } = point.counted_from(self.corner)?;
        let sheet = &self.raster.sheet;
        let upper_half = sheet.pixel(x, 2 * y);
        let lower_half = sheet.pixel(x, 2 * y + 1);
        match (upper_half, lower_half) {
            (Pixel::Sticker(drawn), _) | (_, Pixel::Sticker(drawn)) => Some(sheet.slot(drawn)),
            _ => None,
        }
    }
}

/// The way from one cell to another as the eye sees it, in the widths of a cell.
fn way_between(from: Point, to: Point) -> Stride {
    Stride {
        across: to.x as isize - from.x as isize,
        down: CELL_ASPECT * (to.y as isize - from.y as isize),
    }
}
