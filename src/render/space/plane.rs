//! A puzzle in a plane, which is seen squarely and turns where it lies.

use super::camera::{Bearing, Shot};
use super::eye::{Eye, Reach, Spot};
use super::hubs::Hubs;
use super::layout::{Places, Plot};
use super::names::add_caption;
use super::painter::Painter;
use super::pose::{Placed, Pose};
use super::shell::{Shell, Tile};
use crate::geometry::Vec3;
use crate::render::scene::{CaptionKind, Scene};

/// So far off that the whole plane is seen squarely.
const DISTANCE: f64 = 1e6;

#[derive(Debug)]
pub struct Planar {
    pub shell: Shell,
    /// For a tiling.
    pub hubs: Option<Hubs>,
    middle: Vec3,
    reach: Reach,
}

impl Planar {
    pub fn new(shell: Shell, hubs: Option<Hubs>) -> Self {
        let loops = shell.tiles().flat_map(|tile| &tile.loops);
        let points: Vec<Vec3> = loops.flatten().copied().collect();
        let middle =
            Vec3::RIGHT * halfway(&points, Vec3::RIGHT) + Vec3::UP * halfway(&points, Vec3::UP);
        let offsets = points.iter().map(|&point| point - middle);
        Self {
            reach: Reach::of(offsets, &Self::eye(Spot::UNIT)),
            shell,
            hubs,
            middle,
        }
    }

    pub fn eye(spot: Spot) -> Eye {
        Eye::new(Bearing::FRONT, DISTANCE, spot)
    }

    pub fn lay_out(&self, shot: Shot) -> Places {
        Plot::page(shot).snugly(self.reach, shot.zoom)
    }

    /// Each sticker, with its piece where that lies.
    fn stickers(&self, pose: &Pose) -> Vec<(Placed<'_>, &Tile)> {
        let mut stickers = Vec::new();
        for placed in pose.place(&self.shell) {
            for tile in &placed.part.tiles {
                let copy = match &self.hubs {
                    Some(hubs) if placed.swing.is_some() => {
                        pose.with_swing(&placed, hubs.swing_at(pose.swings(), tile.middle))
                    }
                    _ => placed,
                };
                stickers.push((copy, tile));
            }
        }
        stickers
    }

    pub fn draw(&self, pose: &Pose, shot: Shot, scene: &mut Scene) {
        let places = self.lay_out(shot);
        let mut spot = places.front;
        spot.centre = Self::eye(spot).project(-self.middle);
        let eye = Self::eye(spot);
        let mut stickers = self.stickers(pose);
        stickers.sort_by_key(|(placed, _)| placed.swing);
        let grain = self.shell.grain;
        let mut painter = Painter::new(eye, pose.look, shot.medium, grain, &mut scene.shapes);
        for (placed, tile) in &stickers {
            painter.sticker(placed, tile);
        }
        painter.outline_blocks();
        if places.has_names {
            for axis in &pose.compass.axes {
                let name = pose.compass.name(axis);
                add_caption(scene, eye.project(axis.at.xyz), name, CaptionKind::Name);
            }
        }
    }
}

/// The middle of the stretch that some points cover in a direction.
fn halfway(points: &[Vec3], direction: Vec3) -> f64 {
    let heights = points.iter().map(|point| point.dot(direction));
    let least = heights.clone().fold(f64::MAX, f64::min);
    let greatest = heights.fold(f64::MIN, f64::max);
    (least + greatest) / 2.0
}
