//! Which samples of each cell show which shape of a scene.

use super::glyphs::{LEFT_EDGE, SIDE, TOP_EDGE};
use super::spans::{Ink, Sampling, paint_spans};
use crate::geometry::Point2;
use crate::render::scene::{CELL_HEIGHT, CELL_WIDTH, Cell, Scene, Surface};
use std::ops::Range;

/// The samples of one cell that have one ink.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub ink: Ink,
    pub(super) samples: u64,
}

impl Share {
    pub(super) fn count(self) -> u32 {
        self.samples.count_ones()
    }

    /// The part of the cell that it covers, from 0 to 1.
    pub fn of_cell(self) -> f64 {
        f64::from(self.count()) / f64::from(u64::BITS)
    }

    /// The mean of its samples, if it is a share of this cell.
    pub(super) fn middle(self, cell: Cell) -> Point2 {
        let mut columns = 0;
        let mut rows = 0;
        for step in 0..SIDE as u32 {
            columns += step * (self.samples & LEFT_EDGE << step).count_ones();
            rows += step * (self.samples & TOP_EDGE << (step * SIDE as u32)).count_ones();
        }
        let count = f64::from(self.count());
        let across = (f64::from(columns) / count + 0.5) / SIDE as f64;
        let down = (f64::from(rows) / count + 0.5) / SIDE as f64;
        cell.top_left()
            .moved(across * CELL_WIDTH, down * CELL_HEIGHT)
    }
}

/// Those of a cell's shares that are neither border nor backdrop.
pub(super) fn of_shapes(shares: &[Share]) -> impl Iterator<Item = &Share> {
    shares.iter().filter(|share| share.ink.shape().is_some())
}

/// The shares of each cell, row by row. Bare plastic has the ink of the borders.
pub(super) struct Shares {
    /// For each cell, its part of `all`.
    cells: Vec<Range<u32>>,
    all: Vec<Share>,
}

impl Shares {
    pub fn new(scene: &Scene) -> Self {
        Self::of_inks(scene, |_| true)
    }

    /// The shares if only some inks are painted.
    pub fn of_inks(scene: &Scene, is_painted: impl Fn(Ink) -> bool) -> Self {
        let size = scene.size;
        let mut shares = Self {
            cells: Vec::with_capacity(size.columns * size.rows),
            all: Vec::with_capacity(size.columns * size.rows),
        };
        let inks = sampled(scene, is_painted);
        let stride = size.columns * SIDE;
        for row in 0..size.rows {
            for column in 0..size.columns {
                shares.add_cell(&inks[(row * stride + column) * SIDE..], stride);
            }
        }
        shares
    }

    /// `inks` starts at the cell's top left sample, and has `stride` samples in a row.
    fn add_cell(&mut self, inks: &[Ink], stride: usize) {
        let first = self.all.len();
        let ink = inks[0];
        if (0..SIDE).all(|y| inks[y * stride..][..SIDE] == [ink; SIDE]) {
            let samples = u64::MAX;
            self.all.push(Share { ink, samples });
        } else {
            for y in 0..SIDE {
                self.add_samples(first, &inks[y * stride..][..SIDE], y * SIDE);
            }
        }
        self.cells.push(first as u32..self.all.len() as u32);
    }

    /// Adds a row of samples, which starts at `bit`, to the shares from `first` on.
    fn add_samples(&mut self, first: usize, inks: &[Ink], mut bit: usize) {
        for run in inks.chunk_by(Ink::eq) {
            let ink = run[0];
            let samples = ((1 << run.len()) - 1) << bit;
            bit += run.len();
            match self.all[first..].iter_mut().find(|own| own.ink == ink) {
                Some(share) => share.samples |= samples,
                None => self.all.push(Share { ink, samples }),
            }
        }
    }

    pub fn of_cell(&self, index: usize) -> &[Share] {
        let range = &self.cells[index];
        &self.all[range.start as usize..range.end as usize]
    }

    pub fn by_cell(&self) -> impl Iterator<Item = &[Share]> {
        (0..self.cells.len()).map(|index| self.of_cell(index))
    }
}

/// The ink of each sample of a scene, row by row.
fn sampled(scene: &Scene, is_painted: impl Fn(Ink) -> bool) -> Vec<Ink> {
    let sampling = Sampling {
        width: scene.size.columns * SIDE,
        height: scene.size.rows * SIDE,
    };
    let mut inks = vec![Ink::BACKDROP; sampling.width * sampling.height];
    paint_spans(scene, sampling, |span| {
        if !is_painted(span.ink) {
            return;
        }
        let shape = span.ink.shape();
        let is_bare = shape.is_some_and(|shape| scene.shapes[shape].surface == Surface::Body);
        let ink = if is_bare { Ink::BORDER } else { span.ink };
        inks[span.y * sampling.width..][span.xs].fill(ink);
    });
    inks
}
