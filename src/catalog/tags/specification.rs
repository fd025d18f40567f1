//! Reading the `tags` of a definition.
//!
//! A specification is a tag's name, with `!` before it for `false`; a table from names to values;
//! or a list of specifications. The value of a tag that has others below it may be a specification
//! of those.

use super::tree::{Kind, is_under, tree, unknown_tag};
use super::values::{TagValue, Tags};
use crate::text::{UnknownName, printable, quoted};
use toml::Value;

/// Why some TOML is no specification of tags.
#[derive(Debug, thiserror::Error)]
pub enum TagError {
    #[error("expected the name of a tag, or a table of them, not {}", quoted(&found.to_string()))]
    NotATag { found: Value },
    #[error("the tag `{path}` takes {}, not {}", kind.description(), quoted(&found.to_string()))]
    WrongKind {
        path: String,
        kind: Kind,
        found: Value,
    },
}

/// Something amiss in a specification that can still be used.
#[derive(Debug, thiserror::Error)]
pub enum TagWarning {
    #[error(transparent)]
    Unknown(UnknownName),
    #[error("the tag `{path}` is set automatically, so this value is ignored")]
    Automatic { path: String },
    #[error("expected tags are left out; give each, if only as false: `{}`", paths.join("`, `"))]
    LeftOut { paths: Vec<&'static str> },
}

/// What a definition's `tags` say.
#[derive(Default)]
pub struct Declared {
    pub tags: Tags,
    pub warnings: Vec<TagWarning>,
}

impl Declared {
    pub fn read(specification: &Value) -> Result<Self, TagError> {
        let mut declared = Self::default();
        declared.read_specification("", specification)?;
        declared.warn_of_missing_tags();
        Ok(declared)
    }

    /// What a definition without `tags` says.
    pub fn nothing() -> Self {
        let mut declared = Self::default();
        declared.warn_of_missing_tags();
        declared
    }

    fn read_specification(&mut self, parent: &str, specification: &Value) -> Result<(), TagError> {
        match specification {
            Value::String(name) => match name.trim().strip_prefix('!') {
                Some(name) => self.read_tag(&child_path(parent, name), &Value::Boolean(false))?,
                None => self.read_tag(&child_path(parent, name), &Value::Boolean(true))?,
            },
            Value::Array(items) => {
                for item in items {
                    self.read_specification(parent, item)?;
                }
            }
            Value::Table(table) => {
                for (name, value) in table {
                    self.read_tag(&child_path(parent, name), value)?;
                }
            }
            other => {
                let found = other.clone();
                return Err(TagError::NotATag { found });
            }
        }
        Ok(())
    }

    fn read_tag(&mut self, path: &str, written: &Value) -> Result<(), TagError> {
        let Some(tag) = tree().get(path) else {
            self.warnings.push(TagWarning::Unknown(unknown_tag(path)));
            return Ok(());
        };
        let is_specification = written.is_str() || written.is_array() || written.is_table();
        if tag.kind == Kind::Boolean && is_specification && has_subtags(path) {
            return self.read_specification(path, written);
        }
        let Some(value) = value_of_kind(tag.kind, written) else {
            return Err(TagError::WrongKind {
                path: path.to_owned(),
                kind: tag.kind,
                found: written.clone(),
            });
        };
        if tag.auto {
            let path = path.to_owned();
            self.warnings.push(TagWarning::Automatic { path });
        } else {
            self.tags.set(path, value);
        }
        Ok(())
    }

    fn warn_of_missing_tags(&mut self) {
        let mut paths = Vec::new();
        for (path, tag) in tree() {
            if tag.expected && !self.tags.mentions(path) {
                paths.push(path.as_str());
            }
        }
        if !paths.is_empty() {
            self.warnings.push(TagWarning::LeftOut { paths });
        }
    }
}

fn child_path(parent: &str, name: &str) -> String {
    let path = format!("{parent}/{}", name.trim().to_lowercase());
    path.trim_matches('/').to_owned()
}

fn has_subtags(path: &str) -> bool {
    tree()
        .keys()
        .any(|other| other != path && is_under(other, path))
}

/// `None` if what is written is of another kind. A tag of any kind may be `false`.
fn value_of_kind(kind: Kind, written: &Value) -> Option<TagValue> {
    if written.as_bool() == Some(false) {
        return Some(TagValue::Bool(false));
    }
    match kind {
        Kind::Boolean => written.as_bool().map(TagValue::Bool),
        Kind::Integer => written.as_integer().map(TagValue::Integer),
        Kind::String | Kind::Puzzle => text_of(written).map(TagValue::Text),
        Kind::List => list_of(written).map(TagValue::List),
    }
}

fn text_of(written: &Value) -> Option<String> {
    Some(printable(written.as_str()?).into_owned())
}

/// A string alone is a list of one.
fn list_of(written: &Value) -> Option<Vec<String>> {
    match written {
        Value::Array(items) => items.iter().map(text_of).collect(),
        single => Some(vec![text_of(single)?]),
    }
}
