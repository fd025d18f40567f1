//! A puzzle and its shape, made from a definition and then made into a model.

use super::error::{CompileError, Unbuildable};
use super::moves::{add_moves, name_twists};
use super::provenance::Provenance;
use super::systems::build_system;
use super::twists::NamedTwist;
use super::types::{name_types, piece_of};
use crate::catalog::resolve::MoveOwner;
use crate::catalog::schema::{Definition, Words};
use crate::model::{Mesh, Model};
use crate::puzzle::Puzzle;
use crate::text::{At, Fault};
use std::sync::Arc;
use toml::Spanned;

#[derive(Debug, thiserror::Error)]
#[error("a block needs at least two pieces")]
struct BlockTooSmall;

/// A model whose moves have no names yet.
pub struct Mechanism {
    pub puzzle: Arc<Puzzle>,
    pub mesh: Option<Mesh>,
    pub provenance: Provenance,
    /// The twists that a `[space]` gives.
    twists: Vec<NamedTwist>,
}

impl Mechanism {
    pub fn compile(definition: &Definition) -> Result<Self, CompileError> {
        let system = build_system(definition)?;
        let mut puzzle = Puzzle::new(system.draft).map_err(Unbuildable::PastLimit)?;
        name_types(&mut puzzle, definition.types(), system.provenance)?;
        if let Some(pieces) = &definition.pieces {
            for block in pieces.get_ref().bandage.iter().flatten() {
                glue(&mut puzzle, block)?;
            }
        }
        let puzzle = Arc::new(puzzle);
        Ok(Self {
            mesh: system.geometry.into_mesh(&puzzle),
            provenance: system.provenance,
            twists: system.twists,
            puzzle,
        })
    }

    /// Names the moves.
    pub fn into_model(self, definition: &Definition, owner: MoveOwner) -> Result<Model, Fault> {
        let mut vocabulary = name_twists(&self.puzzle, &self.twists);
        if let Some(moves) = &definition.moves {
            add_moves(&mut vocabulary, moves, owner)?;
        }
        Ok(Model::new(vocabulary, self.mesh))
    }
}

/// Glues the pieces of one block of `pieces.bandage`, each of which is written as its grips.
fn glue(puzzle: &mut Puzzle, block: &Spanned<Vec<Words>>) -> Result<(), Fault> {
    let mut members = Vec::new();
    for grips in block.get_ref() {
        members.push(piece_of(puzzle, grips)?);
    }
    if members.len() < 2 {
        return Err(Fault::at(block, BlockTooSmall));
    }
    puzzle.glue(members).at(block)
}
