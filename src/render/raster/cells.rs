//! A scene in terminal cells: a glyph for each, and what lies there. Colours come later, so one map
//! serves every position, and a click is a look-up.

use super::glyphs::{Area, Glyph, best_glyph};
use super::joints::Joints;
use super::owners::{Owner, owners};
use super::separation::{Parting, separate};
use super::shares::{Share, Shares, of_shapes};
use super::spans::Ink;
use crate::render::scene::{Cell, Extent, Glue, Scene};

/// The body's samples count for more than others, so that thin borders survive.
const BODY_WEIGHT: u32 = 7;
const USUAL_WEIGHT: u32 = 5;

/// A cell shows two colours, so no more than this many are weighed for it.
const MOST_COLOURS: usize = 8;

/// In the last cell that a shape holds, its samples together count for at least this much.
const LAST_HOLD_WORTH: u32 = 48 * USUAL_WEIGHT;

/// How a cell's glyph is found.
#[derive(Clone, Copy)]
enum Choice {
    Fixed(Glyph<Ink>),
    /// It is the one that gets most of the colours right, where shapes of one colour count as one.
    ByColour,
}

impl Choice {
    fn shows(self, ink: Ink) -> bool {
        match self {
            Self::Fixed(glyph) => glyph.foreground == ink || glyph.background == ink,
            Self::ByColour => true,
        }
    }
}

pub struct CellMap {
    size: Extent,
    shares: Shares,
    joints: Option<Joints>,
    /// For each cell, row by row, while its seams are open.
    choices: Vec<Choice>,
    /// For each shape, whether it is a sticker.
    are_stickers: Vec<bool>,
}

impl CellMap {
    pub fn new(scene: &Scene) -> Self {
        let shares = Shares::new(scene);
        let joints = Joints::new(scene, &shares);
        let open = joints.as_ref().map_or(&shares, |joints| &joints.open);
        let stickers = scene.shapes.iter().map(|shape| shape.whose().is_some());
        Self {
            size: scene.size,
            choices: choices(scene, open),
            are_stickers: stickers.collect(),
            shares,
            joints,
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let is_on_page = cell.column < self.size.columns && cell.row < self.size.rows;
        is_on_page.then(|| cell.row * self.size.columns + cell.column)
    }

    /// What lies in a cell; nothing, if it is off the page.
    pub(super) fn shares(&self, cell: Cell) -> &[Share] {
        let index = self.index(cell);
        index.map_or(&[], |index| self.shares.of_cell(index))
    }

    /// The share of the sticker that a cell shows, or else of the one that has most of it.
    pub fn main_sticker(&self, cell: Cell) -> Option<Share> {
        let index = self.index(cell)?;
        let shares = self.shares.of_cell(index).iter().copied();
        let stickers = shares.filter(|share| self.is_sticker(share.ink));
        stickers.max_by_key(|share| (self.choices[index].shows(share.ink), share.count()))
    }

    pub fn is_bare(&self, cell: Cell) -> bool {
        let mut shares = self.shares(cell).iter();
        shares.all(|share| share.ink == Ink::BACKDROP)
    }

    fn is_sticker(&self, ink: Ink) -> bool {
        ink.shape().is_some_and(|shape| self.are_stickers[shape])
    }

    /// The best glyph for a cell, given a colour for each ink by its index.
    pub fn glyph<C: Copy + PartialEq>(&self, cell: Cell, colours: &[C]) -> Glyph<C> {
        let colour_of = |ink: Ink| colours[ink.index()];
        let Some(index) = self.index(cell) else {
            return Glyph::plain(colour_of(Ink::BACKDROP));
        };
        let mut shares = self.shares.of_cell(index);
        if let Some(joints) = &self.joints {
            let is_closed = |seam: Ink| colour_of(seam) != colour_of(Ink::BACKDROP);
            if joints.are_joined(index, is_closed) {
                return glyph_of(shares, colour_of);
            }
            shares = joints.open.of_cell(index);
        }
        match self.choices[index] {
            Choice::Fixed(glyph) => glyph.map(colour_of),
            Choice::ByColour => glyph_of(shares, colour_of),
        }
    }
}

fn choices(scene: &Scene, shares: &Shares) -> Vec<Choice> {
    let mut partings = Vec::with_capacity(scene.size.columns * scene.size.rows);
    for (cell, owner) in shares.by_cell().zip(owners(shares, Ink::count(scene))) {
        let mut shapes = cell.iter().filter_map(|share| share.ink.shape());
        let is_bordered = shapes.all(|shape| scene.shapes[shape].is_bordered());
        let owner = owner.filter(|_| is_bordered);
        partings.push(owner.map(|owner| parting(scene, cell, owner)));
    }
    separate(&mut partings, scene.size.columns);
    let cells = shares.by_cell().zip(partings);
    cells.map(|(cell, parting)| choice(cell, parting)).collect()
}

/// A cell with a shape in it has one colour left for borders and backdrop: that of the greater.
fn body_ink(shares: &[Share]) -> Ink {
    let bare = shares.iter().filter(|share| share.ink.shape().is_none());
    let greater = bare.max_by_key(|share| share.count());
    greater.map_or(Ink::BORDER, |share| share.ink)
}

fn glue_of(scene: &Scene, ink: Ink) -> Option<Glue> {
    scene.shapes[ink.shape()?].glue
}

/// A cell as its owner on the body. Shapes that are glued to the owner count as part of it, and the
/// others give way to the border.
fn parting(scene: &Scene, shares: &[Share], owner: Owner) -> Parting {
    let glue = glue_of(scene, owner.share.ink);
    let mut samples = owner.share.samples;
    for share in shares {
        if glue.is_some() && glue_of(scene, share.ink) == glue {
            samples |= share.samples;
        }
    }
    let mut weight = USUAL_WEIGHT;
    if owner.is_last_hold {
        weight = weight.max(LAST_HOLD_WORTH / samples.count_ones());
    }
    let shape = Area {
        colour: owner.share.ink,
        samples,
        weight,
    };
    let body = Area {
        colour: body_ink(shares),
        samples: !shape.samples,
        weight: BODY_WEIGHT,
    };
    Parting::new(body, shape, glue)
}

fn choice(shares: &[Share], parting: Option<Parting>) -> Choice {
    match parting {
        Some(parting) => Choice::Fixed(parting.glyph()),
        None if of_shapes(shares).count() > 1 => Choice::ByColour,
        None => Choice::Fixed(glyph_of(shares, |ink| ink)),
    }
}

/// The best glyph for a cell in which shares of one colour count as one.
fn glyph_of<C: Copy + PartialEq>(shares: &[Share], colour_of: impl Fn(Ink) -> C) -> Glyph<C> {
    if let [only] = shares {
        return Glyph::plain(colour_of(only.ink));
    }
    let has_shape = of_shapes(shares).next().is_some();
    let body = Area {
        colour: colour_of(body_ink(shares)),
        samples: 0,
        weight: if has_shape { BODY_WEIGHT } else { USUAL_WEIGHT },
    };
    let mut areas = [body; MOST_COLOURS];
    let mut count = 1;
    for share in shares {
        let is_body = has_shape && share.ink.shape().is_none();
        let colour = if is_body {
            body.colour
        } else {
            colour_of(share.ink)
        };
        if let Some(area) = areas[..count].iter_mut().find(|area| area.colour == colour) {
            area.samples |= share.samples;
        } else if count < MOST_COLOURS {
            areas[count] = Area {
                colour,
                samples: share.samples,
                weight: USUAL_WEIGHT,
            };
            count += 1;
        }
    }
    best_glyph(&areas[..count]).with_foreground(body.colour)
}
