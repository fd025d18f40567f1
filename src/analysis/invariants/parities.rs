//! The rules on the parities of giants. Those are linear equations mod 2, which elimination finds.
//!
//! A *giant* is an orbit that reaches every even permutation while all else stays still. Its
//! parity is one *coordinate* of the remainder, which `order/remainder.rs` describes.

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

    /// Gaussian elimination: adds rows to this sum until no row's pivot changes it.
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
        // A parity has two values, or just one if the earlier coordinates settle it.
        let values_left = remainder.chain.index(coordinate.ranks.clone());
        let factor = 2_u8 / values_left;
        if sum.pivot().is_none() {
            rules.add(factor, equation(puzzle, &name, &sum.terms));
        } else {
            // No other parities settle this one, so only an orientation sum can. If none does, the
            // factor is 1 and the rule is dropped.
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
