//! Numbers for group elements, given on first use, so that a group need never be listed.

use super::element::Element;
use super::ids::{Attitude, Grip};
use super::structure::Puzzle;
use crate::group::Listed;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The attitudes that an engine has met, and what it has worked out about them.
pub(super) struct Interner {
    puzzle: Arc<Puzzle>,
    /// Positions share these, so that making one copies no element.
    elements: Listed<Arc<Element>>,
    /// For each grip and attitude, the solved grip that now points that way, if it has a name.
    sources: Vec<Vec<Option<Grip>>>,
    products: FxHashMap<[Attitude; 2], Attitude>,
}

impl Interner {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        let identity = puzzle.identity();
        let mut interner = Self {
            elements: Listed::default(),
            sources: vec![Vec::new(); puzzle.grip_count()],
            products: FxHashMap::default(),
            puzzle,
        };
        interner.intern(identity);
        interner
    }

    /// How many attitudes have numbers.
    pub fn count(&self) -> usize {
        self.elements.len()
    }

    /// How many products are remembered.
    pub fn cached(&self) -> usize {
        self.products.len()
    }

    pub fn element(&self, attitude: Attitude) -> &Arc<Element> {
        &self.elements[attitude.index()]
    }

    pub fn intern(&mut self, element: Element) -> Attitude {
        match self.elements.get_index_of(&element) {
            Some(known) => Attitude::new(known),
            None => self.add(Arc::new(element)),
        }
    }

    /// As [`Self::intern`], for an element that a position holds.
    pub fn intern_shared(&mut self, element: &Arc<Element>) -> Attitude {
        match self.elements.get_index_of(element) {
            Some(known) => Attitude::new(known),
            None => self.add(element.clone()),
        }
    }

    fn add(&mut self, element: Arc<Element>) -> Attitude {
        if let Element::Perm(perm) = &*element {
            // One pass over a permutation gives the source of every grip.
            for grip in self.puzzle.grips() {
                self.sources[perm.image(grip.index())].push(Some(grip));
            }
        } else {
            for grip in self.puzzle.grips() {
                self.sources[grip.index()].push(self.puzzle.grip_source(grip, &element));
            }
        }
        self.elements.insert(element);
        Attitude::new(self.count() - 1)
    }

    /// For each attitude, the solved grip that points at `grip`, if it has a name.
    pub fn sources(&self, grip: Grip) -> &[Option<Grip>] {
        &self.sources[grip.index()]
    }

    /// `first`, and then `second`.
    pub fn product(&mut self, first: Attitude, second: Attitude) -> Attitude {
        if first == Attitude::IDENTITY {
            return second;
        }
        if second == Attitude::IDENTITY {
            return first;
        }
        if let Some(&known) = self.products.get(&[first, second]) {
            return known;
        }
        let product = self.intern(self.element(first).then(self.element(second)));
        self.products.insert([first, second], product);
        product
    }

    pub fn inverse(&mut self, attitude: Attitude) -> Attitude {
        self.intern(self.element(attitude).inverse())
    }
}
