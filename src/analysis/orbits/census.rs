//! Sorting all the pieces of a puzzle into orbits.

use super::basis::Basis;
use super::orbit::{Orbit, OrbitId};
use super::wreath::Measured;
use crate::analysis::jumbling::places_by_jumbling;
use crate::analysis::unknown::Unknown;
use crate::group::{Listed, Perm, components};
use crate::puzzle::{Engine, Level, Piece, PieceType, Puzzle, State};
use crate::watch::Watch;
use std::sync::Arc;

/// The orbits of a puzzle at one level, under the twists that leave the core still.
#[derive(Clone)]
pub struct Census {
    /// In the order of their types.
    pub orbits: Vec<Orbit>,
    pub level: Level,
    /// How many shapes a bandaged puzzle has.
    pub shapes: Option<usize>,
    /// Whether twists that put pieces out of shape were left out.
    pub without_jumbling: bool,
    /// How many generators the group has. Each orbit has one action for each of them.
    pub generator_count: usize,
}

/// Taking a census.
impl Census {
    pub fn new(puzzle: &Arc<Puzzle>, level: Level, watch: Watch) -> Result<Self, Unknown> {
        Self::of_basis(&mut Basis::new(puzzle, watch)?, level, watch)
    }

    /// The census of a puzzle whose generators are already known.
    pub fn of_basis(basis: &mut Basis, level: Level, watch: Watch) -> Result<Self, Unknown> {
        let mut census = Self::of_states(&mut basis.engine, &basis.generators, level, watch)?;
        census.shapes = basis.shapes.as_ref().map(Vec::len);
        census.without_jumbling = basis.without_jumbling;
        for orbit in &mut census.orbits {
            orbit.places = places_reached(basis, &orbit.pieces);
        }
        Ok(census)
    }

    /// The orbits of the group that some states generate, as if nothing could block them.
    pub fn of_states(
        engine: &mut Engine,
        generators: &[State],
        level: Level,
        watch: Watch,
    ) -> Result<Self, Unknown> {
        let partition = Partition::new(engine, generators)?;
        let mut orbits = Vec::new();
        for (index, pieces) in partition.orbits.iter().enumerate() {
            watch.tell("finding orbits", index, partition.orbits.len())?;
            let permutations = partition.permutations_of(pieces);
            let measured = Measured::new(engine, generators, pieces, permutations);
            let id = OrbitId::new(index);
            orbits.push(Orbit::new(engine, id, pieces.clone(), measured, level)?);
        }
        tell_names_apart(engine.puzzle(), &mut orbits);
        Ok(Self {
            orbits,
            level,
            shapes: None,
            without_jumbling: false,
            generator_count: generators.len(),
        })
    }
}

/// Questions.
impl Census {
    pub fn orbit(&self, id: OrbitId) -> &Orbit {
        &self.orbits[id.index()]
    }

    pub fn of_type(&self, piece_type: PieceType) -> impl Iterator<Item = &Orbit> {
        self.orbits
            .iter()
            .filter(move |orbit| orbit.piece_type == piece_type)
    }

    /// The orbits that the level sees.
    pub fn visible(&self) -> impl Iterator<Item = &Orbit> {
        self.orbits.iter().filter(|orbit| orbit.visible)
    }

    /// How many shapes the twists reach without jumbling. A puzzle that is not bandaged has one.
    pub fn shape_count(&self) -> usize {
        self.shapes.unwrap_or(1)
    }
}

/// The pieces of each orbit, and how the generators move them.
struct Partition {
    /// For each generator, where it takes each piece of the puzzle.
    moves: Vec<Perm>,
    /// In the order of their types; each in the order that a breadth-first search meets its pieces.
    orbits: Vec<Vec<Piece>>,
    /// For each piece of the puzzle, its number within its orbit.
    numbers: Vec<usize>,
}

impl Partition {
    fn new(engine: &Engine, generators: &[State]) -> Result<Self, Unknown> {
        let puzzle = engine.puzzle();
        let mut moves = Vec::new();
        for generator in generators {
            moves.push(on_pieces(engine, generator).ok_or(Unknown::OutOfShape)?);
        }
        let connected = components(puzzle.piece_count(), |piece| {
            moves.iter().map(move |by| by.image(piece))
        });

        let mut orbits: Vec<Vec<Piece>> = Vec::new();
        let mut numbers = vec![0; puzzle.piece_count()];
        for members in connected {
            for (number, &piece) in members.iter().enumerate() {
                numbers[piece] = number;
            }
            orbits.push(members.into_iter().map(Piece::new).collect());
        }
        orbits.sort_by_key(|pieces| puzzle.type_of(pieces[0]));
        Ok(Self {
            moves,
            orbits,
            numbers,
        })
    }

    /// How each generator permutes the pieces of one orbit, by their numbers within it.
    fn permutations_of(&self, pieces: &[Piece]) -> Vec<Perm> {
        let mut permutations = Vec::new();
        for by in &self.moves {
            let images = pieces.iter().map(|piece| by.image(piece.index()));
            permutations.push(images.map(|image| self.numbers[image]).collect());
        }
        permutations
    }
}

/// Where a state puts each piece. `None` if it is out of shape.
fn on_pieces(engine: &Engine, state: &State) -> Option<Perm> {
    let places = engine.places(state)?;
    Perm::checked(places.into_iter().map(|place| Some(place.index())))
}

/// Adds its first piece to the name of each orbit that shares its type with another.
fn tell_names_apart(puzzle: &Puzzle, orbits: &mut [Orbit]) {
    for same_type in orbits.chunk_by_mut(|a, b| a.piece_type == b.piece_type) {
        if same_type.len() == 1 {
            continue;
        }
        for orbit in same_type {
            orbit.name = format!("{} {}", orbit.name, puzzle.piece_name(orbit.pieces[0]));
        }
    }
}

/// The places that the pieces of an orbit reach in any shape, their homes first.
fn places_reached(basis: &Basis, pieces: &[Piece]) -> Vec<Piece> {
    let mut places: Listed<Piece> = pieces.iter().copied().collect();
    match &basis.shapes {
        Some(shapes) => {
            for state in shapes {
                for &piece in pieces {
                    places.extend(basis.engine.place(piece, state.attitude(piece)));
                }
            }
        }
        None => places.extend(places_by_jumbling(basis.puzzle(), pieces[0])),
    }
    places.into_iter().collect()
}
