//! Which pieces a step takes, and by what it turns them.

use super::element::Element;
use super::ids::{Grip, Map};
use super::step::Step;
use super::structure::Puzzle;

/// A flag for each value that a symbol's byte can have.
pub(super) type SymbolSet = [bool; 256];

/// One element, and the pieces that a step turns by it.
pub(super) struct Share {
    pub element: Element,
    /// A piece is one of those if its symbol on the step's grip is in this set.
    pub takes: Box<SymbolSet>,
}

impl Puzzle {
    /// One share, and another for each different element that a multiplex map makes of a twist.
    ///
    /// They can be played one after another without turning a piece twice: a twist fixes its grip,
    /// so a turned piece keeps its symbol there, and only one share takes each symbol.
    pub(super) fn shares(&self, step: &Step) -> Vec<Share> {
        let mut shares = Vec::new();
        for (symbol, lie) in self.lies.iter().enumerate() {
            let element = match (step.slab(), lie.map) {
                (Some(slab), _) if !lie.layers.meets(slab.layers) => continue,
                (Some(slab), Some(map)) => &self.mapped(map, slab.grip, step.element()),
                // A rotation, or a twist that the piece takes as it is.
                _ => step.element(),
            };
            share_of(&mut shares, element).takes[symbol] = true;
        }
        shares
    }

    /// What a multiplex map makes of a twist.
    fn mapped(&self, map: Map, grip: Grip, twist: &Element) -> Element {
        let images = &self.maps()[map.index()].images[grip.index()];
        let image = images
            .get(twist.expect_perm())
            .expect("an endomorphism is known on every twist of its grip");
        Element::Perm(image.clone())
    }
}

impl Step {
    /// The grip whose symbols say which pieces are taken. A rotation takes every symbol, so any
    /// grip will do for it.
    pub(super) fn deciding_grip(&self) -> Grip {
        self.slab().map_or(Grip::new(0), |slab| slab.grip)
    }
}

/// The share with this element, added if there is none.
fn share_of<'a>(shares: &'a mut Vec<Share>, element: &Element) -> &'a mut Share {
    let known = shares.iter().position(|share| share.element == *element);
    let index = known.unwrap_or(shares.len());
    if known.is_none() {
        shares.push(Share {
            element: element.clone(),
            takes: Box::new([false; 256]),
        });
    }
    &mut shares[index]
}
