//! The names of a hypercube's twists and rotations, as lines of a definition's `[moves]`.

use crate::catalog::systems::cell_names;
use crate::limits;
use std::fmt::Write;

/// The letters of the axes.
const AXES: [char; limits::DIMENSIONS.max] = ['x', 'y', 'z', 'w', 'v', 'u', 't', 's', 'r'];

/// Directions are numbered as cells are: `axis`, or `axis + dimensions` for its opposite.
struct Hypercube {
    dimensions: usize,
    names: Vec<String>,
    text: String,
}

impl Hypercube {
    fn opposite(&self, cell: usize) -> usize {
        (cell + self.dimensions) % (2 * self.dimensions)
    }

    /// A cycle of directions, and that of their opposites unless it is the same.
    fn cycles(&self, cycle: &[usize]) -> String {
        let show = |cells: Vec<usize>| {
            format!(
                "({})",
                cells
                    .iter()
                    .map(|&cell| self.names[cell].as_str())
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        };
        let opposites: Vec<usize> = cycle.iter().map(|&cell| self.opposite(cell)).collect();
        if cycle.contains(&opposites[0]) {
            show(opposites)
        } else {
            show(cycle.to_vec()) + &show(opposites)
        }
    }

    fn quarter(&self, from: usize, to: usize) -> String {
        self.cycles(&[from, to, self.opposite(from), self.opposite(to)])
    }

    fn define(&mut self, name: &str, cell: Option<usize>, cycles: &str) {
        let grip = cell.map_or(String::new(), |cell| {
            format!("grip = \"{}\", ", self.names[cell])
        });
        _ = writeln!(self.text, "\"{name}\" = {{ {grip}cycles = \"{cycles}\" }}");
    }

    /// A cell's own x, y and z, and its further directions: its own axis is replaced by the fourth.
    fn frame(&self, cell: usize) -> Vec<usize> {
        let (own, away) = (cell % self.dimensions, cell >= self.dimensions);
        let direction = |axis: usize| match axis {
            _ if axis == own => (own < 3).then_some(if away { self.opposite(3) } else { 3 }),
            3 if own < 3 => None,
            _ if cell == 3 && self.dimensions == 4 => Some(self.opposite(axis)),
            _ => Some(axis),
        };
        (0..self.dimensions).filter_map(direction).collect()
    }

    /// Whether four directions of 4-space, in this order, have a positive determinant.
    fn positive(directions: [usize; 4]) -> bool {
        let swaps = (0..4)
            .flat_map(|i| (0..i).map(move |j| (i, j)))
            .filter(|&(i, j)| directions[j] % 4 > directions[i] % 4);
        (swaps.count() + directions.iter().filter(|&&cell| cell >= 4).count()) % 2 == 0
    }

    /// The twists of a 4D cell, named by the one, two or three other cells that point along their axis.
    fn ridge_edge_and_corner_twists(&mut self, cell: usize) {
        let frame = self.frame(cell);
        let others: Vec<usize> = frame
            .iter()
            .copied()
            .chain(frame.iter().map(|&other| self.opposite(other)))
            .collect();
        let apart = |a: usize, b: usize| a % 4 != b % 4;
        let mut twists = Vec::new();
        for (&a, &b, &c) in others.iter().flat_map(|a| {
            others
                .iter()
                .flat_map(|b| others.iter().map(move |c| (b, c)))
                .map(move |(b, c)| (a, b, c))
        }) {
            if apart(a, b) && apart(b, c) && apart(a, c) {
                let positive = Self::positive([a, cell, b, c]);
                twists.extend(positive.then(|| (vec![a], self.quarter(b, c))));
                twists.extend(positive.then(|| {
                    (
                        vec![a, b],
                        self.cycles(&[a, b]) + &self.cycles(&[c, self.opposite(c)]),
                    )
                }));
                twists.push((
                    vec![a, b, c],
                    self.cycles(&if positive { [a, b, c] } else { [a, c, b] }),
                ));
            }
        }
        // Of the names for one axis, the usual one comes first: U or D, F or B, R or L, O or I.
        twists.sort_by_key(|(axis, _)| {
            (
                axis.len(),
                !axis.is_sorted_by_key(|cell| [2, 0, 1, 3][cell % 4]),
            )
        });
        twists.dedup_by(|a, b| a.0 == b.0);
        for (axis, cycles) in twists {
            let name: String = [cell]
                .iter()
                .chain(&axis)
                .map(|&cell| self.names[cell].as_str())
                .collect();
            self.define(&name, Some(cell), &cycles);
        }
        for (letter, &other) in AXES.iter().zip(&frame) {
            _ = writeln!(
                self.text,
                "{0}{letter} = \"{0}{1}\"",
                self.names[cell], self.names[other]
            );
        }
    }

    /// The twists of a cell beyond 4D, named by their plane. Its own x, y and z come first, for the turn keys.
    fn plane_twists(&mut self, cell: usize) {
        let frame = self.frame(cell);
        let axes: Vec<usize> = frame
            .iter()
            .map(|direction| direction % self.dimensions)
            .collect();
        let all = (3..axes.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let planes: Vec<(usize, usize)> = [(2, 1), (0, 2), (1, 0)].into_iter().chain(all).collect();
        let ordered = |&(a, b): &(usize, usize)| {
            if (frame[a] == axes[a]) == (frame[b] == axes[b]) {
                (axes[a], axes[b])
            } else {
                (axes[b], axes[a])
            }
        };
        let planes: Vec<(usize, usize)> = planes.iter().map(ordered).collect();
        for (from, to) in planes
            .iter()
            .copied()
            .chain(planes.iter().map(|&(from, to)| (to, from)))
        {
            self.define(
                &format!("{}{}{}", self.names[cell], AXES[from], AXES[to]),
                Some(cell),
                &self.quarter(from, to),
            );
        }
    }
}

pub fn moves(dimensions: usize) -> String {
    let mut cube = Hypercube {
        dimensions,
        names: cell_names(dimensions),
        text: String::new(),
    };
    for cell in 0..2 * dimensions {
        if dimensions == 4 {
            cube.ridge_edge_and_corner_twists(cell)
        } else {
            cube.plane_twists(cell)
        }
    }
    for (letter, from, to) in [("x", 2, 1), ("y", 0, 2), ("z", 1, 0)] {
        cube.define(letter, None, &cube.quarter(from, to));
    }
    for (from, to) in (0..dimensions)
        .flat_map(|from| (0..dimensions).map(move |to| (from, to)))
        .filter(|(a, b)| a != b)
    {
        cube.define(
            &format!("{}{}", AXES[from], AXES[to]),
            None,
            &cube.quarter(from, to),
        );
    }
    cube.text
}
