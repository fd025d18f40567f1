//! A small grip group as a table of products, with each piece written as a turned example of its
//! type.

use super::attitudes::Attitudes;
use super::element::Element;
use super::ids::{Grip, Piece};
use super::signatures::Symbol;
use super::structure::Puzzle;
use crate::group::{Listed, Perm};
use std::sync::Arc;

/// An element's place in the list of them all.
pub(super) type Number = u8;

/// The greatest order of a group whose elements all have a [`Number`].
pub(super) const GREATEST_ORDER: usize = 1 << Number::BITS;

/// Elements are listed with the identity first.
const IDENTITY: Number = 0;

/// The Cayley table of a puzzle's group.
pub(super) struct Cayley {
    elements: Listed<Arc<Element>>,
    /// Entry `a * order + b` is `a`, and then `b`.
    products: Vec<Number>,
    inverses: Vec<Number>,
    /// For each piece, an element that takes its type's example to it.
    carriers: Vec<Number>,
    /// For each grip and type, the example's symbol.
    example_symbols: Vec<Vec<Symbol>>,
}

impl Cayley {
    /// The puzzle must have a permutation group of at most [`GREATEST_ORDER`].
    pub fn new(puzzle: &Puzzle) -> Self {
        let group = puzzle.group().expect("the group is of permutations");
        let perms = group.elements().expect("a small group can be listed");
        let elements = perms.into_iter().map(|perm| Arc::new(Element::Perm(perm)));
        let mut cayley = Self {
            elements: elements.collect(),
            products: Vec::new(),
            inverses: Vec::new(),
            carriers: Vec::new(),
            example_symbols: example_symbols(puzzle),
        };
        for first in &cayley.elements {
            cayley.inverses.push(cayley.number_of(&first.inverse()));
            for second in &cayley.elements {
                cayley.products.push(cayley.number_of(&first.then(second)));
            }
        }
        cayley.carriers = cayley.find_carriers(puzzle);
        cayley
    }

    fn find_carriers(&self, puzzle: &Puzzle) -> Vec<Number> {
        let mut carriers = vec![IDENTITY; puzzle.piece_count()];
        for piece_type in puzzle.types() {
            let example = puzzle.example_of(piece_type);
            for number in self.numbers() {
                let piece = puzzle.place(example, self.element(number));
                let piece = piece.expect("the group takes pieces to pieces");
                carriers[piece.index()] = number;
            }
        }
        carriers
    }

    pub fn order(&self) -> usize {
        self.elements.len()
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> + use<> {
        (0..self.order()).map(|index| index as Number)
    }

    pub fn element(&self, number: Number) -> &Arc<Element> {
        &self.elements[usize::from(number)]
    }

    pub fn perm(&self, number: Number) -> &Perm {
        self.element(number).expect_perm()
    }

    pub fn number_of(&self, element: &Element) -> Number {
        let index = self.elements.get_index_of(element);
        index.expect("steps and attitudes are in the group") as Number
    }

    /// `first`, and then `second`.
    pub fn product(&self, first: Number, second: Number) -> Number {
        self.products[usize::from(first) * self.order() + usize::from(second)]
    }

    pub fn inverse(&self, number: Number) -> Number {
        self.inverses[usize::from(number)]
    }

    /// An element that takes the example of a piece's type to that piece.
    pub fn carrier(&self, piece: Piece) -> Number {
        self.carriers[piece.index()]
    }

    /// The symbol that each type's example has on a grip.
    pub fn example_symbols(&self, grip: Grip) -> &[Symbol] {
        &self.example_symbols[grip.index()]
    }

    /// The attitudes with these numbers, piece by piece.
    pub fn attitudes(&self, of_pieces: impl Iterator<Item = Number>, core: Number) -> Attitudes {
        let core = self.element(core).clone();
        Attitudes::from_keys(of_pieces, core, |number| self.element(number).clone())
    }

    /// Where multiplying by an element takes each of the others.
    pub fn multiplying_by(&self, by: Number) -> Perm {
        let products = self.numbers().map(|number| self.product(number, by));
        products.map(usize::from).collect()
    }
}

fn example_symbols(puzzle: &Puzzle) -> Vec<Vec<Symbol>> {
    let mut by_grip = vec![Vec::new(); puzzle.grip_count()];
    for piece_type in puzzle.types() {
        let row = puzzle.signatures().row(puzzle.example_of(piece_type));
        for (symbols, &symbol) in by_grip.iter_mut().zip(row) {
            symbols.push(symbol);
        }
    }
    by_grip
}
