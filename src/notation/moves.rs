//! The move type at which keys, typed text, macros and files all meet.

use super::unplayable::{RefusedMove, Unplayable};
use crate::limits::{self, Limit};
use crate::puzzle::{Element, Position, Refusal, Step, Stopped};
use rustc_hash::FxHashMap;
use std::fmt;
use std::sync::Arc;

/// A move before its power.
#[derive(Debug)]
pub(super) struct Base {
    pub name: String,
    pub inverse_name: Option<String>,
    pub steps: Vec<Step>,
    /// Whether digits straight after the name would read as another name, so that a prime must come between.
    pub guarded: bool,
}

/// A spelling and a short list of steps, logged and counted as one.
#[derive(Clone, Debug)]
pub struct Move {
    base: Arc<Base>,
    power: i64,
    text: Arc<str>,
    steps: Arc<[Step]>,
}

impl Move {
    pub(super) fn new(base: Arc<Base>, power: i64) -> Result<Self, Limit> {
        limits::POWER.check(power.unsigned_abs() as usize)?;
        let steps = if power == 1 {
            base.steps.clone()
        } else if coaxial(&base.steps) {
            base.steps
                .iter()
                .map(|step| step.pow(power))
                .collect::<Result<_, _>>()?
        } else {
            let repeats = power.unsigned_abs() as usize;
            limits::STEPS.check(base.steps.len() * repeats)?;
            vec![
                if power < 0 {
                    inverted(&base.steps)
                } else {
                    base.steps.clone()
                };
                repeats
            ]
            .concat()
        };
        Ok(Self::with_steps(base, power, steps))
    }

    fn with_steps(base: Arc<Base>, power: i64, steps: Vec<Step>) -> Self {
        let (name, size) = (&base.name, power.unsigned_abs());
        let text = match (power, &base.inverse_name, base.guarded) {
            (1, ..) => name.clone(),
            (-1, Some(inverse), _) => inverse.clone(),
            (-1, ..) => format!("{name}'"),
            (..=-1, _, true) => format!("{name}'{size}"),
            (_, _, true) => format!("{name}'{size}'"),
            (..=-1, ..) => format!("{name}{size}'"),
            _ => format!("{name}{size}"),
        };
        Self {
            base,
            power,
            text: text.into(),
            steps: steps.into(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The spelling without its power.
    pub fn name(&self) -> &str {
        &self.base.name
    }

    pub fn power(&self) -> i64 {
        self.power
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The element of a move that is one step.
    pub fn element(&self) -> &Element {
        self.steps[0].element()
    }

    /// The steps of the first power.
    pub fn unit_steps(&self) -> &[Step] {
        &self.base.steps
    }

    pub fn inverse(&self) -> Self {
        Self::with_steps(self.base.clone(), -self.power, inverted(&self.steps))
    }

    /// The same name with another power.
    pub fn with_power(&self, power: i64) -> Result<Self, Limit> {
        Self::new(self.base.clone(), power)
    }
}

/// Steps that commute keep their order, so that an inverse has the same steps however it was come by.
fn inverted(steps: &[Step]) -> Vec<Step> {
    let inverses = steps.iter().map(Step::inverse);
    if coaxial(steps) {
        inverses.collect()
    } else {
        inverses.rev().collect()
    }
}

/// Whether the steps are powers of one turn, as those of a wide or slice move are, so that they commute.
pub(super) fn coaxial(steps: &[Step]) -> bool {
    let Some(first) = steps.first().map(Step::element) else {
        return true;
    };
    steps.len() == 1
        || steps
            .iter()
            .all(|step| step.element() == first || *step.element() == first.inverse())
}

impl AsRef<[Step]> for Move {
    fn as_ref(&self) -> &[Step] {
        &self.steps
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// Moves in order. Each distinct move is kept once, so a long sequence costs four bytes a move.
#[derive(Clone, Debug, Default)]
pub struct Sequence {
    kinds: Vec<Move>,
    kind_of: FxHashMap<Arc<str>, u32>,
    inverses: Vec<Option<u32>>,
    pub(super) order: Vec<u32>,
}

impl From<Move> for Sequence {
    fn from(only: Move) -> Self {
        Self::from_iter([only])
    }
}

impl Sequence {
    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&Move> {
        self.order
            .get(index)
            .map(|&kind| &self.kinds[kind as usize])
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Move> + ExactSizeIterator {
        self.order.iter().map(|&kind| &self.kinds[kind as usize])
    }

    /// The distinct moves that have been in this sequence.
    pub fn kinds(&self) -> &[Move] {
        &self.kinds
    }

    pub(super) fn kind(&mut self, new: &Move) -> u32 {
        if let Some(&kind) = self.kind_of.get(new.text()) {
            return kind;
        }
        self.kind_of
            .insert(new.text.clone(), self.kinds.len() as u32);
        self.kinds.push(new.clone());
        self.inverses.push(None);
        self.kinds.len() as u32 - 1
    }

    fn inverse_kind(&mut self, kind: u32) -> u32 {
        let known = self.inverses[kind as usize];
        let inverse = known.unwrap_or_else(|| self.kind(&self.kinds[kind as usize].inverse()));
        *self.inverses[kind as usize].insert(inverse)
    }

    pub fn push(&mut self, next: &Move) {
        let kind = self.kind(next);
        self.order.push(kind);
    }

    pub fn append(&mut self, other: &Self) {
        other.iter().for_each(|next| self.push(next));
    }

    pub fn truncate(&mut self, length: usize) {
        self.order.truncate(length);
    }

    /// Inverts the moves from `start` on, in place.
    pub(super) fn invert_from(&mut self, start: usize) {
        self.order[start..].reverse();
        for place in start..self.order.len() {
            self.order[place] = self.inverse_kind(self.order[place]);
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        inverse.invert_from(0);
        inverse
    }

    pub fn slice(&self, range: std::ops::Range<usize>) -> Self {
        range.filter_map(|index| self.get(index)).collect()
    }

    /// The moves that lead from one place in the sequence to another, forwards or back.
    pub fn between(&self, from: usize, to: usize) -> Self {
        if to < from {
            self.slice(to..from).inverse()
        } else {
            self.slice(from..to)
        }
    }

    /// The position after every move.
    pub fn play(&self, from: &Position) -> Result<Position, Unplayable> {
        self.play_first(self.len(), from)
    }

    /// The position after the first `count` moves.
    pub fn play_first(&self, count: usize, from: &Position) -> Result<Position, Unplayable> {
        from.played(&self.kinds, &self.order[..count])
            .map_err(|Stopped { after, refusal }| {
                let name = &self.kinds[self.order[after] as usize];
                let refused = RefusedMove {
                    text: name.to_string(),
                    number: (count > 1).then_some(after + 1),
                };
                match refusal {
                    Refusal::Limit(limit) => Unplayable::PastLimit { refused, limit },
                    Refusal::Blocked(piece) => Unplayable::Blocked {
                        refused,
                        piece,
                        block_name: from.puzzle().block_name(piece),
                    },
                }
            })
    }
}

impl<M: std::borrow::Borrow<Move>> FromIterator<M> for Sequence {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let mut sequence = Self::default();
        moves
            .into_iter()
            .for_each(|next| sequence.push(next.borrow()));
        sequence
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(i, next)| write!(f, "{}{next}", if i == 0 { "" } else { " " }))
    }
}
