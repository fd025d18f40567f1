//! A 4D puzzle as Magic Cube 4D shows it: its cells around the inner one, with the outer left out.

use super::bricks::{BOX_FACES, BoxFace, Brick};
use super::camera::{Camera, Shot};
use super::eye::{Eye, Reach, Spot};
use super::layout::{Places, Plot, Stature};
use super::lens::{Lens, VANISHING};
use super::names::{add_caption, clearest_spot};
use super::pose::Pose;
use super::swing::TOLERANCE;
use crate::geometry::{Hull, Vec3};
use crate::model::Slot;
use crate::puzzle::Piece;
use crate::render::scene::{CELL_WIDTH, CaptionKind, Medium, Scene, Shape, Surface, Whose};

/// The light on a face that is turned from the lamp. Only shading gives the boxes their shape.
const AMBIENT: f64 = 0.58;

/// The share of the way to the next sticker that a sticker takes up. With only two in a row there
/// are fewer to hide.
const SHARE: f64 = 0.41;
const SHARE_OF_TWO: f64 = 0.48;

/// In the cells of a terminal a sticker takes more, up to a limit, if it needs that to be this wide.
const LEAST_WIDTH: f64 = 13.0;
const GREATEST_SHARE: f64 = 0.7;

/// In cells, stickers that are closer together than this are stretched sideways, up to a limit.
const EASY_PITCH: f64 = 46.0;
const GREATEST_STRETCH: f64 = 1.5;

/// How stickers are drawn at some scale.
struct Sizing {
    share: f64,
    border: f64,
}

impl Sizing {
    fn usual_share(brick: &Brick) -> f64 {
        if brick.width() < 1.0 - TOLERANCE {
            SHARE
        } else {
            SHARE_OF_TWO
        }
    }

    fn new(brick: &Brick, lens: &Lens, medium: Medium) -> Self {
        let share = Self::usual_share(brick);
        if medium != Medium::Cells {
            return Self { share, border: 0.0 };
        }
        let pitch = lens.pitch_on_page(brick);
        // Any border keeps stickers apart in cells, so it starts very thin. Those that are smaller
        // than a cell would be lost by it.
        let has_room = pitch * GREATEST_SHARE > LEAST_WIDTH + CELL_WIDTH / 2.0;
        let border = ((pitch * share - LEAST_WIDTH) / 4.0).clamp(0.5, 2.5);
        Self {
            share: (LEAST_WIDTH / pitch).clamp(share, GREATEST_SHARE),
            border: if has_room { border } else { 0.0 },
        }
    }
}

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
            has_back: false,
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
        let lens = Lens::new(shot.camera, places.front).stretched(self.stretch(shot, places.front));
        let Sizing { share, border } = Sizing::new(any, &lens, shot.medium);
        for brick in self.far_to_near(pose, &lens) {
            let surface = Surface::Sticker(Whose::Slot(brick.slot));
            let corners = lens.sticker(&brick, share);
            if shot.medium == Medium::Cells {
                // A cell of the terminal has only two colours, so there a box is one shape.
                let outline = Hull::around(&mut corners.map(|corner| lens.eye.project(corner)));
                scene
                    .shapes
                    .push(Shape::new(outline.corners, surface, border));
            } else {
                paint_shaded(&corners, surface, &lens.eye, &mut scene.shapes);
            }
        }
        if places.has_names {
            self.name_cells(pose, &lens, share, scene);
        }
    }

    /// The puzzle is as large as fits at home, and shrinks only where it would not fit.
    fn reach(&self, camera: Camera) -> Reach {
        let mut reach = Reach::default();
        for camera in [Camera::HOME, camera] {
            let lens = Lens::new(camera, Spot::UNIT);
            for brick in &self.cells {
                let corners = lens.cell_around(brick, Sizing::usual_share(brick));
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

    fn name_cells(&self, pose: &Pose, lens: &Lens, share: f64, scene: &mut Scene) {
        let boxes = self
            .cells
            .iter()
            .map(|brick| lens.cell_around(brick, share));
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

fn paint_shaded(corners: &[Vec3; 8], surface: Surface, eye: &Eye, shapes: &mut Vec<Shape>) {
    for face in (0..BOX_FACES.len()).filter_map(|face| BoxFace::new(corners, face)) {
        if eye.slant(face.normal, face.corners[0]) > 0.0 {
            let seen = face.corners.map(|corner| eye.project(corner));
            shapes.push(Shape {
                light: AMBIENT + (1.0 - AMBIENT) * eye.light_from_above(face.normal),
                ..Shape::new(seen.to_vec(), surface, 0.0)
            });
        }
    }
}
