//! Grips as points of a plane or a sphere, moved by exact maps. The group may be infinite, so only some grips have
//! names; how a piece lies on any other is read from its region.

use super::{Facet, Grip, Piece, Signatures};
use crate::geometry::{Affine, Motion, Region, Side, Surface, Vec3};
use crate::group::{Listed, orbit};
use crate::limits::Limit;

#[derive(Clone, Debug)]
pub struct Space {
    pub surface: Surface,
    pub grips: Vec<Vec3>,
    /// The direction of each facet. A plane has none, and all its stickers lie on one facet.
    pub facets: Vec<Vec3>,
    /// The region of each piece when solved.
    pub regions: Vec<Region>,
    /// Generators of the twists on each grip; none on a stored one.
    pub twists: Vec<Vec<Affine>>,
    /// Every rotation of the whole puzzle, the identity first.
    pub symmetries: Vec<Affine>,
}

/// More attitudes than a piece that never lies across a cut can plausibly reach.
const EXPLORED: usize = 2_000;

impl Space {
    /// No finite group of rational motions of space has more elements.
    pub const FINITE: Limit = Limit {
        max: 48,
        what: "symmetries; they must generate a finite group",
    };

    pub fn generators(&self) -> impl Iterator<Item = &Affine> {
        self.symmetries.iter().chain(self.twists.iter().flatten())
    }

    pub fn group_order(&self) -> Option<usize> {
        let generators: Vec<&Affine> = self.generators().collect();
        orbit(
            self.symmetries[0].clone(),
            &generators,
            |a, b| a.then(b),
            Self::FINITE,
        )
        .ok()
        .map(|all| all.len())
    }

    pub fn grip_at(&self, point: Vec3) -> Option<Grip> {
        point.find_in(&self.grips).map(Grip::new)
    }

    /// The facet that a direction is nearest to.
    pub fn facet_towards(&self, direction: Vec3) -> Facet {
        let closeness = |facet: &usize| self.facets[*facet].dot(direction);
        Facet::new(
            (0..self.facets.len())
                .max_by(|a, b| closeness(a).total_cmp(&closeness(b)))
                .unwrap_or(0),
        )
    }

    pub fn facet_image(&self, facet: Facet, by: &Motion) -> Facet {
        self.facets
            .get(facet.index())
            .map_or(facet, |&direction| self.facet_towards(by.apply(direction)))
    }

    pub fn side(&self, piece: Piece, attitude: &Motion, grip: Grip) -> Side {
        self.surface.side(
            &self.regions[piece.index()],
            attitude.undo(self.grips[grip.index()]),
        )
    }

    /// Whether a point lies in the solved region of a piece.
    pub fn covers(&self, piece: Piece, point: Vec3) -> bool {
        let inside = &self.regions[piece.index()].inside;
        self.grips
            .iter()
            .zip(inside)
            .all(|(&grip, &inside)| (self.surface.depth(grip, point) > 0.0) == inside)
    }

    pub fn position(&self, signatures: &Signatures, piece: Piece, by: &Motion) -> Option<Piece> {
        let region = &self.regions[piece.index()];
        let mut row = vec![1; self.grips.len()];
        for (&grip, _) in self
            .grips
            .iter()
            .zip(&region.inside)
            .filter(|(_, inside)| **inside)
        {
            row[self.grip_at(by.apply(grip))?.index()] = 0;
        }
        let home = signatures.find(&row)?;
        let corners = &self.regions[home.index()].corners;
        let lands = |&corner: &Vec3| {
            corners
                .iter()
                .any(|&other| (other - by.apply(corner)).length() < 1e-5)
        };
        region.corners.iter().all(lands).then_some(home)
    }

    /// The attitudes that one piece reaches when no other is in its way, breadth first, and whether that is all.
    pub fn explore(
        &self,
        piece: Piece,
        most: usize,
        mut stop: impl FnMut(&[Side]) -> bool,
    ) -> (Listed<Affine>, bool) {
        let axes: Vec<Grip> = (0..self.grips.len())
            .filter(|&g| !self.twists[g].is_empty())
            .map(Grip::new)
            .collect();
        let mut found = Listed::from_iter([self.symmetries[0].clone()]);
        let mut next = 0;
        while next < found.len() {
            let motion = found[next].motion();
            let sides: Vec<Side> = axes
                .iter()
                .map(|&axis| self.side(piece, &motion, axis))
                .collect();
            if found.len() > most || stop(&sides) {
                return (found, false);
            }
            for (axis, _) in axes
                .iter()
                .zip(sides)
                .filter(|(_, side)| *side == Side::Inside)
            {
                for twist in &self.twists[axis.index()] {
                    found.insert(found[next].then(twist));
                }
            }
            next += 1;
        }
        (found, true)
    }

    /// Whether some piece reaches an attitude at which it lies across an axis, or too many to be sure.
    pub(super) fn straddles(&self) -> bool {
        let across = |sides: &[Side]| sides.contains(&Side::Across);
        (0..self.regions.len()).any(|piece| !self.explore(Piece::new(piece), EXPLORED, across).1)
    }
}
