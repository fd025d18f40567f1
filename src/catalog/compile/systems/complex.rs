//! `complex = true`: a piece for every set of grips.
//!
//! That needs plain grips: ones that a piece is simply on or off, with no layers to tell apart.

use super::combinations::add_combinations;
use super::regrip::{NewGrips, RegripError, regrip};
use super::system::System;
use crate::group::Perm;
use crate::limits::Limit;
use crate::puzzle::{Draft, Grip, GripInfo, Map, Symbol};

/// Makes each layer short of the middle a plain grip of its own: `1R` and `2R` on a 5x5x5. The
/// outer layers come first. A system that was not cut has plain grips already.
pub fn with_plain_grips(system: System) -> Result<System, RegripError> {
    let group = system.permutations()?.group;
    if !system.provenance.is_cut() {
        return Ok(system);
    }
    let old_grips = &system.draft.grips;
    // All the grips of a solid have the same layers.
    let depth = old_grips[0].shallow;
    let generators = group.generators().iter();
    let new = NewGrips {
        grips: grip_for_each_layer(old_grips, depth),
        generators: generators
            .map(|by| on_each_layer(by, old_grips.len(), depth))
            .collect(),
        stand_ins: (0..old_grips.len()).map(Grip::new).map(Some).collect(),
    };
    regrip(system, new, |row| Some(plain_signature(row, depth)))
}

fn grip_for_each_layer(old_grips: &[GripInfo], depth: usize) -> Vec<GripInfo> {
    let mut grips = Vec::new();
    for layer in 0..depth {
        for old in old_grips {
            let name = if depth > 1 {
                format!("{}{}", layer + 1, old.name)
            } else {
                old.name.clone()
            };
            let rank = layer * old_grips.len() + old.rank;
            grips.push(GripInfo {
                axis: old.axis,
                ..GripInfo::plain(name, rank)
            });
        }
    }
    grips
}

/// An element permutes the new grips of each layer as it does the old grips.
fn on_each_layer(by: &Perm, old_grip_count: usize, depth: usize) -> Perm {
    Perm::join(&vec![by.restricted(0..old_grip_count); depth])
}

/// A piece is on the new grip of each layer that it lay in.
fn plain_signature(old_row: &[Symbol], depth: usize) -> Vec<Symbol> {
    let mut row = Vec::with_capacity(old_row.len() * depth);
    for layer in (0..depth).map(Symbol::layer) {
        row.extend(old_row.iter().map(|&old| Symbol::plain(old == layer)));
    }
    row
}

/// Adds every combination of symbols: on each grip off, on, or on through any multiplex map.
pub fn add_every_piece(draft: &mut Draft) -> Result<(), Limit> {
    let mut symbols = vec![Symbol::OFF, Symbol::ON];
    symbols.extend((0..draft.maps.len()).map(Map::new).map(Symbol::mapped));
    let radices = vec![symbols.len(); draft.grips.len()];
    add_combinations(draft, &radices, |choices, row| {
        for (symbol, &choice) in row.iter_mut().zip(choices) {
            *symbol = symbols[choice];
        }
    })
}
