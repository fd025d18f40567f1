//! The definition format, as it is written. `docs/puzzles.md` explains each key.

use super::Entry;
use crate::geometry::{Exact, Feature, Shape};
use crate::puzzle::Level;
use crate::text::{Fault, Located, Source, check_version, unknown};
use indexmap::IndexMap;
use serde::Deserialize;
use toml::{Spanned, Value};

const VERSION: u32 = 1;

pub type Word = Spanned<String>;
pub type Words = Spanned<Vec<Word>>;
pub type Table<T> = IndexMap<String, Spanned<T>>;
/// A whole number, a decimal, or a fraction in quotes.
pub type Number = Spanned<Value>;
pub type Vector = Spanned<Vec<Number>>;
pub type Matrix = Spanned<Vec<Vector>>;

/// Declares a section whose keys are all optional, and each inherited from the base if left out.
macro_rules! sections {
    ($($name:ident { $($(#[$attribute:meta])* $field:ident: $kind:ty,)* })*) => {$(
        #[derive(Debug, Default, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a table")]
        pub struct $name {
            $($(#[$attribute])* pub $field: Option<$kind>,)*
        }

        impl Inherit for $name {
            fn inherit(&mut self, base: Self) {
                $(self.$field = self.$field.take().or(base.$field);)*
            }
        }
    )*};
}

trait Inherit {
    fn inherit(&mut self, base: Self);
}

impl<T: Inherit> Inherit for Option<Spanned<T>> {
    fn inherit(&mut self, base: Self) {
        match (self.as_mut(), base) {
            (Some(own), Some(base)) => own.get_mut().inherit(base.into_inner()),
            (None, base) => *self = base,
            _ => {}
        }
    }
}

sections! {
    Grips {
        names: Words,
        group: Words,
        stored: Words,
        hidden: Words,
    }
    Grid {
        size: Spanned<usize>,
        dimensions: Spanned<usize>,
    }
    SolidSection {
        shape: Shape,
        turns: Feature,
        cuts: Vector,
        faces: Words,
        names: Table<Vec<Word>>,
    }
    SpaceSection {
        points: Spanned<Table<Vec<Number>>>,
        radius: Number,
        cap: Number,
        solid: Shape,
        symmetry: Vec<Spanned<MapSection>>,
        twists: Table<MapSection>,
    }
    Lamination {
        blocks: Spanned<Vec<Words>>,
        layers: Spanned<Vec<Spanned<Vec<u8>>>>,
        matrices: Vec<Matrix>,
        axes: Spanned<Vec<Spanned<Subspace>>>,
    }
    Pieces {
        types: Table<Vec<Word>>,
        complex: Spanned<bool>,
        bandage: Vec<Spanned<Vec<Words>>>,
    }
    KeysSection {
        set: String,
        middle: Word,
        bind: Table<String>,
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a matrix")]
pub struct MapSection {
    pub grip: Option<Word>,
    pub matrix: Matrix,
    pub shift: Option<Vector>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a basis and layers")]
pub struct Subspace {
    pub basis: Vec<Vector>,
    pub layers: Table<Vec<Number>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a title and a pattern")]
pub struct ViewSection {
    pub title: String,
    pub pattern: Word,
    pub map: Option<Word>,
    #[serde(default)]
    pub help: String,
}

#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected notation, { wide = \"R\" } or { grip = \"R\", cycles = \"(F U B D)\" }"
)]
pub enum MoveDefinition {
    Notation(String),
    Wide {
        wide: String,
    },
    Cycles {
        grip: Option<String>,
        cycles: String,
    },
}

impl MoveDefinition {
    fn counts_layers(&self) -> bool {
        match self {
            Self::Notation(text) => text
                .trim_start_matches('{')
                .starts_with(|c: char| c.is_ascii_digit()),
            Self::Wide { .. } => true,
            Self::Cycles { .. } => false,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a power such as -1, or a table from twists to twists in cycles"
)]
pub enum MapDefinition {
    Power(i64),
    Images(IndexMap<String, String>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub version: Option<Spanned<u32>>,
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub base: Option<Word>,
    pub level: Option<Level>,
    pub tags: Option<Spanned<Value>>,
    pub legend: Option<String>,
    pub grips: Option<Spanned<Grips>>,
    pub grid: Option<Spanned<Grid>>,
    pub solid: Option<Spanned<SolidSection>>,
    pub space: Option<Spanned<SpaceSection>>,
    pub lamination: Option<Spanned<Lamination>>,
    pub multiplex: Option<Table<MapDefinition>>,
    pub pieces: Option<Spanned<Pieces>>,
    pub moves: Option<Table<MoveDefinition>>,
    #[serde(skip)]
    pub inherits_moves: bool,
    pub keys: Option<Spanned<KeysSection>>,
    #[serde(alias = "colours")]
    pub colors: Option<Table<String>>,
    pub views: Option<Vec<ViewSection>>,
    #[serde(default)]
    pub stages: IndexMap<String, String>,
    #[serde(default)]
    pub algorithms: Table<String>,
}

/// The texts that a definition was read from. Spans run on from one to the next.
pub struct Sources(Vec<Source>);

impl Sources {
    pub fn locate(&self, mut fault: Fault) -> Located {
        for source in &self.0[..self.0.len() - 1] {
            let size = source.text.len() + 1;
            if fault.span.start < size {
                return source.locate(fault);
            }
            fault.span = fault.span.start - size..fault.span.end - size;
        }
        self.0[self.0.len() - 1].locate(fault)
    }
}

impl Definition {
    /// Reads a definition without its base.
    pub fn read_own(entry: &Entry) -> Result<(Self, Sources), Located> {
        let mut source = entry.source.clone();
        // A later version may have keys that this one refuses, so the version is read alone first.
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<Spanned<u32>>,
        }
        let read = source.toml::<Self>();
        let version = read.as_ref().map_or_else(
            |_| source.toml::<Versioned>().ok()?.version,
            |own| own.version.clone(),
        );
        check_version(version.as_ref(), VERSION).map_err(|fault| source.locate(fault))?;
        Ok((read?, Sources(vec![source])))
    }

    /// Reads a definition, and takes what it leaves out from its base, which is a built-in puzzle.
    pub fn read(entry: &Entry) -> Result<(Self, Sources), Located> {
        let (mut own, mut sources) = Self::read_own(entry)?;
        while let Some(name) = own.base.take() {
            let id = name.get_ref();
            let generated =
                super::generators::generate(id).filter(|_| entry.id == *id || id.contains('^'));
            let found = generated.map_or_else(|| super::builtin(id), |found| Ok(found?));
            let mut source = found
                .map_err(|cause| sources.locate(Fault::at(&name, cause)))?
                .source;
            let base: Self =
                source.toml_from(sources.0.iter().map(|source| source.text.len() + 1).sum())?;
            sources.0.push(source);
            if own.moves.is_none() {
                // Layer numbers mean something else once the layers have changed.
                let relayered =
                    own.grid.is_some() || own.lamination.is_some() || own.complex().is_some();
                own.moves = base.moves.map(|moves| {
                    moves
                        .into_iter()
                        .filter(|(_, key)| !(relayered && key.get_ref().counts_layers()))
                        .collect()
                });
                own.inherits_moves = true;
            }
            own.grips.inherit(base.grips);
            own.grid.inherit(base.grid);
            own.solid.inherit(base.solid);
            own.space.inherit(base.space);
            own.lamination.inherit(base.lamination);
            own.pieces.inherit(base.pieces);
            own.keys.inherit(base.keys);
            own.base = base.base;
            own.level = own.level.or(base.level);
            own.legend = own.legend.or(base.legend);
            own.multiplex = own.multiplex.or(base.multiplex);
            own.colors = own.colors.or(base.colors);
            own.views = own.views.or(base.views);
        }
        Ok((own, sources))
    }

    pub fn pieces(&self) -> Option<&Pieces> {
        self.pieces.as_ref().map(Spanned::get_ref)
    }

    /// The key `complex`, if it is true.
    pub fn complex(&self) -> Option<&Spanned<bool>> {
        self.pieces()?
            .complex
            .as_ref()
            .filter(|complex| *complex.get_ref())
    }
}

/// A key that its section cannot do without.
pub fn required<'a, S, T>(
    section: &Spanned<S>,
    value: &'a Option<T>,
    key: &str,
) -> Result<&'a T, Fault> {
    value
        .as_ref()
        .ok_or_else(|| Fault::at(section, format!("missing key `{key}`")))
}

pub fn exact(number: &Number) -> Result<Exact, Fault> {
    let text = number.get_ref().as_str().map_or_else(
        || number.get_ref().to_string(),
        |text| text.replace(' ', ""),
    );
    let text: String = text.chars().map(crate::text::plain).collect();
    let fraction = match text.split_once('.') {
        Some((whole, decimals)) => format!("{whole}{decimals}/1{}", "0".repeat(decimals.len())),
        None => text,
    };
    let parsed = Some(fraction)
        .filter(|text| text.len() <= 64)
        .and_then(|text| text.parse().ok());
    parsed.ok_or_else(|| {
        Fault::at(
            number,
            "expected a number, or a fraction in quotes such as \"1/3\"",
        )
    })
}

pub fn float(number: &Number) -> Result<f64, Fault> {
    Ok(num_traits::ToPrimitive::to_f64(&exact(number)?).unwrap_or(0.0))
}

pub fn vector(numbers: &Vector, dimensions: usize) -> Result<Vec<Exact>, Fault> {
    if numbers.get_ref().len() != dimensions {
        return Err(Fault::at(
            numbers,
            format!("expected {dimensions} numbers here"),
        ));
    }
    numbers.get_ref().iter().map(exact).collect()
}

pub fn matrix(rows: &Matrix, dimensions: usize) -> Result<Vec<Vec<Exact>>, Fault> {
    if rows.get_ref().len() != dimensions {
        return Err(Fault::at(
            rows,
            format!("expected a matrix of {dimensions} rows"),
        ));
    }
    rows.get_ref()
        .iter()
        .map(|row| vector(row, dimensions))
        .collect()
}

/// The place of a word in a list of names.
pub fn index_of(word: &Word, names: &[String], kind: &'static str) -> Result<usize, Fault> {
    let found = names.iter().position(|name| name == word.get_ref().trim());
    found.ok_or_else(|| {
        Fault::at(
            word,
            unknown(kind, word.get_ref(), names.iter().map(String::as_str)),
        )
    })
}

/// Adds a name that notation can hold, and that is not taken.
pub fn add_name<T>(names: &mut Vec<String>, name: &str, place: &Spanned<T>) -> Result<(), Fault> {
    let name = name.trim();
    crate::notation::check_name(name).map_err(|cause| Fault::at(place, cause))?;
    if names.iter().any(|known| known == name) {
        return Err(Fault::at(
            place,
            format!("the name `{name}` is given twice"),
        ));
    }
    names.push(name.to_owned());
    crate::limits::POINTS
        .check(names.len())
        .map_err(|limit| Fault::at(place, limit))
}

/// Gives an error without a place that of a value.
pub trait At<T> {
    fn at<S>(self, place: &Spanned<S>) -> Result<T, Fault>;
}

impl<T, E: std::fmt::Display> At<T> for Result<T, E> {
    fn at<S>(self, place: &Spanned<S>) -> Result<T, Fault> {
        self.map_err(|error| Fault::at(place, error.to_string()))
    }
}
