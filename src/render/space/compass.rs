//! Where a puzzle's axes point, and what its attitudes do to space.

use super::folded::{FACES, Folding, cube_motion};
use super::swing::{Swing, TOLERANCE};
use crate::geometry::{Isometry, Vec3, Vec4};
use crate::model::{Circles, Model, Sheet};
use crate::puzzle::{Element, Grip, Piece, Puzzle};
use std::sync::Arc;

/// A grip that can be twisted, in space.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub grip: Grip,
    /// A unit vector towards it; or on a plane, the middle of its circle.
    pub at: Vec4,
    /// The direction from which its twists are called clockwise.
    pub outward: Vec3,
}

impl Axis {
    fn towards(grip: Grip, direction: Vec4) -> Self {
        let at = direction.unit();
        let outward = at.xyz;
        Self { grip, at, outward }
    }
}

#[derive(Debug)]
pub struct Compass {
    pub model: Arc<Model>,
    pub axes: Vec<Axis>,
    /// The grips on the faces of folded nets, which stand in for a mesh.
    cube: Option<Vec<Grip>>,
}

impl Compass {
    /// Each axis points at the middle of the stickers in its outer layer. These are given by their
    /// places and their own middles.
    pub fn of_stickers(model: &Arc<Model>, stickers: &[(Piece, Vec4)]) -> Self {
        let puzzle = model.puzzle();
        let mut axes = Vec::new();
        for grip in puzzle.axes() {
            let mut sum = Vec4::ZERO;
            for &(place, middle) in stickers {
                if puzzle.hold(place, grip).is_some_and(|hold| hold.layer == 0) {
                    sum = sum + middle;
                }
            }
            if sum.length() > TOLERANCE {
                axes.push(Axis::towards(grip, sum));
            }
        }
        Self::new(model, axes)
    }

    pub fn of_circles(model: &Arc<Model>, circles: &Circles) -> Self {
        let mut axes = Vec::new();
        for grip in model.puzzle().axes() {
            let at = circles.middle(grip).into();
            axes.push(match circles.outside() {
                Some(_) => Axis::towards(grip, at),
                None => Axis {
                    grip,
                    at,
                    outward: Vec3::FRONT,
                },
            });
        }
        Self::new(model, axes)
    }

    /// Each axis is in the middle of the first tile with its name.
    pub fn of_sheets(model: &Arc<Model>, sheets: &[Sheet]) -> Self {
        let puzzle = model.puzzle();
        let mut axes = Vec::new();
        for grip in puzzle.axes() {
            let tile = sheets
                .iter()
                .find(|sheet| sheet.name == puzzle.grip(grip).name);
            axes.extend(tile.map(|tile| Axis {
                grip,
                at: tile.middle.in_space().into(),
                outward: Vec3::FRONT,
            }));
        }
        Self::new(model, axes)
    }

    pub fn of_folding(model: &Arc<Model>, folding: &Folding) -> Self {
        let mut axes = Vec::new();
        for (&grip, face) in folding.grips.iter().zip(FACES) {
            if model.puzzle().grip(grip).axis {
                axes.push(Axis::towards(grip, face.into()));
            }
        }
        Self {
            cube: Some(folding.grips.clone()),
            ..Self::new(model, axes)
        }
    }

    fn new(model: &Arc<Model>, axes: Vec<Axis>) -> Self {
        Self {
            model: model.clone(),
            axes,
            cube: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.model.puzzle()
    }

    pub fn name(&self, axis: &Axis) -> &str {
        &self.puzzle().grip(axis.grip).name
    }

    /// The axis that points in the direction of a unit vector.
    pub fn axis_towards(&self, direction: Vec4) -> Option<&Axis> {
        let mut axes = self.axes.iter();
        axes.find(|axis| (axis.at - direction).length() < TOLERANCE)
    }

    pub fn isometry(&self, element: &Element) -> Option<Isometry> {
        match &self.cube {
            Some(grips) => cube_motion(self.puzzle(), grips, element),
            None => Some((&self.model.mesh()?.matrix(element)?).into()),
        }
    }

    /// The shortest way for an element. As a twist of a grip, a half turn goes clockwise.
    pub fn swing(&self, element: &Element, grip: Option<Grip>) -> Option<Swing> {
        let axis = self.axes.iter().find(|axis| Some(axis.grip) == grip);
        let outward = axis.map_or(Vec3::ZERO, |axis| axis.outward);
        Swing::shortest(&self.isometry(element)?, outward)
    }
}
