//! The grip group, and what its elements do to grips.
//!
//! A *hidden point* is one that the group permutes but that is neither a grip nor a facet. Such
//! points tell apart elements that do the same to every grip.

use super::element::Element;
use super::ids::Grip;
use super::space::Space;
use crate::group::{Group, Perm};

/// How the grip group is given.
#[derive(Clone, Debug)]
pub enum GroupAction {
    /// As permutations of some points: the grips, and then any facets and hidden points.
    Finite {
        group: Group,
        point_names: Vec<String>,
    },
    /// As exact motions, which may generate an infinite group.
    Space(Box<Space>),
}

impl GroupAction {
    pub fn identity(&self) -> Element {
        match self {
            Self::Finite { group, .. } => Element::Perm(Perm::identity(group.degree())),
            Self::Space(space) => space.identity().clone().into(),
        }
    }

    pub fn generators(&self) -> Vec<Element> {
        match self {
            Self::Finite { group, .. } => generators_of(group),
            Self::Space(space) => space.generators().cloned().map(Element::from).collect(),
        }
    }

    /// `None` if the group is infinite.
    pub fn order(&self) -> Option<usize> {
        match self {
            Self::Finite { group, .. } => Some(group.order()),
            Self::Space(space) => space.group_order(),
        }
    }

    /// Where an element sends a point. `None` if that is a grip which has no name.
    pub fn point_image(&self, point: usize, by: &Element) -> Option<usize> {
        match self {
            Self::Finite { .. } => Some(by.expect_perm().image(point)),
            Self::Space(space) => {
                let image = by.expect_affine().motion().apply(space.grips[point]);
                space.grip_at(image).map(Grip::index)
            }
        }
    }

    /// The grip that an element sends to this one, if it has a name.
    pub fn grip_source(&self, grip: Grip, by: &Element) -> Option<Grip> {
        match self {
            Self::Finite { .. } => Some(Grip::new(by.expect_perm().preimage(grip.index()))),
            Self::Space(space) => {
                let motion = by.expect_affine().motion();
                space.grip_at(motion.undo(space.grips[grip.index()]))
            }
        }
    }
}

/// The generators of a permutation group, as elements.
pub(super) fn generators_of(group: &Group) -> Vec<Element> {
    group
        .generators()
        .iter()
        .cloned()
        .map(Element::Perm)
        .collect()
}
