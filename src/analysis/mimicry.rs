//! Which rotations of the whole puzzle can be mimicked by twists, so that states are counted more than once.

use super::census::Census;
use super::decomposition::Decomposition;
use super::shapes::Basis;
use super::{Unknown, Watch};
use crate::group::{Group, Listed, orbit};
use crate::limits;
use crate::puzzle::{Attitude, Element, Engine, Level, Piece, Puzzle, State};
use num_bigint::BigUint;

/// The decomposition of the group of the twists and some further states.
pub(super) fn extended(
    engine: &mut Engine,
    census: &Census,
    more: Vec<State>,
    watch: Watch,
) -> Result<Decomposition, Unknown> {
    let basis = Basis {
        generators: [more, census.generators.clone()].concat(),
        ..Basis::default()
    };
    Decomposition::new(&Census::of(engine, &basis, census.level, watch)?, watch)
}

/// How many of the `ways` that [`mimicked`] gave are reached by twists, tried one at a time, and whether that is proved.
/// No two pieces of an orbit may look alike: then one state looks like each rotation, and it is reached if it adds
/// nothing to the `reached` ones.
pub(super) fn tried_singly(
    engine: &mut Engine,
    census: &Census,
    (generators, ways): (&[Element], usize),
    reached: &BigUint,
    watch: Watch,
) -> Result<(usize, bool), Unknown> {
    let puzzle = engine.puzzle().clone();
    let listed = |generators: &[Element]| {
        orbit(puzzle.identity(), generators, Element::then, limits::LISTED)
    };
    let (candidates, all) = (listed(generators)?, listed(puzzle.rotations())?);
    let (mut count, mut proved) = (0, true);
    for rotation in &candidates {
        if let Some(state) = look_alike(engine, census, rotation, &all) {
            let parts = extended(engine, census, vec![state], watch)?;
            count += usize::from(parts.states == *reached);
            proved &= parts.proved;
        }
    }
    Ok(((count * ways / candidates.len()).max(1), proved))
}

/// The state that looks like a rotation of the solved puzzle, but keeps each piece in its own orbit.
fn look_alike(
    engine: &mut Engine,
    census: &Census,
    rotation: &Element,
    all: &Listed<Element>,
) -> Option<State> {
    let puzzle = engine.puzzle().clone();
    let seen = |piece: Piece, by: &Element| {
        let stickers = puzzle.stickers(piece).iter().map(|sticker| {
            (
                puzzle.facet_image(sticker.facet, by).index(),
                sticker.colour.index(),
            )
        });
        (
            puzzle.place(piece, by),
            stickers.collect::<std::collections::BTreeSet<_>>(),
        )
    };
    let (mut attitudes, back) = (
        vec![Attitude::IDENTITY; puzzle.piece_count()],
        rotation.inverse(),
    );
    for orbit in census.orbits.iter().filter(|orbit| orbit.visible) {
        for &place in &orbit.pieces {
            let wanted = seen(puzzle.place(place, &back)?, rotation);
            let fits = |by| {
                Some((puzzle.place(place, &Element::inverse(by))?, by)).filter(|(piece, by)| {
                    orbit.pieces.contains(piece) && seen(*piece, by) == wanted
                })
            };
            let (piece, by) = all.iter().find_map(fits)?;
            attitudes[piece.index()] = engine.intern(by.clone());
        }
    }
    Some(State::new(attitudes))
}

/// Generators of a group of rotations that holds all those which twists can mimic, and how many of its elements the
/// level tells apart. `None` if that is only one.
pub(super) fn mimicked(
    engine: &mut Engine,
    census: &Census,
) -> Result<Option<(Vec<Element>, usize)>, Unknown> {
    let (puzzle, level) = (engine.puzzle().clone(), census.level);
    let still = |wanted: usize| {
        census
            .orbits
            .iter()
            .filter(move |orbit| orbit.visible && orbit.pieces.len() == 1 && orbit.kind == wanted)
    };
    let centred = |grip| {
        (0..puzzle.type_infos().len())
            .flat_map(still)
            .any(|orbit| matches!(puzzle.holds(orbit.pieces[0])[..], [only] if only.grip == grip))
    };
    if puzzle.core().is_some() && (level == Level::Attitudes || puzzle.grips().all(centred)) {
        return Ok(None);
    }
    let rotations: Vec<Element> = match puzzle.group() {
        Some(group) => {
            let group = Group::new(
                group.degree(),
                puzzle
                    .rotations()
                    .iter()
                    .filter_map(Element::perm)
                    .cloned()
                    .collect(),
            )?;
            match group.elements() {
                Ok(all) => all.into_iter().map(Element::Perm).collect(),
                Err(_) => {
                    let unseen = if level == Level::Attitudes {
                        1
                    } else {
                        group
                            .fixing(&Vec::from_iter(0..puzzle.grip_count()))
                            .order()
                    };
                    return Ok(Some((puzzle.rotations().to_vec(), group.order() / unseen)));
                }
            }
        }
        None => puzzle.rotations().to_vec(),
    };
    let mut orbit_of = vec![0; puzzle.piece_count()];
    census.orbits.iter().enumerate().for_each(|(index, orbit)| {
        orbit
            .places
            .iter()
            .for_each(|piece| orbit_of[piece.index()] = index)
    });
    let (mut unseen, mut generators, mut group) =
        (0, Vec::new(), Listed::from_iter([puzzle.identity()]));
    for rotation in &rotations {
        let attitude = engine.intern(rotation.clone());
        unseen += usize::from(puzzle.pieces().all(|piece| {
            puzzle.is_piece_solved(
                piece,
                engine.element(attitude),
                engine.element(Attitude::IDENTITY),
                level,
            )
        }));
        // Twists can mimic a rotation only if each piece lands where they can put it, or one that looks like it.
        let lands = |piece: Piece| {
            let there = puzzle
                .place(piece, rotation)
                .map(|there| &census.orbits[orbit_of[there.index()]]);
            let mimics = |other: &Piece| {
                *other == piece
                    || level == Level::Stickers
                        && colours(&puzzle, *other) == colours(&puzzle, piece)
            };
            census.shapes.is_some() && there.is_some_and(|there| there.places.contains(&piece))
                || there.is_some_and(|there| there.pieces.iter().any(mimics))
        };
        if !group.contains(rotation)
            && census
                .orbits
                .iter()
                .filter(|orbit| orbit.visible)
                .all(|orbit| lands(orbit.pieces[0]))
        {
            generators.push(rotation.clone());
            group = orbit(
                puzzle.identity(),
                &generators,
                Element::then,
                limits::LISTED,
            )?;
        }
    }
    Ok((group.len() > unseen).then(|| (generators, group.len() / unseen)))
}

pub(super) fn colours(puzzle: &Puzzle, piece: Piece) -> Vec<usize> {
    let mut colours: Vec<usize> = puzzle
        .stickers(piece)
        .iter()
        .map(|sticker| sticker.colour.index())
        .collect();
    colours.sort_unstable();
    colours
}
