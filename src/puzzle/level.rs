//! How closely a puzzle is looked at.

use crate::text::UnknownName;
use serde::Deserialize;

/// Which states count as different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Only where each piece is.
    Positions,
    /// What can be seen. Pieces that look the same are interchangeable.
    #[default]
    Stickers,
    /// Everything: the super puzzle.
    Attitudes,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Positions, Self::Stickers, Self::Attitudes];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Positions => "positions",
            Self::Stickers => "stickers",
            Self::Attitudes => "attitudes",
        }
    }

    pub(crate) fn named(name: &str) -> Result<Self, UnknownName> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownName::new("level", name, Self::ALL.map(Self::name)))
    }
}
