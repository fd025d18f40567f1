//! Pieces, each known by how it lies on every grip.

use super::ids::{Map, Piece};
use crate::group::Perm;
use crate::limits::{self, Limit};
use hashbrown::HashTable;
use rustc_hash::FxHasher;
use std::hash::Hasher;

/// How a piece lies on one grip, in a byte: the number of its layer.
///
/// A plain grip has two layers, [`ON`](Self::ON) and [`OFF`](Self::OFF). Only puzzles of plain
/// grips can be multiplex, so there the later numbers are free to stand for multiplex maps: ways,
/// such as backwards, in which a piece answers a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(u8);

impl Symbol {
    /// In the layer at the grip, so following its twists.
    pub const ON: Self = Self::layer(0);
    /// Off a plain grip.
    pub const OFF: Self = Self::layer(1);
    /// How many symbols a plain grip has without multiplex.
    pub const PLAIN: usize = 2;

    pub(super) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn layer(layer: usize) -> Self {
        Self::new(layer)
    }

    /// On a plain grip if the piece holds it, and otherwise off.
    pub fn plain(holds: bool) -> Self {
        if holds { Self::ON } else { Self::OFF }
    }

    /// On a plain grip, and taking its twists through a multiplex map.
    pub fn mapped(map: Map) -> Self {
        Self::new(Self::PLAIN + map.index())
    }

    /// Its number, which on a puzzle that is not multiplex is its layer.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its number as checksums hold it.
    pub fn byte(self) -> u8 {
        self.0
    }
}

/// A row of symbols for each piece, one a grip, with the way back from a row to its piece.
#[derive(Clone, Debug)]
pub struct Signatures {
    /// The number of grips.
    width: usize,
    rows: Vec<Symbol>,
    lookup: HashTable<Piece>,
}

impl Signatures {
    pub fn new(grips: usize) -> Self {
        Self {
            width: grips,
            rows: Vec::new(),
            lookup: HashTable::new(),
        }
    }

    /// Refuses too many pieces, before any memory is spent on them.
    pub fn check(grips: usize, pieces: usize) -> Result<(), Limit> {
        limits::PIECES.check(pieces)?;
        limits::TABLE.check(pieces * grips)
    }

    /// The number of pieces.
    pub fn count(&self) -> usize {
        self.lookup.len()
    }

    pub fn row(&self, piece: Piece) -> &[Symbol] {
        row_of(&self.rows, self.width, piece)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.rows.chunks_exact(self.width)
    }

    /// All the rows, end to end.
    pub(super) fn flat(&self) -> &[Symbol] {
        &self.rows
    }

    pub fn find(&self, row: &[Symbol]) -> Option<Piece> {
        self.lookup
            .find(hash(row), |&piece| self.row(piece) == row)
            .copied()
    }

    /// The piece with this row, added if it is new.
    pub fn add(&mut self, row: &[Symbol]) -> Result<Piece, Limit> {
        if let Some(piece) = self.find(row) {
            return Ok(piece);
        }
        Self::check(self.width, self.count() + 1)?;
        let piece = Piece::new(self.count());
        self.rows.extend_from_slice(row);
        self.lookup.insert_unique(hash(row), piece, |&known| {
            hash(row_of(&self.rows, self.width, known))
        });
        Ok(piece)
    }

    /// Adds a row and all that the generators make of it.
    pub fn add_orbit(&mut self, row: &[Symbol], generators: &[Perm]) -> Result<(), Limit> {
        let mut next = self.count();
        self.add(row)?;
        while next < self.count() {
            for generator in generators {
                let image = self.moved(Piece::new(next), generator);
                self.add(&image[..self.width])?;
            }
            next += 1;
        }
        Ok(())
    }

    /// The piece whose row is this one's with the grips permuted, if there is one.
    pub fn image(&self, piece: Piece, by: &Perm) -> Option<Piece> {
        self.find(&self.moved(piece, by)[..self.width])
    }

    /// A row with its grips permuted. It is padded to the greatest width so as to need no heap.
    fn moved(&self, piece: Piece, by: &Perm) -> [Symbol; limits::GRIPS.max] {
        let mut image = [Symbol::ON; limits::GRIPS.max];
        for (&symbol, grip) in self.row(piece).iter().zip(by.images()) {
            image[grip] = symbol;
        }
        image
    }
}

fn row_of(rows: &[Symbol], width: usize, piece: Piece) -> &[Symbol] {
    let start = piece.index() * width;
    &rows[start..start + width]
}

/// Hashes eight symbols at a time, since finding a piece's place is mostly this.
fn hash(row: &[Symbol]) -> u64 {
    let mut hasher = FxHasher::default();
    for chunk in row.chunks(size_of::<u64>()) {
        let mut word: u64 = 0;
        for symbol in chunk {
            word = (word << u8::BITS) | u64::from(symbol.byte());
        }
        hasher.write_u64(word);
    }
    hasher.finish()
}
