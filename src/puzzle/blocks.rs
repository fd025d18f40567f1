//! Bandaging. Glued pieces stay separate pieces that each lie in all the layers of their block, so they move
//! together and block together, and each still has a position of its own to be drawn at.

use super::model::Symbol;
use super::{Grip, Hold, Mask, Piece, Puzzle};
use crate::limits::{self, Limit};

#[derive(Debug, thiserror::Error)]
pub enum GlueError {
    #[error("the piece {0} is in two blocks")]
    Twice(String),
    #[error("these pieces take the twists of {0} in different directions, so they cannot be glued")]
    Torn(String),
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl Puzzle {
    pub fn glue(&mut self, block: Vec<Piece>) -> Result<(), GlueError> {
        for &piece in &block {
            if self.block_of.insert(piece, self.blocks.len()).is_some() {
                return Err(GlueError::Twice(self.piece_name(piece)));
            }
        }
        let mut glued = self
            .glued
            .take()
            .unwrap_or_else(|| self.signatures().flat().to_vec());
        for grip in self.grips() {
            let cell = |piece: &Piece| piece.index() * self.parts.grips.len() + grip.index();
            let members: Vec<Symbol> = block
                .iter()
                .map(|piece| self.symbols[usize::from(glued[cell(piece)])])
                .collect();
            let layers = Mask(members.iter().fold(0, |all, member| all | member.layers.0));
            let map = members
                .first()
                .and_then(|member| member.map)
                .filter(|_| layers.is_single());
            if layers.is_single() && members.iter().any(|member| member.map != map) {
                return Err(GlueError::Torn(self.grip(grip).name.clone()));
            }
            let symbol = Symbol { layers, map };
            let index = self
                .symbols
                .iter()
                .position(|&known| known == symbol)
                .unwrap_or(self.symbols.len());
            if index == self.symbols.len() {
                self.symbols.push(symbol);
                limits::SYMBOLS.check(self.symbols.len())?;
            }
            block
                .iter()
                .for_each(|piece| glued[cell(piece)] = index as u8);
        }
        self.glued = Some(glued);
        self.blocks.push(block);
        Ok(())
    }

    pub fn blocks(&self) -> &[Vec<Piece>] {
        &self.blocks
    }

    pub fn block_of(&self, piece: Piece) -> Option<usize> {
        self.block_of.get(&piece).copied()
    }

    /// The pieces of a piece's block, or itself alone.
    pub fn moving_with<'a>(&'a self, piece: &'a Piece) -> &'a [Piece] {
        self.block_of(*piece)
            .map_or(std::slice::from_ref(piece), |block| &self.blocks[block])
    }

    /// Whether a piece stands for itself, or for its block by being the first in it.
    pub fn leads(&self, piece: Piece) -> bool {
        self.block_of(piece)
            .is_none_or(|block| self.blocks[block][0] == piece)
    }

    /// Each type that has pieces outside blocks, with how many; and then the blocks, each counted as one piece.
    pub fn type_counts(&self) -> Vec<(&str, usize)> {
        let loose = |pieces: &[Piece]| {
            pieces
                .iter()
                .filter(|&&piece| self.block_of(piece).is_none())
                .count()
        };
        let types = self
            .types()
            .iter()
            .map(|kind| (kind.name.as_str(), loose(&kind.pieces)));
        types
            .chain([("block", self.blocks.len())])
            .filter(|kind| kind.1 > 0)
            .collect()
    }

    /// The symbols that twists go by.
    pub(super) fn table(&self) -> &[u8] {
        self.glued.as_deref().unwrap_or(self.signatures().flat())
    }

    /// The layers of a grip that a piece, with its block, lies in when solved.
    pub fn layers_of(&self, piece: Piece, grip: Grip) -> Mask {
        self.symbols[usize::from(self.table()[piece.index() * self.grip_count() + grip.index()])]
            .layers
    }

    /// The grips of a piece with its block, when solved: those that it is active on, and those that it bandages.
    pub fn block_grips(&self, piece: Piece) -> (Vec<Hold>, Vec<Hold>) {
        let members = self.moving_with(&piece);
        let mut holds: Vec<Hold> = members
            .iter()
            .flat_map(|&member| self.holds(member))
            .collect();
        holds.sort_by_key(|hold| (self.grip(hold.grip).rank, hold.layer));
        holds.dedup_by_key(|hold| hold.grip);
        holds
            .into_iter()
            .partition(|hold| self.layers_of(piece, hold.grip).is_single())
    }

    /// A piece's name, or those of all the pieces in its block.
    pub fn block_name(&self, piece: Piece) -> String {
        let members = self.moving_with(&piece);
        members
            .iter()
            .map(|&member| self.piece_name(member))
            .collect::<Vec<_>>()
            .join("+")
    }

    /// Whether some piece can come to lie across a cut.
    pub fn can_block(&self) -> bool {
        !self.blocks.is_empty() || self.leaves_shape()
    }

    /// Whether twists can put a piece across a cut, even with no pieces glued.
    pub fn leaves_shape(&self) -> bool {
        *self
            .straddles
            .get_or_init(|| self.space().is_some_and(|space| space.straddles()))
    }
}
