//! The list of computed tags, each with its verdict.

use super::blocking::Blocking;
use super::classes::Classes;
use super::completeness::{PieceSource, is_complex, is_laminated, is_real, is_super};
use super::structure::{Structure, axes_fall_apart};
use crate::analysis::orbits::{Basis, Census, Orbit};
use crate::analysis::order::PermutationGroup;
use crate::analysis::symmetry::kernel_order;
use crate::analysis::unknown::{Unknown, Verdict};
use crate::puzzle::{Level, Puzzle};
use crate::watch::Watch;
use std::sync::Arc;

/// A tag, and whether the puzzle has it.
pub struct Property {
    pub path: &'static str,
    pub verdict: Verdict,
}

/// Every tag that can be computed. `level` is the one that the puzzle is played at.
pub fn properties(
    puzzle: &Arc<Puzzle>,
    level: Level,
    source: PieceSource,
    watch: Watch,
) -> Vec<Property> {
    let blocking = Blocking::of(puzzle, watch);
    let classes = Classes::of(puzzle, &blocking);
    let group = match GroupFacts::find(puzzle, level, &blocking, watch) {
        Ok(facts) => facts,
        Err(why) => GroupFacts::unknown(why, &blocking),
    };
    let tag = |path, verdict| Property { path, verdict };
    vec![
        tag("algebraic/doctrinaire", classes.doctrinaire),
        tag("algebraic/bandaged", classes.bandaged),
        tag("algebraic/pseudo/bandaged", classes.pseudo_bandaged),
        tag("algebraic/pseudo/jumbling", classes.pseudo_jumbling),
        tag("algebraic/jumbling", classes.jumbling),
        tag("algebraic/pseudo/doctrinaire", classes.pseudo_doctrinaire),
        tag("algebraic/abelian", group.structure.abelian),
        tag("algebraic/fused", group.structure.fused),
        tag("algebraic/trivial", group.structure.trivial),
        tag("algebraic/weird_orbits", group.has_weird_orbits),
        tag(
            "algebraic/orientations/non_abelian",
            group.has_non_abelian_turns,
        ),
        tag("algebraic/non_faithful_action", Ok(has_kernel(puzzle))),
        tag("completeness/super", group.is_super),
        tag("completeness/real", Ok(is_real(puzzle, level, source))),
        tag("completeness/complex", Ok(is_complex(puzzle))),
        tag("completeness/laminated", Ok(is_laminated(puzzle))),
    ]
}

/// The verdicts that need a census, which a puzzle may be too large for.
struct GroupFacts {
    structure: Structure,
    has_weird_orbits: Verdict,
    has_non_abelian_turns: Verdict,
    is_super: Verdict,
}

impl GroupFacts {
    fn find(
        puzzle: &Arc<Puzzle>,
        level: Level,
        blocking: &Blocking,
        watch: Watch,
    ) -> Result<Self, Unknown> {
        let mut basis = Basis::new(puzzle, watch)?;
        let census = Census::of_basis(&mut basis, Level::Attitudes, watch)?;
        let structure = match blocking.any {
            Ok(false) => Structure::of_doctrinaire(&mut basis.engine, watch),
            Ok(true) => Structure::of_blocked(blocking, Ok(axes_fall_apart(&mut basis, &census))),
            Err(why) => Structure::unknown(why),
        };
        let is_super = if level == Level::Attitudes {
            Ok(is_super(puzzle, &census, &census))
        } else {
            let played = Census::of_basis(&mut basis, level, watch);
            played.map(|played| is_super(puzzle, &census, &played))
        };
        Ok(Self {
            structure,
            has_weird_orbits: Ok(census.orbits.iter().any(is_weird)),
            has_non_abelian_turns: Ok(!census.orbits.iter().all(turns_commute)),
            is_super,
        })
    }

    /// What can still be said with no census.
    fn unknown(why: Unknown, blocking: &Blocking) -> Self {
        let structure = match blocking.any {
            Ok(false) => Structure::unknown(why),
            Ok(true) => Structure::of_blocked(blocking, Err(why)),
            Err(undecided) => Structure::unknown(undecided),
        };
        Self {
            structure,
            has_weird_orbits: Err(why),
            has_non_abelian_turns: Err(why),
            is_super: Err(why),
        }
    }
}

/// Whether an orbit is permuted by something less than its alternating group.
fn is_weird(orbit: &Orbit) -> bool {
    matches!(PermutationGroup::of(orbit), PermutationGroup::Other { .. })
}

fn turns_commute(orbit: &Orbit) -> bool {
    orbit.orientations.is_abelian()
}

/// Whether some element of the grip group, other than the identity, moves no grip.
fn has_kernel(puzzle: &Puzzle) -> bool {
    let group = puzzle.group();
    group.is_some_and(|group| kernel_order(puzzle, group) > 1)
}
