//! A state in words: its cycles in each type, with the turn that a piece makes on the way round.

use crate::notation::Vocabulary;
use crate::puzzle::{Attitude, Engine, Level, State};

/// For each type that is not solved, its index and its cycles, such as `(UR UF UL)` or `(URF)[x y]`. A suffix is how
/// the first piece is turned when it is back: `+` for a flip, else the attitude.
/// `None` if the state is out of shape.
pub fn describe_cycles(
    engine: &mut Engine,
    vocabulary: &Vocabulary,
    state: &State,
    level: Level,
) -> Option<Vec<(usize, Vec<String>)>> {
    let puzzle = engine.puzzle().clone();
    let state = engine.upright(state, level);
    let mut by_type = vec![Vec::new(); puzzle.types().len()];
    for cycle in engine.cycles(&state)? {
        let lap = cycle.iter().fold(Attitude::IDENTITY, |lap, &piece| {
            engine.product(lap, state.attitude(piece))
        });
        let shows = cycle.iter().any(|&piece| {
            !engine.piece_solved(piece, state.attitude(piece), Attitude::IDENTITY, level)
        });
        if !shows {
            continue;
        }
        let turned = !engine.piece_solved(cycle[0], lap, Attitude::IDENTITY, level);
        let (element, stickers) = (engine.element(lap), puzzle.stickers(cycle[0]));
        let suffix = match (stickers, element.order()) {
            _ if !turned => String::new(),
            ([_, _, ..], Some(2))
                if puzzle.types()[puzzle.type_of(cycle[0])].pieces.len() * 2
                    == puzzle.group_order().unwrap_or(0) =>
            {
                "+".to_owned()
            }
            _ => format!("[{}]", vocabulary.attitude_name(element)),
        };
        let names: Vec<String> = cycle
            .iter()
            .map(|&piece| puzzle.piece_name(piece))
            .collect();
        by_type[puzzle.type_of(cycle[0])].push(format!("({}){suffix}", names.join(" ")));
    }
    Some(
        by_type
            .into_iter()
            .enumerate()
            .filter(|(_, cycles)| !cycles.is_empty())
            .collect(),
    )
}
