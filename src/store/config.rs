//! `config.toml`.

use super::files::read_optional;
use super::{Store, StoreError, write_atomically};
use crate::keymap::Layout;
use crate::limits::SETTINGS_BYTES;
use crate::render::{Paint, PaintName};
use crate::text::{Fault, Located, Source, check_version, unknown};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use std::path::PathBuf;
use toml::{Spanned, Value};

const VERSION: u32 = 1;

/// Colours from the set of Okabe and Ito, which stay distinct under the common kinds of colour blindness.
const COLOURBLIND: [(&str, &str); 9] = [
    ("red", "#d55e00"),
    ("orange", "#cc79a7"),
    ("green", "#009e73"),
    ("blue", "#0050c8"),
    ("yellow", "#f0e442"),
    ("pink", "#56b4e9"),
    ("purple", "#5f0087"),
    ("forest", "#005f4b"),
    ("lime", "#afffd7"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    #[default]
    Auto,
    True,
    Indexed,
    Sixteen,
    None,
}

impl ColourDepth {
    pub const NAMES: [&str; 5] = ["auto", "truecolor", "256", "16", "none"];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(&name.replace("colour", "color")));
        found
            .map(|index| {
                [
                    Self::Auto,
                    Self::True,
                    Self::Indexed,
                    Self::Sixteen,
                    Self::None,
                ][index]
            })
            .ok_or_else(|| unknown("colour depth", name, Self::NAMES))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    version: Option<Spanned<u32>>,
    puzzle: Option<Spanned<String>>,
    keymap: Option<Spanned<String>>,
    layout: Option<Spanned<Value>>,
    #[serde(alias = "colour")]
    color: Option<Spanned<Value>>,
    palette: Option<Spanned<Value>>,
    letters: bool,
    inspection: bool,
    tour: Option<bool>,
    palettes: IndexMap<String, IndexMap<String, Spanned<Value>>>,
}

/// The name of a puzzle or a keymap, with its place in the config.
#[derive(Clone, Debug)]
pub struct Named {
    name: String,
    place: crate::text::Location,
}

impl Named {
    /// Looks the name up. An error is placed in the config, unless it has a place in the file that was found.
    pub fn open<T>(
        &self,
        find: impl FnOnce(&str) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        find(&self.name).map_err(|error| match error {
            StoreError::Text(_) => error,
            _ => Located::new(self.place.clone(), error).into(),
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub puzzle: Option<Named>,
    pub keymap: Option<Named>,
    pub layout: Layout,
    pub color: ColourDepth,
    /// Replacements for named paints, by index.
    pub palette: Vec<(PaintName, Paint)>,
    pub letters: bool,
    pub inspection: bool,
    pub no_tour: bool,
}

/// A word or a number, as text.
fn word(value: &Spanned<Value>) -> String {
    value.get_ref().as_str().map_or_else(
        || value.get_ref().to_string(),
        |text| text.trim().to_lowercase(),
    )
}

fn variant<T: DeserializeOwned>(value: &Spanned<Value>) -> Result<T, Fault> {
    T::deserialize(word(value).into_deserializer())
        .map_err(|error: serde::de::value::Error| Fault::at(value, error))
}

impl Config {
    pub fn parse(mut source: Source) -> Result<Self, Located> {
        let file: File = source.toml()?;
        Self::checked(file, &source).map_err(|fault| source.locate(fault))
    }

    fn checked(file: File, source: &Source) -> Result<Self, Fault> {
        check_version(file.version.as_ref(), VERSION)?;
        let replacement = |name: &str, paint: &str| match name
            .parse::<Paint>()
            .map_err(|e| e.to_string())?
        {
            Paint::Named(index) => Ok((index, paint.parse::<Paint>().map_err(|e| e.to_string())?)),
            _ => Err(PaintName::unknown(name).to_string()),
        };
        let mut palettes = IndexMap::from([("default".to_owned(), Vec::new())]);
        palettes.insert(
            "colorblind".to_owned(),
            COLOURBLIND
                .iter()
                .flat_map(|(name, paint)| replacement(name, paint))
                .collect(),
        );
        for (name, table) in &file.palettes {
            let read = |(name, paint): (&String, &Spanned<Value>)| {
                replacement(name, &word(paint)).map_err(|cause| Fault::at(paint, cause))
            };
            palettes.insert(
                name.to_lowercase(),
                table.iter().map(read).collect::<Result<_, _>>()?,
            );
        }
        let chosen = |value: &Spanned<Value>| {
            let found = palettes
                .get(&word(value))
                .or_else(|| palettes.get(&word(value).replace("colour", "color").replace('-', "")));
            found.cloned().ok_or_else(|| {
                Fault::at(
                    value,
                    unknown("palette", &word(value), palettes.keys().map(String::as_str)),
                )
            })
        };
        let depth = |value: &Spanned<Value>| {
            ColourDepth::named(&word(value)).map_err(|cause| Fault::at(value, cause))
        };
        let named = |name: Spanned<String>| Named {
            place: source.location(name.span()),
            name: name.get_ref().trim().to_owned(),
        };
        Ok(Self {
            layout: file
                .layout
                .as_ref()
                .map(variant)
                .transpose()?
                .unwrap_or_default(),
            color: file
                .color
                .as_ref()
                .map(depth)
                .transpose()?
                .unwrap_or_default(),
            palette: file
                .palette
                .as_ref()
                .map(chosen)
                .transpose()?
                .unwrap_or_default(),
            puzzle: file.puzzle.map(named),
            keymap: file.keymap.map(named),
            letters: file.letters,
            inspection: file.inspection,
            no_tour: file.tour == Some(false),
        })
    }
}

impl Store {
    pub fn config_path(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn read_config(&self) -> Result<Config, StoreError> {
        Ok(read_optional(&self.config_path(), SETTINGS_BYTES)?
            .map(Config::parse)
            .transpose()?
            .unwrap_or_default())
    }

    /// Writes the commented default, unless there is a config. Tells whether it did.
    pub fn write_default_config(&self) -> Result<bool, StoreError> {
        if self.config_path().exists() {
            return Ok(false);
        }
        write_atomically(&self.config_path(), include_str!("../../data/config.toml")).map(|()| true)
    }
}
