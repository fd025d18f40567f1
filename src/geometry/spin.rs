//! Rigid motions of 4-space, and how to make them gradually: as turns in one plane or two.

use super::matrix::Matrix;
use super::vector::Vec3;
use super::vector4::Vec4;

/// Vectors shorter than this come from rounding.
const NEGLIGIBLE: f64 = 1e-5;

/// How often a matrix is squared to leave only its greatest eigenvalue.
const SQUARINGS: usize = 20;

/// A linear map, as the images of the axes, and then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Isometry {
    pub columns: [Vec4; 4],
    pub shift: Vec4,
}

/// A turn in one plane through the origin, which leaves alone all at right angles to that.
#[derive(Clone, Copy, Debug)]
pub struct Spin {
    /// Two unit vectors at right angles. A quarter turn takes the first to the second.
    pub from: Vec4,
    pub to: Vec4,
    /// In radians.
    pub angle: f64,
}

impl From<&Matrix> for Isometry {
    /// Dimensions that the matrix lacks are left alone.
    fn from(matrix: &Matrix) -> Self {
        let mut point = vec![0.0; matrix.dimensions()];
        let shift = Vec4::from_coordinates(&matrix.apply(&point));
        let mut columns = Vec4::AXES;
        for (axis, column) in columns.iter_mut().enumerate().take(point.len()) {
            point[axis] = 1.0;
            *column = Vec4::from_coordinates(&matrix.apply(&point)) - shift;
            point[axis] = 0.0;
        }
        Self { columns, shift }
    }
}

impl Isometry {
    pub const IDENTITY: Self = Self::linear(Vec4::AXES);

    pub const fn linear(columns: [Vec4; 4]) -> Self {
        let shift = Vec4::ZERO;
        Self { columns, shift }
    }

    /// The image of a direction, which is not shifted.
    pub fn turn(&self, direction: Vec4) -> Vec4 {
        let [x, y, z, w] = self.columns;
        let Vec4 { xyz, .. } = direction;
        x * xyz.x + y * xyz.y + z * xyz.z + w * direction.w
    }

    /// The image of a direction of 3-space, under a map that keeps that space.
    #[inline]
    pub fn turn3(&self, direction: Vec3) -> Vec3 {
        let [x, y, z, _] = &self.columns;
        x.xyz * direction.x + y.xyz * direction.y + z.xyz * direction.z
    }

    #[inline]
    pub fn apply3(&self, point: Vec3) -> Vec3 {
        self.turn3(point) + self.shift.xyz
    }

    /// This, and then another.
    pub fn then(&self, other: &Self) -> Self {
        Self {
            columns: self.columns.map(|column| other.turn(column)),
            shift: other.turn(self.shift) + other.shift,
        }
    }

    /// Whether the two do the same to directions.
    pub fn turns_like(&self, other: &Self) -> bool {
        let mut pairs = self.columns.iter().zip(&other.columns);
        pairs.all(|(&own, &others)| (own - others).length() < NEGLIGIBLE)
    }

    /// The turns, each by at most a half and the greatest first, that together do to directions
    /// what this does. `None` if it is no rotation.
    pub fn spins(&self) -> Option<Vec<Spin>> {
        let mut rest = Self::linear(self.columns);
        let mut spins = Vec::new();
        while !rest.turns_like(&Self::IDENTITY) {
            // Four dimensions hold only two planes at right angles.
            if spins.len() == 2 {
                return None;
            }
            let spin = rest.greatest_spin()?;
            rest.columns = rest.columns.map(|column| spin.times(-1.0).apply(column));
            spins.push(spin);
        }
        Some(spins)
    }

    fn greatest_spin(&self) -> Option<Spin> {
        let most_turned = self.most_turned();
        let from = longest(most_turned)?;
        let image = self.turn(from);
        // A half turn reverses `from`, so any other direction that it reverses gives its plane.
        let to = longest([image.without(from)])
            .or_else(|| longest(most_turned.map(|other| other.without(from))))?;
        let angle = image.dot(to).atan2(image.dot(from));
        Some(Spin { from, to, angle })
    }

    /// Vectors that span the directions that are turned furthest. `(1 − M)ᵀ(1 − M)` stretches a
    /// direction by `2 − 2 cos θ`, so a high power of it keeps only those.
    fn most_turned(&self) -> [Vec4; 4] {
        let moves: [Vec4; 4] = std::array::from_fn(|axis| self.columns[axis] - Vec4::AXES[axis]);
        let mut columns =
            moves.map(|own| Vec4::from_coordinates(&moves.map(|other| own.dot(other))));
        for _ in 0..SQUARINGS {
            let squared = columns.map(|column| Self::linear(columns).turn(column));
            let size: f64 = squared.iter().map(|column| column.length()).sum();
            columns = squared.map(|column| column * (1.0 / size));
        }
        columns
    }
}

/// The direction of the longest of some vectors, unless all are negligible.
fn longest<const COUNT: usize>(vectors: [Vec4; COUNT]) -> Option<Vec4> {
    let mut best = Vec4::ZERO;
    for vector in vectors {
        // The first of equals is kept, so that rounding does not decide.
        if vector.length() > best.length() + NEGLIGIBLE {
            best = vector;
        }
    }
    (best != Vec4::ZERO).then(|| best.unit())
}

impl Spin {
    pub fn times(self, factor: f64) -> Self {
        let angle = self.angle * factor;
        Self { angle, ..self }
    }

    /// The part of a vector that lies in the plane.
    pub fn part_of(self, vector: Vec4) -> Vec4 {
        self.from * vector.dot(self.from) + self.to * vector.dot(self.to)
    }

    /// That part after a quarter turn from `from` to `to`.
    pub fn quarter_turned(self, vector: Vec4) -> Vec4 {
        self.to * vector.dot(self.from) - self.from * vector.dot(self.to)
    }

    pub fn apply(self, vector: Vec4) -> Vec4 {
        let (sine, cosine) = self.angle.sin_cos();
        vector + self.part_of(vector) * (cosine - 1.0) + self.quarter_turned(vector) * sine
    }

    /// The point that stays where it is under this turn and then a shift in its plane.
    pub fn pivot(self, shift: Vec4) -> Vec4 {
        (shift + self.quarter_turned(shift) * (1.0 / (self.angle / 2.0).tan())) * 0.5
    }

    /// For a turn of 3-space, the direction from which it is seen as clockwise.
    pub fn clockwise_axis(self) -> Vec3 {
        self.to.xyz.cross(self.from.xyz) * self.angle.signum()
    }
}
