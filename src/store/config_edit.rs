//! Changing one key of `config.toml`. Every other character of it stays as the user wrote it.

use super::choices::Choice;
use super::config::{COMMENTED_DEFAULT, Config};
use super::error::StoreError;
use super::files::{folder_of, lock_folder, read_optional, write_atomically};
use super::folders::Store;
use super::setting::{Assignment, Setting};
use crate::limits::SETTINGS_BYTES;
use crate::text::Source;
use std::ops::Range;
use toml::Spanned;

/// The keys at the top of a file, and their values, each with its place.
type Entries = indexmap::IndexMap<Spanned<String>, Spanned<toml::Value>>;

/// The bytes that a key and its value take.
struct Place {
    key: Range<usize>,
    value: Range<usize>,
}

impl Store {
    /// Only the result must be valid, so a wrong value can be mended in this way. Without a config,
    /// the commented default is the start.
    pub fn keep_setting(&self, assignment: &Assignment) -> Result<(), StoreError> {
        let path = self.config_path();
        let _lock = lock_folder(folder_of(&path));
        let mut source = match read_optional(&path, SETTINGS_BYTES)? {
            Some(source) => source,
            None => Source::new("", COMMENTED_DEFAULT),
        };
        let entries: Entries = source.toml()?;
        let place = place_of(assignment.setting, &entries);
        assign(&mut source.text, assignment, place);
        Config::parse(source.clone())?;
        write_atomically(&path, &source.text)
    }
}

fn place_of(setting: Setting, entries: &Entries) -> Option<Place> {
    let (key, value) = entries
        .iter()
        .find(|(key, _)| Setting::of_key(key.get_ref()) == Ok(setting))?;
    Some(Place {
        key: key.span(),
        value: value.span(),
    })
}

fn assign(text: &mut String, assignment: &Assignment, place: Option<Place>) {
    match (&assignment.value, place) {
        (Some(value), Some(place)) => text.replace_range(place.value, &value.to_string()),
        (None, Some(place)) => text.insert_str(place.key.start, "# "),
        (Some(value), None) => {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            let name = assignment.setting.name();
            let offset = offset_for_new(name, text);
            text.insert_str(offset, &format!("{name} = {value}\n"));
        }
        (None, None) => {}
    }
}

/// A new key goes under the comment that shows its default, or else after the other keys. It must
/// come before any table.
fn offset_for_new(name: &str, text: &str) -> usize {
    let mut end_of_line = 0;
    let mut end_of_keys = 0;
    for line in text.split_inclusive('\n') {
        end_of_line += line.len();
        let line = line.trim();
        if line.starts_with('[') {
            break;
        }
        match line.strip_prefix('#') {
            Some(comment) if assigns(comment, name) => return end_of_line,
            None if !line.is_empty() => end_of_keys = end_of_line,
            _ => {}
        }
    }
    end_of_keys
}

fn assigns(line: &str, name: &str) -> bool {
    let key = line.split_once('=').map(|(key, _)| key.trim());
    key == Some(name)
}
