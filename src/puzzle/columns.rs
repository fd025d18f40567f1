//! Playing with any permutation group, however vast, without numbering an attitude.
//!
//! A *column* has a byte for each piece. There is one for each point, with the solved point that
//! now lies there, and one for each grip, with the symbol that now lies there. A twist moves the
//! bytes of the pieces that it takes from column to column, as it moves the points. The loops have
//! no branch and no look-up, so the processor runs them on many pieces at once.

use super::attitudes::Attitudes;
use super::element::Element;
use super::ids::{Grip, Piece};
use super::player::Player;
use super::refusal::Refusal;
use super::share::SymbolSet;
use super::step::{Slab, Step};
use super::structure::Puzzle;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The most points that a byte can tell apart.
pub(super) const GREATEST_DEGREE: usize = 1 << u8::BITS;

/// The byte of a piece that is marked. All its bits are set, so that it serves as a mask.
const MARKED: u8 = u8::MAX;

type Column = Vec<u8>;

/// A set of symbols, as the runs of its bytes. Most have one run.
type Runs = Vec<RangeInclusive<u8>>;

/// A position, point by point.
pub(super) struct Columns<'a> {
    puzzle: &'a Puzzle,
    /// By point.
    sources: Vec<Column>,
    /// By grip.
    symbols: Vec<Column>,
    core: Element,
    /// The pieces that were last asked for.
    marks: Column,
}

pub(super) struct Plan {
    grip: Grip,
    /// The symbols that lie across the cut.
    blocking: Runs,
    passes: Vec<Pass>,
    /// What turns the core, if the step carries it along.
    core: Option<Element>,
}

/// Some pieces, and how they are turned.
struct Pass {
    takes: Runs,
    /// The pairs of points to swap, in order.
    swaps: Vec<[usize; 2]>,
}

impl<'a> Columns<'a> {
    /// The puzzle must have a permutation group on at most [`GREATEST_DEGREE`] points.
    pub fn new(puzzle: &'a Puzzle, attitudes: &Attitudes) -> Self {
        let blank = vec![0; puzzle.piece_count()];
        let mut sources = vec![blank.clone(); attitudes.core.expect_perm().degree()];
        let mut symbols = vec![blank.clone(); puzzle.grip_count()];
        let rows = puzzle.twist_symbols().chunks_exact(puzzle.grip_count());
        for (piece, row) in puzzle.pieces().zip(rows) {
            let attitude = attitudes.of(piece).expect_perm();
            for (point, image) in attitude.images().enumerate() {
                sources[image][piece.index()] = point as u8;
            }
            for (symbol, image) in row.iter().zip(attitude.images()) {
                symbols[image][piece.index()] = symbol.byte();
            }
        }
        Self {
            puzzle,
            sources,
            symbols,
            core: Element::clone(&attitudes.core),
            marks: blank,
        }
    }

    pub fn into_attitudes(self) -> Attitudes {
        let degree = self.sources.len();
        let mut images = vec![0; self.puzzle.piece_count() * degree];
        for (piece, row) in images.chunks_exact_mut(degree).enumerate() {
            for (point, column) in self.sources.iter().enumerate() {
                row[usize::from(column[piece])] = point as u8;
            }
        }
        Attitudes::from_keys(images.chunks_exact(degree), Arc::new(self.core), |row| {
            let perm = row.iter().map(|&image| usize::from(image)).collect();
            Arc::new(Element::Perm(perm))
        })
    }

    /// The symbols of the pieces that would block the twists of a slab.
    fn lying_across(&self, slab: Slab) -> Runs {
        let mut across = [false; 256];
        for (is_across, lie) in across.iter_mut().zip(&self.puzzle.lies) {
            *is_across = slab.is_blocked_by(lie.layers);
        }
        runs_of(&across)
    }

    /// Marks just the pieces that have one of some symbols on a grip.
    fn mark(&mut self, grip: Grip, symbols: &Runs) {
        self.marks.fill(0);
        for run in symbols {
            mark_run(&mut self.marks, &self.symbols[grip.index()], run);
        }
    }

    fn blocker(&mut self, plan: &Plan) -> Option<Piece> {
        if plan.blocking.is_empty() {
            return None;
        }
        self.mark(plan.grip, &plan.blocking);
        // Searching for a byte is much quicker than asking where it is.
        if !self.marks.contains(&MARKED) {
            return None;
        }
        let first = self.marks.iter().position(|&mark| mark == MARKED);
        first.map(Piece::new)
    }
}

impl Player for Columns<'_> {
    type Plan = Plan;

    fn plan(&mut self, step: &Step) -> Plan {
        let mut passes = Vec::new();
        for share in self.puzzle.shares(step) {
            passes.push(Pass {
                takes: runs_of(&share.takes),
                swaps: share.element.expect_perm().swaps(),
            });
        }
        let blocking = step.slab().map(|slab| self.lying_across(slab));
        Plan {
            grip: step.deciding_grip(),
            blocking: blocking.unwrap_or_default(),
            passes,
            core: self.puzzle.takes_core(step).then(|| step.element().clone()),
        }
    }

    fn bytes_of(plan: &Plan) -> usize {
        let passes = plan.passes.iter();
        passes.map(|pass| size_of_val(pass.swaps.as_slice())).sum()
    }

    fn play(&mut self, plan: &Plan) -> Result<(), Refusal> {
        if let Some(piece) = self.blocker(plan) {
            return Err(Refusal::Blocked(piece));
        }
        for pass in &plan.passes {
            self.mark(plan.grip, &pass.takes);
            for &points in &pass.swaps {
                for columns in [&mut self.sources, &mut self.symbols] {
                    // Points that are not grips have no symbols.
                    if let Ok([first, second]) = columns.get_disjoint_mut(points) {
                        swap_marked(first, second, &self.marks);
                    }
                }
            }
        }
        if let Some(element) = &plan.core {
            self.core = self.core.then(element);
        }
        Ok(())
    }
}

fn runs_of(symbols: &SymbolSet) -> Runs {
    let mut runs = Runs::new();
    for symbol in (0..=u8::MAX).filter(|&symbol| symbols[usize::from(symbol)]) {
        let joined = runs.pop_if(|run| *run.end() == symbol - 1);
        let start = joined.map_or(symbol, |run| *run.start());
        runs.push(start..=symbol);
    }
    runs
}

fn mark_run(marks: &mut [u8], symbols: &[u8], run: &RangeInclusive<u8>) {
    let start = *run.start();
    let span = run.end() - start;
    for (mark, symbol) in marks.iter_mut().zip(symbols) {
        // A symbol before the start wraps round to beyond the span.
        let is_inside = symbol.wrapping_sub(start) <= span;
        *mark |= if is_inside { MARKED } else { 0 };
    }
}

/// The hot loop.
fn swap_marked(first: &mut [u8], second: &mut [u8], marks: &[u8]) {
    for ((first, second), mark) in first.iter_mut().zip(second).zip(marks) {
        let difference = (*first ^ *second) & mark;
        *first ^= difference;
        *second ^= difference;
    }
}
