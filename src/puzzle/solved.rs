//! What counts as solved. At every level, a rotation of the whole puzzle changes nothing.

use super::{Attitude, Element, Engine, Piece, Puzzle, State, Sticker};
use serde::Deserialize;

/// Which states count as different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Only where each piece is.
    Positions,
    /// What can be seen. Pieces that look the same are interchangeable.
    #[default]
    Stickers,
    /// Everything: the super puzzle.
    Attitudes,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Positions, Self::Stickers, Self::Attitudes];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Positions => "positions",
            Self::Stickers => "stickers",
            Self::Attitudes => "attitudes",
        }
    }

    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| crate::text::unknown("level", name, Self::ALL.map(Self::name)))
    }
}

impl Puzzle {
    /// Whether a piece, turned from solved by `by`, shows what belongs where it lands.
    pub fn looks_solved(&self, piece: Piece, by: &Element) -> bool {
        let lands = |sticker: &Sticker| Sticker {
            facet: self.facet_image(sticker.facet, by),
            ..*sticker
        };
        let there = if self.space().is_some() {
            self.position(piece, by)
        } else {
            Some(piece)
        };
        there.is_some_and(|there| {
            self.stickers(piece)
                .iter()
                .all(|s| self.stickers(there).contains(&lands(s)))
        })
    }
}

impl Engine {
    /// Whether a piece at `attitude` is solved when the whole puzzle is held at `frame`.
    pub fn piece_solved(
        &mut self,
        piece: Piece,
        attitude: Attitude,
        frame: Attitude,
        level: Level,
    ) -> bool {
        let (puzzle, now, held) = (&self.puzzle, self.element(attitude), self.element(frame));
        match level {
            _ if attitude == frame => true,
            Level::Attitudes => false,
            Level::Positions => self.position(piece, attitude) == self.position(piece, frame),
            Level::Stickers if puzzle.space().is_some() => {
                puzzle.looks_solved(piece, &now.then(&held.inverse()))
            }
            Level::Stickers => puzzle
                .stickers(piece)
                .iter()
                .all(|s| puzzle.facet_image(s.facet, now) == puzzle.facet_image(s.facet, held)),
        }
    }

    /// The rotation of the solved puzzle that this state is, if it is one.
    pub fn solved_frame(&mut self, state: &State, level: Level) -> Option<Attitude> {
        let fits = |engine: &mut Self, frame: Attitude| {
            engine
                .puzzle
                .pieces()
                .all(|piece| engine.piece_solved(piece, state.attitude(piece), frame, level))
        };
        let first = state.attitudes.first().copied();
        if let Some(frame) = [Some(state.frame), first]
            .into_iter()
            .flatten()
            .find(|&frame| fits(self, frame))
        {
            return Some(frame);
        }
        for candidate in self.other_frames(state, level) {
            let frame = self.intern(candidate);
            if fits(self, frame) {
                return Some(frame);
            }
        }
        None
    }

    /// Rotations at which the puzzle could be solved though no core or first piece is at them.
    fn other_frames(&self, state: &State, level: Level) -> Vec<Element> {
        let puzzle = &self.puzzle;
        match (level, puzzle.group()) {
            (Level::Attitudes, _) => Vec::new(),
            (_, None) => puzzle.rotations().to_vec(),
            (Level::Positions, Some(group)) => group
                .elements()
                .into_iter()
                .flatten()
                .map(Element::Perm)
                .collect(),
            // Each colour must lie on one facet, and the colours must stand as some rotation leaves them.
            (Level::Stickers, Some(group)) => {
                let mut lies_on = vec![None; puzzle.facets().len()];
                for piece in puzzle.pieces() {
                    for sticker in puzzle.stickers(piece) {
                        let facet =
                            puzzle.facet_image(sticker.facet, self.element(state.attitude(piece)));
                        if *lies_on[sticker.facet.index()].get_or_insert(facet) != facet {
                            return Vec::new();
                        }
                    }
                }
                let point = |facet: usize| puzzle.facets()[facet].point;
                let pairs = lies_on
                    .iter()
                    .enumerate()
                    .filter_map(|(i, on)| Some((point(i), point((*on)?.index()))));
                group
                    .find(&pairs.collect::<Vec<_>>())
                    .map(|(perm, _)| Element::Perm(perm))
                    .into_iter()
                    .collect()
            }
        }
    }

    pub fn is_solved(&mut self, state: &State, level: Level) -> bool {
        self.solved_frame(state, level).is_some()
    }

    /// The way that the puzzle is being held, by which pieces count as solved. That follows the centers; where
    /// there are none, it is the attitude that most corners share.
    pub fn frame(&mut self, state: &State, level: Level) -> Attitude {
        if let Some(frame) = self.solved_frame(state, level) {
            return frame;
        }
        let puzzle = &self.puzzle;
        let firsts = || puzzle.types().iter().map(|kind| kind.pieces[0]);
        let corner = firsts().max_by_key(|&piece| puzzle.stickers(piece).len());
        let centred =
            puzzle.space().is_some() || firsts().any(|piece| puzzle.holds(piece).len() <= 1);
        let Some(corner) = corner.filter(|_| !centred) else {
            return state.frame;
        };
        let mut votes = indexmap::IndexMap::from([(state.frame, 0_usize)]);
        for &piece in &puzzle.types()[puzzle.type_of(corner)].pieces {
            *votes.entry(state.attitude(piece)).or_default() += 1;
        }
        votes
            .into_iter()
            .rev()
            .max_by_key(|vote| vote.1)
            .map_or(state.frame, |vote| vote.0)
    }
}
