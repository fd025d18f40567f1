//! The scenes of a puzzle's flat views. They are made when first needed and then kept, which changes
//! nothing but the time taken.

use super::drawn::Drawn;
use super::placed::Drawing;
use crate::puzzle::{Element, Piece};
use crate::render::{Look, Middle, View, ViewKind, Window};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// How many things of one sort are kept for each view of the puzzle. The panel and the hints, as
/// they come and go, give a view about this many sizes.
const KEPT_PER_VIEW: usize = 3;

/// The values that were made last, each with what it was made from.
struct Latest<K, V> {
    kept: RefCell<VecDeque<(K, V)>>,
}

impl<K, V> Default for Latest<K, V> {
    fn default() -> Self {
        Self {
            kept: RefCell::default(),
        }
    }
}

impl<K: PartialEq, V: Clone> Latest<K, V> {
    fn get(&self, key: K, views: &[View], make: impl FnOnce() -> V) -> V {
        let mut kept = self.kept.borrow_mut();
        if let Some((_, value)) = kept.iter().find(|(known, _)| *known == key) {
            return value.clone();
        }
        let value = make();
        kept.push_front((key, value.clone()));
        kept.truncate(KEPT_PER_VIEW * views.len());
        value
    }
}

/// All that a scene depends on.
#[derive(PartialEq)]
struct Sitting {
    drawing: Drawing,
    window: Window,
    /// The pieces that are out of shape, with their attitudes.
    strays: Vec<(Piece, Element)>,
}

/// In each method, `views` are all those of one kind.
#[derive(Default)]
pub struct Drawings {
    scenes: Latest<Sitting, Rc<Drawn>>,
    middles: Latest<Drawing, Rc<[Middle]>>,
    places: Latest<(ViewKind, usize), Rc<[Piece]>>,
}

impl Drawings {
    /// The part of a drawing that is in a window.
    pub fn drawn(
        &self,
        views: &[View],
        drawing: Drawing,
        window: Window,
        look: &Look,
    ) -> Rc<Drawn> {
        let strays = look.out_of_shape.iter();
        let sitting = Sitting {
            drawing,
            window,
            strays: strays
                .map(|&piece| (piece, look.position.attitude(piece).clone()))
                .collect(),
        };
        self.scenes.get(sitting, views, || {
            let Drawing { scale, grain, .. } = drawing;
            let figure = drawing.figure(views);
            let scene = figure.scene(scale, grain, window, look);
            if figure.keeps_to_cells(scale, grain) {
                Rc::new(Drawn::in_cells(scene))
            } else {
                Rc::new(Drawn::new(scene))
            }
        })
    }

    pub fn middles(&self, views: &[View], drawing: Drawing) -> Rc<[Middle]> {
        self.middles.get(drawing, views, || {
            let figure = drawing.figure(views);
            figure.middles(drawing.scale, drawing.grain).into()
        })
    }

    /// The places that a view shows, each once.
    pub fn places(&self, views: &[View], kind: ViewKind, view: usize) -> Rc<[Piece]> {
        self.places.get((kind, view), views, || {
            let slots = views[view].figure.slots();
            let mut places: Vec<Piece> = slots.iter().map(|slot| slot.place).collect();
            places.sort_unstable();
            places.dedup();
            places.into()
        })
    }
}
