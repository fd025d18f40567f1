//! Playing on a small puzzle with no blocks, by a table of what each step makes of each piece at
//! each attitude.

use super::attitudes::Attitudes;
use super::cayley::{Cayley, Number};
use super::player::Player;
use super::refusal::Refusal;
use super::step::Step;
use super::structure::Puzzle;

/// The most attitudes that a table has room for.
pub(super) const TABULATED: usize = 64;

/// A position, as the numbers of its attitudes.
pub(super) struct Tables<'a> {
    puzzle: &'a Puzzle,
    cayley: &'a Cayley,
    /// By piece, and then the core's.
    attitudes: Vec<Number>,
}

/// For each attitude of one piece, its attitude after a step.
type Row = [Number; TABULATED];

impl<'a> Tables<'a> {
    /// The puzzle's group must have at most [`TABULATED`] elements.
    pub fn new(puzzle: &'a Puzzle, cayley: &'a Cayley, attitudes: &Attitudes) -> Self {
        let of_pieces = puzzle.pieces().map(|piece| attitudes.of(piece));
        let all = of_pieces.chain([&*attitudes.core]);
        Self {
            puzzle,
            cayley,
            attitudes: all.map(|attitude| cayley.number_of(attitude)).collect(),
        }
    }

    pub fn into_attitudes(mut self) -> Attitudes {
        let core = self.attitudes.pop().expect("the core has an attitude");
        self.cayley.attitudes(self.attitudes.into_iter(), core)
    }
}

impl Player for Tables<'_> {
    /// A row for each piece, and then the core's.
    type Plan = Vec<Row>;

    fn plan(&mut self, step: &Step) -> Vec<Row> {
        let cayley = self.cayley;
        let unturned: Row = std::array::from_fn(|attitude| attitude as Number);
        let mut rows = vec![unturned; self.puzzle.piece_count()];
        for share in self.puzzle.shares(step) {
            let by = cayley.number_of(&share.element);
            for before in cayley.numbers() {
                let source = cayley.perm(before).preimage(step.deciding_grip().index());
                for (row, symbols) in rows.iter_mut().zip(self.puzzle.signatures().rows()) {
                    if share.takes[symbols[source].index()] {
                        row[usize::from(before)] = cayley.product(before, by);
                    }
                }
            }
        }
        let mut core = unturned;
        if self.puzzle.takes_core(step) {
            let by = cayley.number_of(step.element());
            for before in cayley.numbers() {
                core[usize::from(before)] = cayley.product(before, by);
            }
        }
        rows.push(core);
        rows
    }

    fn bytes_of(rows: &Vec<Row>) -> usize {
        size_of_val(rows.as_slice())
    }

    /// The hot loop.
    #[inline]
    fn play(&mut self, rows: &Vec<Row>) -> Result<(), Refusal> {
        let rows = &rows[..self.attitudes.len()];
        for (piece, attitude) in self.attitudes.iter_mut().enumerate() {
            // The remainder changes nothing, and spares a check of bounds.
            *attitude = rows[piece][usize::from(*attitude) % TABULATED];
        }
        Ok(())
    }
}
