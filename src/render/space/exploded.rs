//! A 4D puzzle as Magic Cube 4D shows it: in perspective from beyond its outer cell, which is left
//! out, with each cell and each sticker shrunk so that the others can be seen.

use super::bricks::{BOX_FACES, BoxFace, Brick};
use super::camera::{Bearing, Camera, Shot};
use super::eye::{Eye, Reach, Spot};
use super::layout::Plot;
use super::names::{STANDOFF, add_caption, outside};
use super::pose::Pose;
use crate::geometry::{Hull, Point2, Vec3, Vec4};
use crate::model::Slot;
use crate::puzzle::Piece;
use crate::render::scene::{CaptionKind, Medium, Scene, Shape, Surface, Whose};
use std::f64::consts::TAU;

const HOME: Bearing = Bearing {
    round: 35.0,
    up: 25.0,
};

/// How far the eye is from the middle along the fourth axis, and then in 3-space.
const DISTANCE_4D: f64 = 3.0;
const DISTANCE: f64 = 12.0;

/// The share of its true size that a cell keeps, and that a sticker keeps within it. Perspective
/// makes the inner cell small, so that one keeps more.
const CELL_SIZE: f64 = 0.4;
const INNER_SIZE: f64 = 0.45;
const STICKER_SIZE: f64 = 0.5;

/// The border of a sticker in the cells of a terminal.
const BORDER: f64 = 1.5;

/// A cell that turns towards the outer one dwindles, and is gone when it faces this far out.
const VANISHING: f64 = 0.8;

/// The light on a face that is turned from the lamp. Only shading gives the boxes their shape.
const AMBIENT: f64 = 0.55;

#[derive(Debug)]
pub struct Exploded {
    bricks: Vec<Brick>,
    /// Each cell that is on show, as the box around its stickers.
    cells: Vec<Brick>,
}

