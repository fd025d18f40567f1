//! Exact numbers, and the rank of vectors of them.

use num_rational::BigRational;
use num_traits::Zero;

/// A fraction of any size.
pub type Exact = BigRational;

/// A row of a matrix in echelon form.
struct Pivot {
    /// The first column in which the row is not zero.
    column: usize,
    row: Vec<Exact>,
}

/// The dimension of the space that `vectors` span, by Gaussian elimination.
pub fn rank<'a>(vectors: impl IntoIterator<Item = &'a Vec<Exact>>) -> usize {
    let mut pivots: Vec<Pivot> = Vec::new();
    for vector in vectors {
        let mut row = vector.clone();
        for pivot in &pivots {
            let factor = &row[pivot.column] / &pivot.row[pivot.column];
            for (entry, other) in row.iter_mut().zip(&pivot.row) {
                *entry -= other * &factor;
            }
        }
        if let Some(column) = row.iter().position(|entry| !entry.is_zero()) {
            pivots.push(Pivot { column, row });
        }
    }
    pivots.len()
}
