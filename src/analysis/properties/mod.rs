//! The algebraic and completeness tags, computed from the puzzle.

mod blocking;
mod completeness;
mod structure;

use super::census::Census;
use super::report::permutation_group;
use super::{Unknown, Watch};
use crate::puzzle::{Engine, Grip, Level, Puzzle, Step};
use blocking::{Blocking, jumbles, separate};
use completeness::{is_complex, is_laminated, is_real, is_super};
use structure::structure;

pub type Verdict = Result<bool, Unknown>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PieceSource {
    Solid,
    Abstract,
}

pub struct Property {
    pub path: &'static str,
    pub verdict: Verdict,
}

/// Each computed tag by its path. `solid` says whether the pieces were cut from a solid, and `level` is the one
/// that the puzzle is played at.
pub fn properties(
    puzzle: &std::sync::Arc<crate::puzzle::Puzzle>,
    level: Level,
    origin: PieceSource,
    watch: Watch,
) -> Vec<Property> {
    let solid = origin == PieceSource::Solid;
    let engine = &mut Engine::new(puzzle.clone());
    let puzzle = engine.puzzle().clone();
    let census = Census::with(engine, Level::Attitudes, watch);
    let of_census =
        |test: &dyn Fn(&Census) -> bool| census.as_ref().map(test).map_err(Clone::clone);
    let blocking = Blocking::search(engine, watch);
    let doctrinaire = blocking.any.clone().map(|blocked| !blocked);
    let jumbling = doctrinaire
        .clone()
        .and_then(|free| if free { Ok(false) } else { jumbles(&puzzle) });
    let bandaged = jumbling
        .clone()
        .and_then(|jumbling| Ok(!jumbling && !doctrinaire.clone()?));
    let pseudo = |jumbles: bool| match (&blocking.told_by_centers, &jumbling) {
        (Ok(true), _) => Ok(false),
        (_, Ok(false)) if jumbles => Ok(false),
        (Ok(false), Ok(false)) => Ok(true),
        // Splitting gives no piece fewer grips, and with no one-grip pieces pseudodoctrinaire means doctrinaire.
        (Ok(false), Ok(true)) if puzzle.pieces().all(|piece| puzzle.holds(piece).len() != 1) => {
            Ok(jumbles)
        }
        (Ok(false), Ok(true)) => Err(Unknown::NoMethod),
        (Err(unknown), _) | (_, Err(unknown)) => Err(unknown.clone()),
    };
    let [abelian, fused, trivial] = match &doctrinaire {
        Ok(true) => match &census {
            Ok(_) => structure(engine, watch),
            Err(unknown) => std::array::from_fn(|_| Err(unknown.clone())),
        },
        Ok(false) => [Ok(false), separate(engine, &census), blocking.line.clone()],
        Err(unknown) => std::array::from_fn(|_| Err(unknown.clone())),
    };
    let kernel = puzzle.group().map_or(1, |group| {
        group
            .fixing(&(0..puzzle.grip_count()).collect::<Vec<_>>())
            .order()
    });
    let is_super = census.as_ref().map_err(Clone::clone).and_then(|all| {
        let played = (level != all.level)
            .then(|| Census::with(engine, level, watch))
            .transpose()?;
        Ok(is_super(&puzzle, all, played.as_ref().unwrap_or(all)))
    });
    [
        ("algebraic/doctrinaire", doctrinaire),
        ("algebraic/bandaged", bandaged),
        ("algebraic/pseudo/bandaged", pseudo(false)),
        ("algebraic/pseudo/jumbling", pseudo(true)),
        ("algebraic/jumbling", jumbling),
        ("algebraic/pseudo/doctrinaire", blocking.told_by_centers),
        ("algebraic/abelian", abelian),
        ("algebraic/fused", fused),
        ("algebraic/trivial", trivial),
        (
            "algebraic/weird_orbits",
            of_census(&|census| {
                census
                    .orbits
                    .iter()
                    .any(|orbit| !permutation_group(orbit, false).1)
            }),
        ),
        (
            "algebraic/orientations/non_abelian",
            of_census(&|census| {
                census
                    .orbits
                    .iter()
                    .any(|orbit| !orbit.orientations.is_abelian())
            }),
        ),
        ("algebraic/non_faithful_action", Ok(kernel > 1)),
        ("completeness/super", is_super),
        ("completeness/real", Ok(is_real(&puzzle, level, solid))),
        ("completeness/complex", Ok(is_complex(&puzzle))),
        (
            "completeness/laminated",
            Ok(is_complex(&puzzle) || is_laminated(&puzzle)),
        ),
    ]
    .into_iter()
    .map(|(path, verdict)| Property { path, verdict })
    .collect()
}

/// The twists of each layer of each axis.
fn twist_sets(puzzle: &Puzzle) -> Vec<Vec<Step>> {
    puzzle
        .core_twists()
        .chunk_by(|a, b| a.slab() == b.slab())
        .map(<[Step]>::to_vec)
        .collect()
}

/// How many moves a layer's twists are: one twist with its powers is two, or one if it is its own inverse.
fn moves_in(puzzle: &Puzzle, set: &[Step]) -> usize {
    let cyclic = |grip: Grip| {
        puzzle
            .twist_group(grip)
            .filter(|group| group.name() == format!("Z{}", group.order()))
            .map(|group| group.order())
    };
    let order = set[0]
        .slab()
        .and_then(|axis| cyclic(axis.grip))
        .or_else(|| (set.len() == 1).then(|| set[0].element().order().unwrap_or(3)));
    order.map_or(3, |order| order.min(3) - 1)
}
