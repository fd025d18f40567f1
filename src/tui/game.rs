//! The puzzle in play: its solve, its journal, its keys, and how it is being looked at.

use super::inspector::Inspector;
use super::stage::Stage;
use crate::analysis::{anti_state, carried_state};
use crate::catalog::Kit;
use crate::group::Perm;
use crate::keymap::{Bindings, Hand, Keymap, Layout};
use crate::notation::Sequence;
use crate::puzzle::{Element, Grip, Level, Mask, Piece, Puzzle, Step};
use crate::render::Look;
use crate::session::{Filter, Solve};
use crate::store::{Journal, Tools, fresh_id};
use indexmap::IndexMap;
use std::sync::Arc;

/// A symmetry through which the puzzle and the log are shown. Keys still turn the puzzle itself.
#[derive(Clone)]
pub enum Mapping {
    Anti,
    Co(usize, Perm),
}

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
    pub mapping: Option<Mapping>,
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
        self.solve.kit.clone()
    }

    pub fn bind_macros(&mut self) {
        for (name, key) in self
            .tools
            .macros
            .iter()
            .filter_map(|(name, own)| Some((name, own.key.as_ref()?.parse().ok()?)))
        {
            self.bindings
                .bind(key, &[format!(":macro {name}")], &self.solve.kit);
        }
    }

    /// The user's stages, or else the puzzle's own.
    pub fn stages(&self) -> &IndexMap<String, String> {
        if self.tools.stages.is_empty() {
            &self.solve.kit.stages
        } else {
            &self.tools.stages
        }
    }

    /// Whether scrambling or resetting would end a solve that is under way.
    pub fn is_mid_solve(&mut self) -> bool {
        self.solve.move_count() > 0 && !self.solve.is_solved()
    }

    /// In blindfold mode the stickers go once the solve has begun.
    pub fn is_blind(&self) -> bool {
        self.blindfold && self.solve.started && !self.solve.finished
    }

    /// The state as it is to be shown.
    pub fn look(&self) -> Look {
        let (kit, level, state) = (self.kit(), self.solve.level, self.solve.position().clone());

        let mapped = match &self.mapping {
            Some(Mapping::Anti) => anti_state(&state),
            Some(Mapping::Co(_, co)) => {
                carried_state(&state, co, |element| renamed(kit.puzzle(), element, co))
            }
            None => None,
        };
        Look::new(&mapped.unwrap_or(state), level)
    }

    /// Moves as they are to be shown.
    pub fn shown(&self, moves: Sequence) -> Sequence {
        let (Some(mapping), kit) = (&self.mapping, &self.solve.kit) else {
            return moves;
        };
        let change = |step: &Step| match (mapping, step.slab()) {
            (
                Mapping::Anti,
                Some(crate::puzzle::Slab {
                    layers: Mask::OUTER,
                    ..
                }),
            ) => {
                vec![Step::Rotation(step.element().clone()), step.inverse()]
            }
            (Mapping::Anti, Some(crate::puzzle::Slab { grip, layers }))
                if layers == Mask::layer(1) =>
            {
                vec![Step::Twist {
                    grip,
                    layers: Mask::OUTER,
                    element: step.element().clone(),
                }]
            }
            (Mapping::Anti, _) => vec![step.clone()],
            (Mapping::Co(_, co), axis) => {
                let carried = |element| match axis {
                    Some(crate::puzzle::Slab { grip, layers }) => Step::Twist {
                        grip: Grip::new(co.image(grip.index())),
                        layers,
                        element,
                    },
                    None => Step::Rotation(element),
                };
                Vec::from_iter(renamed(kit.puzzle(), step.element(), co).map(carried))
            }
        };
        kit.vocabulary().respell(&moves, change).unwrap_or(moves)
    }
}

/// The element that does to the renamed grips what this one does to the grips.
fn renamed(puzzle: &Puzzle, element: &Element, co: &Perm) -> Option<Element> {
    let perm = element.perm()?;
    let pairs: Vec<_> = (0..co.degree())
        .map(|grip| crate::group::Arrow {
            from: co.image(grip),
            to: co.image(perm.image(grip)),
        })
        .collect();
    puzzle
        .group()?
        .find(&pairs)
        .map(|found| Element::Perm(found.element))
}
