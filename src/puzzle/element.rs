//! The elements of a grip group.

use crate::geometry::Affine;
use crate::group::Perm;
use crate::limits::{self, Limit};

/// A rational motion of space has at most this order, unless its order is infinite.
const GREATEST_RATIONAL_ORDER: usize = 6;

const ONE_KIND: &str = "the elements of one puzzle are all of one kind";

/// An element of a grip group. All the elements of one puzzle are of the same kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// A permutation of the grips, the facets and any hidden points.
    Perm(Perm),
    /// An exact motion of the plane or the sphere on which the grips lie.
    Affine(Box<Affine>),
}

impl From<Affine> for Element {
    fn from(map: Affine) -> Self {
        Self::Affine(Box::new(map))
    }
}

impl Element {
    pub fn perm(&self) -> Option<&Perm> {
        match self {
            Self::Perm(perm) => Some(perm),
            Self::Affine(_) => None,
        }
    }

    pub fn affine(&self) -> Option<&Affine> {
        match self {
            Self::Perm(_) => None,
            Self::Affine(map) => Some(map),
        }
    }

    /// The permutation that an element of a permutation group is.
    pub(super) fn expect_perm(&self) -> &Perm {
        self.perm().expect(ONE_KIND)
    }

    /// The map that an element of a group of motions is.
    pub fn expect_affine(&self) -> &Affine {
        self.affine().expect(ONE_KIND)
    }

    /// This, and then another element of the same puzzle.
    pub fn then(&self, other: &Self) -> Self {
        match self {
            Self::Perm(perm) => Self::Perm(perm.then(other.expect_perm())),
            Self::Affine(map) => map.then(other.expect_affine()).into(),
        }
    }

    pub fn inverse(&self) -> Self {
        match self {
            Self::Perm(perm) => Self::Perm(perm.inverse()),
            Self::Affine(map) => map.inverse().into(),
        }
    }

    /// The same element for someone who holds the puzzle turned by `by`.
    pub fn conjugated(&self, by: &Self) -> Self {
        by.inverse().then(self).then(by)
    }

    pub fn is_identity(&self) -> bool {
        match self {
            Self::Perm(perm) => perm.is_identity(),
            Self::Affine(map) => map.is_identity(),
        }
    }

    /// Refuses an exact map whose numbers have grown too long.
    pub fn check_size(&self) -> Result<(), Limit> {
        match self {
            Self::Perm(_) => Ok(()),
            Self::Affine(map) => limits::NUMBER_BITS.check(map.bits()),
        }
    }

    pub fn pow(&self, exponent: i64) -> Result<Self, Limit> {
        match self {
            Self::Perm(perm) => Ok(Self::Perm(perm.pow(exponent))),
            Self::Affine(map) if exponent < 0 => power(&map.inverse(), exponent.unsigned_abs()),
            Self::Affine(map) => power(map, exponent.unsigned_abs()),
        }
    }

    /// `None` for infinite order.
    pub fn order(&self) -> Option<usize> {
        match self {
            Self::Perm(perm) => Some(perm.order()),
            Self::Affine(map) => (1..=GREATEST_RATIONAL_ORDER)
                .find(|&order| power(map, order as u64).is_ok_and(|power| power.is_identity())),
        }
    }
}

/// A power by repeated squaring, which stops as soon as the numbers are too long.
fn power(map: &Affine, exponent: u64) -> Result<Element, Limit> {
    let mut power = Affine::identity(map.dimensions());
    let bits = u64::BITS - exponent.leading_zeros();
    for bit in (0..bits).rev() {
        power = power.then(&power);
        if (exponent >> bit) & 1 == 1 {
            power = power.then(map);
        }
        limits::NUMBER_BITS.check(power.bits())?;
    }
    Ok(power.into())
}
