use super::moves::Base;
use super::{Move, Sequence};
use crate::limits::Limit;
use crate::puzzle::{Element, Mask, Puzzle, Step};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::sync::{Arc, OnceLock};

/// What a move name stands for.
#[derive(Clone, Debug)]
pub struct Named {
    pub steps: Vec<Step>,
    /// Whether a number before the name takes all the layers down to that one, as in `3Rw`.
    pub wide: bool,
    pub inverse_name: Option<String>,
}

/// The names of one puzzle's moves. Their order is the order of preference in spelling, and of the turn keys.
#[derive(Debug)]
pub struct Vocabulary {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) names: IndexMap<String, Named, FxBuildHasher>,
    /// The length in bytes of the longest name of a move or a grip.
    pub(super) longest: usize,
    pub(super) spellings: OnceLock<FxHashMap<Vec<Step>, Move>>,
    pub(super) attitude_names: OnceLock<FxHashMap<Element, String>>,
    pub(super) turns: Vec<OnceLock<Vec<Move>>>,
}

impl Vocabulary {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self {
            names: IndexMap::default(),
            longest: puzzle.grip_names().map(str::len).max().unwrap_or(0),
            spellings: OnceLock::new(),
            attitude_names: OnceLock::new(),
            turns: vec![OnceLock::new(); puzzle.grip_count()],
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// Names some checked steps.
    pub fn define(&mut self, name: &str, step: Step) {
        self.insert(name, vec![step], false);
    }

    fn insert(&mut self, name: &str, steps: Vec<Step>, wide: bool) {
        self.longest = self.longest.max(name.len());
        self.names.insert(
            name.to_owned(),
            Named {
                steps,
                wide,
                inverse_name: None,
            },
        );
    }

    /// Names a sequence. A name for the inverse of a name that ends in a sign, as `R--` is, becomes its spelling.
    pub fn define_as(
        &mut self,
        name: &str,
        moves: &Sequence,
        width: super::Width,
    ) -> Result<(), Limit> {
        crate::limits::STEPS.check(moves.iter().map(|next| next.steps().len()).sum())?;
        self.insert(
            name,
            moves
                .iter()
                .flat_map(|next| next.steps().iter().cloned())
                .collect(),
            width == super::Width::Wide,
        );
        if let Some(only) = moves
            .get(0)
            .filter(|only| moves.len() == 1 && only.power() == -1)
            && only.name().ends_with(['+', '-'])
        {
            for (from, to) in [(name, only.name()), (only.name(), name)] {
                self.names
                    .entry(from.to_owned())
                    .and_modify(|named| named.inverse_name = Some(to.to_owned()));
            }
        }
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(String::as_str)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn is_wide(&self, turn: &Move) -> bool {
        self.named(turn.name()).is_some_and(|named| named.wide)
    }

    pub(super) fn named(&self, name: &str) -> Option<&Named> {
        self.names.get(name)
    }

    /// The first power of each name, in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let unit = |(name, named): (&String, &Named)| {
            Move::new(
                self.base(
                    name.clone(),
                    named.steps.clone(),
                    named.inverse_name.clone(),
                ),
                1,
            )
            .ok()
        };
        self.names.iter().filter_map(unit)
    }

    pub(super) fn base(
        &self,
        name: String,
        steps: Vec<Step>,
        inverse_name: Option<String>,
    ) -> Arc<Base> {
        let digit = |c: char| c.is_ascii_digit();
        let extends = |other: &str| {
            other
                .match_indices(digit)
                .any(|(at, _)| at > 0 && name.ends_with(&other[..at]))
        };
        let guarded =
            name.ends_with(digit) || self.names().chain(self.puzzle.grip_names()).any(extends);
        Arc::new(Base {
            name,
            inverse_name,
            steps,
            guarded,
        })
    }

    /// Whether a move turns the whole puzzle and nothing else.
    pub fn is_rotation(&self, turn: &Move) -> bool {
        let whole = |crate::puzzle::Slab { grip, layers }| {
            layers == Mask::first(self.puzzle.grip(grip).layers)
        };
        turn.steps()
            .iter()
            .all(|step| step.slab().is_none_or(whole))
    }
}
