//! Don Hatch's recursive layout of a cube in any dimension.
//!
//! A square of pieces has its four sides' stickers around it. Each further axis lays copies of that
//! in a row or a column, by turns, with a *cap* at each end: a copy of the pieces alone, which shows
//! their stickers on that axis. So the even axes run across the page and the odd ones down it, and
//! a track is a choice of a layer or a cap on each of its axes, with at most one cap. Where two
//! tracks cross there is a piece if neither has a cap, and a sticker if one has.

use super::mosaic::{Mosaic, Tessera};
use super::tracks::{Breadth, Track};
use crate::model::{Grid, Mesh, Pole, Slot};

/// A column or a row, with what it stands for.
#[derive(Clone)]
struct Lane {
    track: Track,
    /// Its layer on each of its axes. In a cap, that is the outermost.
    layers: Vec<usize>,
    cap: Option<Pole>,
}

pub(super) fn flat_mosaic(mesh: &Mesh, grid: &Grid) -> Mosaic {
    let axes = 0..grid.dimensions();
    // R is at the right and U at the top, and so is the positive end of each further axis.
    let lefts = axes
        .clone()
        .step_by(2)
        .map(|axis| Pole::positive(axis).opposite());
    let columns = lanes(grid, lefts);
    let rows = lanes(grid, axes.skip(1).step_by(2).map(Pole::positive));
    let mut mosaic = Mosaic::new(tracks(&columns), tracks(&rows));
    for (y, row) in rows.iter().enumerate() {
        for (x, column) in columns.iter().enumerate() {
            let cell = match (column.cap, row.cap) {
                (Some(cell), None) | (None, Some(cell)) => cell,
                (Some(_), Some(_)) => continue,
                (None, None) => {
                    mosaic.add(Tessera::at(x, y));
                    continue;
                }
            };
            let layers = interleaved(&column.layers, &row.layers);
            let slot = Slot {
                place: grid.piece(&layers),
                facet: grid.facet(cell),
            };
            mosaic.add(Tessera::at(x, y).showing(mesh.slot(slot)));
            if is_middle_of(cell, &layers, grid.size()) {
                mosaic.name(grid.name(cell), x, y);
            }
        }
    }
    mosaic
}

fn tracks(lanes: &[Lane]) -> Vec<Track> {
    lanes.iter().map(|lane| lane.track).collect()
}

/// The lanes of some axes, each given by the pole that comes first, from the innermost outwards.
fn lanes(grid: &Grid, firsts: impl Iterator<Item = Pole>) -> Vec<Lane> {
    let mut lanes = vec![Lane {
        track: Track {
            breadth: Breadth::Whole,
            division: 0,
        },
        layers: Vec::new(),
        cap: None,
    }];
    for (rank, first) in firsts.enumerate() {
        let inner = std::mem::take(&mut lanes);
        add_divided(cap(grid, &inner, first, Breadth::Leading), rank, &mut lanes);
        for depth in 0..grid.size() {
            let layer = grid.layer_from(first, depth);
            let copy = inner.iter().map(|lane| lane.in_layer(layer));
            add_divided(copy.collect(), rank, &mut lanes);
        }
        let last = cap(grid, &inner, first.opposite(), Breadth::Trailing);
        add_divided(last, rank, &mut lanes);
    }
    lanes
}

impl Lane {
    /// The same lane in a layer of one more axis.
    fn in_layer(&self, layer: usize) -> Self {
        let mut lane = self.clone();
        lane.layers.push(layer);
        lane
    }
}

/// The lanes of the pieces among `inner`, as one cell's stickers. The four cells around a square
/// are strips, so that they are seen as the sides of its pieces.
fn cap(grid: &Grid, inner: &[Lane], cell: Pole, strip: Breadth) -> Vec<Lane> {
    let mut cap: Vec<Lane> = Vec::new();
    let mut division = 0;
    for lane in inner {
        // A division that came before a dropped lane goes to the next that is kept.
        division = division.max(lane.track.division);
        if lane.cap.is_none() {
            let mut lane = lane.in_layer(grid.layer_from(cell, 0));
            lane.cap = Some(cell);
            lane.track.division = std::mem::take(&mut division);
            if lane.layers.len() == 1 {
                lane.track.breadth = strip;
            }
            cap.push(lane);
        }
    }
    cap
}

fn add_divided(mut more: Vec<Lane>, rank: usize, lanes: &mut Vec<Lane>) {
    more[0].track.division = rank;
    lanes.append(&mut more);
}

/// The layers of all the axes, from those of the even ones and the odd ones.
fn interleaved(even: &[usize], odd: &[usize]) -> Vec<usize> {
    let axes = 0..even.len() + odd.len();
    axes.map(|axis| {
        if axis % 2 == 0 {
            even[axis / 2]
        } else {
            odd[axis / 2]
        }
    })
    .collect()
}

/// Whether a cell's sticker is its middle one; or with an even size, next to the middle.
fn is_middle_of(cell: Pole, layers: &[usize], size: usize) -> bool {
    let mut layers = layers.iter().enumerate();
    layers.all(|(axis, &layer)| axis == cell.axis || layer == size / 2)
}
