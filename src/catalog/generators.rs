//! Families of puzzles. A generator writes a definition, in the format that users write.

use super::systems::cell_names;
use super::{Entry, Origin};
use crate::limits;
use crate::text::Source;
use std::fmt::Write;

pub struct Generator {
    pub id: &'static str,
    /// What to type for a member.
    pub prompt: &'static str,
    /// The member that stands for the family in a preview, and whose tags are the family's.
    pub example: &'static str,
    pub name: &'static str,
    pub common: &'static [&'static str],
}

pub const GENERATORS: [Generator; 2] = [
    Generator {
        id: "NxNxN",
        prompt: "layers, such as 11",
        example: "4x4x4",
        name: "Cube of any size",
        common: &["2x2x2", "4x4x4", "5x5x5", "6x6x6", "7x7x7"],
    },
    Generator {
        id: "N^D",
        prompt: "layers and dimensions, such as 4 5",
        example: "4x4x4x4",
        name: "Hypercube of any size and dimension",
        common: &["2x2x2x2", "4x4x4x4", "3x3x3x3x3"],
    },
];

impl Generator {
    /// The id of the member with these parameters: its layers, and its dimension if that is not 3.
    pub fn member(parameters: &str) -> String {
        let mut numbers = parameters.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        format!("{}^{}", numbers.next().unwrap_or("3"), numbers.next().unwrap_or("3"))
    }
}

/// Reads `4x4x4` or `3^4` as layers and dimensions.
fn parameters(id: &str) -> Option<(usize, usize)> {
    let number = |word: &str| {
        let word =
            Some(word.trim()).filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(word.parse().unwrap_or(usize::MAX))
    };
    if let Some((size, dimensions)) = id.split_once('^') {
        return number(size).zip(number(dimensions));
    }
    let sides: Vec<usize> = id.split(['x', 'X', '×']).map(number).collect::<Option<_>>()?;
    (sides.len() >= 3 && sides.iter().all(|&side| side == sides[0])).then_some((sides[0], sides.len()))
}

/// The definition of a member of a family, if the id has the form of one.
pub fn generate(id: &str) -> Option<Result<Entry, String>> {
    let (size, dimensions) = parameters(id)?;
    let within = limits::DIMENSIONS
        .check(dimensions)
        .and_then(|()| limits::PIECES.check(size.saturating_pow(dimensions as u32)));
    if let Err(limit) = within {
        return Some(Err(format!("{} is {limit}", crate::text::quoted(id))));
    } else if size < 2 || dimensions < 3 {
        return Some(Err(format!("{}: a cube needs at least 2 layers and 3 dimensions", crate::text::quoted(id))));
    }
    let id = vec![size.to_string(); dimensions].join("x");
    let mut text = if dimensions == 3 {
        include_str!("../../puzzles/generators/cube.toml").to_owned() + &slices(size)
    } else {
        include_str!("../../puzzles/generators/hypercube.toml").to_owned() + &hypercube_moves(dimensions)
    };
    let depth = match size {
        2 => "half",
        3 => "shallow",
        _ if size % 2 == 0 => "half\", \"cuts/depth/shallow",
        _ => "shallow",
    };
    let wca = if (2..=7).contains(&size) { format!("\"{size}{size}{size}\"") } else { "false".to_owned() };
    for (name, value) in [
        ("{id}", id.clone()),
        ("{N}", size.to_string()),
        ("{D}", dimensions.to_string()),
        ("{depth}", depth.to_owned()),
        ("\"{wca}\"", wca),
        ("\"{super}\"", (size == 2).to_string()),
        ("\"{real}\"", (size <= 3).to_string()),
        ("\"{mc4d}\"", (dimensions == 4).to_string()),
        ("\"{big}\"", (size.pow(dimensions as u32) > 20_000).to_string()),
    ] {
        text = text.replace(name, &value);
    }
    Some(Ok(Entry { source: Source::new(format!("generated {id}"), text), id, origin: Origin::Generated }))
}

