//! Indices, each with a type of its own so that they cannot be mixed up.

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
    /// Grips are also the first points that the grip group permutes.
    Grip(u16);
    /// A direction in which a sticker can face.
    Facet(u16);
    /// A piece, and so also the position that is its home.
    Piece(u32);
    /// A group element as one engine numbered it. The number means nothing to another, and is never stored.
    Attitude(u32);
}

impl Attitude {
    pub const IDENTITY: Self = Self(0);
}

/// A set of layers of one axis. Layer 0 is at the grip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mask(pub u128);

impl Mask {
    pub const OUTER: Self = Self(1);

    pub fn layer(layer: usize) -> Self {
        Self(1 << layer)
    }

    /// The first `count` layers.
    pub fn first(count: usize) -> Self {
        Self(u128::MAX.checked_shr(128 - count as u32).unwrap_or(0))
    }

    pub fn has(self, layer: usize) -> bool {
        self.0
            .checked_shr(layer as u32)
            .is_some_and(|bits| bits & 1 == 1)
    }

    pub fn layers(self) -> impl Iterator<Item = usize> {
        (0..128 - self.0.leading_zeros() as usize).filter(move |&layer| self.has(layer))
    }

    pub fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    /// The same layers, counted from the far end of an axis that has `count`.
    pub fn mirrored(self, count: usize) -> Self {
        Self(self.0.reverse_bits() >> (128 - count))
    }

    /// How many cuts of an axis with `count` layers have this set on one side only.
    pub fn cuts(self, count: usize) -> usize {
        ((self.0 ^ (self.0 >> 1)) & Self::first(count - 1).0).count_ones() as usize
    }
}
