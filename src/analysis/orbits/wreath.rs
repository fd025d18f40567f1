//! Splitting what a state does to an orbit into where each piece goes, and how it is turned there.
//!
//! A piece that moves is turned only by comparison with some usual way to lie in its new place. So
//! each place gets a *carrier*: one attitude that takes the orbit's first piece there. Carrying
//! that piece to a place, applying a generator and carrying it back leaves it at home, but turned.
//! By Schreier's lemma those turns generate all that it can make in place.

use crate::group::{Listed, Perm};
use crate::puzzle::{Attitude, Engine, Piece, State};

/// The number of the identity among an orbit's turns.
const NO_TURN: u32 = 0;

/// What one generator does to one orbit: an element of a wreath product.
#[derive(Clone, Debug)]
pub struct Wreath {
    /// Where the piece in each place goes.
    pub permutation: Perm,
    /// For the piece in each place, the number of the turn that it makes.
    pub turns: Vec<u32>,
}

/// What the generators do to one orbit. The turns are still attitudes, as one engine numbered them;
/// an `Orbit` makes permutations of them.
pub struct Measured {
    /// For each place, an attitude that takes the first piece there.
    pub carriers: Vec<Attitude>,
    /// The turns of the first piece in place that `actions` refer to.
    pub turns: Listed<Attitude>,
    /// One for each generator.
    pub actions: Vec<Wreath>,
}

impl Measured {
    /// `permutations` says where each generator takes each of the `pieces`.
    pub fn new(
        engine: &mut Engine,
        generators: &[State],
        pieces: &[Piece],
        permutations: Vec<Perm>,
    ) -> Self {
        let carriers = find_carriers(engine, generators, pieces, &permutations);
        let ways_home: Vec<Attitude> = carriers
            .iter()
            .map(|&carrier| engine.inverse(carrier))
            .collect();

        let mut known_turns = Listed::from_iter([Attitude::IDENTITY]);
        let mut actions = Vec::new();
        for (generator, permutation) in generators.iter().zip(permutations) {
            let mut turns = vec![NO_TURN; pieces.len()];
            for (place, &piece) in pieces.iter().enumerate() {
                let attitude = generator.attitude(piece);
                if attitude != Attitude::IDENTITY {
                    let way_home = ways_home[permutation.image(place)];
                    let turn = engine.triple_product([carriers[place], attitude, way_home]);
                    let (number, _) = known_turns.insert_full(turn);
                    turns[place] = number as u32;
                }
            }
            actions.push(Wreath { permutation, turns });
        }
        Self {
            carriers,
            turns: known_turns,
            actions,
        }
    }
}

/// The carrier of each place. This repeats the breadth-first search that numbered the places, so a
/// place is met for the first time just when its number is that of the carriers found so far.
fn find_carriers(
    engine: &mut Engine,
    generators: &[State],
    pieces: &[Piece],
    permutations: &[Perm],
) -> Vec<Attitude> {
    let mut carriers = vec![Attitude::IDENTITY];
    for (place, &piece) in pieces.iter().enumerate() {
        for (generator, permutation) in generators.iter().zip(permutations) {
            if permutation.image(place) == carriers.len() {
                carriers.push(engine.product(carriers[place], generator.attitude(piece)));
            }
        }
    }
    carriers
}
