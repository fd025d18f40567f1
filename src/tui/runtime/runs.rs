//! The cells that a frame changes, as runs of one style, and an order to write them in.
//!
//! A change of colour costs more bytes than a move of the cursor. So a twist is cheapest when all the
//! cells of one colour are written together, each sticker from its top down.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

/// A run this many columns beyond the ends of the one above it is still worth going on to.
const REACH: u16 = 1;

/// Cells side by side in one style.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: Position,
    length: u16,
    /// Whether each symbol is one cell wide. Any other is a run by itself.
    pub is_narrow: bool,
}

impl Run {
    /// The cell after it.
    pub fn end(self) -> Position {
        Position::new(self.start.x + self.length, self.start.y)
    }
}

/// The runs of some cells, which come row by row.
pub fn runs_of<'a>(cells: impl Iterator<Item = (u16, u16, &'a Cell)>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut last_style = None;
    for (x, y, cell) in cells {
        let start = Position::new(x, y);
        let is_narrow = cell.symbol().len() == 1 || cell.symbol().width() == 1;
        let style = Some(StyleKey::of(cell));
        match runs.last_mut() {
            Some(run)
                if run.end() == start && style == last_style && run.is_narrow && is_narrow =>
            {
                run.length += 1;
            }
            _ => runs.push(Run {
                start,
                length: 1,
                is_narrow,
            }),
        }
        last_style = style;
    }
    runs
}

/// A style as numbers, in an order in which neighbours differ in few codes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StyleKey {
    modifier: u16,
    foreground: u32,
    background: u32,
}

impl StyleKey {
    fn of(cell: &Cell) -> Self {
        Self {
            modifier: cell.modifier.bits(),
            foreground: number_of(cell.fg),
            background: number_of(cell.bg),
        }
    }
}

fn number_of(colour: Color) -> u32 {
    u32::from_be_bytes(match colour {
        Color::Rgb(red, green, blue) => [2, red, green, blue],
        Color::Indexed(code) => [1, 0, 0, code],
        _ => [0; 4],
    })
}

/// The same runs, style by style. `None` if some symbol is wide, since those may overlap.
pub fn by_colour(runs: &[Run], frame: &Buffer) -> Option<Vec<Run>> {
    if !runs.iter().all(|run| run.is_narrow) {
        return None;
    }
    let style_of = |run: &Run| StyleKey::of(&frame[run.start]);
    let mut sorted = runs.to_vec();
    sorted.sort_by_cached_key(style_of);
    let mut ordered = Vec::with_capacity(runs.len());
    for alike in sorted.chunk_by(|one, next| style_of(one) == style_of(next)) {
        add_downwards(alike, &mut ordered);
    }
    Some(ordered)
}

/// Adds runs that come row by row, following each with one just below it if there is one.
fn add_downwards(runs: &[Run], ordered: &mut Vec<Run>) {
    let mut is_added = vec![false; runs.len()];
    for first in 0..runs.len() {
        let mut next = Some(first);
        while let Some(index) = next.filter(|&index| !is_added[index]) {
            is_added[index] = true;
            ordered.push(runs[index]);
            next = run_below(runs[index], runs);
        }
    }
}

fn run_below(above: Run, runs: &[Run]) -> Option<usize> {
    let row = above.start.y + 1;
    let index = runs.partition_point(|run| {
        run.start.y < row || (run.start.y == row && run.end().x + REACH <= above.start.x)
    });
    let below = runs.get(index)?;
    (below.start.y == row && below.start.x < above.end().x + REACH).then_some(index)
}
