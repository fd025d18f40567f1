//! How the twists' group falls apart: into twists that commute, and into direct factors.

use super::{Verdict, moves_in, twist_sets};
use crate::analysis::decomposition::Decomposition;
use crate::analysis::shapes::{Basis, effect};
use crate::analysis::{Census, Unknown, Watch};
use crate::group::components;
use crate::puzzle::{Engine, Level, State, Step};

/// Abelian, fused and trivial, for a puzzle on which nothing is blocked.
pub fn structure(engine: &mut Engine, watch: Watch) -> [Verdict; 3] {
    let puzzle = engine.puzzle().clone();
    let moving = |set: Vec<Step>| {
        let (states, solved): (Vec<State>, _) = (
            set.iter()
                .filter_map(|twist| effect(engine, twist))
                .collect(),
            engine.solved_state(),
        );
        states
            .iter()
            .any(|state| *state != solved)
            .then(|| (moves_in(&puzzle, &set), states))
    };
    let sets: Vec<(usize, Vec<State>)> =
        twist_sets(&puzzle).into_iter().filter_map(moving).collect();
    let mut commute = |a: usize, b: usize| {
        sets[a].1.iter().all(|x| {
            sets[b]
                .1
                .iter()
                .all(|y| engine.compose(x, y) == engine.compose(y, x))
        })
    };
    // Sets that fail to commute belong together. Those already joined need no test.
    let mut joined = vec![false; sets.len()];
    let parts = components(sets.len(), |a| {
        joined[a] = true;
        let new: Vec<usize> = (0..sets.len())
            .filter(|&b| !joined[b] && !commute(a, b))
            .collect();
        new.iter().for_each(|&b| joined[b] = true);
        new
    });
    let abelian = parts.len() == sets.len() && (0..sets.len()).all(|a| commute(a, a));
    let lines = parts
        .iter()
        .all(|part| part.iter().map(|&set| sets[set].0).sum::<usize>() <= 2);
    if parts.len() < 2 {
        return [Ok(abelian), Ok(false), Ok(lines)];
    }
    let mut order = |chosen: &dyn Fn(usize) -> bool| {
        let chosen = parts
            .iter()
            .enumerate()
            .filter(|(index, _)| chosen(*index))
            .flat_map(|(_, part)| part);
        let basis = Basis {
            generators: chosen.flat_map(|&set| sets[set].1.clone()).collect(),
            ..Basis::default()
        };
        Ok::<_, Unknown>(
            Decomposition::new(&Census::of(engine, &basis, Level::Attitudes, watch)?, watch)?
                .states,
        )
    };
    let whole = order(&|_| true);
    let splits = |part: usize| {
        Ok(order(&|other| other == part)? * order(&|other| other != part)? == whole.clone()?)
    };
    let splits: Result<Vec<bool>, Unknown> = (0..parts.len()).map(splits).collect();
    [
        Ok(abelian),
        splits.clone().map(|splits| splits.contains(&true)),
        splits.map(|splits| lines && !splits.contains(&false)),
    ]
}
