//! Playing on a puzzle with a small group and no blocks, at the cost of only the pieces that move.
//!
//! Each piece is the example of its type at some attitude, so it is enough to follow each example
//! from every attitude. A table has a *cell* for each type and attitude, which says at what
//! attitude the example that is now there began. A twist by `e` moves the cells that it takes from
//! `a` to `ae`. Which cells those are depends on nothing that was played before, so they are
//! listed once. Cells are bytes, and those of sixteen types lie in the *lanes* of one word, to be
//! moved together.

use super::attitudes::Attitudes;
use super::cayley::{Cayley, Number};
use super::element::Element;
use super::ids::{Grip, PieceType};
use super::player::Player;
use super::refusal::Refusal;
use super::share::SymbolSet;
use super::step::Step;
use super::structure::Puzzle;
use rustc_hash::FxHashMap;
use std::rc::{Rc, Weak};

type Word = u128;

/// How many types share a word. Those that do are a *band*.
const LANES: usize = size_of::<Word>();

/// What the steps so far do to each type.
pub(super) struct Lanes<'a> {
    puzzle: &'a Puzzle,
    cayley: &'a Cayley,
    /// For each attitude, a word for each band.
    rows: Vec<Vec<Word>>,
    /// What the steps so far have turned the core by.
    core: Number,
    /// Twists of the same layers take the same cells, whatever their grip and element.
    selections: FxHashMap<Box<SymbolSet>, Weak<Selection>>,
}

pub(super) struct Plan {
    swaps: Vec<Swap>,
    /// Held so that later plans can share them.
    selections: Vec<Rc<Selection>>,
    /// What turns the core, if the step carries it along.
    core: Option<Number>,
}

/// Two attitudes that exchange some of their cells.
struct Swap {
    attitudes: [usize; 2],
    bands: Rc<[Band]>,
}

/// The cells that some symbols select.
struct Selection {
    /// By the solved grip that points at the twist's grip. Bands with no such cell are left out.
    by_source: Vec<Rc<[Band]>>,
}

/// Some types of one band.
struct Band {
    index: usize,
    /// All ones in the lanes of those types.
    lanes: Word,
}

impl<'a> Lanes<'a> {
    /// No steps have been played.
    pub fn new(puzzle: &'a Puzzle, cayley: &'a Cayley) -> Self {
        let bands = puzzle.type_count().div_ceil(LANES);
        let rows = cayley
            .numbers()
            .map(|number| vec![Word::from_le_bytes([number; LANES]); bands]);
        Self {
            puzzle,
            cayley,
            rows: rows.collect(),
            core: cayley.number_of(&puzzle.identity()),
            selections: FxHashMap::default(),
        }
    }

    /// Adds the swaps that turn some cells of a grip by an element.
    fn add_swaps(&self, swaps: &mut Vec<Swap>, selection: &Selection, grip: Grip, by: &Element) {
        let multiplying = self.cayley.multiplying_by(self.cayley.number_of(by));
        for attitudes in multiplying.swaps() {
            // A twist fixes its grip, so the same solved grip points there at both attitudes.
            let source = self
                .cayley
                .perm(attitudes[0] as Number)
                .preimage(grip.index());
            let bands = selection.by_source[source].clone();
            if !bands.is_empty() {
                swaps.push(Swap { attitudes, bands });
            }
        }
    }

    fn selection(&mut self, takes: Box<SymbolSet>) -> Rc<Selection> {
        if let Some(known) = self.selections.get(&takes).and_then(Weak::upgrade) {
            return known;
        }
        let by_source = self.puzzle.grips().map(|source| self.bands(&takes, source));
        let selection = Rc::new(Selection {
            by_source: by_source.collect(),
        });
        self.selections.insert(takes, Rc::downgrade(&selection));
        selection
    }

    /// The types whose example has one of some symbols on a grip.
    fn bands(&self, takes: &SymbolSet, grip: Grip) -> Rc<[Band]> {
        let mut bands = Vec::new();
        for (index, symbols) in self.cayley.example_symbols(grip).chunks(LANES).enumerate() {
            let mut lanes = [0; LANES];
            for (lane, symbol) in lanes.iter_mut().zip(symbols) {
                *lane = if takes[symbol.index()] { u8::MAX } else { 0 };
            }
            bands.push(Band {
                index,
                lanes: Word::from_le_bytes(lanes),
            });
        }
        bands.retain(|band| band.lanes != 0);
        bands.into()
    }

    /// Some attitudes, after the steps that have been played.
    pub fn applied_to(&self, before: &Attitudes) -> Attitudes {
        let cayley = self.cayley;
        let ends: Vec<Vec<Number>> = self.puzzle.types().map(|of| self.ends(of)).collect();
        let distinct = before.distinct.iter();
        let numbers: Vec<Number> = distinct.map(|one| cayley.number_of(one)).collect();
        let after = self.puzzle.pieces().map(|piece| {
            // At attitude `a`, the piece that `c` makes of an example is that example at `ca`.
            let attitude = numbers[before.of_piece[piece.index()] as usize];
            let carrier = cayley.carrier(piece);
            let start = cayley.product(carrier, attitude);
            let end = ends[self.puzzle.type_of(piece).index()][usize::from(start)];
            cayley.product(cayley.inverse(carrier), end)
        });
        let core = cayley.product(cayley.number_of(&before.core), self.core);
        cayley.attitudes(after, core)
    }

    /// For each attitude at which a type's example may begin, the one at which it ends.
    fn ends(&self, piece_type: PieceType) -> Vec<Number> {
        let mut ends = vec![0; self.cayley.order()];
        for (end, row) in self.cayley.numbers().zip(&self.rows) {
            let word = row[piece_type.index() / LANES];
            let start = word.to_le_bytes()[piece_type.index() % LANES];
            ends[usize::from(start)] = end;
        }
        ends
    }
}

impl Player for Lanes<'_> {
    type Plan = Plan;

    fn plan(&mut self, step: &Step) -> Plan {
        let element = self.cayley.number_of(step.element());
        let mut plan = Plan {
            swaps: Vec::new(),
            selections: Vec::new(),
            core: self.puzzle.takes_core(step).then_some(element),
        };
        for share in self.puzzle.shares(step) {
            let selection = self.selection(share.takes);
            self.add_swaps(
                &mut plan.swaps,
                &selection,
                step.deciding_grip(),
                &share.element,
            );
            plan.selections.push(selection);
        }
        plan
    }

    fn bytes_of(plan: &Plan) -> usize {
        let mut bytes = size_of_val(plan.swaps.as_slice());
        for selection in &plan.selections {
            if Rc::strong_count(selection) == 1 {
                let bands: usize = selection.by_source.iter().map(|bands| bands.len()).sum();
                bytes += bands * size_of::<Band>();
            }
        }
        bytes
    }

    #[inline]
    fn play(&mut self, plan: &Plan) -> Result<(), Refusal> {
        for swap in &plan.swaps {
            let rows = self.rows.get_disjoint_mut(swap.attitudes);
            let [first, second] = rows.expect("a swap is of two attitudes");
            swap_cells(first, second, &swap.bands);
        }
        if let Some(element) = plan.core {
            self.core = self.cayley.product(self.core, element);
        }
        Ok(())
    }
}

/// The hot loop.
#[inline]
fn swap_cells(first: &mut [Word], second: &mut [Word], bands: &[Band]) {
    for band in bands {
        let difference = (first[band.index] ^ second[band.index]) & band.lanes;
        first[band.index] ^= difference;
        second[band.index] ^= difference;
    }
}
