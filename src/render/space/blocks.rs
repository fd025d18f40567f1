//! The stickers of a 4D puzzle in a small window, as blocks of whole quadrants, half a row high.

use crate::geometry::Point2;
use crate::render::scene::{CELL_HEIGHT, CELL_WIDTH, HAIRLINE, Shape, Surface};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// The quarter of a cell, which the block glyphs show exactly.
const QUADRANT: Point2 = Point2::new(CELL_WIDTH / 2.0, CELL_HEIGHT / 2.0);
/// The quadrants along each side of a cell.
const PER_CELL: isize = 2;

/// How far a block may be moved to stand clear, in quadrants across and down. The least come first.
const NUDGES: [[isize; 2]; 11] = [
    [0, 0],
    [1, 0],
    [-1, 0],
    [2, 0],
    [-2, 0],
    [0, 1],
    [0, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
];

/// Quadrants side by side.
#[derive(Clone)]
struct Block {
    columns: Range<isize>,
    row: isize,
}

impl Block {
    fn moved(&self, [across, down]: [isize; 2]) -> Self {
        Self {
            columns: self.columns.start + across..self.columns.end + across,
            row: self.row + down,
        }
    }

    fn quadrants(&self) -> impl Iterator<Item = [isize; 2]> {
        self.columns.clone().map(|column| [column, self.row])
    }
}

/// The blocks of one picture, which keep clear of each other where they can.
pub struct Blocks {
    /// In quadrants.
    width: isize,
    /// The quadrants that touch a block, or share a cell with one.
    taken: FxHashSet<[isize; 2]>,
}

impl Blocks {
    /// For blocks of about this width in points.
    pub fn new(width: f64) -> Self {
        Self {
            width: ((width / QUADRANT.x).round() as isize).max(PER_CELL),
            taken: FxHashSet::default(),
        }
    }

    /// A block around a point, or as near to it as there is room.
    pub fn add(&mut self, middle: Point2, surface: Surface) -> Shape {
        let left = (middle.x / QUADRANT.x - self.width as f64 / 2.0).round() as isize;
        let wanted = Block {
            columns: left..left + self.width,
            row: (middle.y / QUADRANT.y).floor() as isize,
        };
        let nearby = NUDGES.into_iter().map(|nudge| wanted.moved(nudge));
        let block = nearby.min_by_key(|block| self.overlap(block));
        let block = block.expect("there are nudges");
        self.take(&block);
        let corner = Point2::new(
            block.columns.start as f64 * QUADRANT.x,
            block.row as f64 * QUADRANT.y,
        );
        Shape {
            border: HAIRLINE,
            ..Shape::rectangle(corner, self.width as f64 * QUADRANT.x, QUADRANT.y, surface)
        }
    }

    fn overlap(&self, block: &Block) -> usize {
        let quadrants = block.quadrants();
        quadrants.filter(|own| self.taken.contains(own)).count()
    }

    fn take(&mut self, block: &Block) {
        for nudge in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
            self.taken.extend(block.moved(nudge).quadrants());
        }
        for [column, row] in block.quadrants() {
            // The lowest bit tells which half of its cell a quadrant is in.
            self.taken.insert([column ^ 1, row ^ 1]);
        }
    }
}
