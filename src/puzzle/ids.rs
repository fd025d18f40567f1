//! Indices, each with a type of its own so that they cannot be mixed up.

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name($raw);

        impl $name {
            pub const fn new(index: usize) -> Self {
                Self(index as $raw)
            }

            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

index_types! {
    /// Something by which a piece can be held. Grips are also the first points that the grip
    /// group permutes.
    Grip(u16);
    /// A direction in which a sticker can face.
    Facet(u16);
    /// One of a puzzle's sticker colours.
    Colour(u32);
    /// A piece, and so also the place that is its home.
    Piece(u32);
    /// An orbit of pieces under the grip group, such as the edges.
    PieceType(u32);
    /// Some pieces that are glued together.
    Block(u32);
    /// A multiplex map: one way for a piece to answer a grip's twists, such as backwards.
    Map(u8);
    /// A group element as one engine numbered it. The number means nothing to another engine, and
    /// is never stored.
    Attitude(u32);
}

impl Attitude {
    /// Every engine numbers the identity first.
    pub const IDENTITY: Self = Self(0);
}
