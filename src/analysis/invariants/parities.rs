//! The rules on the parities of giants. Those are linear equations mod 2, which elimination finds.

use super::rules::Rules;
use super::words::{always_even, listed, the_orbit};
use crate::analysis::orbits::Orbit;
use crate::analysis::order::{Remainder, Role};
use crate::group::Perm;
use crate::puzzle::Puzzle;

/// A sum of the parities of some giants.
struct ParitySum<'a> {
    /// For each generator, whether it changes the sum.
    changes: Vec<bool>,
    /// The giants that were added, each by its first orbit.
    terms: Vec<&'a Orbit>,
}

impl<'a> ParitySum<'a> {
    /// The first generator that changes it. `None` if it is an invariant.
    fn pivot(&self) -> Option<usize> {
        self.changes.iter().position(|&changes| changes)
    }

    /// Adds to this whichever of the `rows` it takes to be unchanged at their pivots.
    fn reduce(&mut self, rows: &[Self]) {
        for row in rows {
            if row.pivot().is_some_and(|pivot| self.changes[pivot]) {
                self.add(row);
            }
        }
    }

    fn add(&mut self, other: &Self) {
        for (own, others) in self.changes.iter_mut().zip(&other.changes) {
            *own ^= others;
        }
        for &term in &other.terms {
            // A term that comes twice cancels.
            if let Some(index) = self.terms.iter().position(|own| own.id == term.id) {
                self.terms.remove(index);
            } else {
                self.terms.push(term);
            }
        }
    }
}

/// Adds a rule for each parity that the coordinates before it settle.
pub fn add_parity_rules(rules: &mut Rules, puzzle: &Puzzle, remainder: &Remainder) {
    let mut independent: Vec<ParitySum> = Vec::new();
    for coordinate in &remainder.coordinates {
        if !matches!(coordinate.role, Role::Parity) {
            continue;
        }
        let mut sum = ParitySum {
            changes: coordinate.generators.iter().map(Perm::is_odd).collect(),
            terms: Vec::new(),
        };
        sum.reduce(&independent);

        let name = the_orbit(puzzle, coordinate.orbit);
        let factor = 2_u8 / remainder.chain.index(coordinate.ranks.clone());
        if sum.pivot().is_none() {
            rules.add(factor, equation(puzzle, &name, &sum.terms));
        } else {
            // No other parities settle this one, so only an orientation sum can.
            let text =
                format!("the parity of {name} follows from the orientations of other pieces");
            rules.add(factor, text);
            sum.terms.push(coordinate.orbit);
            independent.push(sum);
        }
    }
}

/// The rule that the parity of some pieces is the sum of those of `terms`.
fn equation(puzzle: &Puzzle, name: &str, terms: &[&Orbit]) -> String {
    let others: Vec<String> = terms.iter().map(|term| the_orbit(puzzle, term)).collect();
    match &others[..] {
        [] => always_even(name),
        [other] => format!("{name} and {other} have equal parity"),
        _ => format!(
            "the parity of {name} is the sum of those of {}",
            listed(&others)
        ),
    }
}
