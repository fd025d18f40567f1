//! Finding the name that a user meant.

/// How much of a word is compared with names, since the cost grows with its length.
pub(super) const COMPARED_LENGTH: usize = 64;

/// A word shorter than this is part of too many names to suggest any of them.
const TELLING_LENGTH: usize = 3;

/// The place of a name among others: spelled exactly if there is one, else in any case.
pub fn position_of<'a>(
    name: &str,
    mut names: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    let exact = names.clone().position(|known| known == name);
    exact.or_else(|| names.position(|known| known.eq_ignore_ascii_case(name)))
}

/// The candidate most like `word`; earlier candidates win ties.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(COMPARED_LENGTH).collect();
    candidates
        .into_iter()
        .min_by_key(|candidate| Difference::between(&word, candidate))
}

/// How unlike a word a name is. Earlier fields matter more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Difference {
    /// The name is more than one slip away, and does not hold the word either.
    is_remote: bool,
    edits_ignoring_case: usize,
    edits: usize,
}

impl Difference {
    fn between(word: &str, name: &str) -> Self {
        let lower_word = word.to_lowercase();
        let lower_name = name.to_lowercase();
        let edits_ignoring_case = strsim::damerau_levenshtein(&lower_word, &lower_name);
        let holds_word = lower_word.len() >= TELLING_LENGTH && lower_name.contains(&lower_word);
        Self {
            is_remote: edits_ignoring_case > 1 && !holds_word,
            edits_ignoring_case,
            edits: strsim::levenshtein(word, name),
        }
    }
}
