//! The powers of named moves, in the order that they are preferred: the smallest first, and then as
//! the names were defined. A *unit* is the first power of a name.

use super::moves::Move;

/// The most moves of one sort that are offered: powers of a name, twists of a grip, or rotations.
pub(super) const OFFERED: usize = 48;

/// Each unit and its inverse, and then their other powers: `R R' U U' R2 U2`.
pub(super) fn powers_by_size(units: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<Move> = units.flat_map(|unit| powers(&unit)).collect();
    moves.sort_by_key(|turn| turn.power().abs());
    moves
}

/// The powers of a move that differ, the small ones first: `R R' R2`. One of infinite order has
/// only itself and its inverse.
fn powers(unit: &Move) -> Vec<Move> {
    let count = match greatest_order(unit) {
        // Every power but the identity.
        Some(order) => (order - 1).min(OFFERED),
        None => 2,
    };
    let exponents = (1..).flat_map(|size| [size, -size]).take(count);
    exponents
        .filter_map(|power| unit.with_power(power).ok())
        .collect()
}

/// The greatest order of a move's steps. `None` if one is infinite, or if it has no steps.
fn greatest_order(turn: &Move) -> Option<usize> {
    let mut greatest = None;
    for step in turn.steps() {
        let order = step.element().order()?;
        greatest = greatest.max(Some(order));
    }
    greatest
}