/// M, E and S for the middle layer, and m, e and s for all the inner ones, on the cubes that have them.
fn slices(size: usize) -> String {
    let mut text = String::new();
    for (name, face) in [("M", "L"), ("E", "D"), ("S", "F")].into_iter().filter(|_| size > 2) {
        _ = writeln!(text, "{} = \"{{2..-2}}{face}\"", name.to_lowercase());
        if size % 2 == 1 {
            _ = writeln!(text, "{name} = \"{}{face}\"", size / 2 + 1);
        }
    }
    text
}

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
            format!("({})", cells.iter().map(|&cell| self.names[cell].as_str()).collect::<Vec<_>>().join(" "))
        };
        let opposites: Vec<usize> = cycle.iter().map(|&cell| self.opposite(cell)).collect();
        if cycle.contains(&opposites[0]) { show(opposites) } else { show(cycle.to_vec()) + &show(opposites) }
    }

    fn quarter(&self, from: usize, to: usize) -> String {
        self.cycles(&[from, to, self.opposite(from), self.opposite(to)])
    }

    fn define(&mut self, name: &str, cell: Option<usize>, cycles: &str) {
        let grip = cell.map_or(String::new(), |cell| format!("grip = \"{}\", ", self.names[cell]));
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
        let swaps =
            (0..4).flat_map(|i| (0..i).map(move |j| (i, j))).filter(|&(i, j)| directions[j] % 4 > directions[i] % 4);
        (swaps.count() + directions.iter().filter(|&&cell| cell >= 4).count()) % 2 == 0
    }

    /// The twists of a 4D cell, named by the one, two or three other cells that point along their axis.
    fn ridge_edge_and_corner_twists(&mut self, cell: usize) {
        let frame = self.frame(cell);
        let others: Vec<usize> = frame.iter().copied().chain(frame.iter().map(|&other| self.opposite(other))).collect();
        let apart = |a: usize, b: usize| a % 4 != b % 4;
        let mut twists = Vec::new();
        for (&a, &b, &c) in others
            .iter()
            .flat_map(|a| others.iter().flat_map(|b| others.iter().map(move |c| (b, c))).map(move |(b, c)| (a, b, c)))
        {
            if apart(a, b) && apart(b, c) && apart(a, c) {
                let positive = Self::positive([a, cell, b, c]);
                twists.extend(positive.then(|| (vec![a], self.quarter(b, c))));
                twists.extend(
                    positive.then(|| (vec![a, b], self.cycles(&[a, b]) + &self.cycles(&[c, self.opposite(c)]))),
                );
                twists.push((vec![a, b, c], self.cycles(&if positive { [a, b, c] } else { [a, c, b] })));
            }
        }
        // Of the names for one axis, the usual one comes first: U or D, F or B, R or L, O or I.
        twists.sort_by_key(|(axis, _)| (axis.len(), !axis.is_sorted_by_key(|cell| [2, 0, 1, 3][cell % 4])));
        twists.dedup_by(|a, b| a.0 == b.0);
        for (axis, cycles) in twists {
            let name: String = [cell].iter().chain(&axis).map(|&cell| self.names[cell].as_str()).collect();
            self.define(&name, Some(cell), &cycles);
        }
        for (letter, &other) in AXES.iter().zip(&frame) {
            _ = writeln!(self.text, "{0}{letter} = \"{0}{1}\"", self.names[cell], self.names[other]);
        }
    }

    /// The twists of a cell beyond 4D, named by their plane. Its own x, y and z come first, for the turn keys.
    fn plane_twists(&mut self, cell: usize) {
        let frame = self.frame(cell);
        let axes: Vec<usize> = frame.iter().map(|direction| direction % self.dimensions).collect();
        let all = (3..axes.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let planes: Vec<(usize, usize)> = [(2, 1), (0, 2), (1, 0)].into_iter().chain(all).collect();
        let ordered = |&(a, b): &(usize, usize)| {
            if (frame[a] == axes[a]) == (frame[b] == axes[b]) { (axes[a], axes[b]) } else { (axes[b], axes[a]) }
        };
        let planes: Vec<(usize, usize)> = planes.iter().map(ordered).collect();
        for (from, to) in planes.iter().copied().chain(planes.iter().map(|&(from, to)| (to, from))) {
            self.define(
                &format!("{}{}{}", self.names[cell], AXES[from], AXES[to]),
                Some(cell),
                &self.quarter(from, to),
            );
        }
    }
}

fn hypercube_moves(dimensions: usize) -> String {
    let mut cube = Hypercube { dimensions, names: cell_names(dimensions), text: String::new() };
    for cell in 0..2 * dimensions {
        if dimensions == 4 { cube.ridge_edge_and_corner_twists(cell) } else { cube.plane_twists(cell) }
    }
    for (letter, from, to) in [("x", 2, 1), ("y", 0, 2), ("z", 1, 0)] {
        cube.define(letter, None, &cube.quarter(from, to));
    }
    for (from, to) in (0..dimensions).flat_map(|from| (0..dimensions).map(move |to| (from, to))).filter(|(a, b)| a != b)
    {
        cube.define(&format!("{}{}", AXES[from], AXES[to]), None, &cube.quarter(from, to));
    }
    cube.text
}
