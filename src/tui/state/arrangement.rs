//! Which views are shown, and where each goes. Nothing is rasterised to find the places.

use super::placed::{Column, Drawing, Form, HEADING_ROWS, Placed, share};
use super::plane::Point;
use super::room::{GAP, Legibility, Room, Scaled, row_height, row_width};
use super::strips::Strips;
use crate::render::{Extent, View, ViewKind};
use std::ops::Range;

/// Other views stay beside the favoured ones while those keep this part of the area that they would
/// have alone.
const KEPT_AREA: f64 = 0.5;

/// All that an arrangement depends on. Views are named by their indices.
#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    pub room: Room,
    pub kind: ViewKind,
    pub views: Range<usize>,
    /// Those of them that are to be the largest.
    pub favoured: Vec<usize>,
    /// The one to show if there is room for only one.
    pub fallback: usize,
}

/// Views on a plane that is at least as large as their room.
pub struct Arrangement {
    pub wish: Wish,
    pub placed: Vec<Placed>,
    pub columns: Vec<Column>,
    pub size: Extent,
}

/// Some views in the order in which they stand, at their scales.
struct Lineup<'a> {
    indices: Vec<usize>,
    scaled: Vec<Scaled<'a>>,
}

impl<'a> Lineup<'a> {
    /// The `leading` views are the first to grow.
    fn new(all: &'a [View], leading: &[usize], others: &[usize], room: Room) -> Self {
        let indices = [leading, others].concat();
        let views: Vec<&View> = indices.iter().map(|&index| &all[index]).collect();
        Self {
            scaled: room.scaled(&views, leading.len()),
            indices,
        }
    }

    /// The favoured views, with as many of the others as leave them large. `None` if they do not fit
    /// even alone.
    fn favouring(all: &'a [View], wish: &Wish) -> Option<Self> {
        let unzoomed = Room {
            zoom: 0,
            ..wish.room
        };
        let alone = Self::new(all, &wish.favoured, &[], unzoomed);
        if !unzoomed.holds(&alone.scaled) && wish.favoured.len() > 1 {
            return None;
        }
        let least_area = KEPT_AREA * alone.first_area();
        let mut others: Vec<usize> = wish.views.clone().collect();
        others.retain(|index| !wish.favoured.contains(index));
        while !others.is_empty() {
            let lineup = Self::new(all, &wish.favoured, &others, unzoomed);
            if unzoomed.holds(&lineup.scaled) && lineup.first_area() > least_area {
                break;
            }
            others.pop();
        }
        Some(Self::new(all, &wish.favoured, &others, wish.room))
    }

    fn first_area(&self) -> f64 {
        self.scaled[0].scale.area() as f64
    }
}

impl Arrangement {
    /// The views in rows, with the favoured ones first and largest. With no room for that they are
    /// strips, or else there is only one of them.
    pub fn new(all: &[View], wish: Wish) -> Self {
        let room = wish.room;
        let count = wish.views.len();
        if (1..count).contains(&wish.favoured.len())
            && let Some(lineup) = Lineup::favouring(all, &wish)
        {
            return Self::packed(&lineup, wish);
        }
        if count == 1 || room.fits(all, Legibility::Comfortable) {
            let indices: Vec<usize> = wish.views.clone().collect();
            return Self::packed(&Lineup::new(all, &indices, &[], room), wish);
        }
        if room.zoom == 0
            && let Some(strips) = Strips::new(all, room)
        {
            return Self {
                placed: strips.placed(wish.kind),
                columns: strips.columns(),
                size: room.size,
                wish,
            };
        }
        Self::packed(&Lineup::new(all, &[wish.fallback], &[], room), wish)
    }

    /// Views in rows, with the spare room shared out among them.
    fn packed(lineup: &Lineup, wish: Wish) -> Self {
        let room = wish.room;
        let needed = room.packed_size(&lineup.scaled);
        let mut arrangement = Self {
            wish,
            placed: Vec::new(),
            columns: Vec::new(),
            size: Extent {
                columns: needed.columns.max(room.size.columns),
                rows: needed.rows.max(room.size.rows),
            },
        };
        let rows = room.rows(&lineup.scaled);
        let spare = (arrangement.size.rows - needed.rows) / rows.len();
        let mut top = 0;
        for members in rows {
            let bottom = top + row_height(&lineup.scaled[members.clone()]) + spare;
            arrangement.place_row(lineup, members, top..bottom);
            top = bottom;
        }
        arrangement
    }

    /// Spreads views across a band of rows, each centred under its title.
    fn place_row(&mut self, lineup: &Lineup, members: Range<usize>, band: Range<usize>) {
        let row = &lineup.scaled[members.clone()];
        let spare = self.size.columns - row_width(row);
        let mut left = 0;
        for (index, view) in row.iter().enumerate() {
            let width = view.width() + share(spare, index, row.len());
            self.placed.push(Placed {
                drawing: Drawing {
                    kind: self.wish.kind,
                    view: lineup.indices[members.start + index],
                    form: Form::Net,
                    scale: view.scale,
                    grain: self.wish.room.grain,
                },
                corner: Point::new(
                    left + (width - view.size.columns) / 2,
                    band.start + HEADING_ROWS + (band.len() - HEADING_ROWS - view.size.rows) / 2,
                ),
                size: view.size,
                title_at: Point::new(left, band.start),
                rule_width: Some(width),
            });
            left += width + GAP;
        }
    }

    /// How far the plane can be scrolled.
    pub fn most_scroll(&self) -> Point {
        let room = self.wish.room.size;
        Point::new(self.size.columns - room.columns, self.size.rows - room.rows)
    }

    pub fn overflows(&self) -> bool {
        self.most_scroll() != Point::ORIGIN
    }
}
