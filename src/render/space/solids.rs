//! Puzzles in 3-space, from the front and from behind.

use super::camera::{Bearing, Camera, Shot};
use super::cones::paint_cones;
use super::eye::{Eye, Reach, Spot};
use super::layout::{Needs, Places, Plot, Stature};
use super::names::{add_caption, name_axes};
use super::painter::Painter;
use super::pose::Pose;
use super::shell::{Shell, Tile, area_vector};
use super::slabs::Slabs;
use crate::geometry::{Solid, Vec3};
use crate::model::{Patch, Slot};
use crate::puzzle::{Piece, Puzzle};
use crate::render::scene::{CaptionKind, Scene, Surface};

/// How far the eye is from the middle, for each unit that the corners are.
const DISTANCE: f64 = 5.5;
/// It is never nearer than this, where the faces are at 1. Otherwise those at the outline of a round
/// solid would be too steep to read.
const LEAST_DISTANCE: f64 = 9.5;

/// What the cuts are, which decides how moving pieces hide each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cuts {
    Planes,
    Cones,
}

/// One set of stickers on the solid.
#[derive(Debug)]
pub struct Skin {
    /// Empty unless there are several.
    pub title: String,
    pub shell: Shell,
}

/// A solid, drawn once for each of its skins.
#[derive(Debug)]
pub struct Solids {
    solid: Solid,
    cuts: Cuts,
    home: Bearing,
    distance: f64,
    skins: Vec<Skin>,
}

impl Skin {
    pub fn new(title: &str, patches: Vec<Patch>, puzzle: &Puzzle) -> Self {
        let mut shell = Shell::new(patches);
        if !puzzle.blocks().is_empty() {
            shell.find_neighbours();
        }
        let title = title.to_owned();
        Self { title, shell }
    }
}

impl Solids {
    pub fn new(solid: Solid, cuts: Cuts, skins: Vec<Skin>) -> Self {
        let corners = solid.faces.iter().flatten();
        let radius = corners.map(|corner| corner.length()).fold(0.0, f64::max);
        Self {
            home: Bearing::suiting(&solid),
            distance: (radius * DISTANCE).max(LEAST_DISTANCE),
            solid,
            cuts,
            skins,
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Piece> {
        self.skins.iter().flat_map(|skin| skin.shell.places())
    }

    pub fn tile(&self, slot: Slot) -> Option<&Tile> {
        self.skins.iter().find_map(|skin| skin.shell.tile(slot))
    }

    /// The eye, of the two, that has the better sight of a surface.
    pub fn eye_on(&self, camera: Camera, normal: Vec3) -> Eye {
        let front = camera.bearing(self.home);
        let is_in_front = front.direction().dot(normal) >= 0.0;
        let bearing = if is_in_front { front } else { front.opposite() };
        Eye::new(bearing, self.distance, Spot::UNIT)
    }

    /// The solid is as large as fits at home, and shrinks only where it would not fit.
    fn needs(&self, camera: Camera) -> Needs {
        let now = camera.bearing(self.home);
        let mut reach = Reach::default();
        for bearing in [self.home, self.home.opposite(), now, now.opposite()] {
            let eye = Eye::new(bearing, self.distance, Spot::UNIT);
            reach = reach.max(Reach::of(self.solid.faces.iter().flatten().copied(), &eye));
        }
        Needs {
            reach,
            grain: self
                .skins
                .iter()
                .map(|skin| skin.shell.grain)
                .reduce(f64::min),
        }
    }

    pub fn draw(&self, pose: &Pose, shot: Shot, scene: &mut Scene) {
        self.draw_with(pose, shot, scene, |skin, eyes, scene| {
            self.paint_skin(skin, pose, shot, eyes, scene);
        });
    }

    /// Lays out the page and writes its captions, and has `paint` draw each skin for some eyes.
    pub fn draw_with(
        &self,
        pose: &Pose,
        shot: Shot,
        scene: &mut Scene,
        paint: impl Fn(&Skin, &[Eye], &mut Scene),
    ) {
        let needs = self.needs(shot.camera);
        let bearing = shot.camera.bearing(self.home);
        for (skin, places) in self.skins.iter().zip(self.lay_out(needs, shot)) {
            let mut eyes = vec![Eye::new(bearing, self.distance, places.front)];
            eyes.extend(
                places
                    .back
                    .map(|back| Eye::new(bearing.opposite(), self.distance, back)),
            );
            paint(skin, &eyes, scene);
            if !skin.title.is_empty() {
                let at = places.above(places.front, needs.reach);
                add_caption(scene, at, &skin.title, CaptionKind::Note);
            }
            if places.has_names {
                for eye in &eyes {
                    name_axes(scene, pose.compass, &self.solid, eye);
                }
            }
            if let Some(back) = places.back {
                let at = places.above(back, needs.reach);
                add_caption(scene, at, "from behind", CaptionKind::Note);
            }
        }
    }

    pub fn stature(&self, shot: Shot) -> Stature {
        let places = &self.lay_out(self.needs(shot.camera), shot)[0];
        Stature {
            scale: places.front.scale,
            has_back: places.back.is_some(),
        }
    }

    /// Zooming in on several skins leaves out the last ones.
    fn lay_out(&self, needs: Needs, shot: Shot) -> Vec<Places> {
        let page = Plot::page(shot);
        if self.skins.iter().all(|skin| skin.title.is_empty()) {
            return vec![page.share(needs, shot)];
        }
        let count = (self.skins.len() as f64 / shot.zoom.max(1.0).powi(2)).round() as usize;
        let zoom = shot.zoom.min(1.0);
        let plots = page.split(count.max(1), needs, shot).into_iter();
        plots
            .map(|plot| plot.share(needs, Shot { zoom, ..shot }))
            .collect()
    }

    fn paint_skin(&self, skin: &Skin, pose: &Pose, shot: Shot, eyes: &[Eye], scene: &mut Scene) {
        let pieces = pose.place(&skin.shell);
        let is_in_shape = pose.look.out_of_shape.is_empty();
        let is_in_slabs = is_in_shape && (self.cuts == Cuts::Planes || pose.swings().is_empty());
        let bare = self.bare_surface(skin);
        let slabs = is_in_slabs.then(|| Slabs::new(&self.solid, bare, pose, &pieces));
        for &eye in eyes {
            let grain = skin.shell.grain;
            let mut painter = Painter::new(eye, pose.look, shot.medium, grain, &mut scene.shapes);
            match &slabs {
                Some(slabs) => slabs.paint(&mut painter),
                None => paint_cones(&pieces, &mut painter),
            }
        }
    }

    /// What shows between the stickers, if they leave gaps. Between cones it is the body.
    fn bare_surface(&self, skin: &Skin) -> Option<Surface> {
        const NEARLY_ALL: f64 = 0.999;
        let faces = self.solid.faces.iter();
        let whole: f64 = faces.map(|corners| area_vector(corners).length()).sum();
        let covered: f64 = skin.shell.tiles().map(|tile| tile.area).sum();
        (self.cuts == Cuts::Planes && covered < whole * NEARLY_ALL).then_some(Surface::Blank)
    }
}
