use crate::geometry::Affine;
use crate::group::Perm;
use crate::limits::{self, Limit};

/// An element of a grip group. All the elements of one puzzle are of the same kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// A permutation of the grips, the facets and any hidden points.
    Perm(Perm),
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

    /// This, and then `other`.
    pub fn then(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Perm(a), Self::Perm(b)) => Self::Perm(a.then(b)),
            (Self::Affine(a), Self::Affine(b)) => a.then(b).into(),
            _ => self.clone(),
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

    pub fn check_size(&self) -> Result<(), Limit> {
        match self {
            Self::Perm(_) => Ok(()),
            Self::Affine(map) => limits::NUMBER_BITS.check(map.bits()),
        }
    }

    pub fn pow(&self, exponent: i64) -> Result<Self, Limit> {
        if let Self::Perm(perm) = self {
            return Ok(Self::Perm(perm.pow(exponent)));
        }
        let base = if exponent < 0 {
            self.inverse()
        } else {
            self.clone()
        };
        let mut power = base.then(&base.inverse());
        for bit in (0..u64::BITS - exponent.unsigned_abs().leading_zeros()).rev() {
            power = power.then(&power);
            if exponent.unsigned_abs() >> bit & 1 == 1 {
                power = power.then(&base);
            }
            power.check_size()?;
        }
        Ok(power)
    }

    /// `None` for infinite order. A rational motion of space has order at most 6, or none.
    pub fn order(&self) -> Option<usize> {
        match self {
            Self::Perm(perm) => Some(perm.order()),
            Self::Affine(_) => {
                (1..=6).find(|&k| self.pow(k as i64).is_ok_and(|power| power.is_identity()))
            }
        }
    }
}
