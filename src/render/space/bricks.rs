//! The stickers of a 4D puzzle, each of which is a little solid.

use crate::geometry::{EPSILON, Isometry, Vec3, Vec4};
use crate::model::{Form, Patch, Slot};

/// The corners of each face of a box, in order around it. Bit `i` of a corner's number says which
/// end of the box's `i`th direction it is at.
pub const BOX_FACES: [[usize; 4]; 6] = [
    [0, 2, 6, 4],
    [1, 3, 7, 5],
    [0, 1, 5, 4],
    [2, 3, 7, 6],
    [0, 1, 3, 2],
    [4, 5, 7, 6],
];

/// A sticker that is a box in a cell.
#[derive(Clone, Copy, Debug)]
pub struct Brick {
    pub slot: Slot,
    /// The middle of its cell, which is one unit from the origin.
    pub cell: Vec4,
    pub middle: Vec4,
    /// From its middle to the middles of three of its faces.
    pub halves: [Vec4; 3],
}

impl Brick {
    /// `None` unless the patch is a box in four dimensions.
    pub fn new(patch: &Patch) -> Option<Self> {
        let Form::Box { least, greatest } = &patch.form else {
            return None;
        };
        let least = Vec4::from_coordinates(least);
        let greatest = Vec4::from_coordinates(greatest);
        let middle = (least + greatest) * 0.5;
        let mut cell = Vec4::ZERO;
        let mut halves = Vec::new();
        for axis in Vec4::AXES {
            let half = (greatest - middle).dot(axis);
            if half < EPSILON {
                cell = axis * middle.dot(axis);
            } else {
                halves.push(axis * half);
            }
        }
        Some(Self {
            slot: patch.slot,
            cell,
            middle,
            halves: halves.try_into().ok()?,
        })
    }

    pub fn turned(&self, by: Option<&Isometry>) -> Self {
        let Some(by) = by else {
            return *self;
        };
        Self {
            slot: self.slot,
            cell: by.turn(self.cell),
            middle: by.turn(self.middle),
            halves: self.halves.map(|half| by.turn(half)),
        }
    }

    pub fn corners(&self) -> [Vec4; 8] {
        std::array::from_fn(|number| {
            let mut corner = self.middle;
            for (bit, &half) in self.halves.iter().enumerate() {
                let is_at_far_end = number & (1 << bit) != 0;
                corner = if is_at_far_end {
                    corner + half
                } else {
                    corner - half
                };
            }
            corner
        })
    }

    /// The direction in which one of [`BOX_FACES`] faces.
    pub fn facing(&self, face: usize) -> Vec4 {
        let sign = if face.is_multiple_of(2) { -1.0 } else { 1.0 };
        self.halves[face / 2].unit() * sign
    }

    pub fn width(&self) -> f64 {
        2.0 * self.halves[0].length()
    }
}

/// A face of a box in 3-space.
pub struct BoxFace {
    /// Anticlockwise from outside.
    pub corners: [Vec3; 4],
    pub normal: Vec3,
}

impl BoxFace {
    /// One of [`BOX_FACES`]. `None` if it has no area.
    pub fn new(of_box: &[Vec3; 8], face: usize) -> Option<Self> {
        let mut corners = BOX_FACES[face].map(|corner| of_box[corner]);
        let mut across = (corners[2] - corners[0]).cross(corners[3] - corners[1]);
        // Corners 0 and 7 are opposite, and each face has one of them.
        let outwards = corners[0] + corners[2] - of_box[0] - of_box[7];
        if across.dot(outwards) < 0.0 {
            across = -across;
            corners.reverse();
        }
        (across.length() > EPSILON).then(|| Self {
            corners,
            normal: across.unit(),
        })
    }
}

/// The bricks of some patches, in the order of their places.
pub fn bricks_of(patches: &[Patch]) -> Vec<Brick> {
    let mut bricks: Vec<Brick> = patches.iter().filter_map(Brick::new).collect();
    bricks.sort_by_key(|brick| brick.slot.place);
    bricks
}
