//! The names that a definition gives to grips, faces and points, and the words that refer to them.

use crate::catalog::schema::{Word, Words};
use crate::limits;
use crate::notation::check_name;
use crate::text::{At, Fault, UnknownName};
use toml::Spanned;

#[derive(Debug, thiserror::Error)]
#[error("the name `{name}` is given twice")]
struct NameTaken {
    name: String,
}

/// The place of a word in a list of names. `kind` is what they name, such as `grip`.
pub fn index_of(
    word: &Word,
    names: &[impl AsRef<str>],
    kind: &'static str,
) -> Result<usize, Fault> {
    let names = names.iter().map(AsRef::as_ref);
    let wanted = word.get_ref().trim();
    match names.clone().position(|name| name == wanted) {
        Some(index) => Ok(index),
        None => Err(UnknownName::new(kind, word.get_ref(), names)).at(word),
    }
}

/// Adds a name, unless notation cannot spell it or it is taken. Any fault is shown at `place`.
pub fn add_name<T>(names: &mut Vec<String>, name: &str, place: &Spanned<T>) -> Result<(), Fault> {
    let name = name.trim().to_owned();
    check_name(&name).at(place)?;
    if names.contains(&name) {
        return Err(Fault::at(place, NameTaken { name }));
    }
    names.push(name);
    limits::POINTS.check(names.len()).at(place)
}

/// Adds each word of a list as a name.
pub fn add_names(names: &mut Vec<String>, words: &Words) -> Result<(), Fault> {
    for word in words.get_ref() {
        add_name(names, word.get_ref(), word)?;
    }
    Ok(())
}
