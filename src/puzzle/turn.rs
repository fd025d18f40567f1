//! Steps made ready to play: which pieces a step takes, and what it does to their attitudes.

use super::element::Element;
use super::ids::{Attitude, Grip, Piece};
use super::interner::Interner;
use super::share::SymbolSet;
use super::state::State;
use super::step::{Slab, Step};
use super::structure::Puzzle;
use crate::limits::Limit;
use rustc_hash::FxHashMap;

/// A step, ready to play.
pub(super) struct Turn {
    /// `None` for a rotation.
    pub slab: Option<Slab>,
    /// The grip whose symbols say which pieces are taken.
    pub grip: Grip,
    /// One for each of the step's shares.
    pub passes: Vec<Pass>,
    /// What turns the core, if this step carries it along.
    pub core: Option<Multiplier>,
}

/// One element, and the pieces that a step turns by it.
pub(super) struct Pass {
    pub multiplier: Multiplier,
    /// A piece is one of those if its symbol on the step's grip is in this set.
    takes: Box<SymbolSet>,
}

/// An element that steps multiply attitudes by, as [`Multipliers`] numbered it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Multiplier {
    index: usize,
}

/// The elements that steps multiply by. Steps on different layers share them.
#[derive(Default)]
pub(super) struct Multipliers {
    numbers: FxHashMap<Element, Multiplier>,
    elements: Vec<Element>,
    /// For each multiplier and attitude, their product, once it has been needed.
    products: Vec<Vec<Option<Attitude>>>,
    /// How many entries those lists have in all.
    entries: usize,
}

impl Multipliers {
    fn intern(&mut self, element: Element) -> Multiplier {
        *self.numbers.entry(element).or_insert_with_key(|element| {
            let index = self.elements.len();
            self.elements.push(element.clone());
            self.products.push(Vec::new());
            Multiplier { index }
        })
    }

    /// The products with a multiplier that are known so far, by attitude.
    fn known(&self, multiplier: Multiplier) -> &[Option<Attitude>] {
        &self.products[multiplier.index]
    }

    /// An attitude, and then a multiplier.
    pub fn multiply(
        &mut self,
        interner: &mut Interner,
        attitude: Attitude,
        multiplier: Multiplier,
    ) -> Result<Attitude, Limit> {
        let products = &mut self.products[multiplier.index];
        if products.len() <= attitude.index() {
            self.entries += attitude.index() + 1 - products.len();
            products.resize(attitude.index() + 1, None);
        }
        if let Some(known) = products[attitude.index()] {
            return Ok(known);
        }
        let product = interner
            .element(attitude)
            .then(&self.elements[multiplier.index]);
        product.check_size()?;
        let product = interner.intern(product);
        products[attitude.index()] = Some(product);
        Ok(product)
    }

    /// How many products there is room for.
    pub fn cached(&self) -> usize {
        self.entries
    }

    /// Drops the products, because the attitudes have been numbered anew.
    pub fn forget_products(&mut self) {
        self.products.fill_with(Vec::new);
        self.entries = 0;
    }
}

impl Turn {
    pub fn new(puzzle: &Puzzle, step: &Step, multipliers: &mut Multipliers) -> Self {
        let mut passes = Vec::new();
        for share in puzzle.shares(step) {
            passes.push(Pass {
                multiplier: multipliers.intern(share.element),
                takes: share.takes,
            });
        }
        let plain = multipliers.intern(step.element().clone());
        Self {
            slab: step.slab(),
            grip: step.deciding_grip(),
            passes,
            core: puzzle.takes_core(step).then_some(plain),
        }
    }
}

/// The tables that one pass reads, borrowed together.
pub(super) struct Sweep<'a> {
    puzzle: &'a Puzzle,
    takes: &'a SymbolSet,
    /// For each attitude, the solved grip that points at the step's grip, if it has a name.
    sources: &'a [Option<Grip>],
    /// For each attitude, its product with the pass's multiplier, if that is known yet.
    products: &'a [Option<Attitude>],
}

impl<'a> Sweep<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        interner: &'a Interner,
        multipliers: &'a Multipliers,
        grip: Grip,
        pass: &'a Pass,
    ) -> Self {
        Self {
            puzzle,
            takes: &pass.takes,
            sources: interner.sources(grip),
            products: multipliers.known(pass.multiplier),
        }
    }

    /// The hot loop. Turns the pieces from number `from` on. It stops at the first that the tables
    /// cannot answer for, and gives that piece unturned.
    pub fn run(&self, state: &mut State, from: usize) -> Option<Piece> {
        let width = self.puzzle.grip_count();
        let rows = self.puzzle.twist_symbols()[from * width..].chunks_exact(width);
        let attitudes = state.attitudes[from..].iter_mut();
        for (offset, (attitude, row)) in attitudes.zip(rows).enumerate() {
            let Some(source) = self.sources[attitude.index()] else {
                return Some(Piece::new(from + offset));
            };
            let is_taken = self.takes[row[source.index()].index()];
            let product = self.products.get(attitude.index()).copied().flatten();
            // Whether a piece is taken is as good as random, so a branch would be guessed wrong.
            match std::hint::select_unpredictable(is_taken, product, Some(*attitude)) {
                Some(next) => *attitude = next,
                None => return Some(Piece::new(from + offset)),
            }
        }
        None
    }
}
