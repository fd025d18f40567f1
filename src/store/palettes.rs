//! The palettes that a config can choose from: two of ours, and those that it defines.
//!
//! A paint is a colour on the screen. A palette changes what is shown for paints that have names,
//! such as `red`.

use crate::render::{Paint, PaintError, PaintName};
use crate::text::UnknownName;
use indexmap::IndexMap;

/// What a palette shows in place of one named paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repaint {
    pub named: PaintName,
    pub shown: Paint,
}

/// Why an entry of a palette cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum RepaintError {
    #[error(transparent)]
    NotAPaint(#[from] PaintError),
    /// A code or `#rrggbb` stands where a name must.
    #[error(transparent)]
    NotNamed(UnknownName),
}

impl Repaint {
    pub(super) fn parse(name: &str, shown: &str) -> Result<Self, RepaintError> {
        let Paint::Named(named) = name.parse()? else {
            return Err(RepaintError::NotNamed(PaintName::unknown(name)));
        };
        let shown = shown.parse()?;
        Ok(Self { named, shown })
    }
}

#[derive(Clone, Debug)]
pub struct Palettes {
    by_name: IndexMap<String, Vec<Repaint>>,
}

impl Default for Palettes {
    /// The two of ours.
    fn default() -> Self {
        let mut palettes = Self {
            by_name: IndexMap::new(),
        };
        palettes.add("default", Vec::new());
        palettes.add("colorblind", colourblind());
        palettes
    }
}

impl Palettes {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// Adds a palette, in place of any with the same name.
    pub fn add(&mut self, name: &str, palette: Vec<Repaint>) {
        self.by_name.insert(name.to_lowercase(), palette);
    }

    /// The palette with a name in lower case. `colour-blind` finds `colorblind`.
    pub fn named(&self, name: &str) -> Result<Vec<Repaint>, UnknownName> {
        let respelled = name.replace("colour", "color").replace('-', "");
        if let Some(palette) = self.by_name.get(name).or(self.by_name.get(&respelled)) {
            return Ok(palette.clone());
        }
        Err(UnknownName::new("palette", name, self.names()))
    }
}

/// Colours from the set of Okabe and Ito, which stay distinct under the common kinds of colour
/// blindness.
fn colourblind() -> Vec<Repaint> {
    let repaint = |name, shown| Repaint::parse(name, shown).expect("these are valid paints");
    vec![
        repaint("red", "#d55e00"),
        repaint("orange", "#cc79a7"),
        repaint("green", "#009e73"),
        repaint("blue", "#0050c8"),
        repaint("yellow", "#f0e442"),
        repaint("pink", "#56b4e9"),
        repaint("purple", "#5f0087"),
        repaint("forest", "#005f4b"),
        repaint("lime", "#afffd7"),
    ]
}
