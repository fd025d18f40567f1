//! Searching for short sequences that cycle three pieces of one type and nothing else.
//!
//! First come commutators of short words. Those that move few other pieces are kept, and each is tried in a
//! commutator with every short word again. The work is bounded by counts, not by time, so results repeat.

mod alphabet;

use super::{Unknown, Watch};
use crate::notation::{Sequence, Vocabulary};
use crate::puzzle::{Engine, Level, Puzzle};
use alphabet::{Alphabet, Table, Word, compose, invert};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::ops::Range;

/// Stickers in all the short words together.
const MEMORY: usize = 10_000_000;
const SHORT_WORDS: usize = 50_000;
/// Stickers to look at in all first commutators together, and pairs to try among the second.
const FIRST_WORK: usize = 500_000_000;
const SECOND_WORK: usize = 400_000_000;
const RESULTS: usize = 10;

#[derive(Clone, Debug)]
pub struct Found {
    pub moves: Sequence,
    /// The other types that it changes, with how many pieces of each. Empty for a pure cycle.
    pub also_moves: Vec<(usize, usize)>,
}

pub struct Goal {
    pub piece_type: crate::puzzle::PieceType,
    pub ignored: Vec<crate::puzzle::PieceType>,
}

impl Found {
    pub fn is_pure(&self) -> bool {
        self.also_moves.is_empty()
    }

    /// `also moves 2 corner, 4 bridge`, unless the cycle is pure.
    pub fn side_effects(&self, puzzle: &Puzzle) -> Option<String> {
        let (named, rest) = self.also_moves.split_at(self.also_moves.len().min(8));
        let mut each: Vec<String> = named
            .iter()
            .map(|&(kind, count)| format!("{count} {}", puzzle.type_infos()[kind].name))
            .collect();
        each.extend((!rest.is_empty()).then(|| {
            format!(
                "{} pieces of {} other types",
                rest.iter().map(|also| also.1).sum::<usize>(),
                rest.len()
            )
        }));
        (!each.is_empty()).then(|| format!("also moves {}", each.join(", ")))
    }
}

struct Search<'a> {
    alphabet: Alphabet,
    /// Words by increasing length, each with its table.
    words: Vec<(Word, Table)>,
    /// The same tables by sticker, so that one sticker is tested on many words in one pass through memory.
    columns: Vec<Vec<u32>>,
    best: Vec<Word>,
    found: &'a mut dyn FnMut(&Alphabet, &Word) -> bool,
}

/// The best sequences, shortest first. `tell` hears of each that is shorter than all before it. If no pure cycle
/// is found, the result is the one that disturbs least.
pub fn search(
    vocabulary: &Vocabulary,
    goal: &Goal,
    watch: Watch,
    tell: &mut dyn FnMut(&Found),
) -> Result<Vec<Found>, Unknown> {
    let puzzle = vocabulary.puzzle();
    let engine = &mut Engine::new(puzzle.clone());
    let kind = goal.piece_type.index();
    let ignored: Vec<usize> = goal.ignored.iter().map(|kind| kind.index()).collect();
    let ignored = &ignored[..];
    let solved = crate::puzzle::Position::solved(puzzle.clone());
    if puzzle.type_infos()[kind].pieces.len() < 3 {
        return Err(Unknown::TooFewPieces);
    }
    let everything: Vec<usize> = (0..puzzle.type_infos().len()).collect();
    for left_out in [ignored, &everything] {
        let (alphabet, mut results) = (
            Alphabet::new(engine, vocabulary, kind, left_out),
            Vec::<Found>::new(),
        );
        let mut found = |alphabet: &Alphabet, word: &Word| {
            let moves: Sequence = word
                .iter()
                .map(|&letter| &alphabet.letters[usize::from(letter)].turn)
                .collect();
            let Ok(state) = moves.play(&solved) else {
                return false;
            };
            let mut also = BTreeMap::<usize, usize>::new();
            for piece in puzzle.pieces().filter(|&piece| {
                puzzle.type_of(piece).index() != kind
                    && !ignored.contains(&puzzle.type_of(piece).index())
            }) {
                if !state.is_piece_solved(piece, &puzzle.identity(), Level::Stickers) {
                    *also.entry(puzzle.type_of(piece).index()).or_default() += 1;
                }
            }
            let result = Found {
                moves,
                also_moves: also.into_iter().collect(),
            };
            if result.also_moves.is_empty()
                && results.iter().all(|known| known.moves.len() > word.len())
            {
                tell(&result);
            }
            results.push(result);
            true
        };
        let words = short_words(&alphabet);
        let columns = (0..alphabet.owners.len())
            .map(|point| words.iter().map(|word| word.1[point]).collect())
            .collect();
        Search {
            words,
            columns,
            alphabet,
            best: Vec::new(),
            found: &mut found,
        }
        .run(watch)?;
        results.sort_by_key(|found| {
            (
                !found.also_moves.is_empty(),
                found.moves.len(),
                found.also_moves.iter().map(|also| also.1).sum::<usize>(),
            )
        });
        let pure = results
            .iter()
            .take_while(|found| found.also_moves.is_empty())
            .count();
        results.truncate(pure.clamp(1, RESULTS));
        if !results.is_empty() {
            return Ok(results);
        }
    }
    Err(Unknown::NoCycleFound)
}

