use super::{Motion, Vec3};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

pub type Exact = BigRational;

/// An exact map `x ↦ Mx + t`: whole numbers over one denominator, in lowest terms, so equal maps are equal values.
#[derive(Clone, Debug)]
pub struct Affine {
    dimensions: usize,
    /// The rows of `M`, each followed by its entry of `t`.
    entries: Vec<BigInt>,
    denominator: BigInt,
    /// The same map in floating point, once it has been needed. It takes no part in equality.
    motion: OnceLock<Motion>,
}

impl PartialEq for Affine {
    fn eq(&self, other: &Self) -> bool {
        self.denominator == other.denominator && self.entries == other.entries
    }
}

impl Eq for Affine {}

impl Hash for Affine {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.denominator.hash(hasher);
        self.entries.hash(hasher);
    }
}

impl Affine {
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// `rows` must be square, and `shift` as long as a row.
    pub fn new(rows: &[Vec<Exact>], shift: &[Exact]) -> Self {
        let all = || {
            rows.iter()
                .zip(shift)
                .flat_map(|(row, shift)| row.iter().chain([shift]))
        };
        let denominator = all().fold(BigInt::one(), |common, entry| common.lcm(entry.denom()));
        let entries = all()
            .map(|entry| (entry * &denominator).to_integer())
            .collect();
        Self {
            dimensions: rows.len(),
            entries,
            denominator,
            motion: OnceLock::new(),
        }
    }

    pub fn identity(dimensions: usize) -> Self {
        let entry = |i: usize| BigInt::from(u8::from(i / (dimensions + 1) == i % (dimensions + 1)));
        Self {
            dimensions,
            entries: (0..dimensions * (dimensions + 1)).map(entry).collect(),
            denominator: One::one(),
            motion: OnceLock::new(),
        }
    }

    fn at(&self, row: usize, column: usize) -> &BigInt {
        &self.entries[row * (self.dimensions + 1) + column]
    }

    fn reduced(
        dimensions: usize,
        denominator: BigInt,
        entry: impl Fn(usize, usize) -> BigInt,
    ) -> Self {
        let cells =
            (0..dimensions).flat_map(|row| (0..=dimensions).map(move |column| (row, column)));
        let mut entries: Vec<BigInt> = cells.map(|(row, column)| entry(row, column)).collect();
        let common = entries.iter().fold(denominator.clone(), |common, entry| {
            (entry % &common).gcd(&common)
        });
        entries.iter_mut().for_each(|entry| *entry /= &common);
        Self {
            dimensions,
            entries,
            denominator: denominator / common,
            motion: OnceLock::new(),
        }
    }

    /// This, and then `other`.
    pub fn then(&self, other: &Self) -> Self {
        let n = self.dimensions;
        Self::reduced(n, &self.denominator * &other.denominator, |row, column| {
            let sum: BigInt = (0..n).map(|k| other.at(row, k) * self.at(k, column)).sum();
            if column == n {
                sum + other.at(row, n) * &self.denominator
            } else {
                sum
            }
        })
    }

    /// The inverse, if the map [is rigid](Self::is_rigid).
    pub fn inverse(&self) -> Self {
        let n = self.dimensions;
        Self::reduced(n, &self.denominator * &self.denominator, |row, column| {
            if column < n {
                self.at(column, row) * &self.denominator
            } else {
                -(0..n)
                    .map(|k| self.at(k, row) * self.at(k, n))
                    .sum::<BigInt>()
            }
        })
    }

    pub fn is_rigid(&self) -> bool {
        self.then(&self.inverse()).is_identity()
    }

    pub fn is_identity(&self) -> bool {
        self.denominator.is_one() && *self == Self::identity(self.dimensions)
    }

    /// The size of the largest number in the map.
    pub fn bits(&self) -> usize {
        self.entries
            .iter()
            .chain([&self.denominator])
            .map(BigInt::bits)
            .max()
            .unwrap_or(0) as usize
    }

    pub fn apply(&self, point: &[Exact]) -> Vec<Exact> {
        let coordinate = |row: usize| {
            let sum: Exact = point
                .iter()
                .enumerate()
                .map(|(column, x)| x * self.at(row, column))
                .sum();
            (sum + self.at(row, self.dimensions)) / &self.denominator
        };
        (0..self.dimensions).map(coordinate).collect()
    }

    fn entry(&self, row: usize, column: usize) -> Exact {
        Exact::new_raw(self.at(row, column).clone(), self.denominator.clone())
    }

    /// The same map of the plane or of space in floating point.
    pub fn motion(&self) -> &Motion {
        self.motion.get_or_init(|| self.to_motion())
    }

    fn to_motion(&self) -> Motion {
        let n = self.dimensions;
        let float = |row: usize, column: usize| self.entry(row, column).to_f64().unwrap_or(0.0);
        let linear = |row: usize, column: usize| {
            if row < n && column < n {
                float(row, column)
            } else {
                0.0
            }
        };
        let shift = |row: usize| if row < n { float(row, n) } else { 0.0 };
        Motion {
            rows: [0, 1, 2].map(|row| Vec3::new(linear(row, 0), linear(row, 1), linear(row, 2))),
            shift: Vec3::new(shift(0), shift(1), shift(2)),
        }
    }
}

/// Rows of the matrix, then the shift if there is one: `[0 1; -1 0]+(1 1)`.
impl std::fmt::Display for Affine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let n = self.dimensions;
        let show = |row: usize, column: usize| self.entry(row, column).reduced().to_string();
        let row = |row: usize| {
            (0..n)
                .map(|column| show(row, column))
                .collect::<Vec<_>>()
                .join(" ")
        };
        write!(f, "[{}]", (0..n).map(row).collect::<Vec<_>>().join("; "))?;
        if (0..n).any(|row| !self.at(row, n).is_zero()) {
            write!(
                f,
                "+({})",
                (0..n).map(|row| show(row, n)).collect::<Vec<_>>().join(" ")
            )?;
        }
        Ok(())
    }
}

/// The dimension of the space that `vectors` span.
pub fn rank<'a>(vectors: impl IntoIterator<Item = &'a Vec<Exact>>) -> usize {
    let mut pivots: Vec<(usize, Vec<Exact>)> = Vec::new();
    for vector in vectors {
        let mut vector = vector.clone();
        for (column, row) in &pivots {
            let factor = &vector[*column] / &row[*column];
            vector
                .iter_mut()
                .zip(row)
                .for_each(|(entry, other)| *entry -= other * &factor);
        }
        pivots.extend(
            vector
                .iter()
                .position(|entry| !entry.is_zero())
                .map(|column| (column, vector)),
        );
    }
    pivots.len()
}
