//! The ways of looking at a puzzle that has a shape.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ViewKind {
    /// The unfolding.
    #[default]
    Net,
    /// The puzzle in space; or in four dimensions, its cells around the inner one.
    ThreeD,
    /// A cube's U above its F, with the strips that touch them.
    Quick,
    /// A hypercube as nested rows and columns, with each sticker beside its piece.
    Flat,
    /// A 4D cube's inner cell, as an ordinary cube.
    Cell,
}

impl ViewKind {
    pub const ALL: [Self; 5] = [Self::Net, Self::ThreeD, Self::Quick, Self::Flat, Self::Cell];

    pub fn name(self) -> &'static str {
        match self {
            Self::Net => "net",
            Self::ThreeD => "3d",
            Self::Quick => "quick",
            Self::Flat => "flat",
            Self::Cell => "cell",
        }
    }
}
