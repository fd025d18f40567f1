//! What earlier keys have chosen: the picked grip, its layers, and the depth of wide moves.

use super::{Action, Bindings, Key, Target};
use crate::catalog::Kit;
use crate::notation::{Move, Sequence};
use crate::puzzle::{Grip, Mask};

#[derive(Clone, Debug)]
pub struct Hand {
    pub picked: Option<Target>,
    pub layers: Mask,
    /// For the left hand and the right.
    pub depths: [usize; 2],
}

pub enum Outcome {
    Play(Sequence),
    Command(String),
    /// The hand changed.
    Chose,
    Hint(&'static str),
    Unbound,
}

/// Moves, and the one or two keys that make them.
#[derive(Clone, Debug)]
pub struct Reach {
    pub keys: Vec<Key>,
    pub moves: Sequence,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            picked: None,
            layers: Mask::OUTER,
            depths: [2; 2],
        }
    }
}

impl Hand {
    pub fn press(&mut self, bindings: &Bindings, kit: &Kit, key: Key) -> Outcome {
        let puzzle = kit.puzzle();
        match bindings.action(key) {
            None => return Outcome::Unbound,
            Some(Action::Command(line)) => return Outcome::Command(line.clone()),
            Some(Action::Pick(target)) => self.picked = Some(*target),
            Some(Action::PickNext) => {
                let after = puzzle
                    .axes()
                    .skip_while(|&axis| Some(Target::Grip(axis)) != self.picked)
                    .skip(1);
                self.picked = after.chain(puzzle.axes()).next().map(Target::Grip);
            }
            Some(Action::Layer(layer)) => {
                self.layers = Some(self.layers.toggled(*layer))
                    .filter(|mask| !mask.is_empty())
                    .unwrap_or(Mask::OUTER);
            }
            Some(&Action::Depth { left, change }) => {
                let deepest = puzzle
                    .axes()
                    .map(|axis| puzzle.grip(axis).layers - 1)
                    .max()
                    .unwrap_or(2);
                let depth = &mut self.depths[usize::from(!left)];
                *depth = depth.saturating_add_signed(change).clamp(2, deepest.max(2));
            }
            Some(action) if self.picked.is_some() || matches!(action, Action::Moves(_)) => {
                return self
                    .moves(bindings, kit, key)
                    .map_or(Outcome::Unbound, Outcome::Play);
            }
            Some(_) => return Outcome::Hint("Pick a grip first, with the left hand"),
        }
        Outcome::Chose
    }

    pub fn picked_grip(&self) -> Option<Grip> {
        if let Some(Target::Grip(grip)) = self.picked {
            Some(grip)
        } else {
            None
        }
    }

    /// The moves that a key would make now.
    pub fn moves(&self, bindings: &Bindings, kit: &Kit, key: Key) -> Option<Sequence> {
        let vocabulary = kit.vocabulary();
        let turn = match (bindings.action(key)?, self.picked) {
            (Action::Moves(moves), _) => {
                let depth = self.depths[usize::from(!bindings.layout.is_left_hand(key))];
                let wide = |turn: &&Move| {
                    depth != 2
                        && vocabulary
                            .named(turn.name())
                            .is_some_and(|named| named.wide)
                };
                let deepened = |turn: &Move| {
                    Some(turn)
                        .filter(wide)
                        .and_then(|turn| vocabulary.parse_move(&format!("{depth}{turn}")))
                };
                return Some(
                    moves
                        .iter()
                        .map(|turn| deepened(turn).unwrap_or_else(|| turn.clone()))
                        .collect(),
                );
            }
            (Action::Turn(index), Some(Target::Whole)) => {
                vocabulary.rotations().get(*index)?.clone()
            }
            (Action::Turn(index), Some(Target::Grip(grip))) => vocabulary.parse_move(
                &vocabulary.with_layers(self.layers, vocabulary.turns(grip).get(*index)?.text()),
            )?,
            (Action::Middle, Some(Target::Grip(grip))) if Some(grip) != kit.keys.middle => {
                let brings = |turn: &Move| {
                    kit.puzzle().grip_image(grip, turn.steps()[0].element()) == kit.keys.middle
                };
                vocabulary.rotations().into_iter().find(brings)?
            }
            _ => return None,
        };
        Some([turn].into_iter().collect())
    }

    /// Everything that one key, or a pick and a turn, makes from a fresh hand.
    pub fn reach(bindings: &Bindings, kit: &Kit) -> Vec<Reach> {
        let firsts = [(None, None)].into_iter().chain(
            bindings
                .picks()
                .map(|(key, target)| (Some(key), Some(target))),
        );
        let after = |(first, picked): (Option<Key>, Option<Target>)| {
            let wanted = move |(_, action): &(Key, &Action)| {
                if first.is_some() {
                    matches!(action, Action::Turn(_))
                } else {
                    true
                }
            };
            bindings.iter().filter(wanted).filter_map(move |(key, _)| {
                let moves = Self {
                    picked,
                    ..Self::default()
                }
                .moves(bindings, kit, key)?;
                Some(Reach {
                    keys: first.into_iter().chain([key]).collect(),
                    moves,
                })
            })
        };
        firsts.flat_map(after).collect()
    }
}
