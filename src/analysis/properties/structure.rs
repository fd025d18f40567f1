//! How the twists' group falls apart: into twists that commute, and into direct factors.

use super::blocking::Blocking;
use super::twist_sets::{TwistSet, form_a_line};
use crate::analysis::orbits::{Basis, Census, Orbit, effects};
use crate::analysis::order::Order;
use crate::analysis::unknown::{Unknown, Verdict};
use crate::group::components;
use crate::puzzle::{Engine, Grip, Level, Puzzle, Slab, State};
use crate::watch::Watch;
use num_bigint::BigUint;

/// The verdicts on how simple a puzzle's group is.
pub struct Structure {
    /// Whether all twists commute.
    pub abelian: Verdict,
    /// Whether it is two puzzles that can each be solved without regard to the other.
    pub fused: Verdict,
    /// Whether it is made of puzzles in which the only choice is to go on or to go back.
    pub trivial: Verdict,
}

impl Structure {
    pub fn unknown(why: Unknown) -> Self {
        Self {
            abelian: Err(why),
            fused: Err(why),
            trivial: Err(why),
        }
    }

    /// For a puzzle on which moves get blocked. Blocking depends on the order of twists, so they do
    /// not commute.
    pub fn of_blocked(blocking: &Blocking, fused: Verdict) -> Self {
        Self {
            abelian: Ok(false),
            fused,
            trivial: blocking.is_line,
        }
    }

    /// For a puzzle on which nothing is blocked.
    pub fn of_doctrinaire(engine: &mut Engine, watch: Watch) -> Self {
        let layers = moving_layers(engine);
        let parts = commuting_parts(engine, &layers);
        let layers_commute = parts.len() == layers.len();
        let abelian = layers_commute && layers.iter().all(|layer| commute(engine, layer, layer));
        let all_lines = parts
            .iter()
            .all(|part| form_a_line(part.iter().map(|layer| &layer.set)));
        if parts.len() < 2 {
            return Self {
                abelian: Ok(abelian),
                fused: Ok(false),
                trivial: Ok(all_lines),
            };
        }
        let factors = count_direct_factors(engine, &parts, watch);
        Self {
            abelian: Ok(abelian),
            fused: factors.map(|factors| factors > 0),
            trivial: factors.map(|factors| all_lines && factors == parts.len()),
        }
    }
}

/// The twists of one layer, with what each does to the solved puzzle.
struct Layer {
    set: TwistSet,
    effects: Vec<State>,
}

/// Some layers whose twists commute with those of all other layers.
type Part<'a> = Vec<&'a Layer>;

/// The layers whose twists move some piece.
fn moving_layers(engine: &mut Engine) -> Vec<Layer> {
    let solved = engine.solved_state();
    let mut layers = Vec::new();
    for set in TwistSet::all(engine.puzzle()) {
        let effects = effects(engine, &set.twists);
        if effects.iter().any(|effect| *effect != solved) {
            layers.push(Layer { set, effects });
        }
    }
    layers
}

fn commute(engine: &mut Engine, one: &Layer, other: &Layer) -> bool {
    for first in &one.effects {
        for second in &other.effects {
            if engine.compose(first, second) != engine.compose(second, first) {
                return false;
            }
        }
    }
    true
}

/// Splits the layers as finely as it can, keeping together any two that fail to commute.
fn commuting_parts<'a>(engine: &mut Engine, layers: &'a [Layer]) -> Vec<Part<'a>> {
    // The test is slow, and a layer that is already in a part needs none.
    let mut is_placed = vec![false; layers.len()];
    let parts = components(layers.len(), |own| {
        is_placed[own] = true;
        let mut entangled = Vec::new();
        for (index, other) in layers.iter().enumerate() {
            if !is_placed[index] && !commute(engine, &layers[own], other) {
                is_placed[index] = true;
                entangled.push(index);
            }
        }
        entangled
    });
    let with_layers = |part: Vec<usize>| part.into_iter().map(|index| &layers[index]).collect();
    parts.into_iter().map(with_layers).collect()
}

/// How many of the parts are direct factors. One that commutes with the rest is a direct factor if
/// the two share no element, which is when their orders multiply to that of the whole.
fn count_direct_factors(
    engine: &mut Engine,
    parts: &[Part],
    watch: Watch,
) -> Result<usize, Unknown> {
    // An error here is raised only below, so that a part's own error comes first.
    let whole = order_of(engine, parts, watch);
    let mut factors = 0;
    for index in 0..parts.len() {
        let mut rest = parts.to_vec();
        let part = rest.remove(index);
        let product = order_of(engine, &[part], watch)? * order_of(engine, &rest, watch)?;
        if product == whole.clone()? {
            factors += 1;
        }
    }
    Ok(factors)
}

/// The order of the group that the twists of some parts generate.
fn order_of(engine: &mut Engine, parts: &[Part], watch: Watch) -> Result<BigUint, Unknown> {
    let layers = parts.iter().flatten();
    let generators: Vec<State> = layers.flat_map(|layer| layer.effects.clone()).collect();
    Ok(Order::of_states(engine, &generators, Level::Attitudes, watch)?.states)
}

/// For a puzzle on which moves get blocked: whether the axes that can turn fall into sets that
/// never touch the same orbit.
pub fn axes_fall_apart(basis: &mut Basis, census: &Census) -> bool {
    let puzzle = basis.puzzle().clone();
    let axes: Vec<Grip> = puzzle
        .axes()
        .filter(|&axis| ever_turns(basis, axis))
        .collect();
    let sets = components(axes.len(), |own| {
        let others = 0..axes.len();
        let linked =
            others.filter(|&other| share_an_orbit(&puzzle, census, axes[own], axes[other]));
        Vec::from_iter(linked)
    });
    sets.len() > 1
}

/// Whether the outer layer of an axis is free in some shape.
fn ever_turns(basis: &mut Basis, axis: Grip) -> bool {
    let only_solved = [basis.engine.solved_state()];
    let shapes = basis.shapes.as_deref().unwrap_or(&only_solved);
    shapes
        .iter()
        .any(|state| basis.engine.blocker(state, Slab::outer(axis)).is_none())
}

fn share_an_orbit(puzzle: &Puzzle, census: &Census, one: Grip, other: Grip) -> bool {
    let mut orbits = census.orbits.iter();
    orbits.any(|orbit| touches(puzzle, one, orbit) && touches(puzzle, other, orbit))
}

/// Whether some place of an orbit lies in the outer layer of an axis.
fn touches(puzzle: &Puzzle, axis: Grip, orbit: &Orbit) -> bool {
    let mut places = orbit.places.iter();
    places.any(|&place| puzzle.layers_of(place, axis).has(0))
}
