//! Stabiliser chains that are proved where that is quick, and otherwise all but certain.

use crate::group::{Chain, Perm};

/// Without a proof, the chance of a wrong order is at most 2 to the minus this.
pub const CERTAINTY: usize = 64;

/// Operations to spend on proving an order that is part of a count; about a third of a second.
pub const PROOF_BUDGET: u64 = 600_000_000;

/// The same for each of the many orders that only explain a count.
const QUICK_PROOF_BUDGET: u64 = PROOF_BUDGET / 200;

/// Random elements in a row that must add nothing before a proof is tried.
const PASSES_BEFORE_PROOF: usize = 8;

/// Random elements in a row that must add nothing if there is no proof. Each halves the chance of
/// an error. The test starts again whenever the chain grows, and the 16 spare passes allow for it
/// to do so 2^16 times.
const PASSES_WITHOUT_PROOF: usize = CERTAINTY + 16;

/// Fills a chain with the group of some generators, unless `stop` says so first. Tells whether it
/// was proved within a budget of operations; if not, it is right within [`CERTAINTY`].
pub fn complete(
    chain: &mut Chain,
    generators: &[Perm],
    budget: u64,
    stop: impl Fn(&Chain) -> bool,
) -> bool {
    chain.fill(generators, PASSES_BEFORE_PROOF, &stop);
    let proved = !stop(chain) && chain.verify(budget);
    if !proved {
        chain.fill(generators, PASSES_WITHOUT_PROOF, stop);
    }
    proved
}

/// The chain of a group whose order only explains a count, on a base that starts with `base`.
pub fn quick_chain(degree: usize, base: &[usize], generators: &[Perm]) -> Chain {
    let mut chain = Chain::new(degree, base);
    complete(&mut chain, generators, QUICK_PROOF_BUDGET, |_| false);
    chain
}
