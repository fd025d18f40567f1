//! A puzzle in one view, and pictures of it.

use crate::catalog::{Kit, kit};
use crate::puzzle::Colour;
use crate::render::raster::{Ink, Sampling, paint_spans};
use crate::render::space::{Camera, Motion, Rig, Shot};
use crate::render::{Extent, Look, Medium, Scene, ViewKind};

pub const SHOT: Shot = Shot {
    camera: Camera::HOME,
    zoom: 1.0,
    size: Extent {
        columns: 118,
        rows: 34,
    },
    medium: Medium::Fine,
    favoured: None,
};

pub const SAMPLING: Sampling = Sampling {
    width: 168,
    height: 136,
};

pub struct Studio {
    pub kit: Kit,
    kind: ViewKind,
}

impl Studio {
    pub fn new(id: &str) -> Self {
        Self::of_kind(id, ViewKind::ThreeD)
    }

    pub fn of_kind(id: &str, kind: ViewKind) -> Self {
        Self { kit: kit(id), kind }
    }

    pub fn rig(&self) -> &Rig {
        self.kit.rig(self.kind).unwrap()
    }

    pub fn look(&self, moves: &str) -> Look {
        let moves = self.kit.vocabulary().parse(moves).unwrap();
        Look::new(&moves.play(self.kit.solved()).unwrap(), self.kit.level)
    }

    /// The motion of one move that is made after some others.
    pub fn motion(&self, earlier: &str, last: &str) -> Option<Motion> {
        let played = self.kit.vocabulary().parse_move(last).unwrap();
        let before = self.look(earlier).position;
        let after = before.twisted(played.steps()).unwrap();
        self.rig().motion(&before, &after, Some(&played))
    }

    pub fn scene(&self, moves: &str) -> Scene {
        self.rig().scene(&self.look(moves), None, SHOT)
    }

    /// The colour of the sticker at each sample, after some moves or on the way through the last.
    pub fn photo(&self, moves: &str, motion: Option<&Motion>) -> Vec<Option<Colour>> {
        let look = self.look(moves);
        let scene = self.rig().scene(&look, motion, SHOT);
        let colour_of = |ink: Ink| Some(look.shown(scene.shapes[ink.shape()?].whose()?)?.colour);
        inks(&scene).into_iter().map(colour_of).collect()
    }
}

pub fn inks(scene: &Scene) -> Vec<Ink> {
    let mut inks = vec![Ink::BACKDROP; SAMPLING.width * SAMPLING.height];
    paint_spans(scene, SAMPLING, |span| {
        inks[span.y * SAMPLING.width..][span.xs].fill(span.ink);
    });
    inks
}

/// The share of a photo's stickers that another shows differently.
pub fn difference(first: &[Option<Colour>], second: &[Option<Colour>]) -> f64 {
    let different = first.iter().zip(second).filter(|(a, b)| a != b).count();
    different as f64 / first.iter().flatten().count() as f64
}
