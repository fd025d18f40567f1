//! Exact affine maps, which are the attitudes of jumbling puzzles.

use super::exact::Exact;
use super::motion::Motion;
use super::vector::Vec3;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

/// An exact map `x ↦ Mx + t`: whole numbers over one denominator, in lowest terms, so that equal
/// maps are equal values.
#[derive(Clone, Debug)]
pub struct Affine {
    dimensions: usize,
    /// The rows of `M`, each followed by its entry of `t`.
    numerators: Vec<BigInt>,
    denominator: BigInt,
    /// The same map in floating point, once it has been needed. It takes no part in equality.
    motion: OnceLock<Motion>,
}

impl Affine {
    /// `rows` must be square, and `shift` as long as a row.
    pub fn new(rows: &[Vec<Exact>], shift: &[Exact]) -> Self {
        let mut entries = Vec::new();
        for (row, shift) in rows.iter().zip(shift) {
            entries.extend(row);
            entries.push(shift);
        }
        let mut denominator = BigInt::one();
        for entry in &entries {
            denominator = denominator.lcm(entry.denom());
        }
        let numerators = entries
            .into_iter()
            .map(|entry| (entry * &denominator).to_integer())
            .collect();
        Self::in_lowest_terms(rows.len(), numerators, denominator)
    }

    pub fn identity(dimensions: usize) -> Self {
        let row_length = Self::row_length(dimensions);
        let mut numerators = vec![BigInt::zero(); dimensions * row_length];
        for axis in 0..dimensions {
            numerators[axis * row_length + axis] = BigInt::one();
        }
        Self::in_lowest_terms(dimensions, numerators, BigInt::one())
    }

    /// How many numerators a row has: those of `M`, and one of `t`.
    fn row_length(dimensions: usize) -> usize {
        dimensions + 1
    }

    fn in_lowest_terms(
        dimensions: usize,
        mut numerators: Vec<BigInt>,
        denominator: BigInt,
    ) -> Self {
        let mut common = denominator.clone();
        for numerator in &numerators {
            // The remainder comes first because `gcd` is slow on numbers of very different sizes.
            common = (numerator % &common).gcd(&common);
        }
        for numerator in &mut numerators {
            *numerator /= &common;
        }
        Self {
            dimensions,
            numerators,
            denominator: denominator / common,
            motion: OnceLock::new(),
        }
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// A numerator of `M`.
    fn linear(&self, row: usize, column: usize) -> &BigInt {
        &self.numerators[row * Self::row_length(self.dimensions) + column]
    }

    /// A numerator of `t`.
    fn shift(&self, row: usize) -> &BigInt {
        self.linear(row, self.dimensions)
    }

    fn fraction(&self, numerator: &BigInt) -> Exact {
        Exact::new_raw(numerator.clone(), self.denominator.clone())
    }

    /// This, and then `other`.
    pub fn then(&self, other: &Self) -> Self {
        let axes = 0..self.dimensions;
        let mut numerators = Vec::with_capacity(self.numerators.len());
        for row in axes.clone() {
            for column in axes.clone() {
                let terms = axes
                    .clone()
                    .map(|k| other.linear(row, k) * self.linear(k, column));
                numerators.push(terms.sum());
            }
            let terms = axes.clone().map(|k| other.linear(row, k) * self.shift(k));
            numerators.push(terms.sum::<BigInt>() + other.shift(row) * &self.denominator);
        }
        let denominator = &self.denominator * &other.denominator;
        Self::in_lowest_terms(self.dimensions, numerators, denominator)
    }

    /// `x ↦ Mᵀx − Mᵀt`, which is the inverse if the map [is rigid](Self::is_rigid).
    pub fn inverse(&self) -> Self {
        let axes = 0..self.dimensions;
        let mut numerators = Vec::with_capacity(self.numerators.len());
        for row in axes.clone() {
            for column in axes.clone() {
                numerators.push(self.linear(column, row) * &self.denominator);
            }
            let terms = axes.clone().map(|k| self.linear(k, row) * self.shift(k));
            numerators.push(-terms.sum::<BigInt>());
        }
        let denominator = &self.denominator * &self.denominator;
        Self::in_lowest_terms(self.dimensions, numerators, denominator)
    }

    /// Whether the map keeps distances.
    pub fn is_rigid(&self) -> bool {
        self.then(&self.inverse()).is_identity()
    }

    pub fn is_identity(&self) -> bool {
        let axes = 0..self.dimensions;
        let nonzero_entries = self.numerators.iter().filter(|entry| !entry.is_zero());
        // Ones on the diagonal, and nothing else.
        self.denominator.is_one()
            && axes.clone().all(|axis| self.linear(axis, axis).is_one())
            && nonzero_entries.count() == axes.len()
    }

    /// The length in bits of the largest number in the map.
    pub fn bits(&self) -> usize {
        let sizes = self.numerators.iter().map(BigInt::bits);
        sizes.fold(self.denominator.bits(), u64::max) as usize
    }

    pub fn apply(&self, point: &[Exact]) -> Vec<Exact> {
        let mut image = Vec::new();
        for row in 0..self.dimensions {
            let mut sum = Exact::from(self.shift(row).clone());
            for (column, coordinate) in point.iter().enumerate() {
                sum += coordinate * self.linear(row, column);
            }
            image.push(sum / &self.denominator);
        }
        image
    }

    /// A map of the plane or of 3-space in floating point.
    pub fn motion(&self) -> &Motion {
        self.motion.get_or_init(|| {
            let mut rows = [Vec3::RIGHT, Vec3::UP, Vec3::FRONT];
            for (index, row) in rows.iter_mut().enumerate().take(self.dimensions) {
                *row = self.vector(|column| self.linear(index, column));
            }
            let shift = self.vector(|row| self.shift(row));
            Motion { rows, shift }
        })
    }

    /// The vector whose coordinate on each of the map's axes is `numerator(axis)` over the
    /// denominator. For a map of the plane, z is zero.
    fn vector<'a>(&self, numerator: impl Fn(usize) -> &'a BigInt) -> Vec3 {
        let mut coordinates = [0.0; 3];
        for (axis, coordinate) in coordinates.iter_mut().enumerate().take(self.dimensions) {
            let exact = self.fraction(numerator(axis));
            *coordinate = exact.to_f64().expect("the denominator is not zero");
        }
        let [x, y, z] = coordinates;
        Vec3 { x, y, z }
    }

    /// Fractions with these numerators, with spaces between them.
    fn fractions_text<'a>(&self, numerators: impl Iterator<Item = &'a BigInt>) -> String {
        let words: Vec<String> = numerators
            .map(|numerator| self.fraction(numerator).reduced().to_string())
            .collect();
        words.join(" ")
    }
}

impl PartialEq for Affine {
    fn eq(&self, other: &Self) -> bool {
        self.denominator == other.denominator && self.numerators == other.numerators
    }
}

impl Eq for Affine {}

impl Hash for Affine {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.denominator.hash(hasher);
        self.numerators.hash(hasher);
    }
}

/// Rows of the matrix, then the shift if there is one: `[0 1; -1 0]+(1 1)`.
impl fmt::Display for Affine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let axes = 0..self.dimensions;
        let mut rows = Vec::new();
        for row in axes.clone() {
            rows.push(self.fractions_text(axes.clone().map(|column| self.linear(row, column))));
        }
        write!(f, "[{}]", rows.join("; "))?;
        let shift = axes.map(|row| self.shift(row));
        if !shift.clone().all(Zero::is_zero) {
            write!(f, "+({})", self.fractions_text(shift))?;
        }
        Ok(())
    }
}
