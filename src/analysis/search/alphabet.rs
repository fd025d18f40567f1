//! The moves that a search may use, as permutations of stickers, and the shortening of words in them.

use crate::analysis::shapes::effect;
use crate::notation::{Move, Vocabulary};
use crate::puzzle::{Engine, Grip, Mask, Piece, State, Step};
use rustc_hash::FxHashMap;
use std::ops::Range;

pub type Word = Vec<u16>;
/// The image of each sticker.
pub type Table = Box<[u32]>;

pub struct Letter {
    pub turn: Move,
    pub axis: (Grip, Mask),
    pub table: Table,
    pub inverse: u16,
}

pub struct Alphabet {
    pub letters: Vec<Letter>,
    /// The piece that each sticker is on. A piece with no stickers counts as one.
    pub owners: Vec<Piece>,
    /// The stickers of the wanted type, which come last.
    pub wanted: Range<usize>,
    commute: Vec<Vec<bool>>,
    by_table: FxHashMap<Table, u16>,
}

pub fn compose(a: &[u32], b: &[u32]) -> Table {
    a.iter().map(|&image| b[image as usize]).collect()
}

pub fn invert(table: &[u32]) -> Table {
    let mut inverse: Table = table.into();
    table
        .iter()
        .enumerate()
        .for_each(|(point, &image)| inverse[image as usize] = point as u32);
    inverse
}

impl Alphabet {
    /// Single layers short of the middle, over the stickers of `kind` and of the types that are not `ignored`.
    pub fn new(
        engine: &mut Engine,
        vocabulary: &Vocabulary,
        kind: usize,
        ignored: &[usize],
    ) -> Self {
        let puzzle = engine.puzzle().clone();
        let others = puzzle.pieces().filter(|&piece| {
            puzzle.type_of(piece).index() != kind
                && !ignored.contains(&puzzle.type_of(piece).index())
                && !puzzle.stickers(piece).is_empty()
        });
        let mut others: Vec<Piece> = others.collect();
        // Pieces with many grips move most, so testing them first rejects most candidates at once.
        others.sort_by_cached_key(|&piece| {
            std::cmp::Reverse(
                puzzle.type_infos()[puzzle.type_of(piece).index()]
                    .pieces
                    .len()
                    .min(8),
            )
        });
        let spread = |pieces: &[Piece]| {
            pieces
                .iter()
                .flat_map(|&piece| vec![piece; puzzle.stickers(piece).len().max(1)])
                .collect::<Vec<_>>()
        };
        let (before, wanted) = (spread(&others), spread(&puzzle.type_infos()[kind].pieces));
        let (wanted, owners) = (
            before.len()..before.len() + wanted.len(),
            [before, wanted].concat(),
        );
        let first: FxHashMap<Piece, usize> = owners
            .iter()
            .enumerate()
            .rev()
            .map(|(point, &piece)| (piece, point))
            .collect();
        let table = |engine: &mut Engine, state: &State| {
            let image = |(point, &piece): (usize, &Piece)| {
                let there = engine.place(piece, state.attitude(piece))?;
                let facet = puzzle
                    .stickers(piece)
                    .get(point - first[&piece])
                    .map(|s| puzzle.facet_image(s.facet, engine.element(state.attitude(piece))));
                Some(
                    (first[&there]
                        + puzzle
                            .stickers(there)
                            .iter()
                            .position(|s| Some(s.facet) == facet)
                            .unwrap_or(0)) as u32,
                )
            };
            owners
                .iter()
                .enumerate()
                .map(image)
                .collect::<Option<Table>>()
        };

        let (mut letters, mut by_table) = (Vec::new(), FxHashMap::default());
        for (grip, layer) in puzzle
            .axes()
            .flat_map(|grip| (0..puzzle.grip(grip).shallow).map(move |layer| (grip, layer)))
        {
            for turn in vocabulary.turns(grip) {
                let step = Step::Twist {
                    grip,
                    layers: Mask::layer(layer),
                    element: turn.steps()[0].element().clone(),
                };
                let table = effect(engine, &step).and_then(|state| table(engine, &state));
                let room = letters.len() < 2_000 && letters.len() * owners.len() < 1 << 25;
                if let Some((table, turn)) = table
                    .filter(|table| room && !by_table.contains_key(table))
                    .zip(vocabulary.spell(&step))
                {
                    by_table.insert(table.clone(), letters.len() as u16);
                    letters.push(Letter {
                        turn,
                        axis: (grip, Mask::layer(layer)),
                        table,
                        inverse: 0,
                    });
                }
            }
        }
        for index in 0..letters.len() {
            let (table, turn, axis) = (
                invert(&letters[index].table),
                letters[index].turn.inverse(),
                letters[index].axis,
            );
            letters[index].inverse = *by_table.entry(table.clone()).or_insert_with(|| {
                letters.push(Letter {
                    turn,
                    axis,
                    table,
                    inverse: index as u16,
                });
                letters.len() as u16 - 1
            });
        }
        let commutes = |a: &Letter, b: &Letter| {
            a.table
                .iter()
                .zip(&b.table)
                .all(|(&x, &y)| b.table[x as usize] == a.table[y as usize])
        };
        let commute = letters
            .iter()
            .map(|a| letters.iter().map(|b| commutes(a, b)).collect())
            .collect();
        Self {
            letters,
            owners,
            wanted,
            commute,
            by_table,
        }
    }

