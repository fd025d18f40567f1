//! The keymap format, and the built-in keymaps.

use crate::text::{Fault, Located, Source, check_version, unknown};
use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

const VERSION: u32 = 1;
const COMMON: &str = include_str!("../../keymaps/common.toml");

/// The first is the default, and has every set.
pub const BUILTIN_KEYMAPS: [(&str, &str); 3] = [
    ("cstimer", include_str!("../../keymaps/cstimer.toml")),
    ("letters", include_str!("../../keymaps/letters.toml")),
    ("rkt", include_str!("../../keymaps/rkt.toml")),
];

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected moves, a command that starts with a colon, or a list of those"
)]
pub(super) enum Choices {
    One(String),
    First(Vec<String>),
}

impl Choices {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(only) => std::slice::from_ref(only),
            Self::First(choices) => choices,
        }
    }
}

pub(super) type Table = IndexMap<String, Spanned<Choices>>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    version: Option<Spanned<u32>>,
    base: Option<Spanned<String>>,
    /// Whether keys are finger positions named as on QWERTY, rather than characters.
    pub positional: bool,
    pub keys: Table,
    /// By names in lower case, as are `puzzles`.
    pub sets: IndexMap<String, Table>,
    pub puzzles: IndexMap<String, Table>,
}

impl File {
    fn builtin(text: &str) -> Self {
        toml::from_str(text).unwrap_or_default()
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        [&self.keys]
            .into_iter()
            .chain(self.sets.values())
            .chain(self.puzzles.values())
    }
}

/// A built-in keymap, perhaps with a user's over it.
#[derive(Clone, Debug)]
pub struct Keymap {
    pub(super) common: File,
    /// The built-in keymap, and then the default for the sets that it lacks.
    pub(super) builtin: Vec<File>,
    pub(super) user: Option<(File, Source)>,
}

impl Keymap {
    /// `None` if no built-in keymap has this name.
    pub fn builtin(name: &str) -> Option<Self> {
        BUILTIN_KEYMAPS
            .iter()
            .position(|keymap| keymap.0.eq_ignore_ascii_case(name.trim()))
            .map(Self::builtin_at)
    }

    fn builtin_at(place: usize) -> Self {
        let texts = [Some(place), (place > 0).then_some(0)]
            .into_iter()
            .flatten()
            .map(|place| BUILTIN_KEYMAPS[place].1);
        Self {
            common: File::builtin(COMMON),
            builtin: texts.map(File::builtin).collect(),
            user: None,
        }
    }

    /// A user's keymap, over its `base`; else over the built-in one with its name; else over the default.
    pub fn user(name: &str, mut source: Source) -> Result<Self, Located> {
        let mut file: File = source.toml()?;
        for tables in [&mut file.sets, &mut file.puzzles] {
            for (name, table) in std::mem::take(tables) {
                tables
                    .entry(name.trim().to_lowercase())
                    .or_default()
                    .extend(table);
            }
        }
        let check = || {
            check_version(file.version.as_ref(), VERSION)?;
            for (key, choices) in file.tables().flatten() {
                key.parse::<super::Key>()
                    .map_err(|cause| Fault::at(choices, cause))?;
            }
            let Some(base) = &file.base else {
                return Ok(Self::builtin(name).unwrap_or_default());
            };
            Self::builtin(base.get_ref()).ok_or_else(|| {
                Fault::at(
                    base,
                    unknown("keymap", base.get_ref(), BUILTIN_KEYMAPS.map(|k| k.0)),
                )
            })
        };
        let base = check().map_err(|fault| source.locate(fault))?;
        Ok(Self {
            user: Some((file, source)),
            ..base
        })
    }

    /// Each of the user's bindings that `check` refuses, given the puzzle that its table is for, if only one.
    pub fn faults(&self, check: impl Fn(Option<&str>, &str) -> Result<(), String>) -> Vec<Located> {
        let Some((file, source)) = &self.user else {
            return Vec::new();
        };
        let general = [&file.keys]
            .into_iter()
            .chain(file.sets.values())
            .map(|table| (None, table));
        let tables = general.chain(
            file.puzzles
                .iter()
                .map(|(id, table)| (Some(id.as_str()), table)),
        );
        let fault = |puzzle: Option<&str>, choices: &Spanned<Choices>| {
            let checked = choices
                .get_ref()
                .all()
                .iter()
                .map(|text| check(puzzle, text.trim()));
            checked
                .reduce(Result::or)?
                .err()
                .map(|cause| source.locate(Fault::at(choices, cause)))
        };
        tables
            .flat_map(|(puzzle, table)| {
                table
                    .values()
                    .filter_map(move |choices| fault(puzzle, choices))
            })
            .collect()
    }

    /// Each of the user's sets that is neither built in nor one of `asked_for`, and so is never used.
    pub fn idle_sets(&self, asked_for: impl Fn(&str) -> bool) -> Vec<Located> {
        let Some((file, source)) = &self.user else {
            return Vec::new();
        };
        let known = || {
            self.builtin
                .iter()
                .flat_map(|file| file.sets.keys())
                .map(String::as_str)
        };
        let idle = file
            .sets
            .iter()
            .filter(|(name, _)| known().all(|known| known != *name) && !asked_for(name));
        idle.filter_map(|(name, table)| {
            Some(source.locate(Fault::at(table.first()?.1, unknown("set", name, known()))))
        })
        .collect()
    }
}

impl Default for Keymap {
    fn default() -> Self {
        Self::builtin_at(0)
    }
}
