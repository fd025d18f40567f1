//! What a search is asked for, and what it finds.

use crate::notation::Sequence;
use crate::puzzle::{Level, PieceType, Position, Puzzle};
use std::collections::BTreeMap;

/// How many types are named among a sequence's side effects. The rest are counted together.
const TYPES_NAMED: usize = 8;

/// A 3-cycle that is wanted.
#[derive(Clone, Debug)]
pub struct Goal {
    /// The type of the three pieces.
    pub piece_type: PieceType,
    /// Other types that may be disturbed.
    pub ignored: Vec<PieceType>,
}

impl Goal {
    /// Whether a pure cycle must leave this type as it is.
    pub(super) fn protects(&self, piece_type: PieceType) -> bool {
        piece_type != self.piece_type && !self.ignored.contains(&piece_type)
    }
}

/// A sequence that cycles three pieces.
#[derive(Clone, Debug)]
pub struct Found {
    pub moves: Sequence,
    /// The protected types that it changes. Empty for a pure cycle.
    pub also_moves: Vec<Disturbance>,
}

/// Some pieces of one type that a sequence changes by the way.
#[derive(Clone, Copy, Debug)]
pub struct Disturbance {
    pub piece_type: PieceType,
    pub pieces: usize,
}

impl Found {
    /// Plays some moves to see what else they change. `None` if one is blocked.
    pub(super) fn play(moves: Sequence, solved: &Position, goal: &Goal) -> Option<Self> {
        let position = moves.play(solved).ok()?;
        let puzzle = solved.puzzle();
        let frame = puzzle.identity();
        let mut changed: BTreeMap<PieceType, usize> = BTreeMap::new();
        for piece in puzzle.pieces() {
            let piece_type = puzzle.type_of(piece);
            if goal.protects(piece_type)
                && !position.is_piece_solved(piece, &frame, Level::Stickers)
            {
                *changed.entry(piece_type).or_default() += 1;
            }
        }
        let also_moves = changed
            .into_iter()
            .map(|(piece_type, pieces)| Disturbance { piece_type, pieces })
            .collect();
        Some(Self { moves, also_moves })
    }

    pub fn is_pure(&self) -> bool {
        self.also_moves.is_empty()
    }

    /// How many protected pieces it changes.
    pub(super) fn pieces_disturbed(&self) -> usize {
        total_pieces(&self.also_moves)
    }

    /// `also moves 2 corner, 4 bridge`, unless the cycle is pure.
    pub fn side_effects(&self, puzzle: &Puzzle) -> Option<String> {
        if self.is_pure() {
            return None;
        }
        let named_count = self.also_moves.len().min(TYPES_NAMED);
        let (named, rest) = self.also_moves.split_at(named_count);
        let mut parts = Vec::new();
        for disturbance in named {
            let name = puzzle.type_name(disturbance.piece_type);
            parts.push(format!("{} {name}", disturbance.pieces));
        }
        if !rest.is_empty() {
            let pieces = total_pieces(rest);
            parts.push(format!("{pieces} pieces of {} other types", rest.len()));
        }
        Some(format!("also moves {}", parts.join(", ")))
    }
}

fn total_pieces(disturbances: &[Disturbance]) -> usize {
    disturbances.iter().map(|one| one.pieces).sum()
}
