//! Finding a twist by where it takes a sticker. That needs no geometry, so it serves in any
//! dimension.

use super::patch::Slot;
use super::whole::Model;
use crate::notation::Move;
use crate::puzzle::{Grip, Position};

impl Model {
    /// The first twist, in the order of the turn keys, that takes what is in one slot to another.
    pub fn twist_carrying(&self, position: &Position, from: Slot, to: Slot) -> Option<Move> {
        let puzzle = self.puzzle();
        let mut pieces = puzzle.pieces();
        let piece = pieces.find(|&piece| position.place(piece) == Some(from.place))?;
        let vocabulary = self.vocabulary();
        puzzle.axes().find_map(|axis| {
            let layers = position.layers(piece, axis);
            if layers.outermost() >= puzzle.grip(axis).shallow {
                return None;
            }
            let outer = self.outer_twist_carrying(axis, from, to)?;
            vocabulary.parse_move(&vocabulary.with_layers(layers, outer.text()))
        })
    }

    fn outer_twist_carrying(&self, axis: Grip, from: Slot, to: Slot) -> Option<&Move> {
        let puzzle = self.puzzle();
        self.vocabulary().turns(axis).iter().find(|twist| {
            puzzle.facet_image(from.facet, twist.element()) == to.facet
                && puzzle.place(from.place, twist.element()) == Some(to.place)
        })
    }
}
