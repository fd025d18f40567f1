//! The pieces of a laminated puzzle, which has one plain grip for each layer of each axis.

use super::combinations::add_combinations;
use super::system::System;
use crate::group::{Listed, components};
use crate::limits::Limit;
use crate::puzzle::Symbol;

/// Adds a piece for each choice of one layer on every axis. `axis_of` has the axis of each grip,
/// and every axis must have a grip.
pub fn add_pieces(system: &mut System, axis_of: &[usize]) -> Result<(), Limit> {
    // A middle layer is where the core lies, so being in it does not count as holding a grip.
    for layer in middle_layers(system, axis_of) {
        system.draft.grips[layer].shallow = 0;
    }
    let axes = layers_by_axis(axis_of);
    let radices: Vec<usize> = axes.iter().map(Vec::len).collect();
    add_combinations(&mut system.draft, &radices, |choices, row| {
        row.fill(Symbol::OFF);
        for (layers, &choice) in axes.iter().zip(choices) {
            row[layers[choice]] = Symbol::ON;
        }
    })
}

fn layers_by_axis(axis_of: &[usize]) -> Vec<Vec<usize>> {
    let mut axes: Vec<Vec<usize>> = Vec::new();
    for (layer, &axis) in axis_of.iter().enumerate() {
        if axes.len() <= axis {
            axes.resize(axis + 1, Vec::new());
        }
        axes[axis].push(layer);
    }
    axes
}

/// The middle layer of each axis that has one: a layer that the group never takes to another layer
/// of the same axis. Its orbit thus has just one layer on each axis that it reaches. If an axis has
/// several such layers, the last is taken.
fn middle_layers(system: &System, axis_of: &[usize]) -> Vec<usize> {
    let action = system.permutations().expect("a lamination has no space");
    let generators = action.group.generators();
    let orbits = components(axis_of.len(), |layer| {
        generators.iter().map(move |by| by.image(layer))
    });
    let mut middles = Vec::new();
    let mut centred_axes = Listed::default();
    for orbit in orbits.into_iter().rev() {
        let axes: Listed<usize> = orbit.iter().map(|&layer| axis_of[layer]).collect();
        if axes.len() == orbit.len() && axes.is_disjoint(&centred_axes) {
            centred_axes.extend(axes);
            middles.extend(orbit);
        }
    }
    middles
}
