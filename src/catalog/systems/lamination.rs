//! `[lamination]` by blocks. A laminated puzzle compiles to one plain grip for each layer of each axis.

use super::{System, add_combinations, finite_action};
use crate::catalog::definition::{At, Lamination, Words, index_of, required};
use crate::group::{Listed, Perm, format_cycles, orbit};
use crate::limits::{self, Limit};
use crate::puzzle::{Draft, GripInfo};
use crate::text::Fault;
use toml::Spanned;

/// An axis, and a symbol for every grip, which is 0 off the axis.
type Layer = (usize, Vec<u8>);

/// The axis of each grip.
fn read_blocks(
    blocks: &Spanned<Vec<Words>>,
    names: &[String],
    generators: &[Perm],
) -> Result<Vec<usize>, Fault> {
    let mut axis_of = vec![None; names.len()];
    for (axis, block) in blocks.get_ref().iter().enumerate() {
        if block.get_ref().is_empty() {
            return Err(Fault::at(block, "an axis needs at least one grip"));
        }
        for word in block.get_ref() {
            if axis_of[index_of(word, names, "grip")?]
                .replace(axis)
                .is_some()
            {
                return Err(Fault::at(
                    word,
                    "these blocks are no block system: this grip is in two of them",
                ));
            }
        }
    }
    let missing = |grip: usize| {
        format!(
            "these blocks are no block system: {} is in none of them",
            names[grip]
        )
    };
    let axis_of: Vec<usize> = axis_of
        .iter()
        .enumerate()
        .map(|(grip, axis)| axis.ok_or_else(|| missing(grip)))
        .collect::<Result<_, _>>()
        .at(blocks)?;
    for (by, a, b) in generators
        .iter()
        .flat_map(|by| (0..names.len()).flat_map(move |a| (0..a).map(move |b| (by, a, b))))
    {
        if axis_of[a] == axis_of[b] && axis_of[by.image(a)] != axis_of[by.image(b)] {
            let cycles = format_cycles(by, |point| names.get(point).map(String::as_str));
            return Err(Fault::at(
                &blocks.get_ref()[axis_of[a]],
                format!("these blocks are no block system: {cycles} splits this one"),
            ));
        }
    }
    Ok(axis_of)
}

