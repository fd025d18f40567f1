//! Where the stickers lie on the plane of an arrangement, and how a cursor gets from one to
//! another.

use super::drawn::Drawn;
use super::plane::{Point, Stride};
use crate::render::{Cell, Look, Middle, Slot};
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
    middles: Rc<[Middle]>,
}

/// All the stickers of an arrangement, in view or not.
#[derive(Default)]
pub struct StickerRegions {
    nets: Vec<Net>,
}

impl StickerRegions {
    /// Those that can be seen in one picture of a position.
    pub fn of_picture(drawn: &Drawn, look: &Look) -> Self {
        let middles = drawn.anchors().iter().filter_map(|anchor| {
            let slot = look.slot_of(anchor.whose)?;
            let at = anchor.cell.middle();
            Some(Middle { slot, at })
        });
        let mut stickers = Self::default();
        stickers.add(Point::ORIGIN, middles.collect());
        stickers
    }

    pub fn add(&mut self, corner: Point, middles: Rc<[Middle]>) {
        self.nets.push(Net { corner, middles });
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.nets.iter().flat_map(Net::spots)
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
        self.middles.iter().map(|middle| {
            let Cell { column, row } = Cell::holding(middle.at);
            Spot {
                slot: middle.slot,
                at: self.corner + Point::new(column, row),
            }
        })
    }
}

/// The way from one cell to another as the eye sees it, in the widths of a cell.
fn way_between(from: Point, to: Point) -> Stride {
    Stride {
        across: to.x as isize - from.x as isize,
        down: CELL_ASPECT * (to.y as isize - from.y as isize),
    }
}
