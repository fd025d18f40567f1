//! A state in words: its cycles in each type, with the turn that a piece makes on the way round.

use crate::notation::Vocabulary;
use crate::puzzle::{Level, Position};

pub struct TypeCycles {
    pub piece_type: crate::puzzle::PieceType,
    pub cycles: Vec<String>,
}

/// For each type that is not solved, its index and its cycles, such as `(UR UF UL)` or `(URF)[x y]`. A suffix is how
/// the first piece is turned when it is back: `+` for a flip, else the attitude.
/// `None` if the state is out of shape.
pub fn describe_cycles(
    vocabulary: &Vocabulary,
    position: &Position,
    level: Level,
) -> Option<Vec<TypeCycles>> {
    let puzzle = position.puzzle();
    let state = position.upright(level);
    let identity = puzzle.identity();
    let mut by_type = vec![Vec::new(); puzzle.type_infos().len()];
    for cycle in state.cycles()? {
        let lap = cycle.iter().fold(identity.clone(), |lap, &piece| {
            lap.then(state.attitude(piece))
        });
        let shows = cycle
            .iter()
            .any(|&piece| !puzzle.is_piece_solved(piece, state.attitude(piece), &identity, level));
        if !shows {
            continue;
        }
        let turned = !puzzle.is_piece_solved(cycle[0], &lap, &identity, level);
        let (element, stickers) = (&lap, puzzle.stickers(cycle[0]));
        let suffix = match (stickers, element.order()) {
            _ if !turned => String::new(),
            ([_, _, ..], Some(2))
                if puzzle.type_infos()[puzzle.type_of(cycle[0]).index()]
                    .pieces
                    .len()
                    * 2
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
        by_type[puzzle.type_of(cycle[0]).index()].push(format!("({}){suffix}", names.join(" ")));
    }
    Some(
        by_type
            .into_iter()
            .enumerate()
            .filter(|(_, cycles)| !cycles.is_empty())
            .map(|(kind, cycles)| TypeCycles {
                piece_type: crate::puzzle::PieceType::new(kind),
                cycles,
            })
            .collect(),
    )
}