pub fn by_blocks(system: System, section: &Spanned<Lamination>) -> Result<System, Fault> {
    let blocks = required(section, &section.get_ref().blocks, "blocks")?;
    let examples = required(section, &section.get_ref().layers, "layers")?;
    let (old, generators) = (
        system.draft.grips.clone(),
        finite_action(&system.draft).at(section)?.0.generators(),
    );
    let names: Vec<String> = old.iter().map(|grip| grip.name.clone()).collect();
    let axis_of = read_blocks(blocks, &names, generators)?;
    let members = |axis: usize| {
        blocks.get_ref()[axis]
            .get_ref()
            .iter()
            .filter_map(|word| index_of(word, &names, "grip").ok())
    };
    let act = |(axis, symbols): &Layer, by: &Perm| -> Layer {
        let back = by.inverse();
        (
            axis_of[by.image(members(*axis).next().unwrap_or(0))],
            (0..names.len())
                .map(|grip| symbols[back.image(grip)])
                .collect(),
        )
    };

    // Each example is read on the first axis of each orbit whose size it has, and the group gives the rest.
    let mut layers = Listed::<Layer>::default();
    for axis in 0..blocks.get_ref().len() {
        let fitting = examples
            .get_ref()
            .iter()
            .filter(|example| example.get_ref().len() == members(axis).count());
        let new = layers.iter().all(|layer| layer.0 != axis);
        for example in fitting.filter(|_| new) {
            let mut symbols = vec![0; names.len()];
            members(axis)
                .zip(example.get_ref())
                .for_each(|(grip, &symbol)| symbols[grip] = symbol);
            layers.extend(orbit((axis, symbols), generators, act, limits::GRIPS).at(example)?);
        }
        if layers.iter().all(|layer| layer.0 != axis) {
            return Err(Fault::at(
                examples,
                format!(
                    "no layer has a symbol for each of the {} grips of an axis",
                    members(axis).count()
                ),
            ));
        }
    }
    layers.sort_by_key(|(_, symbols)| {
        let marked: Vec<(u8, usize)> = symbols
            .iter()
            .zip(0..)
            .filter(|pair| *pair.0 > 0)
            .map(|(&symbol, grip)| (symbol, grip))
            .collect();
        (marked.is_empty(), marked.len(), marked)
    });

    let grip = |(rank, (axis, symbols)): (usize, &Layer)| {
        let marked = |grip: usize| {
            if symbols[grip] == 1 {
                names[grip].clone()
            } else {
                format!("{}{}", symbols[grip], names[grip])
            }
        };
        let name = members(*axis)
            .filter(|&grip| symbols[grip] > 0)
            .map(marked)
            .collect::<Vec<_>>()
            .join("+");
        let unmarked = || match members(*axis)
            .map(|grip| names[grip].as_str())
            .collect::<Vec<_>>()[..]
        {
            [only] => format!("{only}_"),
            ref all => all.join("-"),
        };
        let name = if name.is_empty() { unmarked() } else { name };
        let axis_turns = members(*axis).any(|grip| old[grip].axis);
        GripInfo {
            pins: members(*axis).collect(),
            axis: axis_turns,
            ..GripInfo::plain(name, rank)
        }
    };
    let action = |by: &Perm| {
        layers
            .iter()
            .filter_map(|layer| layers.get_index_of(&act(layer, by)))
            .collect()
    };
    let (grips, actions) = (
        layers.iter().enumerate().map(grip).collect(),
        generators.iter().map(action).collect(),
    );
    let row = |real: &[crate::puzzle::Symbol]| {
        let symbol = |grip: usize| {
            if real[grip].index() < old[grip].shallow {
                real[grip].byte() + 1
            } else {
                0
            }
        };
        let row: Vec<crate::puzzle::Symbol> = layers
            .iter()
            .map(|(axis, symbols)| {
                crate::puzzle::Symbol::plain(members(*axis).all(|g| symbols[g] == symbol(g)))
            })
            .collect();
        (row.iter()
            .filter(|&&symbol| symbol == crate::puzzle::Symbol::ON)
            .count()
            == blocks.get_ref().len())
        .then_some(row)
    };
    let stand_in = |grip: usize| {
        layers.iter().position(|(_, symbols)| {
            symbols
                .iter()
                .zip(0..)
                .all(|(&s, g)| s == u8::from(g == grip))
        })
    };
    let mut system = system.rebuilt(grips, actions, row, stand_in).at(section)?;
    add_pieces(
        &mut system.draft,
        &layers.iter().map(|layer| layer.0).collect::<Vec<_>>(),
    )
    .at(section)?;
    Ok(system)
}

/// Adds a piece for each choice of one layer on every axis, given the axis of each layer. Where the group keeps a
/// layer in place on its axis, that one is the middle, and the core lies in it.
pub fn add_pieces(draft: &mut Draft, axis_of: &[usize]) -> Result<(), Limit> {
    let count = axis_of.iter().max().map_or(0, |last| last + 1);
    let axes: Vec<Vec<usize>> = (0..count)
        .map(|axis| (0..axis_of.len()).filter(|&g| axis_of[g] == axis).collect())
        .collect();
    let generators =
        finite_action(draft).map_or(Vec::new(), |(group, _)| group.generators().to_vec());
    let mut centred = vec![false; count];
    for layers in crate::group::components(axis_of.len(), |layer| {
        generators.iter().map(move |by| by.image(layer))
    })
    .iter()
    .rev()
    {
        let reached: Listed<usize> = layers.iter().map(|&layer| axis_of[layer]).collect();
        if reached.len() == layers.len() && !centred[reached[0]] {
            reached.iter().for_each(|&axis| centred[axis] = true);
            layers
                .iter()
                .for_each(|&layer| draft.grips[layer].shallow = 0);
        }
    }
    let fill = |choice: &[usize], row: &mut [crate::puzzle::Symbol]| {
        row.fill(crate::puzzle::Symbol::OFF);
        axes.iter()
            .zip(choice)
            .for_each(|(layers, &layer)| row[layers[layer]] = crate::puzzle::Symbol::ON);
    };
    add_combinations(
        &mut draft.signatures,
        axis_of.len(),
        &axes.iter().map(Vec::len).collect::<Vec<_>>(),
        fill,
    )
}
