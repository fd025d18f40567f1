//! Where there is room to write on each sticker of a scene.

use super::cells::CellMap;
use super::spans::Ink;
use crate::geometry::Point2;
use crate::render::scene::{Cell, Scene, Whose};
use std::ops::Range;

/// Writing in a cell spoils no border if the sticker has this much of what it has in its best cell.
const CLEAR: f64 = 0.85;

/// A sticker in view, and the cell at which to write on it.
#[derive(Clone, Debug)]
pub struct Anchor {
    pub whose: Whose,
    /// Its shapes: one, or those that follow each other in the scene, as the sides of a box do.
    pub shapes: Range<usize>,
    pub cell: Cell,
    /// The middle of what can be seen of it.
    pub middle: Point2,
    /// The part of a cell that it covers where it covers most.
    best_cover: f64,
    /// What it covers in all, in cells.
    pub area: f64,
}

impl Anchor {
    /// The part of a cell that the sticker covers.
    pub fn cover(&self, map: &CellMap, cell: Cell) -> f64 {
        let own = map.shares(cell).iter().filter(|share| self.has(share.ink));
        own.map(|share| share.of_cell()).sum()
    }

    fn has(&self, ink: Ink) -> bool {
        ink.shape()
            .is_some_and(|shape| self.shapes.contains(&shape))
    }

    /// Whether text in a cell would leave the sticker's border as whole as it can be left.
    pub fn is_clear(&self, map: &CellMap, cell: Cell) -> bool {
        self.cover(map, cell) >= CLEAR * self.best_cover
    }

    /// Whether the sticker is the one that a cell shows.
    pub fn owns(&self, map: &CellMap, cell: Cell) -> bool {
        map.main_sticker(cell)
            .is_some_and(|share| self.has(share.ink))
    }
}

/// The anchor of each sticker that has a cell, in the order of the scene.
pub fn anchors(scene: &Scene, map: &CellMap) -> Vec<Anchor> {
    let mut cells_of_shapes = vec![Vec::new(); scene.shapes.len()];
    for row in 0..scene.size.rows {
        for column in 0..scene.size.columns {
            let cell = Cell { column, row };
            if let Some(shape) = map.main_sticker(cell).and_then(|share| share.ink.shape()) {
                cells_of_shapes[shape].push(cell);
            }
        }
    }
    let mut anchors = Vec::new();
    let mut first = 0;
    for run in scene
        .shapes
        .chunk_by(|one, next| one.surface == next.surface)
    {
        let shapes = first..first + run.len();
        first = shapes.end;
        if let Some(whose) = run[0].whose() {
            let cells = cells_of_shapes[shapes.clone()].concat();
            anchors.extend(anchor(whose, shapes, &cells, map));
        }
    }
    anchors
}

/// Of a sticker's clear cells, the one nearest to its middle.
fn anchor(whose: Whose, shapes: Range<usize>, cells: &[Cell], map: &CellMap) -> Option<Anchor> {
    let mut anchor = Anchor {
        whose,
        shapes,
        cell: *cells.first()?,
        middle: Point2::default(),
        best_cover: 0.0,
        area: 0.0,
    };
    let mut sum = Point2::default();
    for &cell in cells {
        anchor.best_cover = anchor.best_cover.max(anchor.cover(map, cell));
        for share in map.shares(cell) {
            if anchor.has(share.ink) {
                let middle = share.middle(cell);
                let weight = share.of_cell();
                sum = sum.moved(weight * middle.x, weight * middle.y);
                anchor.area += weight;
            }
        }
    }
    anchor.middle = Point2::new(sum.x / anchor.area, sum.y / anchor.area);
    let remoteness = |cell: &Cell| cell.middle().distance(anchor.middle);
    let clear = cells.iter().filter(|&&cell| anchor.is_clear(map, cell));
    let cell = *clear.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))?;
    Some(Anchor { cell, ..anchor })
}
