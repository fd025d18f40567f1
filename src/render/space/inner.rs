//! The inner cell of a 4D cube as an ordinary cube, coloured by its neighbours' stickers.

use super::bricks::{BOX_FACES, BoxFace, Brick};
use super::camera::Shot;
use super::eye::Eye;
use super::painter::Painter;
use super::pose::Pose;
use super::solids::{Cuts, Skin, Solids};
use super::swing::{Swing, TOLERANCE};
use crate::geometry::{Isometry, Shape, Solid, Vec4};
use crate::model::{Form, Patch, Slot};
use crate::puzzle::Puzzle;
use crate::render::scene::{Scene, Surface, Whose};

/// A piece as it is seen in one of its cells.
#[derive(Clone, Copy, Debug)]
struct Cubie {
    brick: Brick,
    /// For each face, the piece's sticker in the cell beyond it.
    stickers: [Option<Slot>; 6],
}

#[derive(Debug)]
pub struct Inner {
    pub cube: Solids,
    /// Those of every cell, since a twist can bring any of them in.
    cubies: Vec<Cubie>,
}

impl Cubie {
    fn new(brick: Brick, of_piece: &[Brick]) -> Self {
        let stickers = std::array::from_fn(|face| {
            let facing = brick.facing(face);
            let beyond = of_piece
                .iter()
                .find(|other| other.cell.dot(facing) > TOLERANCE);
            beyond.map(|other| other.slot)
        });
        Self { brick, stickers }
    }

    /// Whether it is seen by someone who looks along the fourth axis from inside.
    fn is_seen(&self) -> bool {
        self.brick.cell.w < -TOLERANCE
    }

    fn faces(&self) -> impl Iterator<Item = (BoxFace, Option<Slot>)> {
        let corners = self.brick.corners().map(|corner| corner.xyz);
        (0..BOX_FACES.len())
            .filter_map(move |face| Some((BoxFace::new(&corners, face)?, self.stickers[face])))
    }
}

impl Inner {
    /// The bricks must be in the order of their places.
    pub fn new(bricks: &[Brick], puzzle: &Puzzle) -> Self {
        let mut cubies = Vec::new();
        for of_piece in bricks.chunk_by(|a, b| a.slot.place == b.slot.place) {
            cubies.extend(of_piece.iter().map(|&brick| Cubie::new(brick, of_piece)));
        }
        let mut patches = Vec::new();
        for cubie in cubies.iter().filter(|cubie| cubie.is_seen()) {
            for (face, sticker) in cubie.faces() {
                let form = Form::polygon(face.corners.to_vec());
                patches.extend(sticker.map(|slot| Patch { slot, form }));
            }
        }
        let skins = vec![Skin::new("", patches, puzzle)];
        Self {
            cube: Solids::new(Solid::new(Shape::Cube), Cuts::Planes, skins),
            cubies,
        }
    }

    /// A twist that takes pieces out of the cell is seen along the fourth axis: they are squeezed
    /// away to one side, like the face of a rolling box, as those that replace them open out.
    pub fn draw(&self, pose: &Pose, shot: Shot, scene: &mut Scene) {
        let stays = pose.swings().iter().all(Swing::stays_in_space);
        if stays
            || self
                .cube
                .places()
                .all(|place| pose.swing_at(place).is_none())
        {
            return self.cube.draw(pose, shot, scene);
        }
        let swings = 0..pose.swings().len();
        let lags: Vec<Isometry> = swings
            .filter_map(|swing| pose.lag(Some(swing)))
            .map(confined)
            .collect();
        let mut cubies = Vec::new();
        for cubie in &self.cubies {
            let swing = pose.swing_at(cubie.brick.slot.place);
            let brick = cubie.brick.turned(swing.map(|swing| &lags[swing]));
            cubies.extend(Some(Cubie { brick, ..*cubie }).filter(Cubie::is_seen));
        }
        self.cube.draw_with(pose, shot, scene, |skin, eyes, scene| {
            for &eye in eyes {
                let grain = skin.shell.grain;
                let painter = Painter::new(eye, pose.look, shot.medium, grain, &mut scene.shapes);
                paint_cubies(&cubies, painter);
            }
        });
    }
}

/// A map, and then a squeeze that keeps the hypercube's shadow within the cube.
fn confined(map: &Isometry) -> Isometry {
    let squeeze = Vec4::AXES.map(|axis| {
        let reach: f64 = map
            .columns
            .iter()
            .map(|column| column.dot(axis).abs())
            .sum();
        axis * (1.0 / reach)
    });
    map.then(&Isometry::linear(squeeze))
}

fn paint_cubies(cubies: &[Cubie], mut painter: Painter) {
    let eye = painter.eye;
    let mut cubies: Vec<&Cubie> = cubies.iter().collect();
    cubies.sort_by(|a, b| remoteness(b, &eye).total_cmp(&remoteness(a, &eye)));
    for cubie in cubies {
        for (face, sticker) in cubie.faces() {
            let surface = sticker.map_or(Surface::Body, |slot| Surface::Sticker(Whose::Slot(slot)));
            painter.face(&face.corners, face.normal, surface);
        }
    }
}

fn remoteness(cubie: &Cubie, eye: &Eye) -> f64 {
    let gap = cubie.brick.middle.xyz - eye.position();
    gap.dot(gap)
}
