//! Moves in order, kept so that millions of them are cheap.

use super::moves::Move;
use super::unplayable::{RefusedMove, Unplayable};
use crate::puzzle::{Position, Puzzle, Refusal, Stopped};
use crate::watch::Watch;
use rustc_hash::FxHashMap;
use std::borrow::Borrow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// The number that one sequence gives to a distinct move: an index into its
/// [`kinds`](Sequence::kinds).
pub(super) type Kind = u32;

/// Moves in order. Each distinct move is kept once, so a long sequence costs four bytes a move.
#[derive(Clone, Debug, Default)]
pub struct Sequence {
    kinds: Vec<Move>,
    kind_by_text: FxHashMap<Arc<str>, Kind>,
    /// For each kind, that of its inverse, once it has been needed.
    inverses: Vec<Option<Kind>>,
    order: Vec<Kind>,
}

impl Sequence {
    /// The number of moves.
    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    /// The move at a place, counted from 0.
    pub fn get(&self, index: usize) -> Option<&Move> {
        let kind = *self.order.get(index)?;
        Some(self.move_of(kind))
    }

    /// The moves, first to last.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Move> + ExactSizeIterator {
        self.order.iter().map(|&kind| self.move_of(kind))
    }

    /// The distinct moves that have been in this sequence. Some may since have been cut off.
    pub fn kinds(&self) -> &[Move] {
        &self.kinds
    }

    /// Adds a move at the end.
    pub fn push(&mut self, next: &Move) {
        let kind = self.intern(next);
        self.order.push(kind);
    }

    /// Adds another sequence of the same puzzle at the end.
    pub fn append(&mut self, other: &Self) {
        self.append_kinds(other, &other.order);
    }

    /// Adds moves that are given by their kinds in another sequence.
    fn append_kinds(&mut self, other: &Self, order: &[Kind]) {
        if order.len() <= other.kinds.len() {
            for &kind in order {
                self.push(other.move_of(kind));
            }
            return;
        }
        // Moves repeat, so each spelling is looked up only once.
        let mut own_kinds: Vec<Option<Kind>> = vec![None; other.kinds.len()];
        self.order.reserve(order.len());
        for &kind in order {
            let own =
                own_kinds[kind as usize].get_or_insert_with(|| self.intern(other.move_of(kind)));
            self.order.push(*own);
        }
    }

    /// Keeps the first `length` moves.
    pub fn truncate(&mut self, length: usize) {
        self.order.truncate(length);
    }

    /// The sequence that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        inverse.invert_from(0);
        inverse
    }

    /// The moves at those places of a range that the sequence has.
    pub fn slice(&self, range: Range<usize>) -> Self {
        let places = range.start..range.end.min(self.len());
        let mut slice = Self::default();
        slice.append_kinds(self, self.order.get(places).unwrap_or_default());
        slice
    }

    /// The moves that lead from one place in the sequence to another, forwards or back.
    pub fn between(&self, from: usize, to: usize) -> Self {
        if to < from {
            let mut moves = self.slice(to..from);
            moves.invert_from(0);
            moves
        } else {
            self.slice(from..to)
        }
    }

    /// The position after every move.
    pub fn play(&self, from: &Position) -> Result<Position, Unplayable> {
        self.play_watched(from, Watch::NONE)
    }

    /// The same, for someone who follows it and may cancel it.
    pub fn play_watched(&self, from: &Position, watch: Watch) -> Result<Position, Unplayable> {
        self.play_first(self.len(), from, watch)
    }

    /// Whether the moves at some places can be played without a wait that anyone would notice.
    pub fn is_quick(&self, places: Range<usize>, puzzle: &Puzzle) -> bool {
        let most = puzzle.quick_steps();
        let mut steps = 0;
        self.order[places].iter().all(|&kind| {
            steps += self.move_of(kind).steps().len().max(1);
            steps <= most
        })
    }

    /// The position after the first `count` moves.
    pub fn play_first(
        &self,
        count: usize,
        from: &Position,
        watch: Watch,
    ) -> Result<Position, Unplayable> {
        let order = &self.order[..count];
        from.played(&self.kinds, order, watch)
            .map_err(|stopped| self.explain(stopped, order, from.puzzle()))
    }

    /// Names the move at which playing `order` stopped, and what stopped it.
    fn explain(&self, stopped: Stopped, order: &[Kind], puzzle: &Puzzle) -> Unplayable {
        let refused = RefusedMove {
            text: self.move_of(order[stopped.after]).to_string(),
            number: (order.len() > 1).then_some(stopped.after + 1),
        };
        match stopped.refusal {
            Refusal::Cancelled => Unplayable::Cancelled,
            Refusal::Limit(limit) => Unplayable::PastLimit { refused, limit },
            Refusal::Blocked(piece) => Unplayable::Blocked {
                refused,
                piece,
                block_name: puzzle.block_name(piece),
            },
        }
    }
}

/// Work on kinds, which looks up no spelling and so suits long sequences.
impl Sequence {
    /// The kind of each move, first to last.
    pub(super) fn order(&self) -> &[Kind] {
        &self.order
    }

    fn move_of(&self, kind: Kind) -> &Move {
        &self.kinds[kind as usize]
    }

    /// The kind of a move, which is numbered if it is new. Moves with the same spelling are one
    /// kind.
    pub(super) fn intern(&mut self, turn: &Move) -> Kind {
        if let Some(&kind) = self.kind_by_text.get(turn.text()) {
            return kind;
        }
        let kind = self.kinds.len() as Kind;
        self.kind_by_text.insert(turn.shared_text(), kind);
        self.kinds.push(turn.clone());
        self.inverses.push(None);
        kind
    }

    fn inverse_kind(&mut self, kind: Kind) -> Kind {
        if let Some(inverse) = self.inverses[kind as usize] {
            return inverse;
        }
        let inverse = self.intern(&self.move_of(kind).inverse());
        self.inverses[kind as usize] = Some(inverse);
        inverse
    }

    pub(super) fn push_kind(&mut self, kind: Kind) {
        self.order.push(kind);
    }

    /// Adds a copy of some of the moves at the end.
    pub(super) fn append_copy(&mut self, places: Range<usize>) {
        self.order.extend_from_within(places);
    }

    /// Inverts the moves from `start` on, in place.
    pub(super) fn invert_from(&mut self, start: usize) {
        self.order[start..].reverse();
        for place in start..self.order.len() {
            self.order[place] = self.inverse_kind(self.order[place]);
        }
    }
}

impl From<Move> for Sequence {
    fn from(only: Move) -> Self {
        Self::from_iter([only])
    }
}

impl<M: Borrow<Move>> FromIterator<M> for Sequence {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let mut sequence = Self::default();
        for next in moves {
            sequence.push(next.borrow());
        }
        sequence
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, next) in self.iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            f.write_str(next.text())?;
        }
        Ok(())
    }
}
