//! Reading the `tags` of a definition.

use super::{Kind, TagValue, Tags, is_under, tree};
use crate::text::{printable, quoted, unknown};
use toml::Value;

#[derive(Default)]
struct Reader {
    tags: Tags,
    warnings: Vec<String>,
}

impl Tags {
    /// The tags of a specification, with warnings for those that are unknown, or expected and left out.
    pub fn read(specification: Option<&Value>) -> Result<(Self, Vec<String>), String> {
        let mut reader = Reader::default();
        specification.map_or(Ok(()), |value| reader.specification("", value))?;
        let Reader { tags, mut warnings } = reader;
        let given = |path: &str| {
            tags.claim(path).is_some() || tags.iter().any(|(own, _)| is_under(own, path))
        };
        let missing = tree()
            .iter()
            .filter(|(path, tag)| tag.expected && !given(path));
        let missing: Vec<String> = missing.map(|(path, _)| format!("`{path}`")).collect();
        warnings.extend((!missing.is_empty()).then(|| {
            format!(
                "expected tags are left out; give each, if only as false: {}",
                missing.join(", ")
            )
        }));
        Ok((tags, warnings))
    }
}

impl Reader {
    fn specification(&mut self, parent: &str, value: &Value) -> Result<(), String> {
        let path = |name: &str| {
            format!("{parent}/{}", name.trim().to_lowercase())
                .trim_matches('/')
                .to_owned()
        };
        match value {
            Value::String(text) => match text.trim().strip_prefix('!') {
                Some(name) => self.tag(&path(name), &Value::Boolean(false)),
                None => self.tag(&path(text), &Value::Boolean(true)),
            },
            Value::Array(items) => items
                .iter()
                .try_for_each(|item| self.specification(parent, item)),
            Value::Table(table) => table
                .iter()
                .try_for_each(|(name, value)| self.tag(&path(name), value)),
            other => Err(format!(
                "expected the name of a tag, or a table of them, not {}",
                quoted(&other.to_string())
            )),
        }
    }

    fn tag(&mut self, path: &str, value: &Value) -> Result<(), String> {
        let Some(tag) = tree().get(path) else {
            self.warnings
                .push(unknown("tag", path, tree().keys().map(String::as_str)));
            return Ok(());
        };
        let text = |value: &Value| value.as_str().map(|text| printable(text).into_owned());
        let has_subtags = || {
            tree()
                .keys()
                .any(|other| other != path && is_under(other, path))
        };
        let read = match (tag.kind, value) {
            (_, Value::Boolean(false)) => Some(TagValue::Bool(false)),
            (Kind::Boolean, Value::Boolean(true)) => Some(TagValue::Bool(true)),
            (Kind::Boolean, Value::String(_) | Value::Array(_) | Value::Table(_))
                if has_subtags() =>
            {
                return self.specification(path, value);
            }
            (Kind::Integer, _) => value.as_integer().map(TagValue::Integer),
            (Kind::String | Kind::Puzzle, _) => text(value).map(TagValue::Text),
            (Kind::List, Value::Array(items)) => items
                .iter()
                .map(text)
                .collect::<Option<_>>()
                .map(TagValue::List),
            (Kind::List, _) => text(value).map(|text| TagValue::List(vec![text])),
            (Kind::Boolean, _) => None,
        };
        let wanted = match tag.kind {
            Kind::Boolean => "true or false",
            Kind::Integer => "a whole number",
            Kind::String => "a string",
            Kind::List => "a string or a list of strings",
            Kind::Puzzle => "the id of a puzzle",
        };
        let read = read.ok_or_else(|| {
            format!(
                "the tag `{path}` takes {wanted}, not {}",
                quoted(&value.to_string())
            )
        })?;
        if tag.auto {
            self.warnings.push(format!(
                "the tag `{path}` is set automatically, so this value is ignored"
            ));
        } else {
            self.tags.set(path, read);
        }
        Ok(())
    }
}
