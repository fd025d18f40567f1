//! A puzzle's grips laid out as its net has them, but with only a few cells for each. One piece
//! can be shown alone on that: a cube's piece as a small unfolded cube.

use super::cross::CROSS;
use crate::geometry::{Point2, Solid, unfold};
use crate::model::{Cut, Grid, Model, Pole};
use crate::puzzle::{Grip, Puzzle};

/// The most columns that a map may take.
const WIDEST: usize = 27;
/// The most rows of grips that are merely listed.
const MOST_LISTED_ROWS: usize = 3;
/// The faces across a cube's cross.
const CROSS_WIDTH: usize = 4;
/// The rows of a cross that are above and below its belt of four faces.
const ABOVE_BELT: usize = 0;
const BELOW_BELT: usize = 2;
/// The names of a cube's grips, in the order of the arms of its cross.
const CUBE_GRIPS: [&str; 6] = ["U", "L", "F", "R", "B", "D"];

/// A grip's first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GripSpot {
    pub grip: Grip,
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Debug)]
pub struct GripMap {
    /// Row by row, each from the left.
    spots: Vec<GripSpot>,
}

impl GripMap {
    /// The grips as they lie on the puzzle's shape, if they are its faces or its cells. Those in a
    /// row are at least `pitch` columns apart.
    pub fn unfolded(model: &Model, pitch: usize) -> Option<Self> {
        let puzzle = model.puzzle();
        let mut spots = match model.mesh().map(|mesh| mesh.cut()) {
            Some(Cut::Grid(grid)) if grid.dimensions() > 3 => hypercube(puzzle, grid, pitch)?,
            Some(Cut::Planes { solid, .. }) if solid.names.len() != CROSS.len() => {
                faces(puzzle, solid, pitch)?
            }
            _ => cross(puzzle, CUBE_GRIPS, pitch)?,
        };
        spots.sort_by_key(|spot| (spot.row, spot.column));
        close_up_rows(&mut spots);
        (spots.len() == puzzle.grip_count()).then_some(Self { spots })
    }

    /// The grips in their order, if they are few.
    pub fn listed(puzzle: &Puzzle, pitch: usize) -> Option<Self> {
        let rows = puzzle.grip_count().div_ceil((WIDEST / pitch).max(1));
        if rows > MOST_LISTED_ROWS {
            return None;
        }
        let across = puzzle.grip_count().div_ceil(rows.max(1));
        let spots = puzzle.grips().map(|grip| GripSpot {
            grip,
            column: grip.index() % across * pitch,
            row: grip.index() / across,
        });
        Some(Self {
            spots: spots.collect(),
        })
    }

    pub fn rows(&self) -> usize {
        self.spots.last().map_or(0, |spot| spot.row + 1)
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &GripSpot> {
        self.spots.iter().filter(move |spot| spot.row == row)
    }
}

/// Leaves out the rows that have no spot. The spots must be in the order of their rows.
fn close_up_rows(spots: &mut [GripSpot]) {
    let rows = spots.chunk_by_mut(|first, second| first.row == second.row);
    for (row, spots) in rows.enumerate() {
        for spot in spots {
            spot.row = row;
        }
    }
}

fn cross(puzzle: &Puzzle, names: [&str; 6], pitch: usize) -> Option<Vec<GripSpot>> {
    let mut spots = Vec::new();
    for (arm, name) in std::iter::zip(&CROSS, names) {
        spots.push(GripSpot {
            grip: puzzle.grip_named(name)?,
            column: arm.column * pitch,
            row: arm.row,
        });
    }
    Some(spots)
}

/// A cross of the first three axes. The two cells of each further axis stand to its right, one
/// above the belt and one below.
fn hypercube(puzzle: &Puzzle, grid: &Grid, pitch: usize) -> Option<Vec<GripSpot>> {
    let names = CROSS.map(|arm| grid.name(arm.facing.cell));
    let mut spots = cross(puzzle, names, pitch)?;
    for (index, axis) in (3..grid.dimensions()).enumerate() {
        let pole = Pole::positive(axis);
        for (pole, row) in [(pole, ABOVE_BELT), (pole.opposite(), BELOW_BELT)] {
            spots.push(GripSpot {
                grip: puzzle.grip_named(grid.name(pole))?,
                column: (CROSS_WIDTH + index) * pitch,
                row,
            });
        }
    }
    Some(spots)
}

/// The middles of the unfolded faces, at the least size that keeps them apart.
fn faces(puzzle: &Puzzle, solid: &Solid, pitch: usize) -> Option<Vec<GripSpot>> {
    let names = solid.names.iter();
    let grips: Vec<Grip> = names
        .map(|name| puzzle.grip_named(name))
        .collect::<Option<_>>()?;
    let middles: Vec<Point2> = unfold(solid).iter().map(|flat| flat.middle()).collect();
    let across = Reach::of(middles.iter().map(|middle| middle.x));
    let down = Reach::of(middles.iter().map(|middle| middle.y));
    let most = WIDEST.checked_sub(pitch)?;
    // With less than this the faces would be apart, but their pattern could not be seen.
    let least = (pitch * grips.len() * 2 / 3).min(most);
    for columns in least..=most {
        // A cell is twice as high as it is wide.
        let rows = (columns as f64 * down.length / across.length / 2.0).ceil() as usize;
        let mut spots = Vec::new();
        for (&grip, middle) in std::iter::zip(&grips, &middles) {
            let column = across.step_of(middle.x, columns);
            let row = down.step_of(middle.y, rows);
            spots.push(GripSpot { grip, column, row });
        }
        if are_apart(&spots, pitch) {
            return Some(spots);
        }
    }
    None
}

/// From the least of some coordinates to the greatest.
struct Reach {
    start: f64,
    length: f64,
}

impl Reach {
    fn of(coordinates: impl Iterator<Item = f64> + Clone) -> Self {
        let start = coordinates.clone().fold(f64::INFINITY, f64::min);
        let end = coordinates.fold(start, f64::max);
        Self {
            start,
            length: (end - start).max(f64::EPSILON),
        }
    }

    /// The nearest of `steps` equal steps along it.
    fn step_of(&self, coordinate: f64, steps: usize) -> usize {
        ((coordinate - self.start) / self.length * steps as f64).round() as usize
    }
}

/// Whether the spots in each row leave room for one another.
fn are_apart(spots: &[GripSpot], pitch: usize) -> bool {
    for (index, spot) in spots.iter().enumerate() {
        for other in &spots[..index] {
            if spot.row == other.row && spot.column.abs_diff(other.column) < pitch {
                return false;
            }
        }
    }
    true
}
