//! A scene in terminal cells: which samples of each cell show which shape, and the glyph for them.
//! Colours come later, so one map serves every position, and a click is a look-up.

use super::glyphs::{Area, Glyph, LEFT_EDGE, SIDE, TOP_EDGE, best_glyph};
use super::separation::{Parting, separate};
use super::spans::{Ink, Sampling, paint_spans};
use crate::geometry::Point2;
use crate::render::scene::{CELL_HEIGHT, CELL_WIDTH, Cell, Extent, Scene, Surface};
use std::ops::Range;

/// The body's samples count for more than others, so that thin borders survive.
const BODY_WEIGHT: u32 = 7;
const USUAL_WEIGHT: u32 = 5;

/// A cell shows two colours, so no more than this many are weighed for it.
const MOST_COLOURS: usize = 8;

/// The samples of one cell that have one ink.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub ink: Ink,
    samples: u64,
}

impl Share {
    /// The part of the cell that it covers, from 0 to 1.
    pub fn of_cell(self) -> f64 {
        f64::from(self.samples.count_ones()) / f64::from(u64::BITS)
    }

    /// The mean of its samples, if it is a share of this cell.
    pub fn middle(self, cell: Cell) -> Point2 {
        let mut columns = 0;
        let mut rows = 0;
        for step in 0..SIDE as u32 {
            columns += step * (self.samples & LEFT_EDGE << step).count_ones();
            rows += step * (self.samples & TOP_EDGE << (step * SIDE as u32)).count_ones();
        }
        let count = f64::from(self.samples.count_ones());
        let across = (f64::from(columns) / count + 0.5) / SIDE as f64;
        let down = (f64::from(rows) / count + 0.5) / SIDE as f64;
        cell.top_left()
            .moved(across * CELL_WIDTH, down * CELL_HEIGHT)
    }
}

/// How the inks of a scene are treated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Borders, bare plastic and the backdrop. A cell has too few colours to tell them apart.
    Body,
    /// A shape that must not touch another of its kind.
    Bordered,
    /// A shape that merges with those of its colour.
    Borderless,
}

/// In a map, borders, the body and the backdrop all have the ink [`Ink::BORDER`].
pub struct CellMap {
    size: Extent,
    /// For each cell, row by row, its part of `shares`.
    cells: Vec<Range<u32>>,
    shares: Vec<Share>,
    /// For each cell its glyph, unless that depends on which of its shapes have one colour.
    glyphs: Vec<Option<Glyph<Ink>>>,
    /// For each shape, whether it is a sticker.
    are_stickers: Vec<bool>,
}

impl CellMap {
    pub fn new(scene: &Scene) -> Self {
        let size = scene.size;
        let kinds = kinds_of_inks(scene);
        let mut map = Self {
            size,
            cells: Vec::with_capacity(size.columns * size.rows),
            shares: Vec::new(),
            glyphs: Vec::new(),
            are_stickers: (scene.shapes.iter().map(|shape| shape.whose().is_some())).collect(),
        };
        let inks = sampled(scene, &kinds);
        let stride = size.columns * SIDE;
        for row in 0..size.rows {
            for column in 0..size.columns {
                map.add_cell(&inks[(row * stride + column) * SIDE..], stride);
            }
        }
        map.choose_glyphs(&kinds);
        map
    }

    /// `inks` starts at the cell's top left sample, and has `stride` samples in a row.
    fn add_cell(&mut self, inks: &[Ink], stride: usize) {
        let first = self.shares.len();
        let ink = inks[0];
        if (0..SIDE).all(|y| inks[y * stride..][..SIDE] == [ink; SIDE]) {
            let samples = u64::MAX;
            self.shares.push(Share { ink, samples });
        } else {
            for y in 0..SIDE {
                self.add_samples(first, &inks[y * stride..][..SIDE], y * SIDE);
            }
        }
        self.cells.push(first as u32..self.shares.len() as u32);
    }

    /// Adds a row of samples, which starts at `bit`, to the shares from `first` on.
    fn add_samples(&mut self, first: usize, inks: &[Ink], mut bit: usize) {
        for run in inks.chunk_by(Ink::eq) {
            let ink = run[0];
            let samples = ((1 << run.len()) - 1) << bit;
            bit += run.len();
            match self.shares[first..].iter_mut().find(|own| own.ink == ink) {
                Some(share) => share.samples |= samples,
                None => self.shares.push(Share { ink, samples }),
            }
        }
    }

