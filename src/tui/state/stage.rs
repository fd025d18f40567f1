//! The latest still picture of a puzzle in space. Keeping it changes nothing but the time taken.

use super::drawn::Drawn;
use crate::render::space::{Posture, Rig, Shot};
use crate::render::{Look, ViewKind};
use std::cell::RefCell;
use std::rc::Rc;

/// All that a still picture of one puzzle depends on.
#[derive(PartialEq)]
struct Sitting {
    kind: ViewKind,
    shot: Shot,
    posture: Posture,
}

struct Still {
    sitting: Sitting,
    drawn: Rc<Drawn>,
}

#[derive(Default)]
pub struct Stage {
    latest: RefCell<Option<Still>>,
}

impl Stage {
    /// `rig` must be the puzzle's rig of this kind.
    pub fn still(&self, kind: ViewKind, rig: &Rig, look: &Look, shot: Shot) -> Rc<Drawn> {
        let sitting = Sitting {
            kind,
            shot,
            posture: Posture::of(look),
        };
        let mut latest = self.latest.borrow_mut();
        if let Some(still) = latest.as_ref().filter(|still| still.sitting == sitting) {
            return still.drawn.clone();
        }
        let drawn = Rc::new(Drawn::new(rig.scene(look, None, shot)));
        *latest = Some(Still {
            sitting,
            drawn: drawn.clone(),
        });
        drawn
    }
}
