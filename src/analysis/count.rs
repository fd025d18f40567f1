//! The number of states, with rotations of the whole puzzle counted once.

use super::census::Census;
use super::decomposition::{CERTAINTY, Decomposition};
use super::shapes::{Basis, effect};
use super::{Unknown, Watch};
use crate::group::{Group, Listed, orbit};
use crate::limits;
use crate::puzzle::{Attitude, Element, Engine, Level, Piece, Puzzle, Step};
use num_bigint::BigUint;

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
        if self.proved { "proved".to_owned() } else { format!("probabilistic, error at most 2^-{CERTAINTY}") }
    }
}

pub fn count(engine: &mut Engine, level: Level, watch: Watch) -> Result<Count, Unknown> {
    let census = Census::new(engine, level, watch)?;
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
    let mut count = Count { states: reached.clone(), proved: parts.proved, rotations: 1_u8.into(), notes: Vec::new() };
    count.notes.extend(census.without_jumbling.then_some("without jumbling"));
    let Some((rotations, ways)) = mimicked(engine, census)? else { return Ok(count) };

    // Rotations act freely on states if they move some pieces that can all be told apart.
    let free = census.orbits.iter().any(|orbit| orbit.visible && orbit.pieces.len() > 1 && !orbit.has_look_alikes());
    let halves =
        puzzle.grips().all(|grip| puzzle.grip(grip).opposite.is_some() && puzzle.grip(grip).layers.is_multiple_of(2));
    let all_axes = puzzle.axes().count() == puzzle.grip_count();
    if free && halves && all_axes && puzzle.facet_at(0).is_some() {
        // Turning both halves of the puzzle is a rotation, so twists reach every one.
        count.states = &reached / ways;
    } else if free && census.shapes.is_none() {
        let rotations = rotations.iter().filter_map(|by| effect(engine, &Step::Rotation(by.clone())));
        let basis =
            Basis { generators: rotations.chain(census.generators.iter().cloned()).collect(), ..Basis::default() };
        let with_rotations = Decomposition::new(&Census::of(engine, &basis, census.level, watch)?, watch)?;
        count.states = with_rotations.states / ways;
        count.proved &= with_rotations.proved;
    } else if census.orbits.iter().any(|orbit| orbit.pieces.len() > 1) {
        count.notes.push("with the axes held still, so a state and its rotations may each be counted");
    }
    count.rotations = reached / &count.states;
    Ok(count)
}

/// Generators of a group of rotations that holds all those which twists can mimic, and how many of its elements the
/// level tells apart. `None` if that is only one.
fn mimicked(engine: &mut Engine, census: &Census) -> Result<Option<(Vec<Element>, usize)>, Unknown> {
    let (puzzle, level) = (engine.puzzle().clone(), census.level);
    let still = |wanted: usize| {
        census.orbits.iter().filter(move |orbit| orbit.visible && orbit.pieces.len() == 1 && orbit.kind == wanted)
    };
    let centred = |grip| {
        (0..puzzle.types().len())
            .flat_map(still)
            .any(|orbit| matches!(puzzle.holds(orbit.pieces[0])[..], [only] if only.grip == grip))
    };
    if puzzle.core().is_some() && (level == Level::Attitudes || puzzle.grips().all(centred)) {
        return Ok(None);
    }
    let rotations: Vec<Element> = match puzzle.group() {
        Some(group) => {
            let group =
                Group::new(group.degree(), puzzle.rotations().iter().filter_map(Element::perm).cloned().collect())?;
            match group.elements() {
                Ok(all) => all.into_iter().map(Element::Perm).collect(),
                Err(_) => {
                    let unseen = if level == Level::Attitudes {
                        1
                    } else {
                        group.fixing(&Vec::from_iter(0..puzzle.grip_count())).order()
                    };
                    return Ok(Some((puzzle.rotations().to_vec(), group.order() / unseen)));
                }
            }
        }
        None => puzzle.rotations().to_vec(),
    };
    let mut orbit_of = vec![0; puzzle.piece_count()];
    census
        .orbits
        .iter()
        .enumerate()
        .for_each(|(index, orbit)| orbit.places.iter().for_each(|piece| orbit_of[piece.index()] = index));
    let (mut unseen, mut generators, mut group) = (0, Vec::new(), Listed::from_iter([puzzle.identity()]));
    for rotation in &rotations {
        let attitude = engine.intern(rotation.clone());
        unseen +=
            usize::from(puzzle.pieces().all(|piece| engine.piece_solved(piece, attitude, Attitude::IDENTITY, level)));
        // Twists can mimic a rotation only if each piece lands where they can put it, or one that looks like it.
        let lands = |piece: Piece| {
            let there = puzzle.position(piece, rotation).map(|there| &census.orbits[orbit_of[there.index()]]);
            let mimics = |other: &Piece| {
                *other == piece || level == Level::Stickers && colours(&puzzle, *other) == colours(&puzzle, piece)
            };
            census.shapes.is_some() && there.is_some_and(|there| there.places.contains(&piece))
                || there.is_some_and(|there| there.pieces.iter().any(mimics))
        };
        if !group.contains(rotation)
            && census.orbits.iter().filter(|orbit| orbit.visible).all(|orbit| lands(orbit.pieces[0]))
        {
            generators.push(rotation.clone());
            group = orbit(puzzle.identity(), &generators, Element::then, limits::LISTED)?;
        }
    }
    Ok((group.len() > unseen).then(|| (generators, group.len() / unseen)))
}

pub(super) fn colours(puzzle: &Puzzle, piece: Piece) -> Vec<usize> {
    let mut colours: Vec<usize> = puzzle.stickers(piece).iter().map(|sticker| sticker.colour).collect();
    colours.sort_unstable();
    colours
}