/// Every word up to the greatest length that fits, and at least the single letters.
fn short_words(alphabet: &Alphabet) -> Vec<(Word, Table)> {
    let most = SHORT_WORDS
        .min(MEMORY / alphabet.owners.len())
        .max(alphabet.letters.len())
        + 1;
    let (mut words, mut next) = (vec![(Word::new(), alphabet.table(&[]))], 0);
    while next < words.len() && words.len() < most && words[next].0.len() < 8 {
        for (letter, new) in (0..).zip(&alphabet.letters) {
            if words[next]
                .0
                .last()
                .is_none_or(|&last| alphabet.may_follow(last, letter))
            {
                words.push((
                    [&words[next].0[..], &[letter]].concat(),
                    compose(&words[next].1, &new.table),
                ));
            }
        }
        next += 1;
    }
    words.split_off(1)
}

impl Search<'_> {
    fn run(&mut self, watch: Watch) -> Result<(), Unknown> {
        let pool = self.first_commutators(watch)?;
        let longest = self.words.last().map_or(0, |word| word.0.len());
        let mut work = 0;
        // The longest words are most of them, so they wait until the others have been tried on the whole pool.
        for lengths in [1..longest, longest..longest + 1] {
            for (word, table) in &pool {
                watch.tell("trying nested commutators", work, SECOND_WORK)?;
                let useful = self
                    .longest_useful()
                    .map_or(longest, |best| ((best + 4) / 2).saturating_sub(word.len()));
                let mut left: Vec<u32> = (self.up_to(lengths.start - 1) as u32
                    ..self.up_to(useful.min(lengths.end - 1)) as u32)
                    .collect();
                work += left.len();
                // `[A, B]` fixes a sticker when A then B and B then A agree on it. Those that A moves are likeliest not to.
                for point in
                    (0..self.alphabet.wanted.start).filter(|&point| table[point] as usize != point)
                {
                    let (own, moved) = (&self.columns[point], &self.columns[table[point] as usize]);
                    left.retain(|&b| moved[b as usize] == table[own[b as usize] as usize]);
                }
                for index in left {
                    let (other, by) = &self.words[index as usize];
                    if self.is_three_cycle(table, by) {
                        self.keep(&self.alphabet.commutator(word, other));
                    }
                }
                if work > SECOND_WORK {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// How many of the words are no longer than this.
    fn up_to(&self, length: usize) -> usize {
        self.words.partition_point(|word| word.0.len() <= length)
    }

    /// For each of some words, how many of some stickers its commutator with `y` moves.
    fn differing(&self, y: &[u32], words: Range<usize>, points: Range<usize>) -> Vec<u32> {
        let mut counts = vec![0; words.len()];
        for point in points {
            let (own, moved) = (
                &self.columns[point][words.clone()],
                &self.columns[y[point] as usize][words.clone()],
            );
            counts
                .iter_mut()
                .zip(own.iter().zip(moved))
                .for_each(|(count, (&own, &moved))| *count += u32::from(y[own as usize] != moved));
        }
        counts
    }

    /// The length of the best result, once there is one.
    fn longest_useful(&self) -> Option<usize> {
        self.best.first().map(Vec::len)
    }

    /// Whether `[a, b]` moves three wanted pieces to other places, and no other sticker.
    fn is_three_cycle(&self, a: &[u32], b: &[u32]) -> bool {
        let (owners, differs) = (&self.alphabet.owners, |&point: &usize| {
            b[a[point] as usize] != a[b[point] as usize]
        });
        let mut pieces = Vec::with_capacity(4);
        for point in (0..owners.len()).filter(differs) {
            if pieces.last() != Some(&owners[point]) {
                pieces.push(owners[point]);
            }
            let stays =
                owners[b[a[point] as usize] as usize] == owners[a[b[point] as usize] as usize];
            if stays || pieces.len() > 3 || !self.alphabet.wanted.contains(&point) {
                return false;
            }
        }
        pieces.len() == 3
    }

    fn keep(&mut self, word: &[u16]) {
        let word = self.alphabet.shortened(word);
        let place = self.best.partition_point(|known| known.len() <= word.len());
        if place < RESULTS && !self.best.contains(&word) && (self.found)(&self.alphabet, &word) {
            self.best.insert(place, word);
            self.best.truncate(RESULTS);
        }
    }

    /// Tries commutators of short words, and gives those to nest: the ones that move fewest other pieces for their length.
    fn first_commutators(&mut self, watch: Watch) -> Result<Vec<(Word, Table)>, Unknown> {
        let (points, wanted) = (self.alphabet.owners.len(), self.alphabet.wanted.clone());
        let up_to = |length: usize| self.up_to(length);
        let longest = self.words.last().map_or(0, |word| word.0.len());
        let mut sizes: Vec<(usize, usize)> = (1..=longest)
            .flat_map(|a| (1..=a).map(move |b| (a, b)))
            .collect();
        sizes.sort_by_key(|&(a, b)| (a + b, b));
        let ranges: Vec<_> = sizes
            .iter()
            .map(|&(a, b)| (up_to(a - 1)..up_to(a), up_to(b - 1)..up_to(b)))
            .collect();
        // A rotation of the puzzle gives a sequence that is just as good, so the shorter word starts on few axes.
        let leads = self.leading_letters();
        let (mut work, mut candidates) = (0, BTreeMap::<usize, Vec<(u32, usize, usize)>>::new());
        'sizes: for (long, short) in ranges {
            for b in short
                .filter(|&b| leads[usize::from(self.words[b].0[0])])
                .collect::<Vec<_>>()
            {
                watch.tell("trying commutators", work, FIRST_WORK)?;
                let [own, others] = [wanted.clone(), 0..wanted.start]
                    .map(|points| self.differing(&self.words[b].1, long.clone(), points));
                for (a, (own, others)) in long.clone().zip(own.into_iter().zip(others)) {
                    let ((first, x), (second, y)) = (&self.words[a], &self.words[b]);
                    if own > 0 {
                        candidates
                            .entry(first.len() + second.len())
                            .or_default()
                            .push((others, a, b));
                    }
                    if own > 0 && others == 0 && self.is_three_cycle(x, y) {
                        self.keep(&self.alphabet.commutator(first, second));
                    }
                }
                work += long.len() * points;
                if work > FIRST_WORK || self.best.len() == RESULTS {
                    break 'sizes;
                }
            }
        }
        let each = (SECOND_WORK / self.words.len().max(1) / candidates.len().max(1))
            .min(MEMORY / points / candidates.len().max(1));
        let (mut pool, mut seen) = (Vec::new(), FxHashSet::default());
        for (half, mut list) in candidates {
            list.sort_unstable();
            let distinct = list.into_iter().filter_map(|(_, a, b)| {
                let ((first, x), (second, y)) = (&self.words[a], &self.words[b]);
                let table = compose(&compose(x, y), &invert(&compose(y, x)));
                seen.insert(table.clone()).then(|| {
                    (
                        self.alphabet
                            .reduced(&self.alphabet.commutator(first, second)),
                        table,
                    )
                })
            });
            pool.extend(
                distinct
                    .take(each)
                    .enumerate()
                    .map(|(rank, (word, table))| ((rank / 64, half), word, table)),
            );
        }
        pool.sort_by_key(|entry| entry.0);
        Ok(pool
            .into_iter()
            .map(|(_, word, table)| (word, table))
            .collect())
    }

    /// One letter of each kind, where two are of a kind if they move as many stickers in the same layer with the same power.
    fn leading_letters(&self) -> Vec<bool> {
        let mut kinds = FxHashSet::default();
        let kind = |letter: &alphabet::Letter| {
            let moved = |table: &[u32]| {
                table
                    .iter()
                    .enumerate()
                    .filter(|(point, image)| *point != **image as usize)
                    .count()
            };
            (
                letter.axis.1,
                letter.turn.power(),
                moved(&letter.table),
                moved(&compose(&letter.table, &letter.table)),
            )
        };
        self.alphabet
            .letters
            .iter()
            .map(|letter| kinds.insert(kind(letter)))
            .collect()
    }
}
