//! The number of states, with rotations of the whole puzzle counted once.

use super::census::Census;
use super::decomposition::{CERTAINTY, Decomposition};
use super::mimicry::{extended, mimicked, tried_singly};
use super::shapes::effect;
use super::{Unknown, Watch};
use crate::puzzle::{Engine, Level, Step};
use num_bigint::BigUint;

const HELD_STILL: &str =
    "with the axes held still, so a state and its rotations may each be counted";

#[derive(Clone, Debug)]
pub struct Count {
    pub states: BigUint,
    pub proved: bool,
    /// How many of the states that twists reach are the same state, held another way.
    pub(super) rotations: BigUint,
    /// What was counted, where that is not simply everything.
    pub notes: Vec<&'static str>,
}

impl Count {
    /// `proved`, or the bound on the error.
    pub fn certainty(&self) -> String {
        if self.proved {
            "proved".to_owned()
        } else {
            format!("probabilistic, error at most 2^-{CERTAINTY}")
        }
    }
}

pub fn count(
    puzzle: &std::sync::Arc<crate::puzzle::Puzzle>,
    level: Level,
    watch: Watch,
) -> Result<Count, Unknown> {
    let engine = &mut Engine::new(puzzle.clone());
    let census = Census::with(engine, level, watch)?;
    count_with(engine, &census, &Decomposition::new(&census, watch)?, watch)
}

pub(super) fn count_with(
    engine: &mut Engine,
    census: &Census,
    parts: &Decomposition,
    watch: Watch,
) -> Result<Count, Unknown> {
    let puzzle = engine.puzzle().clone();
    let reached = &parts.states * census.shapes.unwrap_or(1);
    let mut count = Count {
        states: reached.clone(),
        proved: parts.proved,
        rotations: 1_u8.into(),
        notes: Vec::new(),
    };
    count
        .notes
        .extend(census.without_jumbling.then_some("without jumbling"));
    let Some((rotations, ways)) = mimicked(engine, census)? else {
        return Ok(count);
    };

    // Rotations act freely on states if they move some pieces that can all be told apart.
    let free = census
        .orbits
        .iter()
        .any(|orbit| orbit.visible && orbit.pieces.len() > 1 && !orbit.has_look_alikes());
    let halves = puzzle.grips().all(|grip| {
        puzzle.grip(grip).opposite.is_some() && puzzle.grip(grip).layers.is_multiple_of(2)
    });
    let all_axes = puzzle.axes().count() == puzzle.grip_count();
    if free && halves && all_axes && puzzle.facet_at(0).is_some() {
        // Turning both halves of the puzzle is a rotation, so twists reach every one.
        count.states = &reached / ways;
    } else if free && census.shapes.is_none() {
        let turned = rotations
            .iter()
            .filter_map(|by| effect(engine, &Step::Rotation(by.clone())))
            .collect();
        match extended(engine, census, turned, watch) {
            Ok(with_rotations) => {
                count.states = with_rotations.states / ways;
                count.proved &= with_rotations.proved;
            }
            // Rotations can join orbits into one with too many colour patterns, as on the helicopter cube.
            Err(Unknown::Limit(_))
                if census
                    .orbits
                    .iter()
                    .all(|orbit| !orbit.visible || !orbit.has_look_alikes()) =>
            {
                let (times, proved) =
                    tried_singly(engine, census, (&rotations, ways), &reached, watch)?;
                (count.states, count.proved) = (&reached / times, count.proved && proved);
            }
            Err(Unknown::Cancelled) => return Err(Unknown::Cancelled),
            Err(_) => count.notes.push(HELD_STILL),
        }
    } else if census.orbits.iter().any(|orbit| orbit.pieces.len() > 1) {
        count.notes.push(HELD_STILL);
    }
    count.rotations = reached / &count.states;
    Ok(count)
}