    /// Whether `next` after `last` says something that no shorter or earlier word does.
    pub fn may_follow(&self, last: u16, next: u16) -> bool {
        let (a, b) = (usize::from(last), usize::from(next));
        self.letters[a].axis != self.letters[b].axis && (a < b || !self.commute[a][b])
    }

    pub fn inverse(&self, word: &[u16]) -> Word {
        word.iter()
            .rev()
            .map(|&letter| self.letters[usize::from(letter)].inverse)
            .collect()
    }

    pub fn commutator(&self, a: &[u16], b: &[u16]) -> Word {
        [a, b, &self.inverse(a), &self.inverse(b)].concat()
    }

    pub fn table(&self, word: &[u16]) -> Table {
        word.iter().fold(
            (0..self.owners.len() as u32).collect(),
            |table: Table, &letter| compose(&table, &self.letters[usize::from(letter)].table),
        )
    }

    /// Appends a letter, merging it with one on the same layer that it can be moved back to.
    fn push(&self, word: &mut Word, letter: u16) {
        let (new, passes) = (&self.letters[usize::from(letter)], |old: u16| {
            self.commute[usize::from(old)][usize::from(letter)]
        });
        let meets = word
            .iter()
            .rposition(|&old| self.letters[usize::from(old)].axis == new.axis || !passes(old));
        match meets.filter(|&at| self.letters[usize::from(word[at])].axis == new.axis) {
            Some(at) if word[at] == new.inverse => _ = word.remove(at),
            Some(at) => match self.by_table.get(&compose(
                &self.letters[usize::from(word[at])].table,
                &new.table,
            )) {
                Some(&merged) => word[at] = merged,
                None => word.push(letter),
            },
            None => word.push(letter),
        }
    }

    pub fn reduced(&self, word: &[u16]) -> Word {
        word.iter().fold(Word::new(), |mut reduced, &letter| {
            self.push(&mut reduced, letter);
            reduced
        })
    }

    /// The shortest conjugate found by moving letters from the front to the back. It has the same cycle type.
    pub fn shortened(&self, word: &[u16]) -> Word {
        let (mut word, mut idle) = (self.reduced(word), 0);
        while idle < 3 && !word.is_empty() {
            let (before, letter) = (word.len(), word.remove(0));
            self.push(&mut word, letter);
            idle = if word.len() < before { 0 } else { idle + 1 };
        }
        word
    }
}
