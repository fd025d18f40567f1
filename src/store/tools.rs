//! A user's macros and stages, in one file for each puzzle. It is edited in place, so comments in it are kept.

use super::files::read_optional;
use super::{Store, StoreError, file_name, write_atomically};
use crate::catalog::Kit;
use crate::keymap::Key;
use crate::limits::SETTINGS_BYTES;
use crate::session::Filter;
use crate::text::{Fault, Located, Source, check_version};
use indexmap::IndexMap;
use serde::Deserialize;
use std::path::PathBuf;
use toml::Spanned;
use toml_edit::{DocumentMut, Item, TableLike, value};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table with `moves`, and perhaps a `key`"
)]
pub struct Macro {
    pub moves: String,
    pub key: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tools {
    version: Option<Spanned<u32>>,
    pub macros: IndexMap<String, Macro>,
    /// Filters by name. If there are any, they replace the puzzle's own stages.
    pub stages: IndexMap<String, String>,
    #[serde(skip)]
    source: Option<Source>,
}

impl Tools {
    pub fn parse(source: &mut Source) -> Result<Self, Located> {
        let tools: Self = source.toml()?;
        check_version(tools.version.as_ref(), VERSION).map_err(|fault| source.locate(fault))?;
        Ok(Self {
            source: Some(source.clone()),
            ..tools
        })
    }

    /// Finds the first macro, key or stage that means nothing on the puzzle. The others still work.
    pub fn check(&self, kit: &Kit) -> Result<(), Located> {
        let Some(source) = &self.source else {
            return Ok(());
        };
        let moves = self.macros.values().map(|own| {
            (
                &own.moves,
                kit.vocabulary()
                    .parse(&own.moves)
                    .err()
                    .map(|fault| fault.to_string()),
            )
        });
        let keys = self
            .macros
            .values()
            .flat_map(|own| &own.key)
            .map(|key| (key, key.parse::<Key>().err().map(String::from)));
        let stages = self
            .stages
            .values()
            .map(|text| (text, Filter::parse(text, kit).err()));
        let place = |text: &str| {
            source
                .text
                .rfind(text)
                .map_or(0..0, |start| start..start + text.len())
        };
        moves
            .chain(keys)
            .chain(stages)
            .find_map(|(text, cause)| Some(source.locate(Fault::new(place(text), cause?))))
            .map_or(Ok(()), Err)
    }
}

impl Store {
    fn tools_path(&self, id: &str) -> PathBuf {
        self.config.join("macros").join(file_name(id) + ".toml")
    }

    pub fn read_tools(&self, id: &str) -> Result<Tools, StoreError> {
        Ok(read_optional(&self.tools_path(id), SETTINGS_BYTES)?
            .as_mut()
            .map(Tools::parse)
            .transpose()?
            .unwrap_or_default())
    }

    /// Adds, replaces or with `None` removes a macro, and gives the tools as they then are.
    pub fn set_macro(
        &self,
        id: &str,
        name: &str,
        new: Option<&Macro>,
    ) -> Result<Tools, StoreError> {
        let table = |new: &Macro| {
            let keys = [("moves", Some(&new.moves)), ("key", new.key.as_ref())];
            value(
                keys.into_iter()
                    .filter_map(|(key, text)| Some((key, text?)))
                    .collect::<toml_edit::InlineTable>(),
            )
        };
        self.edit_tools(id, "macros", |macros| set(macros, name, new.map(table)))
    }

    pub fn set_stage(
        &self,
        id: &str,
        name: &str,
        filter: Option<&str>,
    ) -> Result<Tools, StoreError> {
        self.edit_tools(id, "stages", |stages| set(stages, name, filter.map(value)))
    }

    /// The file is read afresh under a lock, so another copy's changes stay. One that cannot be read is not written over.
    fn edit_tools(
        &self,
        id: &str,
        section: &str,
        change: impl FnOnce(&mut dyn TableLike),
    ) -> Result<Tools, StoreError> {
        let path = self.tools_path(id);
        let folder = path.parent().and_then(|folder| {
            std::fs::create_dir_all(folder)
                .and_then(|()| std::fs::File::open(folder))
                .ok()
        });
        folder.iter().for_each(|folder| _ = folder.lock());
        let mut source = read_optional(&path, SETTINGS_BYTES)?
            .unwrap_or_else(|| Source::new("", format!("version = {VERSION}\n")));
        Tools::parse(&mut source)?;
        let mut document: DocumentMut = source
            .text
            .parse()
            .map_err(|error| StoreError::Other(format!("{}: {error}", source.name)))?;
        document
            .entry(section)
            .or_insert(toml_edit::table())
            .as_table_like_mut()
            .map(change);
        source.text = document.to_string();
        let tools = Tools::parse(&mut source)?;
        write_atomically(&path, &source.text).map(|()| tools)
    }
}

fn set(table: &mut dyn TableLike, name: &str, item: Option<Item>) {
    _ = match item {
        Some(item) => table.insert(name, item),
        None => table.remove(name),
    };
}
