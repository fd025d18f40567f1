//! The command that changes a setting.

use super::arguments::{Split, split, unquoted};
use super::command::Parsed;
use crate::store::{Choice, Setting};
use crate::tui::action::Action;
use crate::tui::refusal::Refusal;
use crate::tui::state::State;

/// A refusal lists no more of a setting's values than this.
const LISTED_VALUES: usize = 6;

/// The name and the value may be written as in the config, with `=` and quotes.
pub fn set(argument: &str, state: &State) -> Parsed {
    let argument = without_equals_sign(argument);
    let Split { word, rest } = split(&argument);
    let setting = Setting::of_key(word)?;
    if rest.is_empty() {
        let mut values = state.store().values_of(setting);
        values.truncate(LISTED_VALUES);
        return Err(Refusal::NoValue {
            setting: setting.name(),
            examples: values.join(", "),
        });
    }
    let change = state.store().read_change(setting, unquoted(rest))?;
    Ok(Action::Set(change))
}

fn without_equals_sign(argument: &str) -> String {
    match argument.split_once('=') {
        Some((name, value)) if split(name).rest.is_empty() => format!("{name} {value}"),
        _ => argument.to_owned(),
    }
}

/// The names of the settings, and after one of them its values.
pub fn words(earlier: &str, state: &State) -> Vec<String> {
    if earlier.is_empty() {
        return Setting::names().map(str::to_owned).collect();
    }
    match Setting::of_key(earlier) {
        Ok(setting) => state.store().values_of(setting),
        Err(_) => Vec::new(),
    }
}
