//! Lists of algorithms to drill: TOML, or plain lines of `name: moves`.

use super::files::{has_extension, list, stem};
use super::{Store, StoreError, file_name, read_source};
use crate::catalog::Kit;
use crate::limits::SETTINGS_BYTES;
use crate::notation::Sequence;
use crate::text::{Fault, Located, Source, check_version, plain, printable};
use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<Spanned<u32>>,
    algorithms: IndexMap<String, Spanned<String>>,
}

/// Reads a list, as TOML if its name ends so.
pub fn read_algorithms(mut source: Source, kit: &Kit) -> Result<Vec<(String, Sequence)>, Located> {
    let mut entries: Vec<(String, String, std::ops::Range<usize>)> = Vec::new();
    if has_extension(source.name.as_ref(), "toml") {
        let file: File = source.toml()?;
        check_version(file.version.as_ref(), VERSION).map_err(|fault| source.locate(fault))?;
        entries.extend(
            file.algorithms
                .into_iter()
                .map(|(name, moves)| (name, moves.get_ref().clone(), moves.span())),
        );
    } else {
        source.text = source.text.chars().map(plain).collect();
        for line in
            source.text.lines().map(str::trim).filter(|line| {
                !line.is_empty() && !line.starts_with('#') && !line.starts_with("//")
            })
        {
            let end = line.as_ptr() as usize - source.text.as_ptr() as usize + line.len();
            let parts = line.split_once(':').filter(|(name, _)| !name.contains('['));
            let (name, moves) = parts.ok_or_else(|| {
                source.locate(Fault::new(end - line.len()..end, "expected `name: moves`"))
            })?;
            entries.push((
                name.to_owned(),
                moves.split('#').next().unwrap_or(moves).to_owned(),
                end - moves.trim_start().len()..end,
            ));
        }
    }
    let read = |(name, moves, span): (String, String, _)| match kit.vocabulary().parse(&moves) {
        Ok(moves) => Ok((printable(name.trim()).into_owned(), moves)),
        Err(fault) => Err(source.locate(Fault::new(span, fault.to_string()))),
    };
    entries.into_iter().map(read).collect()
}

impl Store {
    /// The user's lists for a puzzle, which are `algorithms/ID.toml`, `algorithms/ID.txt` and the files in
    /// `algorithms/ID/`; or the puzzle's own list if there are none.
    pub fn algorithms(&self, kit: &Kit) -> Result<Vec<(String, Sequence)>, StoreError> {
        let (folder, name) = (self.config.join("algorithms"), file_name(kit.id()));
        let paths = list(&folder)
            .into_iter()
            .filter(|path| stem(path).eq_ignore_ascii_case(&name))
            .chain(list(&folder.join(&name)));
        let mut all = Vec::new();
        for path in paths.filter(|path| has_extension(path, "toml") || has_extension(path, "txt")) {
            all.extend(read_algorithms(read_source(&path, SETTINGS_BYTES)?, kit)?);
        }
        Ok(if all.is_empty() {
            kit.algorithms
                .iter()
                .map(|own| (own.name.clone(), own.moves.clone()))
                .collect()
        } else {
            all
        })
    }
}
