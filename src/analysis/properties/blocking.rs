//! Whether moves get blocked, and what follows where they do.

use super::{Verdict, moves_in, twist_sets};
use crate::analysis::shapes::{Basis, shape};
use crate::analysis::{Census, Orbit, Unknown, Watch};
use crate::group::components;
use crate::puzzle::{Engine, Grip, Mask, Piece, Puzzle, State, Step};
use rustc_hash::{FxHashMap, FxHashSet};

/// States to search for a blocked move, or for two that the one-grip pieces do not tell apart.
const SEARCHED: usize = 200_000;
const UNDECIDED: Unknown = Unknown::SearchLimit;

pub struct Blocking {
    pub any: Verdict,
    pub told_by_centers: Verdict,
    /// Whether no position offers more than two moves.
    pub line: Verdict,
}

impl Blocking {
    /// Visits the states that differ in shape or in their one-grip pieces, until all is known.
    pub fn search(engine: &mut Engine, watch: Watch) -> Self {
        let puzzle = engine.puzzle().clone();
        if !puzzle.can_block() {
            return Self {
                any: Ok(false),
                told_by_centers: Ok(true),
                line: Ok(false),
            };
        }
        let (sets, jumbled) = (twist_sets(&puzzle), puzzle.blocks().is_empty());
        let centers: Vec<Piece> = puzzle
            .pieces()
            .filter(|&piece| puzzle.holds(piece).len() == 1)
            .collect();
        let of_centers = |state: &State| {
            centers
                .iter()
                .map(|&piece| state.attitude(piece))
                .collect::<Vec<_>>()
        };
        let (mut waiting, mut seen, mut told) = (
            std::collections::VecDeque::from([engine.solved_state()]),
            FxHashSet::default(),
            FxHashMap::default(),
        );
        let (mut any, mut differ, mut branches) = (false, false, false);
        let most = if jumbled { SEARCHED / 10 } else { SEARCHED }
            .min(crate::limits::TABLE.max / 8 / puzzle.piece_count());
        while let Some(state) = waiting
            .front()
            .filter(|_| {
                !(differ && branches)
                    && watch.tell("trying moves", seen.len(), most).is_ok()
                    && seen.len() < most
            })
            .cloned()
        {
            waiting.pop_front();
            let free = |set: &Vec<Step>| {
                set[0]
                    .slab()
                    .is_some_and(|crate::puzzle::Slab { grip, layers }| {
                        engine
                            .blocker(
                                &state,
                                crate::puzzle::Slab {
                                    grip: grip,
                                    layers: layers,
                                },
                            )
                            .is_none()
                    })
            };
            let free: Vec<bool> = sets.iter().map(free).collect();
            let open = || {
                sets.iter()
                    .zip(&free)
                    .filter(|pair| *pair.1)
                    .map(|pair| pair.0)
            };
            any |= free.contains(&false);
            branches |= open().map(|set| moves_in(&puzzle, set)).sum::<usize>() > 2;
            for twist in open()
                .flatten()
                .flat_map(|twist| [twist.clone(), twist.inverse()])
            {
                let Ok(next) = engine.twisted(&state, &twist) else {
                    continue;
                };
                let key = (
                    shape(engine, &next),
                    if jumbled {
                        next.attitudes().to_vec()
                    } else {
                        of_centers(&next)
                    },
                );
                waiting.extend(seen.insert(key).then_some(next));
            }
            differ |= *told
                .entry(of_centers(&state))
                .or_insert_with(|| free.clone())
                != free;
        }
        let found = |found: bool| {
            if found || waiting.is_empty() {
                Ok(found)
            } else {
                Err(UNDECIDED)
            }
        };
        Self {
            any: found(any),
            told_by_centers: found(differ).map(|differ| !differ),
            line: found(branches).map(|branches| !branches),
        }
    }
}

/// For a puzzle on which moves get blocked: whether no finite splitting frees them.
pub fn jumbles(puzzle: &Puzzle) -> Verdict {
    let Some(space) = puzzle.space().filter(|_| puzzle.leaves_shape()) else {
        return Ok(false);
    };
    // A twist of infinite order carries a neighbouring cut to infinitely many places.
    let endless = |axis: &Grip| {
        puzzle
            .twist_generators(*axis)
            .iter()
            .any(|twist| twist.order().is_none())
    };
    let shared = |a: Grip| {
        puzzle.axes().any(|b| {
            a != b
                && space
                    .regions
                    .iter()
                    .any(|region| region.inside[a.index()] && region.inside[b.index()])
        })
    };
    if puzzle.axes().filter(endless).any(shared) {
        return Ok(true);
    }
    // Otherwise the splitting is finite if the cuts, carried wherever they cross an axis, reach few places.
    let mut cuts: Vec<_> = puzzle
        .axes()
        .map(|axis| space.grips[axis.index()])
        .collect();
    let mut next = 0;
    while let Some(&cut) = cuts.get(next) {
        let crosses = |axis: &Grip| {
            (space.grips[axis.index()] - cut).length() < 2.0 * space.surface.reach() - 1e-6
        };
        for twist in puzzle
            .axes()
            .filter(crosses)
            .flat_map(|axis| &space.twists[axis.index()])
        {
            let image = twist.motion().apply(cut);
            cuts.extend(image.find_in(&cuts).is_none().then_some(image));
        }
        (cuts.len() < 2_000).then_some(()).ok_or(UNDECIDED)?;
        next += 1;
    }
    Ok(false)
}

/// For a puzzle on which moves get blocked: whether its axes fall into sets that never touch the same piece.
pub fn separate(engine: &mut Engine, census: &Result<Census, Unknown>) -> Verdict {
    let (puzzle, census) = (
        engine.puzzle().clone(),
        census.as_ref().map_err(Clone::clone)?,
    );
    let shapes = Basis::new(engine, Watch::NONE)?
        .shapes
        .unwrap_or_else(|| vec![engine.solved_state()]);
    let turns = |axis: &Grip| {
        shapes.iter().any(|state| {
            engine
                .blocker(
                    state,
                    crate::puzzle::Slab {
                        grip: *axis,
                        layers: Mask::OUTER,
                    },
                )
                .is_none()
        })
    };
    let axes: Vec<Grip> = puzzle.axes().filter(turns).collect();
    let touches = |orbit: &Orbit, axis: Grip| {
        orbit
            .places
            .iter()
            .any(|&place| puzzle.layers_of(place, axis).has(0))
    };
    let linked = |a: usize| {
        (0..axes.len())
            .filter(|&b| {
                census
                    .orbits
                    .iter()
                    .any(|orbit| touches(orbit, axes[a]) && touches(orbit, axes[b]))
            })
            .collect::<Vec<_>>()
    };
    Ok(components(axes.len(), linked).len() > 1)
}
