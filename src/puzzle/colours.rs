//! Which way stickers face, and so which colours a turned piece shows.

use super::action::GroupAction;
use super::draft::Sticker;
use super::element::Element;
use super::ids::{Colour, Facet, Grip, Piece};
use super::structure::Puzzle;
use crate::geometry::Vec3;

impl Puzzle {
    /// The facet that an element sends this one to; the nearest, if it lands between facets.
    pub fn facet_image(&self, facet: Facet, by: &Element) -> Facet {
        match self.action() {
            GroupAction::Finite { .. } => {
                let point = by.expect_perm().image(self.facet_point(facet));
                self.facet_at(point)
                    .expect("the group sends facets to facets")
            }
            GroupAction::Space(space) => space.facet_image(facet, by.expect_affine().motion()),
        }
    }

    /// The colour that a piece at some attitude shows on a facet. A net may draw more stickers
    /// than a piece has, so with a permutation group every facet has an answer.
    pub fn colour_shown(&self, piece: Piece, attitude: &Element, facet: Facet) -> Option<Colour> {
        if let Element::Perm(perm) = attitude {
            let source = self.facet_at(perm.preimage(self.facet_point(facet)))?;
            return Some(Sticker::of(source).colour);
        }
        self.stickers(piece)
            .iter()
            .find(|sticker| self.facet_image(sticker.facet, attitude) == facet)
            .map(|sticker| sticker.colour)
    }

    /// The colour that a piece at some attitude shows at a point of a space, if it covers that
    /// point.
    pub fn colour_at(&self, piece: Piece, attitude: &Element, point: Vec3) -> Option<Colour> {
        let space = self.space()?;
        let on_solved = attitude.expect_affine().motion().undo(point);
        if !space.covers(piece, on_solved) {
            return None;
        }
        let facet = space.facet_towards(on_solved);
        let stickers = self.stickers(piece);
        // A sliver that only grazes a face has no sticker there, so its first sticker stands in.
        let own = stickers.iter().find(|sticker| sticker.facet == facet);
        Some(own.or(stickers.first())?.colour)
    }

    /// The colour of a grip that is also a facet.
    pub fn grip_colour(&self, grip: Grip) -> Option<Colour> {
        match self.action() {
            GroupAction::Finite { .. } => Some(Sticker::of(self.facet_at(grip.index())?).colour),
            GroupAction::Space(_) => None,
        }
    }
}
