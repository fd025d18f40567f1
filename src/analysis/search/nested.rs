//! The second round of a search: commutators of a first commutator and a short word.

use super::commutators::Candidates;
use super::results::Results;
use super::search_space::SearchSpace;
use super::short_words::Algorithm;
use crate::analysis::unknown::Unknown;
use crate::watch::Watch;
use std::ops::Range;

/// The most pairs of a commutator and a word that are tried.
const MOST_PAIRS: usize = 400_000_000;

/// A commutator may be this many moves longer than the best result and still be tried, since it may
/// shorten.
const SLACK: usize = 4;

/// Tries the best candidates with every short word, until the work is too long.
pub fn try_nested_commutators(
    space: &SearchSpace,
    candidates: Candidates,
    results: &mut Results,
    watch: Watch,
) -> Result<(), Unknown> {
    let pool = candidates.into_best(space, MOST_PAIRS / space.words.count().max(1));
    let longest = space.words.longest();
    let mut pairs = 0;
    // Most words have the greatest length, so the shorter ones are tried with the whole pool first.
    for lengths in [1..longest, longest..longest + 1] {
        for inner in &pool {
            watch.tell("trying nested commutators", pairs, MOST_PAIRS)?;
            let useful = useful_lengths(lengths.clone(), inner, results);
            let words = space.words.with_lengths(useful);
            pairs += words.len();
            try_each(space, inner, words, results);
            if pairs > MOST_PAIRS {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Those of some lengths at which a word's commutator with `inner` could rival the best result.
fn useful_lengths(lengths: Range<usize>, inner: &Algorithm, results: &Results) -> Range<usize> {
    let Some(best) = results.best_length() else {
        return lengths;
    };
    // A commutator has each of its two words twice.
    let both_words = (best + SLACK) / 2;
    let longest_useful = both_words.saturating_sub(inner.word.len());
    lengths.start..lengths.end.min(longest_useful + 1)
}

/// Tries the commutator of `inner` with each of some short words.
fn try_each(space: &SearchSpace, inner: &Algorithm, words: Range<usize>, results: &mut Results) {
    let points = &space.points;
    for number in space.words.sieve(&inner.perm, words, points.protected()) {
        let outer = space.words.get(number as usize);
        if points.commutator_is_three_cycle(&inner.perm, &outer.perm) {
            let word = space.alphabet.commutator(&inner.word, &outer.word);
            results.offer(&space.alphabet, word);
        }
    }
}
