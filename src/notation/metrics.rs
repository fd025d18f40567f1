//! Counting moves.

use super::moves::coaxial;
use super::{Move, Sequence, Vocabulary};
use crate::group::Listed;
use crate::puzzle::{Attitude, Engine, Grip, Mask};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The length of a sequence in each metric. The `q` forms count a half turn as two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Metrics {
    /// Every move as made.
    pub etm: usize,
    /// Neighbours with the same axis and layers are merged, and rotations are free.
    pub stm: usize,
    /// As `stm`, but an inner block costs two.
    pub obtm: usize,
    /// `etm` in quarter turns.
    pub qetm: usize,
    /// `stm` in quarter turns.
    pub qstm: usize,
    /// `obtm` in quarter turns.
    pub qobtm: usize,
}

impl Metrics {
    pub fn turns_a_second(&self, millis: u64) -> f64 {
        if millis == 0 {
            0.0
        } else {
            self.etm as f64 * 1000.0 / millis as f64
        }
    }
}

impl std::fmt::Display for Metrics {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ETM, {} STM, {} OBTM", self.etm, self.stm, self.obtm)
    }
}

/// What counting needs to know of a move.
#[derive(Clone, Copy)]
struct Weight {
    /// The same for moves that merge. `None` for a named sequence, which merges with nothing.
    class: Option<usize>,
    cuts: usize,
    unit: Attitude,
    turn: Attitude,
    quarters: usize,
}

impl Vocabulary {
    pub fn metrics(&self, moves: &Sequence) -> Metrics {
        let mut engine = Engine::new(self.puzzle.clone());
        let mut classes = Listed::default();
        let weights: Vec<Weight> = moves
            .kinds()
            .iter()
            .map(|kind| self.weigh(kind, &mut engine, &mut classes))
            .collect();
        let mut metrics = Metrics {
            etm: moves.len(),
            ..Metrics::default()
        };
        let mut merged: Vec<(u32, Attitude)> = Vec::new();
        for &kind in &moves.order {
            let weight = &weights[kind as usize];
            metrics.qetm += weight.quarters;
            let joins = |last: &mut (u32, Attitude)| {
                weight.class.is_some() && weights[last.0 as usize].class == weight.class
            };
            let (kind, before) = merged.pop_if(joins).unwrap_or((kind, Attitude::IDENTITY));
            let turn = engine.product(before, weight.turn);
            if turn != Attitude::IDENTITY || weight.class.is_none() {
                merged.push((kind, turn));
            }
        }
        // What a move is worth unmerged is worked out beforehand, since most are.
        let alone: Vec<usize> = weights
            .iter()
            .map(|weight| quarter_turns(&mut engine, weight.unit, weight.turn))
            .collect();
        let mut quarters = FxHashMap::default();
        for (kind, turn) in merged {
            let Weight {
                cuts,
                unit,
                turn: own,
                ..
            } = weights[kind as usize];
            let size = if turn == own {
                alone[kind as usize]
            } else {
                *quarters
                    .entry((unit, turn))
                    .or_insert_with(|| quarter_turns(&mut engine, unit, turn))
            };
            metrics.stm += cuts.min(1);
            metrics.obtm += cuts;
            metrics.qstm += cuts.min(1) * size;
            metrics.qobtm += cuts * size;
        }
        metrics
    }

    fn weigh(
        &self,
        kind: &Move,
        engine: &mut Engine,
        classes: &mut Listed<Vec<(Grip, Mask)>>,
    ) -> Weight {
        let mut twists = Vec::new();
        for step in kind.unit_steps() {
            let Some(crate::puzzle::Slab { grip, layers }) = step.slab() else {
                continue;
            };
            let info = self.puzzle.grip(grip);
            let (grip, layers): (Grip, Mask) = match info.opposite {
                Some(opposite) if opposite < grip => (opposite, layers.mirrored(info.layers)),
                _ => (grip, layers),
            };
            twists.push((grip, layers, layers.cuts(info.layers), step.element()));
        }
        twists.retain(|twist| twist.2 > 0);
        twists.sort_by_key(|twist| twist.0);
        let element = twists
            .first()
            .map(|twist| twist.3)
            .or(kind.unit_steps().first().map(|step| step.element()));
        let unit = element.map_or(Attitude::IDENTITY, |element| engine.intern(element.clone()));
        let turn = engine
            .element(unit)
            .pow(kind.power())
            .map_or(unit, |power| engine.intern(power));
        let class = coaxial(kind.unit_steps()).then(|| {
            classes
                .insert_full(twists.iter().map(|t| (t.0, t.1)).collect())
                .0
        });
        let cuts = twists.iter().map(|twist| twist.2).sum();
        Weight {
            class,
            cuts,
            unit,
            turn,
            quarters: kind.power().unsigned_abs() as usize,
        }
    }
}

/// The least power of `unit` or its inverse that is `turn`; 1 if none is.
fn quarter_turns(engine: &mut Engine, unit: Attitude, turn: Attitude) -> usize {
    let (back, mut power) = (engine.inverse(turn), Attitude::IDENTITY);
    let reached = |_: &usize| {
        power = engine.product(power, unit);
        power == turn || power == back
    };
    (1..=64).find(reached).unwrap_or(1)
}
