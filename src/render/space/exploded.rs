//! A 4D puzzle as Magic Cube 4D shows it: its cells around the inner one, with the outer left out.

use super::boxes::Style;
use super::bricks::Brick;
use super::camera::{Camera, Shot};
use super::eye::{Reach, Spot};
use super::layout::{Places, Plot, Stature};
use super::lens::{Lens, VANISHING};
use super::names::{add_caption, clearest_spot};
use super::pose::Pose;
use crate::geometry::Hull;
use crate::model::Slot;
use crate::puzzle::Piece;
use crate::render::scene::{CELL_WIDTH, CaptionKind, Medium, Scene};

/// In cells, stickers that are closer together than this are stretched sideways, up to a limit.
const EASY_PITCH: f64 = 46.0;
const GREATEST_STRETCH: f64 = 1.5;

#[derive(Debug)]
pub struct Exploded {
    /// In the order of their places.
    bricks: Vec<Brick>,
    /// One from each cell that is on show.
    cells: Vec<Brick>,
}

impl Exploded {
    pub fn new(bricks: Vec<Brick>) -> Self {
        let mut cells: Vec<Brick> = Vec::new();
        for brick in bricks.iter().filter(|brick| brick.cell.w < VANISHING) {
            if cells.iter().all(|other| other.cell != brick.cell) {
                cells.push(*brick);
            }
        }
        Self { bricks, cells }
    }

    pub fn places(&self) -> impl Iterator<Item = Piece> {
        self.bricks.iter().map(|brick| brick.slot.place)
    }

    pub fn brick(&self, slot: Slot) -> Option<&Brick> {
        let first = self
            .bricks
            .partition_point(|brick| brick.slot.place < slot.place);
        self.bricks[first..].iter().find(|brick| brick.slot == slot)
    }

    pub fn stature(&self, shot: Shot) -> Stature {
        let places = self.lay_out(shot);
        Stature {
            scale: places.front.scale * self.stretch(shot, places.front).sqrt(),
            back_scale: None,
        }
    }

    fn lay_out(&self, shot: Shot) -> Places {
        Plot::page(shot).snugly(self.reach(shot.camera), shot.zoom)
    }

    /// Stickers that are only a row high are stretched sideways, as far as there is room.
    fn stretch(&self, shot: Shot, spot: Spot) -> f64 {
        let Some(brick) = self.cells.first().filter(|_| shot.medium == Medium::Cells) else {
            return 1.0;
        };
        let pitch = Lens::new(shot.camera, spot).pitch_on_page(brick);
        let width = 2.0 * self.reach(shot.camera).across * spot.scale;
        let room = (shot.size.width() - 2.0 * CELL_WIDTH) / width;
        (EASY_PITCH / pitch).min(room).clamp(1.0, GREATEST_STRETCH)
    }

    pub fn draw(&self, pose: &Pose, shot: Shot, scene: &mut Scene) {
        let Some(any) = self.cells.first() else {
            return;
        };
        let places = self.lay_out(shot);
        let stretch = self.stretch(shot, places.front);
        let lens = Lens::new(shot.camera, places.front).stretched(stretch);
        let mut style = Style::new(shot.medium, lens.pitch_on_page(any), stretch);
        for brick in self.far_to_near(pose, &lens) {
            style.paint(&brick, &lens, &mut scene.shapes);
        }
        if places.has_names {
            self.name_cells(pose, &lens, scene);
        }
    }

    /// The puzzle is as large as fits at home, and shrinks only where it would not fit.
    fn reach(&self, camera: Camera) -> Reach {
        let mut reach = Reach::default();
        for camera in [Camera::HOME, camera] {
            let lens = Lens::new(camera, Spot::UNIT);
            for brick in &self.cells {
                let corners = lens.cell_around(brick);
                reach = reach.max(Reach::of(corners.into_iter(), &lens.eye));
            }
        }
        reach
    }

    /// The stickers that are on show, where they have got to.
    fn far_to_near(&self, pose: &Pose, lens: &Lens) -> impl Iterator<Item = Brick> + use<> {
        let mut shown = Vec::with_capacity(self.bricks.len());
        for brick in &self.bricks {
            let brick = brick.turned(pose.lag(pose.swing_at(brick.slot.place)));
            if brick.cell.w < VANISHING {
                let gap = lens.point(brick.cell, brick.middle) - lens.eye.position();
                shown.push((gap.dot(gap), brick));
            }
        }
        shown.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        shown.into_iter().map(|(_, brick)| brick)
    }

    fn name_cells(&self, pose: &Pose, lens: &Lens, scene: &mut Scene) {
        let boxes = self.cells.iter().map(|brick| lens.cell_around(brick));
        let outlines: Vec<Hull> = boxes.map(|corners| lens.eye.silhouette(corners)).collect();
        for (index, &Brick { cell, .. }) in self.cells.iter().enumerate() {
            if let Some(axis) = pose.compass.axis_towards(cell) {
                let name = pose.compass.name(axis);
                let middle = lens.eye.project(lens.point(cell, cell));
                let at = clearest_spot(&outlines, index, middle, name, scene.size);
                add_caption(scene, at, name, CaptionKind::Name);
            }
        }
    }
}
