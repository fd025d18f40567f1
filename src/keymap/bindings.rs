//! A keymap resolved for one puzzle.

use super::file::{File, Table};
use super::{Key, Keymap, Layout};
use crate::catalog::Kit;
use crate::notation::Sequence;
use crate::puzzle::Grip;
use indexmap::IndexMap;

/// What the turn keys act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Grip(Grip),
    Whole,
}

#[derive(Clone, Debug)]
pub enum Action {
    Moves(Sequence),
    /// A line for the app's commands, without its colon.
    Command(String),
    Pick(Target),
    PickNext,
    /// The picked target's turn with this index.
    Turn(usize),
    /// Adds a layer to those that turn keys take, or removes it.
    Layer(usize),
    /// Changes the depth of one hand's wide moves.
    Depth {
        left: bool,
        change: isize,
    },
    /// Rotates the picked grip to the middle of the net.
    Middle,
}

#[derive(Clone, Debug)]
pub struct Bindings {
    pub layout: Layout,
    actions: IndexMap<Key, Action>,
}

/// The set that serves any grip system.
const GENERIC_SET: &str = "grips";
const LINE: &str = "line";

impl Action {
    /// The words that a binding may start with besides the app's commands.
    pub const VERBS: [&str; 5] = ["pick", "turn", "layer", "depth", "middle"];

    /// `None` if the text means nothing on this puzzle.
    fn read(text: &str, kit: &Kit) -> Option<Self> {
        let (puzzle, vocabulary) = (kit.puzzle(), kit.vocabulary());
        let Some(line) = text.trim().strip_prefix(':') else {
            return vocabulary
                .parse(text)
                .ok()
                .filter(|moves| !moves.is_empty())
                .map(Self::Moves);
        };
        let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
        let layers = puzzle
            .axes()
            .map(|axis| puzzle.grip(axis).layers)
            .max()
            .unwrap_or(0);
        let turning = || {
            puzzle
                .axes()
                .filter(|&axis| !vocabulary.turns(axis).is_empty())
        };
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["pick", "all"] => puzzle
                .rotations()
                .iter()
                .any(|by| !by.is_identity())
                .then_some(Self::Pick(Target::Whole)),
            ["pick", "next"] => (puzzle.axes().count() > 14).then_some(Self::PickNext),
            ["pick", name] => {
                let grip = name.strip_prefix('#').map_or_else(
                    || puzzle.grip_named(name),
                    |number| turning().nth(index(number)?),
                );
                grip.filter(|&grip| puzzle.grip(grip).axis)
                    .map(|grip| Self::Pick(Target::Grip(grip)))
            }
            ["turn", number] => index(number)
                .filter(|&turn| {
                    turn < 6 || turning().any(|axis| turn < vocabulary.turns(axis).len())
                })
                .map(Self::Turn),
            ["layer", number] => index(number)
                .filter(|&layer| layer < layers && layers > 2)
                .map(Self::Layer),
            ["depth", hand @ ("left" | "right"), change] => Some(Self::Depth {
                left: hand == "left",
                change: change.parse().ok()?,
            })
            .filter(|_| layers > 3),
            ["middle"] => kit.keys.middle.map(|_| Self::Middle),
            [verb, ..] if Self::VERBS.contains(&verb) => None,
            _ => Some(Self::Command(line.trim().to_owned())),
        }
    }
}

impl Bindings {
    /// Later sources win: the built-in set, the shared keys, the definition's own, and then the user's.
    pub fn new(keymap: &Keymap, layout: Layout, kit: &Kit) -> Self {
        let mut bindings = Self {
            layout,
            actions: IndexMap::new(),
        };
        let known = |set: &&str| {
            keymap
                .builtin
                .iter()
                .chain(keymap.user.iter().map(|user| &user.0))
                .any(|file| file.sets.contains_key(*set))
        };
        let set = kit.keys.set.as_deref().map(str::to_lowercase);
        let set = set.as_deref().filter(known).unwrap_or(GENERIC_SET);
        // A set that binds nothing on this puzzle, as `rkt` on a 5D cube, gives way to the next.
        for (file, set) in keymap
            .builtin
            .iter()
            .map(|file| (file, set))
            .chain(keymap.builtin.last().map(|file| (file, GENERIC_SET)))
        {
            if !bindings
                .actions
                .values()
                .any(|action| matches!(action, Action::Moves(_) | Action::Turn(_)))
            {
                bindings.add(file, file.sets.get(set), kit);
            }
        }
        bindings.add(&keymap.common, Some(&keymap.common.keys), kit);
        for (key, text) in kit
            .keys
            .bind
            .iter()
            .filter_map(|(key, text)| Some((key.parse().ok()?, text)))
        {
            bindings.bind(layout.at_place_of(key), std::slice::from_ref(text), kit);
        }
        if let Some((file, _)) = &keymap.user {
            for table in [
                Some(&file.keys),
                file.sets.get(set),
                file.puzzles.get(&kit.id().to_lowercase()),
            ] {
                bindings.add(file, table, kit);
            }
        }
        // Without the line no command could be typed, so a keymap can move its key but not take it away.
        if bindings.key_for(LINE).is_none() {
            bindings
                .actions
                .insert(':'.into(), Action::Command(LINE.to_owned()));
        }
        bindings
    }

    fn add(&mut self, file: &File, table: Option<&Table>, kit: &Kit) {
        for (key, choices) in table
            .into_iter()
            .flatten()
            .filter_map(|(key, choices)| Some((key.parse().ok()?, choices)))
        {
            self.bind(
                if file.positional {
                    self.layout.at_place_of(key)
                } else {
                    key
                },
                choices.get_ref().all(),
                kit,
            );
        }
    }

    /// Binds a key to the first choice that means something. An empty one frees the key.
    pub fn bind(&mut self, key: Key, choices: &[String], kit: &Kit) {
        if choices.iter().all(|text| text.trim().is_empty()) {
            self.actions.shift_remove(&key);
        } else if let Some(action) = choices.iter().find_map(|text| Action::read(text, kit)) {
            self.actions.insert(key, action);
        }
    }

    pub fn is_bound(&self, key: Key) -> bool {
        self.actions.contains_key(&key)
    }

    /// An unbound capital acts as its lower case, so Caps Lock changes nothing.
    pub fn action(&self, key: Key) -> Option<&Action> {
        self.actions
            .get(&key)
            .or_else(|| self.actions.get(&key.lowercase()))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, &Action)> {
        self.actions.iter().map(|(key, action)| (*key, action))
    }

    /// The first key for a command line.
    pub fn key_for(&self, line: &str) -> Option<Key> {
        self.iter()
            .find(|(_, action)| matches!(action, Action::Command(own) if own == line))
            .map(|(key, _)| key)
    }

    /// The key that picks each target.
    pub fn picks(&self) -> impl Iterator<Item = (Key, Target)> {
        self.iter().filter_map(|(key, action)| {
            if let Action::Pick(target) = action {
                Some((key, *target))
            } else {
                None
            }
        })
    }
}
