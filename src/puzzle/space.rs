//! Grips as points of a plane or a sphere, moved by exact maps. The group may be infinite, so only
//! some grips have names; how a piece lies on any other is read from its region.

use super::ids::{Facet, Grip, Piece};
use super::signatures::{Signatures, Symbol};
use crate::geometry::{Affine, Motion, Region, Side, Surface, Vec3};
use crate::group::{Listed, orbit};
use crate::limits;

/// A piece is followed through this many attitudes to see whether it comes to lie across a cut. One
/// that has still more is assumed to.
const EXPLORED: usize = 2_000;

/// Corners of regions that are closer than this are the same corner. They come from meetings of
/// circles, which lose more precision than other points do.
const SAME_CORNER: f64 = 1e-5;

/// The plane or sphere of a puzzle whose attitudes are motions.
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

/// The attitudes that one piece reaches when no other is in its way.
pub struct Exploration {
    /// Breadth first.
    pub attitudes: Listed<Affine>,
    /// Whether there are no more.
    pub is_complete: bool,
}

impl Space {
    pub fn identity(&self) -> &Affine {
        &self.symmetries[0]
    }

    /// Generators of the grip group.
    pub fn generators(&self) -> impl Iterator<Item = &Affine> {
        self.symmetries.iter().chain(self.twists.iter().flatten())
    }

    /// `None` if the group is infinite.
    pub fn group_order(&self) -> Option<usize> {
        let generators: Vec<&Affine> = self.generators().collect();
        let elements = orbit(
            self.identity().clone(),
            &generators,
            |element, generator| element.then(generator),
            limits::SYMMETRIES,
        );
        Some(elements.ok()?.len())
    }

    /// The named grip at a point.
    pub fn grip_at(&self, point: Vec3) -> Option<Grip> {
        point.find_in(&self.grips).map(Grip::new)
    }

    /// The facet that a direction is nearest to.
    pub fn facet_towards(&self, direction: Vec3) -> Facet {
        let mut nearest = Facet::new(0);
        let mut greatest = f64::MIN;
        for (index, normal) in self.facets.iter().enumerate() {
            let closeness = normal.dot(direction);
            if closeness.total_cmp(&greatest).is_ge() {
                nearest = Facet::new(index);
                greatest = closeness;
            }
        }
        nearest
    }

    /// The facet nearest to where a motion sends this one.
    pub fn facet_image(&self, facet: Facet, by: &Motion) -> Facet {
        match self.facets.get(facet.index()) {
            Some(&direction) => self.facet_towards(by.apply(direction)),
            None => facet,
        }
    }

    /// How a piece at some attitude lies against the circle of a grip.
    pub fn side(&self, piece: Piece, attitude: &Motion, grip: Grip) -> Side {
        let middle = attitude.undo(self.grips[grip.index()]);
        self.surface.side(&self.regions[piece.index()], middle)
    }

    /// The signature of whatever lies at a point.
    pub fn signature_at(&self, point: Vec3) -> Vec<Symbol> {
        self.grips
            .iter()
            .map(|&grip| Symbol::plain(self.surface.contains(grip, point)))
            .collect()
    }

    /// Whether a point lies in the solved region of a piece.
    pub fn covers(&self, piece: Piece, point: Vec3) -> bool {
        let inside = &self.regions[piece.index()].inside;
        self.grips
            .iter()
            .zip(inside)
            .all(|(&grip, &inside)| self.surface.contains(grip, point) == inside)
    }

    /// The home that a piece fills after a motion. `None` if it is out of shape.
    pub fn place(&self, signatures: &Signatures, piece: Piece, by: &Motion) -> Option<Piece> {
        let region = &self.regions[piece.index()];
        let mut row = vec![Symbol::OFF; self.grips.len()];
        for (&grip, &inside) in self.grips.iter().zip(&region.inside) {
            if inside {
                row[self.grip_at(by.apply(grip))?.index()] = Symbol::ON;
            }
        }
        let place = signatures.find(&row)?;
        let fits = region
            .corners
            .iter()
            .all(|&corner| self.has_corner(place, by.apply(corner)));
        fits.then_some(place)
    }

    fn has_corner(&self, piece: Piece, point: Vec3) -> bool {
        self.regions[piece.index()]
            .corners
            .iter()
            .any(|&corner| (corner - point).length() < SAME_CORNER)
    }

    /// Follows one piece through every twist that takes it, until it has reached more than `most`
    /// attitudes or `stop` accepts the way that it lies on some axis.
    pub fn explore(&self, piece: Piece, most: usize, stop: impl Fn(Side) -> bool) -> Exploration {
        let axes: Vec<Grip> = (0..self.grips.len())
            .filter(|&grip| !self.twists[grip].is_empty())
            .map(Grip::new)
            .collect();
        let mut attitudes = Listed::from_iter([self.identity().clone()]);
        let mut next = 0;
        while next < attitudes.len() && attitudes.len() <= most {
            let motion = attitudes[next].motion();
            let sides: Vec<Side> = axes
                .iter()
                .map(|&axis| self.side(piece, motion, axis))
                .collect();
            if sides.iter().any(|&side| stop(side)) {
                break;
            }
            for (axis, side) in axes.iter().zip(sides) {
                if side == Side::Inside {
                    for twist in &self.twists[axis.index()] {
                        attitudes.insert(attitudes[next].then(twist));
                    }
                }
            }
            next += 1;
        }
        Exploration {
            is_complete: next == attitudes.len(),
            attitudes,
        }
    }

    /// Whether some piece reaches an attitude at which it lies across an axis, or too many to be
    /// sure.
    pub(super) fn straddles(&self) -> bool {
        (0..self.regions.len()).map(Piece::new).any(|piece| {
            let exploration = self.explore(piece, EXPLORED, |side| side == Side::Across);
            !exploration.is_complete
        })
    }
}