impl Exploded {
    pub fn new(bricks: Vec<Brick>) -> Self {
        let cells = cell_boxes(&bricks);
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

    pub fn draw(&self, pose: &Pose, shot: Shot, scene: &mut Scene) {
        let corners: Vec<Vec3> = self.cells.iter().flat_map(flattened_box).collect();
        let bearings = [HOME, shot.camera.bearing(HOME)];
        let reach = Reach::of(&corners, &bearings, DISTANCE);
        let places = Plot::page(shot).snugly(reach, shot.zoom);
        let eye = exploded_eye(shot.camera, places.front);
        for brick in self.far_to_near(pose, &eye) {
            let surface = Surface::Sticker(Whose::Slot(brick.slot));
            let corners = drawn_corners(&brick);
            match shot.medium {
                Medium::Cells => paint_outlined(&corners, surface, &eye, &mut scene.shapes),
                Medium::Fine => paint_shaded(&corners, surface, &eye, &mut scene.shapes),
            }
        }
        if places.has_names {
            self.name_cells(pose, &eye, scene);
        }
    }

    /// The stickers that are on show, where they have got to.
    fn far_to_near(&self, pose: &Pose, eye: &Eye) -> impl Iterator<Item = Brick> + use<> {
        let mut shown = Vec::with_capacity(self.bricks.len());
        for brick in &self.bricks {
            let brick = brick.turned(pose.lag(pose.swing_at(brick.slot.place)));
            if brick.cell.w < VANISHING {
                let gap = exploded_point(brick.cell, brick.middle) - eye.position();
                shown.push((gap.dot(gap), brick));
            }
        }
        shown.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        shown.into_iter().map(|(_, brick)| brick)
    }

    fn name_cells(&self, pose: &Pose, eye: &Eye, scene: &mut Scene) {
        let boxes = self.cells.iter().map(flattened_box);
        let outlines: Vec<Hull> = boxes.map(|corners| eye.silhouette(corners)).collect();
        for (index, cell) in self.cells.iter().enumerate() {
            let Some(axis) = pose.compass.axis_towards(cell.cell) else {
                continue;
            };
            let name = pose.compass.name(axis);
            let middle = eye.project(flattened(cell.cell));
            let at = clearest_spot(&outlines, index, middle, name, scene);
            add_caption(scene, at, name, CaptionKind::Name);
        }
    }
}

fn cell_boxes(bricks: &[Brick]) -> Vec<Brick> {
    let mut cells: Vec<Brick> = Vec::new();
    for brick in bricks.iter().filter(|brick| brick.cell.w < VANISHING) {
        if cells.iter().all(|other| other.cell != brick.cell) {
            let gap = brick.width() / 2.0 * (1.0 - STICKER_SIZE);
            let size = size_of(brick.cell) * (1.0 - gap);
            cells.push(Brick {
                middle: brick.cell,
                halves: brick.halves.map(|half| half.unit() * size),
                ..*brick
            });
        }
    }
    cells
}

/// The share of its true size that a cell keeps, on its way from one place to another too.
fn size_of(cell: Vec4) -> f64 {
    if cell.w < 0.0 {
        CELL_SIZE + (INNER_SIZE - CELL_SIZE) * cell.w * cell.w
    } else {
        CELL_SIZE * (1.0 - (cell.w / VANISHING).powi(2))
    }
}

/// Where a point of a cell is drawn in 3-space.
pub fn exploded_point(cell: Vec4, point: Vec4) -> Vec3 {
    flattened(cell + (point - cell) * size_of(cell))
}

fn flattened(point: Vec4) -> Vec3 {
    point.xyz * (DISTANCE_4D / (DISTANCE_4D - point.w))
}

/// The corners of a sticker as it is drawn.
fn drawn_corners(brick: &Brick) -> [Vec3; 8] {
    let size = size_of(brick.cell);
    let shrunk = Brick {
        middle: brick.cell + (brick.middle - brick.cell) * size,
        halves: brick.halves.map(|half| half * (size * STICKER_SIZE)),
        ..*brick
    };
    flattened_box(&shrunk)
}

fn flattened_box(brick: &Brick) -> [Vec3; 8] {
    brick.corners().map(flattened)
}

pub fn exploded_eye(camera: Camera, spot: Spot) -> Eye {
    Eye::new(camera.bearing(HOME), DISTANCE, spot)
}

/// A cell of the terminal has only two colours, so there a box is one shape with a border.
fn paint_outlined(corners: &[Vec3; 8], surface: Surface, eye: &Eye, shapes: &mut Vec<Shape>) {
    let outline = Hull::around(&mut corners.map(|corner| eye.project(corner)));
    shapes.push(Shape::new(outline.corners, surface, BORDER));
}

fn paint_shaded(corners: &[Vec3; 8], surface: Surface, eye: &Eye, shapes: &mut Vec<Shape>) {
    for face in (0..BOX_FACES.len()).filter_map(|face| BoxFace::new(corners, face)) {
        if eye.slant(face.normal, face.corners[0]) > 0.0 {
            let seen = face.corners.map(|corner| eye.project(corner));
            shapes.push(Shape {
                light: AMBIENT + (1.0 - AMBIENT) * eye.light(face.normal),
                ..Shape::new(seen.to_vec(), surface, 0.0)
            });
        }
    }
}

/// The spot beside one of some outlines that is furthest from the others, and is on the page.
fn clearest_spot(
    outlines: &[Hull],
    own: usize,
    middle: Point2,
    name: &str,
    scene: &Scene,
) -> Point2 {
    const DIRECTIONS: usize = 24;
    let mut best = middle;
    let mut most_room = f64::MIN;
    for step in 0..DIRECTIONS {
        let (down, across) = (TAU * step as f64 / DIRECTIONS as f64).sin_cos();
        let spot = outside(&outlines[own], middle, middle.moved(across, down), name);
        let to_edge = spot
            .x
            .min(scene.size.width() - spot.x)
            .min(spot.y)
            .min(scene.size.height() - spot.y);
        let others = outlines
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != own);
        let room = others
            .map(|(_, other)| other.clearance(spot))
            .fold(f64::MAX, f64::min);
        if to_edge >= STANDOFF / 2.0 && room > most_room {
            best = spot;
            most_room = room;
        }
    }
    best
}
