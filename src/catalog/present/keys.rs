//! The keys that a definition asks for.

use crate::catalog::compile::index_of;
use crate::catalog::schema::Definition;
use crate::puzzle::{Grip, Puzzle};
use crate::text::Fault;

/// What `[keys]` says. The keymap gives it its meaning.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// The name of the keymap's set of bindings that the puzzle uses, such as `cube`.
    pub set: Option<String>,
    /// The grip that is drawn in the middle of the net, to which a key can rotate any other.
    pub middle: Option<Grip>,
    pub bind: Vec<KeyBinding>,
}

/// A key's name and what it is to do, both as they were written.
#[derive(Clone, Debug)]
pub struct KeyBinding {
    pub key: String,
    pub text: String,
}

impl Keys {
    pub(in crate::catalog) fn read(
        definition: &Definition,
        puzzle: &Puzzle,
    ) -> Result<Self, Fault> {
        let mut keys = Self::default();
        let Some(section) = &definition.keys else {
            return Ok(keys);
        };
        let section = section.get_ref();
        keys.set = section.set.clone();
        if let Some(word) = &section.middle {
            let names: Vec<&str> = puzzle.grip_names().collect();
            keys.middle = Some(Grip::new(index_of(word, &names, "grip")?));
        }
        for (key, text) in section.bind.iter().flatten() {
            keys.bind.push(KeyBinding {
                key: key.clone(),
                text: text.get_ref().clone(),
            });
        }
        Ok(keys)
    }
}
