//! The puzzle in play: its solve, its journal, its keys, and how it is being looked at.

use super::inspector::Inspector;
use super::stage::Stage;
use crate::analysis::Lens;
use crate::catalog::Kit;
use crate::keymap::{Bindings, Hand, Keymap, Layout};
use crate::notation::Sequence;
use crate::puzzle::{Level, Piece};
use crate::render::Look;
use crate::session::{Filter, Solve};
use crate::store::{Journal, Tools, fresh_id};
use indexmap::IndexMap;
use std::sync::Arc;

pub struct Game {
    pub solve: Solve,
    /// `None` for a puzzle that is only being practised on.
    pub journal: Option<Journal>,
    pub bindings: Bindings,
    pub hand: Hand,
    pub stage: Stage,
    pub inspector: Inspector,
    pub tools: Tools,
    /// With the name to show for it.
    pub filter: Option<(String, Filter)>,
    pub stage_index: Option<usize>,
    pub mapping: Option<Lens>,
    pub blindfold: bool,
    /// When inspection began, while it lasts.
    pub inspecting: Option<u64>,
    /// The piece that blocked the last move.
    pub in_the_way: Option<Piece>,
    pub last_macro: Option<String>,
    /// The name that was given when recording began, if any.
    pub recording_name: String,
}

impl Game {
    /// A solved puzzle, with no journal or macros yet.
    pub fn new(kit: &Arc<Kit>, level: Level, keymap: &Keymap, layout: Layout) -> Self {
        Self {
            bindings: Bindings::new(keymap, layout, kit),
            inspector: Inspector::default(),
            hand: Hand::default(),
            stage: Stage::default(),
            last_macro: None,
            blindfold: false,
            filter: None,
            stage_index: None,
            mapping: None,
            inspecting: None,
            in_the_way: None,
            recording_name: String::new(),
            solve: Solve::unscrambled(kit.clone(), level, fresh_id()),
            journal: None,
            tools: Tools::default(),
        }
    }

    pub fn kit(&self) -> Arc<Kit> {
        self.solve.kit().clone()
    }

    pub fn bind_macros(&mut self) {
        for (name, key) in self
            .tools
            .macros
            .iter()
            .filter_map(|(name, own)| Some((name, own.key.as_ref()?.parse().ok()?)))
        {
            self.bindings
                .bind(key, &[format!(":macro {name}")], self.solve.kit());
        }
    }

    /// The user's stages, or else the puzzle's own.
    pub fn stages(&self) -> IndexMap<String, String> {
        if self.tools.stages.is_empty() {
            self.solve
                .kit()
                .stages
                .iter()
                .map(|stage| (stage.name.clone(), stage.filter.clone()))
                .collect()
        } else {
            self.tools.stages.clone()
        }
    }

    /// Whether scrambling or resetting would end a solve that is under way.
    pub fn is_mid_solve(&mut self) -> bool {
        self.solve.move_count() > 0 && !self.solve.is_solved()
    }

    /// In blindfold mode the stickers go once the solve has begun.
    pub fn is_blind(&self) -> bool {
        self.blindfold && self.solve.is_started() && !self.solve.is_finished()
    }

    /// The state as it is to be shown.
    pub fn look(&self) -> Look {
        let (level, state) = (self.solve.level(), self.solve.position().clone());
        let mapped = self.mapping.as_ref().map(|lens| lens.show_position(&state));
        Look::new(&mapped.unwrap_or(state), level)
    }

    /// Moves as they are to be shown.
    pub fn shown(&self, moves: Sequence) -> Sequence {
        let (Some(mapping), kit) = (&self.mapping, self.solve.kit()) else {
            return moves;
        };
        mapping.show_moves(kit.vocabulary(), moves)
    }
}
