//! Keeping bordered shapes apart in cells. A border is thinner than a cell, so the glyphs on its
//! two sides may both round it away. Wherever they do, one of them is made to give way.

use super::glyphs::{
    Area, BOTTOM_EDGE, Glyph, LEFT_EDGE, RIGHT_EDGE, SIDE, Scored, TOP_EDGE, best_glyph_on,
};
use super::spans::Ink;
use crate::render::scene::Glue;

/// A cell that shows one shape on the body.
#[derive(Clone, Copy)]
pub(super) struct Parting {
    body: Area<Ink>,
    shape: Area<Ink>,
    glue: Option<Glue>,
    /// The samples that the shape must stay off, since another touches them.
    barred: u64,
    glyph: Scored<Glyph<Ink>>,
}

impl Parting {
    pub fn new(body: Area<Ink>, shape: Area<Ink>, glue: Option<Glue>) -> Self {
        let glyph = if body.samples == 0 {
            plain(shape)
        } else {
            best_glyph_on(body, shape, 0)
        };
        Self {
            body,
            shape,
            glue,
            barred: 0,
            glyph,
        }
    }

    pub fn glyph(&self) -> Glyph<Ink> {
        self.glyph.choice.with_foreground(self.body.colour)
    }

    /// The samples at which the glyph shows the shape.
    fn shown(&self) -> u64 {
        let glyph = self.glyph.choice;
        if glyph.background == self.shape.colour {
            !glyph.inked
        } else {
            glyph.inked
        }
    }

    fn may_touch(&self, other: &Self) -> bool {
        self.shape.colour == other.shape.colour || (self.glue.is_some() && self.glue == other.glue)
    }

    fn kept_off(&self, samples: u64) -> Self {
        let barred = self.barred | samples;
        Self {
            barred,
            glyph: best_glyph_on(self.body, self.shape, barred),
            ..*self
        }
    }
}

fn plain(area: Area<Ink>) -> Scored<Glyph<Ink>> {
    Scored {
        choice: Glyph::plain(area.colour),
        score: u64::BITS * area.weight,
    }
}

/// Where two cells meet.
#[derive(Clone, Copy)]
struct Side {
    /// The samples along it, in the earlier cell and in the later.
    earlier: u64,
    later: u64,
    /// The shift that takes each sample of the first to its neighbour in the second.
    shift: usize,
}

const BESIDE: Side = Side {
    earlier: RIGHT_EDGE,
    later: LEFT_EDGE,
    shift: SIDE - 1,
};
const BELOW: Side = Side {
    earlier: BOTTOM_EDGE,
    later: TOP_EDGE,
    shift: SIDE * (SIDE - 1),
};

/// Changes glyphs until no two shapes touch. The cells are in rows of `columns`, and those that are
/// `None` are left out.
pub(super) fn separate(cells: &mut [Option<Parting>], columns: usize) {
    // A cell that gives way on one side may spread on another. Each change bars more samples, so
    // this ends.
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for index in 0..cells.len() {
            if (index + 1) % columns != 0 {
                has_changed |= part(cells, index, index + 1, BESIDE);
            }
            if index + columns < cells.len() {
                has_changed |= part(cells, index, index + columns, BELOW);
            }
        }
    }
}

/// If the shapes of two cells touch, moves back the one that loses less by it.
#[inline]
fn part(cells: &mut [Option<Parting>], earlier: usize, later: usize, side: Side) -> bool {
    let (Some(first), Some(second)) = (&cells[earlier], &cells[later]) else {
        return false;
    };
    if first.may_touch(second) {
        return false;
    }
    let of_first = (first.shown() & side.earlier) >> side.shift;
    let of_second = second.shown() & side.later;
    if of_first & of_second == 0 {
        return false;
    }
    let new_first = first.kept_off(of_second << side.shift);
    let new_second = second.kept_off(of_first);
    if new_first.glyph.score + second.glyph.score > first.glyph.score + new_second.glyph.score {
        cells[earlier] = Some(new_first);
    } else {
        cells[later] = Some(new_second);
    }
    true
}
