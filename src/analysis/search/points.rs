//! The stickers that a search watches, numbered as the points that its permutations move.

use super::found::Goal;
use crate::analysis::orbits::sticker_landing;
use crate::group::Perm;
use crate::puzzle::{Engine, Piece, Puzzle, State};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// Protected types are tested largest first, but all with at least this many pieces rank equally.
const LARGE_TYPE: usize = 8;

/// The stickers of the protected types, and then those of the wanted type. A wanted piece with no
/// stickers gets one point. A type is *protected* if the cycle must leave it as it is.
#[derive(Default)]
pub struct Points {
    /// The pieces, in the order of their points.
    pieces: Vec<Piece>,
    /// The first point of each piece. Its others follow.
    first_point: FxHashMap<Piece, usize>,
    /// The piece that each point is on.
    owners: Vec<Piece>,
    /// How many points are on protected pieces.
    protected: usize,
}

impl Points {
    pub fn new(puzzle: &Puzzle, goal: &Goal) -> Self {
        let mut protected: Vec<Piece> = puzzle
            .pieces()
            .filter(|&piece| goal.protects(puzzle.type_of(piece)))
            .filter(|&piece| !puzzle.stickers(piece).is_empty())
            .collect();
        // Pieces of large types move most, so testing them first rejects most candidates at once.
        protected.sort_by_cached_key(|&piece| {
            let type_size = puzzle.pieces_of(puzzle.type_of(piece)).len();
            Reverse(type_size.min(LARGE_TYPE))
        });

        let mut points = Self::default();
        for piece in protected {
            points.add(puzzle, piece);
        }
        points.protected = points.count();
        for &piece in puzzle.pieces_of(goal.piece_type) {
            points.add(puzzle, piece);
        }
        points
    }

    fn add(&mut self, puzzle: &Puzzle, piece: Piece) {
        let start = self.count();
        let own_points = puzzle.stickers(piece).len().max(1);
        self.pieces.push(piece);
        self.first_point.insert(piece, start);
        self.owners.resize(start + own_points, piece);
    }

    pub fn count(&self) -> usize {
        self.owners.len()
    }

    /// The points that a pure cycle must not move.
    pub fn protected(&self) -> Range<usize> {
        0..self.protected
    }

    /// The points of the wanted type.
    pub fn wanted(&self) -> Range<usize> {
        self.protected..self.count()
    }

    /// How a state permutes the points. `None` if it takes one to somewhere that is no point.
    pub fn permutation(&self, engine: &Engine, state: &State) -> Option<Perm> {
        let puzzle = engine.puzzle();
        let mut images = Vec::with_capacity(self.count());
        for &piece in &self.pieces {
            let place = engine.place(piece, state.attitude(piece))?;
            let attitude = engine.element(state.attitude(piece));
            let start = *self.first_point.get(&place)?;
            if puzzle.stickers(piece).is_empty() {
                images.push(start);
            }
            for &sticker in puzzle.stickers(piece) {
                images.push(start + sticker_landing(puzzle, sticker, attitude, place)?);
            }
        }
        Perm::checked(images.into_iter().map(Some))
    }

    /// Whether `[a, b]` moves three wanted pieces to other places, and no other point.
    ///
    /// The commutator moves a point just if `a b` and `b a` disagree on it, so it is never worked
    /// out.
    pub fn commutator_is_three_cycle(&self, a: &Perm, b: &Perm) -> bool {
        let mut pieces_moved = 0;
        let mut last_moved = None;
        for (point, &owner) in self.owners.iter().enumerate() {
            let by_ab = b.image(a.image(point));
            let by_ba = a.image(b.image(point));
            if by_ab == by_ba {
                continue;
            }
            if last_moved != Some(owner) {
                last_moved = Some(owner);
                pieces_moved += 1;
            }
            let turns_in_place = self.owners[by_ab] == self.owners[by_ba];
            if turns_in_place || pieces_moved > 3 || point < self.protected {
                return false;
            }
        }
        pieces_moved == 3
    }
}
