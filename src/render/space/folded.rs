//! Patterned nets, folded into cubes.

use crate::geometry::{Isometry, Vec3, Vec4};
use crate::model::Patch;
use crate::puzzle::{Element, Grip, Puzzle};

/// The directions of R, U, F, L, D and B.
pub(super) const FACES: [Vec3; 6] = [
    Vec3::RIGHT,
    Vec3::UP,
    Vec3::FRONT,
    Vec3::new(-1.0, 0.0, 0.0),
    Vec3::DOWN,
    Vec3::BACK,
];

/// The cubes that a puzzle's patterns fold into.
#[derive(Clone, Debug)]
pub struct Folding {
    /// The puzzle's R, U, F, L, D and B.
    pub grips: Vec<Grip>,
    pub nets: Vec<FoldedNet>,
}

#[derive(Clone, Debug)]
pub struct FoldedNet {
    pub title: String,
    /// On the cube that reaches from -1 to 1.
    pub patches: Vec<Patch>,
}

/// What an element does to the cube whose faces are these grips. `None` if it takes one off the cube.
pub(super) fn cube_motion(puzzle: &Puzzle, grips: &[Grip], element: &Element) -> Option<Isometry> {
    let mut columns = Vec4::AXES;
    for (column, &grip) in columns[..3].iter_mut().zip(grips) {
        let image = puzzle.grip_image(grip, element)?;
        let face = grips.iter().position(|&other| other == image)?;
        *column = FACES[face].into();
    }
    Some(Isometry::linear(columns))
}
