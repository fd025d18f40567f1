//! A whole search: for a *pure* 3-cycle, which changes no other type but those that the goal
//! ignores, and failing that for any 3-cycle.

use super::commutators::try_commutators;
use super::found::{Found, Goal};
use super::nested::try_nested_commutators;
use super::results::Results;
use super::search_space::SearchSpace;
use crate::analysis::unknown::Unknown;
use crate::notation::Vocabulary;
use crate::puzzle::Position;
use crate::watch::Watch;

/// The best sequences, shortest first. `tell` hears of each pure cycle that is shorter than all
/// before it. If no pure cycle is found, the one result is the shortest that is not.
pub fn search(
    vocabulary: &Vocabulary,
    goal: &Goal,
    watch: Watch,
    tell: &mut dyn FnMut(&Found),
) -> Result<Vec<Found>, Unknown> {
    let puzzle = vocabulary.puzzle();
    if puzzle.pieces_of(goal.piece_type).len() < 3 {
        return Err(Unknown::TooFewPieces);
    }
    let solved = Position::solved(puzzle.clone());
    let any_cycle = Goal {
        piece_type: goal.piece_type,
        ignored: puzzle.types().collect(),
    };
    for sought in [goal, &any_cycle] {
        let space = SearchSpace::new(vocabulary, sought);
        // Whatever is sought, side effects are judged by the goal that was asked for.
        let mut results = Results::new(goal, &solved, tell);
        let candidates = try_commutators(&space, &mut results, watch)?;
        try_nested_commutators(&space, candidates, &mut results, watch)?;
        let best = results.into_best();
        if !best.is_empty() {
            return Ok(best);
        }
    }
    Err(Unknown::NoCycleFound)
}
