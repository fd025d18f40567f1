//! Orbits, each with the action of every generator on it as an element of a wreath product.

use super::shapes::Basis;
use super::{Unknown, Watch};
use crate::group::{Chain, Group, Listed, Perm, components};
use crate::puzzle::{Attitude, Engine, Level, Piece, State};
use rustc_hash::FxHashMap;

/// What one generator does to one orbit: the piece at `i` goes to `places.image(i)`, turned by `turns[i]`.
#[derive(Clone, Debug)]
pub(super) struct Wreath {
    pub places: Perm,
    /// Indices into [`Orbit::turns`].
    pub turns: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Orbit {
    pub name: String,
    /// The index of its type.
    pub(super) kind: usize,
    pub id: OrbitId,
    pub piece_type: crate::puzzle::PieceType,
    pub pieces: Vec<Piece>,
    /// Every position that these pieces can reach: more than `pieces` on a bandaged or jumbling puzzle.
    pub places: Vec<Piece>,
    /// The turns that one piece can make in place, as far as the level tells them apart.
    pub orientations: Group,
    /// Whether the level tells anything of these pieces apart.
    pub visible: bool,
    /// For each piece, the first that looks the same.
    pub(super) alike: Vec<usize>,
    /// For each piece, the colour on each point that `orientations` permutes.
    pub(super) colours: Vec<Vec<usize>>,
    pub(super) turns: Vec<Perm>,
    pub(super) actions: Vec<Wreath>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct OrbitId(pub(super) usize);

#[derive(Clone)]
pub struct Census {
    pub orbits: Vec<Orbit>,
    pub level: Level,
    pub shapes: Option<usize>,
    pub without_jumbling: bool,
    pub(super) generators: Vec<State>,
}

impl Census {
    pub fn new(
        puzzle: &std::sync::Arc<crate::puzzle::Puzzle>,
        level: Level,
        watch: Watch,
    ) -> Result<Self, Unknown> {
        Self::with(&mut Engine::new(puzzle.clone()), level, watch)
    }

    pub fn orbit(&self, id: OrbitId) -> &Orbit {
        &self.orbits[id.0]
    }

    pub fn of_type(&self, piece_type: crate::puzzle::PieceType) -> impl Iterator<Item = &Orbit> {
        self.orbits
            .iter()
            .filter(move |orbit| orbit.piece_type == piece_type)
    }

    pub(super) fn with(engine: &mut Engine, level: Level, watch: Watch) -> Result<Self, Unknown> {
        let basis = Basis::new(engine, watch)?;
        Self::of(engine, &basis, level, watch)
    }

    pub(super) fn of(
        engine: &mut Engine,
        basis: &Basis,
        level: Level,
        watch: Watch,
    ) -> Result<Self, Unknown> {
        let puzzle = engine.puzzle().clone();
        let places = |state: &State| {
            Perm::checked(engine.places(state)?.into_iter().map(|at| Some(at.index())))
        };
        let moves: Option<Vec<Perm>> = basis.generators.iter().map(places).collect();
        let moves = moves.ok_or(Unknown::OutOfShape)?;
        let mut members = components(puzzle.piece_count(), |piece| {
            moves.iter().map(move |by| by.image(piece))
        });
        members.sort_by_key(|members| puzzle.type_of(Piece::new(members[0])).index());
        let mut index = vec![0; puzzle.piece_count()];
        members
            .iter()
            .flat_map(|members| members.iter().enumerate())
            .for_each(|(i, &piece)| index[piece] = i);

        let mut orbits: Vec<Orbit> = Vec::new();
        for (done, pieces) in members.iter().enumerate() {
            watch.tell("finding orbits", done, members.len())?;
            let places = moves
                .iter()
                .map(|by| pieces.iter().map(|&piece| index[by.image(piece)]).collect())
                .collect();
            let mut orbit = Orbit::new(
                engine,
                basis,
                pieces.iter().copied().map(Piece::new).collect(),
                places,
                level,
            )?;
            orbit.places = reach(engine, basis, &orbit.pieces);
            orbit.id = OrbitId(done);
            orbits.push(orbit);
        }
        for same in orbits
            .chunk_by_mut(|a, b| a.kind == b.kind)
            .filter(|same| same.len() > 1)
        {
            same.iter_mut().for_each(|orbit| {
                orbit.name = format!("{} {}", orbit.name, puzzle.piece_name(orbit.pieces[0]))
            });
        }
        let (shapes, generators) = (
            basis.shapes.as_ref().map(Vec::len),
            basis.generators.clone(),
        );
        Ok(Self {
            orbits,
            level,
            shapes,
            without_jumbling: basis.without_jumbling,
            generators,
        })
    }

    pub(super) fn of_kind(&self, kind: usize) -> impl Iterator<Item = (usize, &Orbit)> {
        self.orbits
            .iter()
            .enumerate()
            .filter(move |(_, orbit)| orbit.kind == kind)
    }
}

/// The positions that the pieces of an orbit reach in any shape.
fn reach(engine: &mut Engine, basis: &Basis, pieces: &[Piece]) -> Vec<Piece> {
    let puzzle = engine.puzzle().clone();
    let mut places: Listed<Piece> = pieces.iter().copied().collect();
    for state in basis.shapes.iter().flatten() {
        places.extend(
            pieces
                .iter()
                .filter_map(|&piece| engine.place(piece, state.attitude(piece))),
        );
    }
    if let Some(space) = puzzle
        .space()
        .filter(|_| basis.without_jumbling && basis.shapes.is_none())
    {
        let attitudes = space.explore(pieces[0], 600, |_| false).attitudes;
        places.extend(
            attitudes
                .iter()
                .filter_map(|map| space.place(puzzle.signatures(), pieces[0], map.motion())),
        );
    }
    places.into_iter().collect()
}

impl Orbit {
    /// `pieces` are in the order that a breadth-first search by the generators meets them.
    fn new(
        engine: &mut Engine,
        basis: &Basis,
        pieces: Vec<Piece>,
        places: Vec<Perm>,
        level: Level,
    ) -> Result<Self, Unknown> {
        let puzzle = engine.puzzle().clone();
        // The attitude that takes the first piece to each position. Measured from those, what is left of each
        // generator's attitudes are turns of the first piece in place, and they generate all such turns.
        let mut there = vec![Attitude::IDENTITY];
        for i in 0..pieces.len() {
            for (state, places) in basis.generators.iter().zip(&places) {
                if places.image(i) == there.len() {
                    there.push(engine.product(there[i], state.attitude(pieces[i])));
                }
            }
        }
        let back: Vec<Attitude> = there
            .iter()
            .map(|&attitude| engine.inverse(attitude))
            .collect();
        let mut in_place = Listed::from_iter([Attitude::IDENTITY]);
        let mut actions = Vec::new();
        for (state, places) in basis.generators.iter().zip(places) {
            let turn = |i: usize| match state.attitude(pieces[i]) {
                Attitude::IDENTITY => 0,
                attitude => {
                    let moved = engine.product(there[i], attitude);
                    in_place
                        .insert_full(engine.product(moved, back[places.image(i)]))
                        .0 as u32
                }
            };
            actions.push(Wreath {
                turns: (0..pieces.len()).map(turn).collect(),
                places,
            });
        }

        let stickers = puzzle.stickers(pieces[0]);
        let lands = |piece: Piece, by: Attitude| {
            let element = engine.element(by);
            let place = |facet| {
                puzzle
                    .stickers(piece)
                    .iter()
                    .position(|there| there.facet == puzzle.facet_image(facet, element))
            };
            stickers
                .iter()
                .map(|sticker| place(sticker.facet).unwrap_or(0))
                .collect::<Vec<usize>>()
        };
        let colours = |(&piece, &by): (&Piece, &Attitude)| {
            lands(piece, by)
                .into_iter()
                .map(|i| puzzle.stickers(piece)[i].colour.index())
                .collect()
        };
        let colours: Vec<Vec<usize>> = pieces
            .iter()
            .zip(&there)
            .filter(|_| level == Level::Stickers)
            .map(colours)
            .collect();
        let turns: Vec<Perm> = match level {
            Level::Stickers if !stickers.is_empty() => in_place
                .iter()
                .map(|&by| lands(pieces[0], by).into_iter().collect())
                .collect(),
            Level::Attitudes => faithful(engine, &in_place)?,
            _ => vec![Perm::identity(1); in_place.len()],
        };
        let mut chain = Chain::new(turns[0].degree(), &[]);
        let generators = turns
            .iter()
            .filter(|turn| chain.insert((*turn).clone()))
            .cloned()
            .collect();
        let orientations = Group::new(turns[0].degree(), generators)?;
        let (kind, visible) = (
            puzzle.type_of(pieces[0]).index(),
            level != Level::Stickers || !stickers.is_empty(),
        );
        let alike = if level == Level::Stickers {
            look_alikes(&colours, &orientations)
        } else {
            (0..pieces.len()).collect()
        };
        let name = puzzle.type_infos()[kind].name.clone();
        Ok(Self {
            name,
            kind,
            id: OrbitId(0),
            piece_type: crate::puzzle::PieceType::new(kind),
            places: Vec::new(),
            pieces,
            orientations,
            visible,
            alike,
            colours,
            turns,
            actions,
        })
    }

    pub(super) fn has_look_alikes(&self) -> bool {
        self.alike
            .iter()
            .enumerate()
            .any(|(piece, &first)| piece != first)
    }

    /// A generator as a permutation of the points (position, point of the orientation group).
    pub(super) fn on_points(&self, generator: usize) -> Perm {
        let (Wreath { places, turns }, width) =
            (&self.actions[generator], self.orientations.degree());
        let images = |i: usize| {
            self.turns[turns[i] as usize]
                .images()
                .map(move |point| places.image(i) * width + point)
        };
        (0..self.pieces.len()).flat_map(images).collect()
    }

    pub(super) fn place_perms(&self) -> Vec<Perm> {
        self.actions
            .iter()
            .map(|action| action.places.clone())
            .filter(|places| !places.is_identity())
            .collect()
    }
}

/// The turns as permutations of few points: of the group that they generate if it is small, else of the grips.
fn faithful(engine: &mut Engine, turns: &Listed<Attitude>) -> Result<Vec<Perm>, Unknown> {
    let degree = engine.puzzle().group().map(Group::degree);
    let (mut all, mut next) = (turns.clone(), 0);
    while next < all.len() && all.len() <= degree.unwrap_or(48) {
        turns
            .iter()
            .for_each(|&turn| _ = all.insert(engine.product(all[next], turn)));
        next += 1;
    }
    if next == all.len() {
        let regular = |&turn: &Attitude| {
            all.iter()
                .filter_map(|&from| all.get_index_of(&engine.product(from, turn)))
                .collect()
        };
        return Ok(turns.iter().map(regular).collect());
    }
    let perms: Option<Vec<Perm>> = turns
        .iter()
        .map(|&turn| engine.element(turn).perm().cloned())
        .collect();
    perms.ok_or(Unknown::EndlessOrientations)
}

/// Two pieces look alike if one can stand in the other's place showing the same colours. A big cube's two wings
/// with the same colours cannot: one would be flipped.
fn look_alikes(colours: &[Vec<usize>], orientations: &Group) -> Vec<usize> {
    let mut firsts: FxHashMap<Vec<usize>, Vec<usize>> = FxHashMap::default();
    let first_like = |(piece, own): (usize, &Vec<usize>)| {
        let mut sorted = own.clone();
        sorted.sort_unstable();
        let fits = |&other: &usize| {
            let turn = Perm::checked(
                own.iter()
                    .map(|colour| colours[other].iter().position(|there| there == colour)),
            );
            own.is_empty() || turn.is_some_and(|turn| orientations.contains(&turn))
        };
        let known = firsts.entry(sorted).or_default();
        known.iter().copied().find(fits).unwrap_or_else(|| {
            known.push(piece);
            piece
        })
    };
    colours.iter().enumerate().map(first_like).collect()
}
