//! A scene in terminal cells: which samples of each cell show which shape. Colours come later, so
//! one map serves every position, and a click is a look-up.

use super::glyphs::{Area, Glyph, SIDE, best_glyph};
use super::spans::{Ink, Sampling, paint_spans};
use crate::render::scene::{Extent, Scene};
use std::ops::Range;

/// A border's samples count for more than others, so that thin borders survive.
const BORDER_WEIGHT: u32 = 7;
const USUAL_WEIGHT: u32 = 5;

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
}

pub struct CellMap {
    size: Extent,
    /// For each cell, row by row, its part of `shares`.
    cells: Vec<Range<u32>>,
    shares: Vec<Share>,
}

impl CellMap {
    pub fn new(scene: &Scene) -> Self {
        let size = scene.size;
        let sampling = Sampling {
            width: size.columns * SIDE,
            height: size.rows * SIDE,
        };
        let mut inks = vec![Ink::BACKDROP; sampling.width * sampling.height];
        paint_spans(scene, sampling, |span| {
            inks[span.y * sampling.width..][span.xs].fill(span.ink);
        });
        let mut map = Self {
            size,
            cells: Vec::with_capacity(size.columns * size.rows),
            shares: Vec::new(),
        };
        for row in 0..size.rows {
            for column in 0..size.columns {
                let corner = (row * sampling.width + column) * SIDE;
                map.add_cell(&inks[corner..], sampling.width);
            }
        }
        map
    }

    /// `inks` starts at the cell's top left sample, and has `stride` samples in a row.
    fn add_cell(&mut self, inks: &[Ink], stride: usize) {
        let first = self.shares.len();
        for y in 0..SIDE {
            let mut bit = y * SIDE;
            for run in inks[y * stride..][..SIDE].chunk_by(Ink::eq) {
                let ink = run[0];
                let samples = ((1 << run.len()) - 1) << bit;
                bit += run.len();
                match self.shares[first..].iter_mut().find(|own| own.ink == ink) {
                    Some(share) => share.samples |= samples,
                    None => self.shares.push(Share { ink, samples }),
                }
            }
        }
        self.cells.push(first as u32..self.shares.len() as u32);
    }

    pub fn size(&self) -> Extent {
        self.size
    }

    /// What lies in a cell; nothing, if it is off the page.
    pub fn shares(&self, column: usize, row: usize) -> &[Share] {
        if column >= self.size.columns || row >= self.size.rows {
            return &[];
        }
        let range = &self.cells[row * self.size.columns + column];
        &self.shares[range.start as usize..range.end as usize]
    }

    /// The best glyph for a cell of the page, given a colour for each ink by its index.
    pub fn glyph<C: Copy + PartialEq>(&self, column: usize, row: usize, colours: &[C]) -> Glyph<C> {
        let border = colours[Ink::BORDER.index()];
        let mut areas: Vec<Area<C>> = Vec::new();
        for share in self.shares(column, row) {
            let colour = colours[share.ink.index()];
            if let Some(area) = areas.iter_mut().find(|area| area.colour == colour) {
                area.samples |= share.samples;
                continue;
            }
            areas.push(Area {
                colour,
                samples: share.samples,
                weight: if colour == border {
                    BORDER_WEIGHT
                } else {
                    USUAL_WEIGHT
                },
            });
        }
        best_glyph(&areas)
    }
}