    fn choose_glyphs(&mut self, kinds: &[Kind]) {
        let mut partings = Vec::with_capacity(self.cells.len());
        for index in 0..self.cells.len() {
            let shares = self.shares_of(index);
            let mut own_kinds = shares.iter().map(|share| kinds[share.ink.index()]);
            let is_bordered = !own_kinds.any(|kind| kind == Kind::Borderless);
            partings.push(is_bordered.then(|| parting(shares)));
        }
        separate(&mut partings, self.size.columns);
        self.glyphs.reserve(partings.len());
        for (index, parting) in partings.iter().enumerate() {
            let shares = self.shares_of(index);
            let shapes = shares.iter().filter(|share| share.ink != Ink::BORDER);
            let glyph = match parting {
                Some(parting) => Some(parting.glyph()),
                None if shapes.count() == 1 => Some(glyph_of(shares, |ink| ink)),
                None => None,
            };
            let glyph = glyph.map(|glyph| glyph.with_foreground(Ink::BORDER));
            self.glyphs.push(glyph);
        }
    }

    pub fn size(&self) -> Extent {
        self.size
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let is_on_page = cell.column < self.size.columns && cell.row < self.size.rows;
        is_on_page.then(|| cell.row * self.size.columns + cell.column)
    }

    fn shares_of(&self, index: usize) -> &[Share] {
        let range = &self.cells[index];
        &self.shares[range.start as usize..range.end as usize]
    }

    /// What lies in a cell; nothing, if it is off the page.
    pub fn shares(&self, cell: Cell) -> &[Share] {
        self.index(cell).map_or(&[], |index| self.shares_of(index))
    }

    /// The share of the sticker that a cell shows, or shows most of.
    pub fn main_sticker(&self, cell: Cell) -> Option<Share> {
        let index = self.index(cell)?;
        let shares = self.shares_of(index).iter().copied();
        let stickers = shares.filter(|share| self.is_sticker(share.ink));
        stickers.max_by_key(|share| (self.shows(index, share.ink), share.samples.count_ones()))
    }

    fn is_sticker(&self, ink: Ink) -> bool {
        ink.shape().is_some_and(|shape| self.are_stickers[shape])
    }

    fn shows(&self, index: usize, ink: Ink) -> bool {
        self.glyphs[index].is_none_or(|glyph| glyph.foreground == ink || glyph.background == ink)
    }

    /// The best glyph for a cell, given a colour for each ink by its index.
    pub fn glyph<C: Copy + PartialEq>(&self, cell: Cell, colours: &[C]) -> Glyph<C> {
        let body = colours[Ink::BORDER.index()];
        let Some(index) = self.index(cell) else {
            return Glyph::plain(body);
        };
        let colour_of = |ink: Ink| colours[ink.index()];
        match self.glyphs[index] {
            Some(glyph) => glyph.map(colour_of),
            None => glyph_of(self.shares_of(index), colour_of).with_foreground(body),
        }
    }
}

fn kinds_of_inks(scene: &Scene) -> Vec<Kind> {
    let mut kinds = vec![Kind::Body; Ink::count(scene)];
    for (index, shape) in scene.shapes.iter().enumerate() {
        kinds[Ink::of_shape(index).index()] = match shape.surface {
            Surface::Body => Kind::Body,
            _ if shape.border > 0.0 => Kind::Bordered,
            _ => Kind::Borderless,
        };
    }
    kinds
}

/// The ink of each sample of a scene, row by row.
fn sampled(scene: &Scene, kinds: &[Kind]) -> Vec<Ink> {
    let sampling = Sampling {
        width: scene.size.columns * SIDE,
        height: scene.size.rows * SIDE,
    };
    let mut inks = vec![Ink::BORDER; sampling.width * sampling.height];
    paint_spans(scene, sampling, |span| {
        let ink = match kinds[span.ink.index()] {
            Kind::Body => Ink::BORDER,
            Kind::Bordered | Kind::Borderless => span.ink,
        };
        inks[span.y * sampling.width..][span.xs].fill(ink);
    });
    inks
}

/// A cell of bordered shapes, as its largest one on the body. The others give way to the border.
fn parting(shares: &[Share]) -> Parting {
    let shapes = shares.iter().filter(|share| share.ink != Ink::BORDER);
    let largest = shapes.max_by_key(|share| share.samples.count_ones());
    let shape = Area {
        colour: largest.map_or(Ink::BORDER, |share| share.ink),
        samples: largest.map_or(0, |share| share.samples),
        weight: USUAL_WEIGHT,
    };
    let body = Area {
        colour: Ink::BORDER,
        samples: !shape.samples,
        weight: BODY_WEIGHT,
    };
    Parting::new(body, shape)
}

/// The best glyph for a cell in which shares of one colour count as one.
fn glyph_of<C: Copy + PartialEq>(shares: &[Share], colour_of: impl Fn(Ink) -> C) -> Glyph<C> {
    let body = Area {
        colour: colour_of(Ink::BORDER),
        samples: 0,
        weight: BODY_WEIGHT,
    };
    let mut areas = [body; MOST_COLOURS];
    let mut count = 1;
    for share in shares {
        let colour = colour_of(share.ink);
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
    let first = if areas[0].samples == 0 { 1 } else { 0 };
    best_glyph(&areas[first..count])
}
