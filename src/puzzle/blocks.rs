//! Bandaging. Glued pieces stay separate pieces that each lie in all the layers of their block, so
//! they move together and block together, and each still has a place of its own to be drawn at.

use super::holds::Hold;
use super::ids::{Block, Grip, Piece};
use super::mask::Mask;
use super::signatures::Symbol;
use super::structure::{Lie, Puzzle};
use crate::limits::{self, Limit};

/// Why some pieces cannot be a block.
#[derive(Debug, thiserror::Error)]
pub enum GlueError {
    #[error("the piece {piece} is in two blocks")]
    Twice { piece: String },
    #[error(
        "these pieces take the twists of {grip} in different directions, so they cannot be glued"
    )]
    Torn { grip: String },
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// The solved grips of a piece together with its block.
pub struct BlockGrips {
    /// Those whose twists take the whole block.
    pub active: Vec<Hold>,
    /// Those whose cut the block lies across.
    pub bandaged: Vec<Hold>,
}

/// How many pieces of one type there are.
pub struct TypeCount<'a> {
    pub name: &'a str,
    pub count: usize,
}

impl Puzzle {
    /// Makes one block of these pieces.
    pub fn glue(&mut self, members: Vec<Piece>) -> Result<(), GlueError> {
        let block = Block::new(self.blocks().len());
        for &piece in &members {
            if self.bandaging.block_of.insert(piece, block).is_some() {
                let piece = self.piece_name(piece);
                return Err(GlueError::Twice { piece });
            }
        }
        let mut widened = match self.bandaging.widened.take() {
            Some(widened) => widened,
            None => self.signatures().flat().to_vec(),
        };
        for grip in self.grips() {
            let symbol = self.symbol_for(self.joint_lie(&members, grip)?)?;
            for piece in &members {
                widened[piece.index() * self.grip_count() + grip.index()] = symbol;
            }
        }
        self.bandaging.widened = Some(widened);
        self.bandaging.blocks.push(members);
        Ok(())
    }

    /// How some loose pieces would lie on a grip if they were one.
    fn joint_lie(&self, members: &[Piece], grip: Grip) -> Result<Lie, GlueError> {
        let mut lies = Vec::new();
        let mut layers = Mask::default();
        for &piece in members {
            let lie = self.lies[self.signatures().row(piece)[grip.index()].index()];
            layers = layers | lie.layers;
            lies.push(lie);
        }
        // A block that lies across the cut stops the twist, so its multiplex maps do not matter.
        if !layers.is_single() {
            return Ok(Lie { layers, map: None });
        }
        if lies.iter().any(|&lie| lie != lies[0]) {
            let grip = self.grip(grip).name.clone();
            return Err(GlueError::Torn { grip });
        }
        Ok(lies[0])
    }

    /// The symbol with this meaning, added if there is none.
    fn symbol_for(&mut self, lie: Lie) -> Result<Symbol, Limit> {
        if let Some(known) = self.lies.iter().position(|&known| known == lie) {
            return Ok(Symbol::new(known));
        }
        self.lies.push(lie);
        limits::SYMBOLS.check(self.lies.len())?;
        Ok(Symbol::new(self.lies.len() - 1))
    }

    /// The pieces of each block.
    pub fn blocks(&self) -> &[Vec<Piece>] {
        &self.bandaging.blocks
    }

    pub fn block_of(&self, piece: Piece) -> Option<Block> {
        self.bandaging.block_of.get(&piece).copied()
    }

    /// The pieces of a piece's block, or itself alone.
    pub fn moving_with<'a>(&'a self, piece: &'a Piece) -> &'a [Piece] {
        match self.block_of(*piece) {
            Some(block) => &self.blocks()[block.index()],
            None => std::slice::from_ref(piece),
        }
    }

    /// Whether a piece stands for itself, or for its block by being the first in it.
    pub fn leads(&self, piece: Piece) -> bool {
        self.moving_with(&piece)[0] == piece
    }

    /// Each type that has pieces outside blocks, with how many; and then the blocks, each counted
    /// as one piece.
    pub fn type_counts(&self) -> Vec<TypeCount<'_>> {
        let mut counts = Vec::new();
        for piece_type in self.types() {
            let pieces = self.pieces_of(piece_type).iter();
            let loose = pieces.filter(|&&piece| self.block_of(piece).is_none());
            counts.push(TypeCount {
                name: self.type_name(piece_type),
                count: loose.count(),
            });
        }
        counts.push(TypeCount {
            name: "block",
            count: self.blocks().len(),
        });
        counts.retain(|counted| counted.count > 0);
        counts
    }

    /// The symbols that twists go by: a row for each piece, with a symbol for each grip.
    pub(super) fn twist_symbols(&self) -> &[Symbol] {
        match &self.bandaging.widened {
            Some(widened) => widened,
            None => self.signatures().flat(),
        }
    }

    /// The layers of a grip that a piece, with its block, lies in when solved.
    pub fn layers_of(&self, piece: Piece, grip: Grip) -> Mask {
        let symbol = self.twist_symbols()[piece.index() * self.grip_count() + grip.index()];
        self.lies[symbol.index()].layers
    }

    /// The grips that any piece of a block holds, each once, in its outermost layer.
    pub fn block_grips(&self, piece: Piece) -> BlockGrips {
        let mut holds = Vec::new();
        for &member in self.moving_with(&piece) {
            holds.extend(self.holds(member));
        }
        holds.sort_by_key(|hold| (self.grip(hold.grip).rank, hold.layer));
        holds.dedup_by_key(|hold| hold.grip);
        let (active, bandaged) = holds
            .into_iter()
            .partition(|hold| self.layers_of(piece, hold.grip).is_single());
        BlockGrips { active, bandaged }
    }

    /// A piece's name, or those of all the pieces in its block.
    pub fn block_name(&self, piece: Piece) -> String {
        let members = self.moving_with(&piece).iter();
        let names: Vec<String> = members.map(|&member| self.piece_name(member)).collect();
        names.join("+")
    }

    /// Whether some piece can come to lie across a cut.
    pub fn can_block(&self) -> bool {
        !self.blocks().is_empty() || self.leaves_shape()
    }

    /// Whether a step can be refused: because it is blocked, or makes an exact attitude too long.
    pub fn can_refuse(&self) -> bool {
        self.can_block() || self.space().is_some()
    }

    /// In order, the pieces that might lie across a cut. Under permutations, a loose one never does.
    pub(super) fn possible_blockers(&self) -> Vec<Piece> {
        if self.can_block() && self.space().is_some() {
            return self.pieces().collect();
        }
        let mut glued = self.blocks().concat();
        glued.sort_unstable();
        glued
    }
}
