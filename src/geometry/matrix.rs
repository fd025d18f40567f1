//! Rigid motions in any number of dimensions.

use super::motion::Motion;
use super::vector::EPSILON;

/// The map `x ↦ Mx + shift`.
#[derive(Clone, Debug)]
pub struct Matrix {
    rows: Vec<Vec<f64>>,
    shift: Vec<f64>,
}

impl Matrix {
    /// The rotation or reflection that sends each of `directions` to the image at the same index.
    /// The directions must span the space, and the images must keep their lengths and angles.
    pub fn sending(directions: &[Vec<f64>], images: &[Vec<f64>]) -> Self {
        // Lengths and angles are kept, so the map takes the first of these bases to the second. Its
        // matrix is the sum of the outer products of their matching vectors.
        let from = orthonormal_basis(directions);
        let to = orthonormal_basis(images);
        let dimensions = from.len();
        let mut rows = vec![vec![0.0; dimensions]; dimensions];
        for (from, to) in from.iter().zip(&to) {
            for (row, &factor) in rows.iter_mut().zip(to) {
                add_multiple(row, from, factor);
            }
        }
        let shift = vec![0.0; dimensions];
        Self { rows, shift }
    }

    pub fn dimensions(&self) -> usize {
        self.rows.len()
    }

    pub fn apply(&self, point: &[f64]) -> Vec<f64> {
        self.rows
            .iter()
            .zip(&self.shift)
            .map(|(row, shift)| dot(row, point) + shift)
            .collect()
    }
}

impl From<&Motion> for Matrix {
    fn from(motion: &Motion) -> Self {
        Self {
            rows: motion.rows.iter().map(|row| row.coordinates()).collect(),
            shift: motion.shift.coordinates(),
        }
    }
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn add_multiple(sum: &mut [f64], vector: &[f64], factor: f64) {
    for (total, coordinate) in sum.iter_mut().zip(vector) {
        *total += coordinate * factor;
    }
}

/// The Gram-Schmidt process, passing over vectors that add no dimension.
fn orthonormal_basis(vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut basis: Vec<Vec<f64>> = Vec::new();
    for vector in vectors {
        let mut rest = vector.clone();
        for unit in &basis {
            add_multiple(&mut rest, unit, -dot(vector, unit));
        }
        let length = dot(&rest, &rest).sqrt();
        if length > EPSILON {
            basis.push(rest.iter().map(|coordinate| coordinate / length).collect());
        }
    }
    basis
}
