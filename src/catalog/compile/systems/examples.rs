//! `pieces.types`, where nothing else gives pieces: one of each type, and all that the group makes
//! of it.

use super::system::System;
use crate::catalog::compile::error::{CompileError, Unbuildable};
use crate::catalog::compile::names::index_of;
use crate::catalog::schema::{Definition, Words};
use crate::puzzle::{Draft, Grip, Map, Symbol};
use crate::text::{At, Fault};

#[derive(Debug, thiserror::Error)]
#[error("this piece has that grip already")]
struct GripRepeated;

/// A word for one way to hold a grip, such as `R` or `R'`.
struct HoldWord {
    word: String,
    grip: Grip,
    symbol: Symbol,
}

impl AsRef<str> for HoldWord {
    fn as_ref(&self) -> &str {
        &self.word
    }
}

/// Adds the orbit of each piece in `types`.
pub fn add_orbits(system: &mut System, definition: &Definition) -> Result<(), CompileError> {
    let Some(examples) = definition.types().filter(|types| !types.is_empty()) else {
        return Err(match &definition.pieces {
            Some(section) => Fault::at(section, Unbuildable::NoPieces).into(),
            None => Unbuildable::NoPieces.into(),
        });
    };
    let words = hold_words(&system.draft);
    for example in examples.values() {
        let row = signature_of(example, &words, system.draft.grips.len())?;
        let group = system.permutations().at(example)?.group;
        let generators = group.generators().to_vec();
        let signatures = &mut system.draft.signatures;
        signatures.add_orbit(&row, &generators).at(example)?;
    }
    Ok(())
}

/// Each grip's name, and then each name followed by the mark of a multiplex map, such as `'`.
fn hold_words(draft: &Draft) -> Vec<HoldWord> {
    let mut words = words_with_mark(draft, "", Symbol::ON);
    for (index, map) in draft.maps.iter().enumerate() {
        let symbol = Symbol::mapped(Map::new(index));
        words.extend(words_with_mark(draft, &map.mark, symbol));
    }
    words
}

fn words_with_mark(draft: &Draft, mark: &str, symbol: Symbol) -> Vec<HoldWord> {
    let mut words = Vec::new();
    for (index, grip) in draft.grips.iter().enumerate() {
        words.push(HoldWord {
            word: format!("{}{mark}", grip.name),
            grip: Grip::new(index),
            symbol,
        });
    }
    words
}

fn signature_of(
    example: &Words,
    words: &[HoldWord],
    grip_count: usize,
) -> Result<Vec<Symbol>, Fault> {
    let mut row = vec![Symbol::OFF; grip_count];
    for word in example.get_ref() {
        let hold = &words[index_of(word, words, "grip")?];
        if row[hold.grip.index()] != Symbol::OFF {
            return Err(Fault::at(word, GripRepeated));
        }
        row[hold.grip.index()] = hold.symbol;
    }
    Ok(row)
}
