//! The types that the others determine: no state differs from solved in that type alone.

use super::census::Census;
use super::decomposition::{Coordinate, Decomposition, Role};
use super::{Unknown, Watch};
use crate::group::{Group, Perm, Random};
use num_traits::One;

pub fn redundant(
    census: &Census,
    parts: &Decomposition,
    types: usize,
    watch: Watch,
) -> Result<Vec<usize>, Unknown> {
    let mut found = Vec::new();
    for kind in 0..types {
        watch.tell("finding redundant types", kind, types)?;
        found.extend(
            (giants_need_not(census, parts, kind) && remainder_needs_not(census, parts, kind))
                .then_some(kind),
        );
    }
    Ok(found)
}

/// Whether each giant keeps all its positions and orientations without the orbits of this type.
fn giants_need_not(census: &Census, parts: &Decomposition, kind: usize) -> bool {
    parts.giants.iter().all(|giant| {
        let (mut kept, mut start) = (Vec::new(), 0);
        for (orbit, _) in &giant.members {
            let orbit = &census.orbits[*orbit];
            let points = start..start + orbit.orientations.degree();
            start = points.end;
            kept.extend((orbit.kind != kind).then_some((points, orbit.has_look_alikes())));
        }
        let without = |turn: &Perm| {
            Perm::join(
                &kept
                    .iter()
                    .map(|part| turn.restricted(part.0.clone()))
                    .collect::<Vec<_>>(),
            )
        };
        let order = || {
            Group::new(
                kept.iter().map(|part| part.0.len()).sum(),
                giant.group().generators().iter().map(without).collect(),
            )
        };
        kept.len() == giant.members.len()
            || kept.iter().any(|part| !part.1)
                && order().is_ok_and(|group| group.order() == giant.group().order())
    })
}

/// Whether no element of the remainder shows only in this type's small orbits.
fn remainder_needs_not(census: &Census, parts: &Decomposition, kind: usize) -> bool {
    let own = |coordinate: &&Coordinate| {
        coordinate.role == Role::Small && census.orbits[coordinate.orbit].kind == kind
    };
    let (chain, all) = (&parts.chain, &parts.coordinates);
    let (Some(first), Some(last), Some(end)) =
        (all.iter().find(own), all.iter().rfind(own), all.last())
    else {
        return true;
    };
    let (ranks, later) = (
        first.ranks.start..last.ranks.end,
        last.ranks.end..end.ranks.end,
    );
    let seen = |coordinate: &Coordinate| coordinate.points.clone().take(coordinate.ranks.len());
    // An element that fixes what comes earlier is a witness if it shows here, and what it does later can be undone.
    let witness = |mut element: Perm| {
        let shows = all
            .iter()
            .filter(own)
            .flat_map(seen)
            .any(|point| element.image(point) != point);
        shows && chain.sift(&mut element, later.clone()).is_none()
    };
    let index = chain.index(ranks.clone());
    if index.is_one() {
        return true;
    }
    let mut random = Random::new(0);
    let mut commutator = || {
        chain
            .sample(ranks.start, &mut random)
            .commutator(&chain.sample(ranks.start, &mut random))
    };
    if (0..8).any(|_| witness(commutator()) || witness(commutator().commutator(&commutator()))) {
        return false;
    } else if index <= 512_u32.into() {
        return !chain.transversal(ranks).into_iter().any(witness);
    }
    let others: Vec<usize> = all
        .iter()
        .filter(|coordinate| coordinate.ranks.start >= later.start)
        .flat_map(seen)
        .collect();
    chain.rebased(ranks.start, &others).index(0..others.len())
        == chain.index(ranks.start..later.end)
}
