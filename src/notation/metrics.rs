//! Counting moves, in the execution (ETM), slice (STM) and outer block (OBTM) turn metrics.

use super::moves::{Move, are_coaxial};
use super::sequence::{Kind, Sequence};
use crate::group::Listed;
use crate::puzzle::{Attitude, Element, Engine, Puzzle, Slab, Step};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// The search for how many quarter turns make up a move gives up after this many.
const MOST_QUARTER_TURNS: usize = 64;

const MILLIS_A_SECOND: f64 = 1000.0;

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
    pub(super) fn of(puzzle: &Arc<Puzzle>, moves: &Sequence) -> Self {
        let mut counter = Counter::new(puzzle, moves.kinds());
        let mut metrics = Self {
            etm: moves.len(),
            ..Self::default()
        };
        let mut runs = Vec::new();
        for &kind in moves.order() {
            metrics.qetm += counter.weight(kind).quarters_as_made;
            counter.merge(&mut runs, kind);
        }
        for run in runs {
            let cuts = counter.weight(run.first).cuts;
            // A rotation uses no cut, and is free.
            if cuts > 0 {
                let quarters = counter.quarters_of(run);
                metrics.stm += 1;
                metrics.obtm += cuts;
                metrics.qstm += quarters;
                metrics.qobtm += cuts * quarters;
            }
        }
        metrics
    }

    /// The speed of making these moves in some milliseconds; 0 if they took no time.
    pub fn turns_a_second(&self, millis: u64) -> f64 {
        if millis == 0 {
            return 0.0;
        }
        self.etm as f64 * MILLIS_A_SECOND / millis as f64
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ETM, {} STM, {} OBTM", self.etm, self.stm, self.obtm)
    }
}

/// What counting needs to know of a kind of move. It is worked out once, however often the move is
/// made.
struct Weight {
    /// The same for moves that merge. `None` for a named sequence, which merges with nothing.
    class: Option<usize>,
    /// How many cuts have a turning layer on one side only: one for `R`, two for `M`.
    cuts: usize,
    power: Power,
    /// The size of the move's power as it is written.
    quarters_as_made: usize,
    /// Its quarter turns when it merges with no neighbour, which is the usual case.
    quarters_alone: usize,
}

/// How far some layers are turned, with the turn that counts as a quarter for them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Power {
    unit: Attitude,
    total: Attitude,
}

impl Power {
    /// The least power of the unit or its inverse that is the total; 1 if none is.
    fn quarter_turns(self, engine: &mut Engine) -> usize {
        let inverse = engine.inverse(self.total);
        let mut reached = Attitude::IDENTITY;
        for quarters in 1..=MOST_QUARTER_TURNS {
            reached = engine.product(reached, self.unit);
            if reached == self.total || reached == inverse {
                return quarters;
            }
        }
        1
    }
}

/// Neighbouring moves that were merged into one.
#[derive(Clone, Copy)]
struct Run {
    first: Kind,
    /// The product of their turns.
    total: Attitude,
}

/// The tables for counting one sequence.
struct Counter {
    engine: Engine,
    /// By kind.
    weights: Vec<Weight>,
    /// The layers that the moves of each class turn.
    classes: Listed<Vec<Slab>>,
    /// The quarter turns of each merged run that has been counted.
    merged_quarters: FxHashMap<Power, usize>,
}

impl Counter {
    fn new(puzzle: &Arc<Puzzle>, kinds: &[Move]) -> Self {
        let mut counter = Self {
            engine: Engine::new(puzzle.clone()),
            weights: Vec::new(),
            classes: Listed::default(),
            merged_quarters: FxHashMap::default(),
        };
        for turn in kinds {
            let weight = counter.weigh(puzzle, turn);
            counter.weights.push(weight);
        }
        counter
    }

    fn weight(&self, kind: Kind) -> &Weight {
        &self.weights[kind as usize]
    }

    fn weigh(&mut self, puzzle: &Puzzle, turn: &Move) -> Weight {
        let steps = turn.unit_steps();
        let twists = cutting_twists(puzzle, steps);
        let unit = match twists.first() {
            Some(twist) => Some(twist.element),
            None => steps.first().map(Step::element),
        };
        let power = self.power_of(unit, turn.power());
        Weight {
            class: are_coaxial(steps).then(|| self.class_of(&twists)),
            cuts: twists.iter().map(|twist| twist.cuts).sum(),
            power,
            quarters_as_made: turn.power().unsigned_abs() as usize,
            quarters_alone: power.quarter_turns(&mut self.engine),
        }
    }

    fn power_of(&mut self, unit: Option<&Element>, exponent: i64) -> Power {
        let unit = match unit {
            Some(element) => self.engine.intern(element.clone()),
            None => Attitude::IDENTITY,
        };
        let total = match self.engine.element(unit).pow(exponent) {
            Ok(power) => self.engine.intern(power),
            // An exact power that is too long to hold counts as one turn.
            Err(_) => unit,
        };
        Power { unit, total }
    }

    fn class_of(&mut self, twists: &[CuttingTwist]) -> usize {
        let slabs = twists.iter().map(|twist| twist.slab).collect();
        let (class, _is_new) = self.classes.insert_full(slabs);
        class
    }

    /// Adds a move to the last run, or starts another. A run that cancels out is dropped, so that
    /// its two neighbours can merge.
    fn merge(&mut self, runs: &mut Vec<Run>, kind: Kind) {
        let weight = &self.weights[kind as usize];
        let can_merge = weight.class.is_some();
        let is_same_class = |last: &Run| self.weight(last.first).class == weight.class;
        let joined = if can_merge && runs.last().is_some_and(is_same_class) {
            runs.pop()
        } else {
            None
        };
        let own = weight.power.total;
        let run = match joined {
            Some(run) => Run {
                total: self.engine.product(run.total, own),
                ..run
            },
            None => Run {
                first: kind,
                total: own,
            },
        };
        if !can_merge || run.total != Attitude::IDENTITY {
            runs.push(run);
        }
    }

    fn quarters_of(&mut self, run: Run) -> usize {
        let weight = self.weight(run.first);
        if run.total == weight.power.total {
            return weight.quarters_alone;
        }
        let merged = Power {
            unit: weight.power.unit,
            total: run.total,
        };
        let known = self.merged_quarters.entry(merged);
        *known.or_insert_with(|| merged.quarter_turns(&mut self.engine))
    }
}

/// A twist that leaves some of the puzzle behind.
struct CuttingTwist<'a> {
    /// Its layers, counted from the end of the axis that comes first.
    slab: Slab,
    cuts: usize,
    element: &'a Element,
}

/// The steps that use some cut, in one order however the move was written.
fn cutting_twists<'a>(puzzle: &Puzzle, steps: &'a [Step]) -> Vec<CuttingTwist<'a>> {
    let mut twists = Vec::new();
    for step in steps {
        let Some(slab) = step.slab() else {
            continue;
        };
        let slab = from_first_end(puzzle, slab);
        let cuts = slab.layers.cuts(puzzle.grip(slab.grip).layers);
        if cuts > 0 {
            twists.push(CuttingTwist {
                slab,
                cuts,
                element: step.element(),
            });
        }
    }
    twists.sort_by_key(|twist| twist.slab.grip);
    twists
}

/// The same layers, seen from whichever of two opposite grips comes first.
fn from_first_end(puzzle: &Puzzle, slab: Slab) -> Slab {
    let info = puzzle.grip(slab.grip);
    match info.opposite {
        Some(opposite) if opposite < slab.grip => Slab {
            grip: opposite,
            layers: slab.layers.mirrored(info.layers),
        },
        _ => slab,
    }
}
