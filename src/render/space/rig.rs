//! A puzzle's geometry, made ready for one view in space.

use super::camera::Shot;
use super::motion::Motion;
use crate::geometry::Point2;
use crate::model::{Cut, Mesh, Model, Slot};
use crate::notation::Move;
use crate::puzzle::Position;
use crate::render::look::Look;
use crate::render::scene::{Scene, Whose};
use crate::render::view::View;
use crate::render::view_kind::ViewKind;
use std::sync::{Arc, OnceLock};

/// The way of a twist, for someone who faces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Clockwise,
    Anticlockwise,
}

/// Whether a puzzle with these nets has a view in space of this kind.
pub fn suits(kind: ViewKind, model: &Model, nets: &[View]) -> bool {
    let dimensions = match model.mesh().map(Mesh::cut) {
        Some(Cut::Grid(grid)) => grid.dimensions(),
        _ => 3,
    };
    match kind {
        ViewKind::ThreeD => !nets.is_empty() && (3..=4).contains(&dimensions),
        ViewKind::Cell => dimensions == 4,
        ViewKind::Net | ViewKind::Quick | ViewKind::Flat => false,
    }
}

#[derive(Debug)]
pub struct Rig {}

impl Rig {
    pub fn new(kind: ViewKind, model: &Arc<Model>, nets: &[View]) -> Option<Self> {
        suits(kind, model, nets).then_some(Self {})
    }

    pub fn scene(&self, _look: &Look, _motion: Option<&Motion>, shot: Shot) -> Scene {
        Scene::new(shot.size)
    }

    pub fn motion(
        &self,
        _before: &Position,
        _after: &Position,
        _played: Option<&Move>,
    ) -> Option<Motion> {
        Some(Motion { progress: 0.0 })
    }

    pub fn dragged(
        &self,
        _look: &Look,
        _shot: Shot,
        _sticker: Whose,
        _way: Point2,
    ) -> Option<Move> {
        None
    }

    pub fn dragged_on_net(
        &self,
        _look: &Look,
        _slot: Slot,
        _way: Point2,
        _middles: &[(Slot, Point2)],
    ) -> Option<Move> {
        None
    }

    pub fn clicked(&self, _look: &Look, _sticker: Whose, _sense: Sense) -> Option<Move> {
        None
    }
}

/// A puzzle's rigs, each made when it is first asked for.
#[derive(Debug, Default)]
pub struct Rigs {
    three_d: OnceLock<Option<Rig>>,
    cell: OnceLock<Option<Rig>>,
}

impl Rigs {
    pub fn get(&self, kind: ViewKind, model: &Arc<Model>, nets: &[View]) -> Option<&Rig> {
        let kept = match kind {
            ViewKind::ThreeD => &self.three_d,
            ViewKind::Cell => &self.cell,
            ViewKind::Net | ViewKind::Quick | ViewKind::Flat => return None,
        };
        kept.get_or_init(|| Rig::new(kind, model, nets)).as_ref()
    }
}
