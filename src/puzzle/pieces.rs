//! Pieces, each known by how it lies on every grip.

use super::{Element, Grip, Piece, Puzzle, Sticker};
use crate::group::Perm;
use crate::limits::{self, Limit};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// A row of symbols for each piece, one a grip, with the way back from a row to its piece.
#[derive(Clone, Debug)]
pub struct Signatures {
    width: usize,
    rows: Vec<u8>,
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

    /// Refuses a number of pieces before any memory is spent on them.
    pub fn check(grips: usize, pieces: usize) -> Result<(), Limit> {
        limits::PIECES.check(pieces)?;
        limits::TABLE.check(pieces * grips)
    }

    pub fn count(&self) -> usize {
        self.lookup.len()
    }

    pub fn row(&self, piece: Piece) -> &[u8] {
        &self.rows[piece.index() * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.rows.chunks_exact(self.width)
    }

    pub(super) fn flat(&self) -> &[u8] {
        &self.rows
    }

    pub fn find(&self, row: &[u8]) -> Option<Piece> {
        self.lookup
            .find(FxBuildHasher.hash_one(row), |&piece| self.row(piece) == row)
            .copied()
    }

    /// The piece with this row, added if it is new.
    pub fn add(&mut self, row: &[u8]) -> Result<Piece, Limit> {
        if let Some(piece) = self.find(row) {
            return Ok(piece);
        }
        Self::check(self.width, self.count() + 1)?;
        let piece = Piece::new(self.count());
        self.rows.extend_from_slice(row);
        let hash = |piece: &Piece| {
            FxBuildHasher.hash_one(&self.rows[piece.index() * self.width..][..self.width])
        };
        self.lookup.insert_unique(hash(&piece), piece, hash);
        Ok(piece)
    }

    /// Adds a row and all that the generators make of it.
    pub fn add_orbit(&mut self, row: &[u8], generators: &[Perm]) -> Result<(), Limit> {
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

    fn moved(&self, piece: Piece, by: &Perm) -> [u8; limits::GRIPS.max] {
        let mut image = [0; limits::GRIPS.max];
        self.row(piece)
            .iter()
            .zip(by.images())
            .for_each(|(&symbol, grip)| image[grip] = symbol);
        image
    }

    pub fn image(&self, piece: Piece, by: &Perm) -> Option<Piece> {
        self.find(&self.moved(piece, by)[..self.width])
    }
}

/// A grip that a piece holds: in which layer, and through which endomorphism.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub grip: Grip,
    pub layer: usize,
    pub map: Option<usize>,
}

impl Puzzle {
    pub fn piece_count(&self) -> usize {
        self.parts.signatures.count()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        (0..self.piece_count()).map(Piece::new)
    }

    pub fn signatures(&self) -> &Signatures {
        &self.parts.signatures
    }

    pub fn stickers(&self, piece: Piece) -> &[Sticker] {
        &self.parts.stickers[piece.index()]
    }

    /// The home that a piece fills at this attitude. `None` if it is out of shape.
    pub fn position(&self, piece: Piece, attitude: &Element) -> Option<Piece> {
        match attitude {
            Element::Perm(perm) => self.signatures().image(piece, perm),
            Element::Affine(map) => self
                .space()?
                .position(self.signatures(), piece, &map.motion()),
        }
    }

    pub fn hold(&self, piece: Piece, grip: Grip) -> Option<Hold> {
        let symbol = self.symbols[usize::from(self.signatures().row(piece)[grip.index()])];
        let layer = symbol.layers.0.trailing_zeros() as usize;
        (layer < self.grip(grip).shallow).then_some(Hold {
            grip,
            layer,
            map: symbol.map,
        })
    }

    /// The solved grips of a piece, in the order of its name.
    pub fn holds(&self, piece: Piece) -> Vec<Hold> {
        let mut holds: Vec<Hold> = self
            .grips()
            .filter_map(|grip| self.hold(piece, grip))
            .collect();
        holds.sort_by_key(|hold| self.grip(hold.grip).rank);
        holds
    }

    /// `R`, or `2R` for the second layer.
    pub fn layer_name(&self, hold: Hold) -> String {
        let name = &self.grip(hold.grip).name;
        if hold.layer == 0 {
            name.clone()
        } else {
            format!("{}{name}", hold.layer + 1)
        }
    }

    /// The mark of a multiplex grip's direction; empty if it follows.
    pub fn map_mark(&self, hold: Hold) -> &str {
        hold.map.map_or("", |map| &self.maps()[map].mark)
    }

    /// `URF`, or `U.BR` where names are longer than a letter; `-` for no grips.
    pub fn holds_name(&self, holds: &[Hold]) -> String {
        let short = self.grip_names().all(|name| name.chars().count() == 1)
            && holds.iter().all(|hold| hold.layer == 0);
        let names: Vec<String> = holds
            .iter()
            .map(|&hold| self.layer_name(hold) + self.map_mark(hold))
            .collect();
        if names.is_empty() {
            "-".to_owned()
        } else {
            names.join(if short { "" } else { "." })
        }
    }

    pub fn piece_name(&self, piece: Piece) -> String {
        self.holds_name(&self.holds(piece))
    }

    /// The piece that holds no grip, so that no twist short of the middle moves it.
    pub fn core(&self) -> Option<Piece> {
        let lone = self.types().iter().filter(|kind| kind.pieces.len() == 1);
        lone.map(|kind| kind.pieces[0])
            .find(|&piece| self.holds(piece).is_empty())
    }

    /// The piece that holds just the grips that this one does not.
    pub fn anti(&self, piece: Piece) -> Option<Piece> {
        let plain = self
            .grips()
            .all(|grip| self.grip(grip).layers == 2 && self.grip(grip).opposite.is_none());
        let flipped = self
            .signatures()
            .row(piece)
            .iter()
            .map(|&symbol| 1_u8.checked_sub(symbol));
        self.signatures()
            .find(&flipped.collect::<Option<Vec<u8>>>().filter(|_| plain)?)
    }

    /// The piece with exactly these grips.
    pub fn piece_holding(&self, holds: &[Hold]) -> Option<Piece> {
        let matches = |piece: Piece, grip: Grip| {
            self.hold(piece, grip) == holds.iter().find(|h| h.grip == grip).copied()
        };
        let found = self
            .pieces()
            .find(|&piece| self.grips().all(|grip| matches(piece, grip)))?;
        holds
            .iter()
            .all(|&hold| self.hold(found, hold.grip) == Some(hold))
            .then_some(found)
    }
}
