//! Symmetries of a grip system that no rotation gives, and facts of the group alone.

use super::Unknown;
use crate::group::{Group, Perm, normaliser_cosets};
use crate::puzzle::{Grip, Puzzle};

fn on_grips(puzzle: &Puzzle) -> Result<Group, Unknown> {
    let group = puzzle.group().ok_or(Unknown::GripsInSpace)?;
    let grips = puzzle.grip_count();
    Ok(Group::new(
        grips,
        group
            .generators()
            .iter()
            .map(|perm| perm.restricted(0..grips))
            .collect(),
    )?)
}

/// One permutation of the grips for each co, the identity first.
pub fn cos(puzzle: &Puzzle) -> Result<Vec<Perm>, Unknown> {
    Ok(normaliser_cosets(&on_grips(puzzle)?)?)
}

/// The type of a type's mirror image. The mirror is the co that swaps opposite grips, or else the only one there is.
pub fn mirror_type(
    puzzle: &Puzzle,
    cos: &[Perm],
    kind: crate::puzzle::PieceType,
) -> Option<crate::puzzle::PieceType> {
    let kind = kind.index();
    let group = on_grips(puzzle).ok()?;
    let opposite = |grip: usize| {
        let crate::group::Transversal {
            orbit: others,
            carriers: _,
        } = group.transversal(grip, |&grip, by| by.image(grip)).ok()?;
        let fixing = group.fixing(&[grip]);
        others.into_iter().find(|&other| {
            other != grip
                && fixing
                    .generators()
                    .iter()
                    .all(|by| by.image(other) == other)
        })
    };
    let inversion =
        Perm::checked((0..group.degree()).map(opposite)).filter(|perm| !group.contains(perm));
    let mirror = inversion.or_else(|| cos.get(1).filter(|_| cos.len() == 2).cloned())?;
    Some(
        puzzle.type_of(
            puzzle
                .signatures()
                .image(puzzle.type_infos()[kind].pieces[0], &mirror)?,
        ),
    )
}

/// Whether some rotation fixes two grips that are not on one axis, so that a cell can be turned as a smaller puzzle.
pub fn rkt_possible(puzzle: &Puzzle) -> bool {
    let Ok(group) = on_grips(puzzle) else {
        return false;
    };
    puzzle.axes().map(Grip::index).any(|a| {
        let twists = group.fixing(&[a]);
        puzzle
            .axes()
            .any(|b| (2..twists.order()).contains(&twists.fixing(&[b.index()]).order()))
    })
}

/// The group of all states, reachable or not: for each type, a position's stabiliser wreath the symmetric group.
pub fn state_group(puzzle: &Puzzle) -> Option<String> {
    let group = puzzle.group()?;
    let mut factors = indexmap::IndexMap::<String, usize>::new();
    for kind in puzzle.type_infos() {
        let stabiliser = group.stabiliser(kind.pieces[0], |&piece, by| {
            puzzle.signatures().image(piece, by).unwrap_or(piece)
        });
        let name = match stabiliser.map_or_else(
            |_| format!("order {}", group.order() / kind.pieces.len()),
            |group| group.name(),
        ) {
            name if name.contains(' ') => format!("[{name}]"),
            name => name,
        };
        let factor = match (name.as_str(), kind.pieces.len()) {
            (_, 1) => name,
            ("trivial", size) => format!("S{size}"),
            (_, size) => format!("({name} wr S{size})"),
        };
        *factors.entry(factor).or_default() += 1;
    }
    let shown = factors.into_iter().map(|(factor, power)| {
        if power == 1 {
            factor
        } else {
            format!("{factor}^{power}")
        }
    });
    Some(shown.collect::<Vec<_>>().join(" × "))
}
