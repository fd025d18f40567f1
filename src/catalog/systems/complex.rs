//! `complex = true`: a piece for every set of grips.

use super::{System, add_combinations, finite_action};
use crate::group::Perm;
use crate::limits::Limit;
use crate::puzzle::{Draft, GripInfo};

/// Makes each layer short of the middle a plain grip of its own: `1R` and `2R` on a 5x5x5.
pub fn plain_grips(system: System) -> Result<System, String> {
    let (group, _) = finite_action(&system.draft)?;
    if system.dimensions.is_none() {
        return Ok(system);
    }
    let old = &system.draft.grips;
    let (count, depth) = (old.len(), old[0].shallow);
    let grip = |index: usize| {
        let (layer, old) = (index / count, &old[index % count]);
        let name = if depth > 1 {
            format!("{}{}", layer + 1, old.name)
        } else {
            old.name.clone()
        };
        GripInfo {
            axis: old.axis,
            ..GripInfo::plain(name, layer * count + old.rank)
        }
    };
    let all = || 0..count * depth;
    let action = |by: &Perm| {
        all()
            .map(|index| index - index % count + by.image(index % count))
            .collect()
    };
    let (grips, actions) = (
        all().map(grip).collect(),
        group.generators().iter().map(action).collect(),
    );
    let row = |layers: &[crate::puzzle::Symbol]| {
        Some(
            all()
                .map(|index| {
                    crate::puzzle::Symbol::plain(layers[index % count].index() == index / count)
                })
                .collect(),
        )
    };
    system.rebuilt(grips, actions, row, Some)
}

/// Adds every combination of symbols: on each grip off, following, or any endomorphism.
pub fn add_every_piece(draft: &mut Draft) -> Result<(), Limit> {
    let grips = draft.grips.len();
    let fill = |digits: &[usize], row: &mut [crate::puzzle::Symbol]| {
        row.iter_mut().zip(digits).for_each(|(symbol, &digit)| {
            *symbol = crate::puzzle::Symbol::layer(if digit < 2 { 1 - digit } else { digit })
        });
    };
    add_combinations(
        &mut draft.signatures,
        grips,
        &vec![2 + draft.maps.len(); grips],
        fill,
    )
}
