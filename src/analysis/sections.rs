//! A report as text.
//!
//! A *co* (plural *cos*) renames the grips in a way that keeps the grip group, as a mirror does.
//! *RKT* is turning one grip's layer as a puzzle of its own.

use super::count::Count;
use super::invariants::Invariant;
use super::orbits::Census;
use super::report::Report;
use super::symmetry::{rkt_possible, state_group};
use super::unknown::Unknown;
use crate::group::{Perm, format_cycles};
use crate::puzzle::{Grip, PieceType, Puzzle};
use crate::text::{counted, magnitude};
use std::ops::Range;

/// A count of this many digits is written out in full, as well as rounded. A shorter one is not
/// rounded, and a longer one would fill five lines or more of 80 columns.
const DIGITS_WRITTEN_OUT: Range<usize> = 10..400;

/// How many cos are listed, besides the identity.
const COS_LISTED: usize = 12;

/// The heading of the column of orbits' names, which is never narrower than this.
const NAME_HEADING: &str = "orbit";
const WIDEST_NAME: usize = 30;

/// Some lines of text under a heading.
pub struct Section {
    pub heading: &'static str,
    pub lines: Vec<String>,
}

impl Section {
    fn new(heading: &'static str, lines: Vec<String>) -> Self {
        Self { heading, lines }
    }

    /// The lines that `describe` makes of an answer, or else why there is none.
    fn of_answer<T>(
        heading: &'static str,
        answer: &Result<T, Unknown>,
        describe: impl FnOnce(&T) -> Vec<String>,
    ) -> Self {
        let mut lines = match answer {
            Ok(answer) => describe(answer),
            Err(unknown) => vec![format!("not worked out: {unknown}")],
        };
        if lines.is_empty() {
            lines.push("none".to_owned());
        }
        Self::new(heading, lines)
    }
}

impl Report {
    /// The findings in words, in the order to read them.
    pub fn sections(&self, puzzle: &Puzzle) -> Vec<Section> {
        vec![
            Section::of_answer("States", &self.count, |count| {
                count_lines(count, &self.census)
            }),
            Section::of_answer("Invariants", &self.invariants, |invariants| {
                invariants.iter().map(invariant_line).collect()
            }),
            Section::of_answer("Redundant types", &self.redundant, |types| {
                type_lines(puzzle, types)
            }),
            Section::new("State group", state_group_lines(puzzle)),
            Section::of_answer("Cos", &self.cos, |cos| co_lines(puzzle, cos)),
            Section::new("RKT", vec![rkt_line(puzzle)]),
            Section::new("Orbits", orbit_table(self)),
        ]
    }
}

fn count_lines(count: &Count, census: &Census) -> Vec<String> {
    let states = magnitude(&count.states);
    let mut remarks = vec![format!("{states} by {}", census.level.name())];
    remarks.extend(count.notes.iter().map(ToString::to_string));
    remarks.push(count.certainty());

    let mut lines = vec![remarks.join(", ")];
    let digits = count.states.to_string();
    if DIGITS_WRITTEN_OUT.contains(&digits.len()) {
        lines.push(digits);
    }
    if let Some(shapes) = census.shapes {
        lines.push(counted(shapes, "shape"));
    }
    lines
}

fn invariant_line(invariant: &Invariant) -> String {
    format!("÷ {}: {}", magnitude(&invariant.factor), invariant.text)
}

fn type_lines(puzzle: &Puzzle, types: &[PieceType]) -> Vec<String> {
    if types.is_empty() {
        return Vec::new();
    }
    let names: Vec<&str> = types.iter().map(|&one| puzzle.type_name(one)).collect();
    vec![names.join(", ")]
}

fn state_group_lines(puzzle: &Puzzle) -> Vec<String> {
    vec![
        state_group(puzzle).unwrap_or_else(|| "infinite".to_owned()),
        "(every way to put the pieces in; twists reach a subgroup)".to_owned(),
    ]
}

fn co_lines(puzzle: &Puzzle, cos: &[Perm]) -> Vec<String> {
    let mut lines = vec![format!("{}, with the identity", cos.len())];
    // Co 0 is the identity, which has no cycles to show.
    for (number, co) in cos.iter().enumerate().skip(1).take(COS_LISTED) {
        let cycles = format_cycles(co, |grip| Some(&puzzle.grip(Grip::new(grip)).name));
        lines.push(format!("co {number}: {cycles}"));
    }
    lines
}

fn rkt_line(puzzle: &Puzzle) -> String {
    let verdict = if rkt_possible(puzzle) {
        "possible"
    } else {
        "not possible"
    };
    format!("{verdict} to turn one grip's layer as a puzzle of its own")
}

fn orbit_table(report: &Report) -> Vec<String> {
    let mut width = NAME_HEADING.len();
    for orbit in &report.census.orbits {
        width = width.max(orbit.name.chars().count()).min(WIDEST_NAME);
    }
    let headings = [NAME_HEADING, "size", "places", "turned by", "permuted by"];
    let mut lines = vec![orbit_row(headings, width)];
    for orbit in &report.census.orbits {
        let size = orbit.size().to_string();
        let places = orbit.places.len().to_string();
        let turned_by = orbit.orientations.name();
        let permuted_by = report.permutation_group(orbit.id);
        let cells = [
            orbit.name.as_str(),
            size.as_str(),
            places.as_str(),
            turned_by.as_str(),
            permuted_by,
        ];
        lines.push(orbit_row(cells, width));
    }
    lines
}

fn orbit_row(cells: [&str; 5], name_width: usize) -> String {
    let [name, size, places, turned_by, permuted_by] = cells;
    format!("{name:<name_width$} {size:>5} {places:>6}  {turned_by:<11} {permuted_by}")
}
