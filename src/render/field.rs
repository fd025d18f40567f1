//! Pictures of pieces that circles cut: of a plane as it is, and of a sphere through the net of a
//! solid around it. A piece that is out of shape is drawn where it really lies.

use super::bounds::Bounds;
use super::dots::{Dot, Dots, Sampler};
use super::look::Look;
use super::placing::Placing;
use super::scale::{Grain, Scale, Window};
use super::scene::{Caption, CaptionKind, Medium, Scene, Shape, Surface, Whose};
use crate::geometry::{Flat, Motion, Outline, Point2, Vec3, unfold};
use crate::model::{Circles, Form, Patch, Slot};
use crate::puzzle::{Facet, Piece};

/// Pieces at the corners of a solid would be slivers, so its faces are stretched away from them:
/// this strongly in a scene, and in printed text.
const CORNER_STRETCH: f64 = 1.0;
const PRINTED_CORNER_STRETCH: f64 = 1.3;

/// A piece with stickers on this many faces lies at a corner.
const FACES_AT_CORNER: usize = 3;
/// Away from the corners it is drawn this many times as large, from this distance on the sphere on.
const MOST_ENLARGEMENT: f64 = 2.2;
const FULLY_ENLARGED_AT: f64 = 0.4;

/// The inradius of a narrow sticker, as a part of a circle's reach.
const NARROW_STICKER: f64 = 0.2;

/// A straight line bends when it is stretched, so it is drawn in steps of at most this length.
const LONGEST_STEP: f64 = 0.1;
/// Points of a boundary that are closer than this on the page add nothing to it.
const LEAST_CELL_STEP: f64 = 3.0;

/// A plane or a sphere on a page.
#[derive(Clone, Debug)]
pub struct Field {
    circles: Circles,
    bounds: Bounds,
    /// One for each facet of a sphere's solid. A plane has none.
    faces: Vec<Face>,
    stickers: Vec<CurvedSticker>,
}

#[derive(Clone, Debug)]
struct Face {
    flat: Flat,
    outline: Outline,
}

/// A sticker where it lies when the puzzle is solved.
#[derive(Clone, Debug)]
struct CurvedSticker {
    slot: Slot,
    loops: Vec<Vec<Vec3>>,
}

#[derive(Clone, Copy)]
struct Enlargement {
    tip: Vec3,
    factor: f64,
}

impl Field {
    /// In columns, and in dots.
    pub(super) const LEAST_WIDTH: usize = 40;

    pub(super) fn new(circles: Circles, patches: Vec<Patch>) -> Self {
        let mut faces = Vec::new();
        if let Some(solid) = circles.outside() {
            for (flat, corners) in unfold(solid).into_iter().zip(&solid.faces) {
                let outline = flat.outline(corners);
                faces.push(Face { flat, outline });
            }
        }
        let bounds = if faces.is_empty() {
            Bounds {
                is_rigid: true,
                ..Bounds::around(circles.boundary_points().map(on_page))
            }
        } else {
            let corners = faces.iter().flat_map(|face| &face.outline.corners);
            Bounds::around(corners.copied())
        };
        let mut stickers = Vec::new();
        for Patch { slot, form } in patches {
            if let Form::Polygon { loops } = form {
                stickers.push(CurvedSticker { slot, loops });
            }
        }
        Self {
            circles,
            bounds,
            faces,
            stickers,
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(super) fn scene(&self, scale: Scale, grain: Grain, window: Window, look: &Look) -> Scene {
        let placing = Placing::new(self.bounds, scale, grain, window);
        let mut sketch = Sketch {
            field: self,
            border: placing.border(NARROW_STICKER * self.circles.reach()),
            least_step: if grain.medium == Medium::Cells {
                LEAST_CELL_STEP
            } else {
                0.0
            },
            placing,
            scene: Scene::new(window.size),
        };
        sketch.add_faces();
        for CurvedSticker { slot, loops } in &self.stickers {
            if look.occupant(slot.place).is_some() {
                sketch.add(Whose::Slot(*slot), slot.facet.index(), loops);
            }
        }
        let mut strays = look.out_of_shape.clone();
        strays.sort_by_key(|&piece| self.is_corner(piece));
        for piece in strays {
            sketch.add_stray(piece, look);
        }
        sketch.add_names();
        sketch.scene
    }

    /// In the order of [`Self::slots`].
    pub(super) fn middles(&self, scale: Scale, grain: Grain) -> Vec<Point2> {
        let placing = Placing::of_whole(self.bounds, scale, grain);
        let mut middles = Vec::new();
        for CurvedSticker { slot, loops } in &self.stickers {
            let loops = loops.iter();
            let placed =
                loops.flat_map(|corners| self.placed(slot.facet.index(), corners, &placing));
            middles.push(Bounds::around(placed).middle());
        }
        middles
    }

    fn stickers_of(&self, piece: Piece) -> impl Iterator<Item = &CurvedSticker> {
        self.stickers
            .iter()
            .filter(move |own| own.slot.place == piece)
    }

    fn is_corner(&self, piece: Piece) -> bool {
        !self.faces.is_empty() && self.stickers_of(piece).count() >= FACES_AT_CORNER
    }

    /// A corner piece that has left the solid's corners gains nothing from the stretch, and would be
    /// too small to read. So it is enlarged about its tip, the more the further it has gone.
    fn enlargement(&self, piece: Piece, motion: &Motion) -> Option<Enlargement> {
        let solid = self.circles.outside().filter(|_| self.is_corner(piece))?;
        let tips = solid.faces.iter().flatten().map(|corner| corner.unit());
        let mut points = self
            .stickers_of(piece)
            .flat_map(|own| own.loops.iter().flatten());
        let point = *points.next()?;
        let own_tip = tips
            .clone()
            .max_by(|a, b| a.dot(point).total_cmp(&b.dot(point)))?;
        let tip = motion.apply(own_tip);
        let remoteness = tips
            .map(|other| (other - tip).length())
            .fold(f64::MAX, f64::min);
        let part = (remoteness / FULLY_ENLARGED_AT).min(1.0);
        Some(Enlargement {
            tip,
            factor: 1.0 + part * (MOST_ENLARGEMENT - 1.0),
        })
    }

    /// A loop of the plane, or of one face, on the page.
    fn placed(&self, face: usize, corners: &[Vec3], placing: &Placing) -> Vec<Point2> {
        let Some(face) = self.faces.get(face) else {
            let flat = corners.iter().copied().map(on_page);
            return flat.map(|corner| placing.place(corner)).collect();
        };
        let shrinkage = face.shrinkage(placing);
        let mut placed = Vec::new();
        for point in in_short_steps(&face.flat.outline(corners).corners) {
            let stretched = face.pushed_from_corner(point, CORNER_STRETCH);
            placed.push(placing.place(stretched.scaled_about(face.flat.middle(), shrinkage)));
        }
        placed
    }

    pub(super) fn dots(&self, look: &Look) -> Dots {
        let sampler = Sampler::new(self.bounds, Self::LEAST_WIDTH);
        let margin = sampler.face_margin();
        sampler.dots(|at| {
            if self.faces.is_empty() {
                return Some(self.dot_at(at.in_space(), Facet::new(0), look));
            }
            let mut faces = self.faces.iter();
            let index = faces.position(|face| face.outline.inset(at) > margin)?;
            let face = &self.faces[index];
            let point = face
                .flat
                .lift(face.pulled_to_corner(at, PRINTED_CORNER_STRETCH));
            Some(self.dot_at(point.unit(), Facet::new(index), look))
        })
    }

    /// The sticker in the slot at a point, or else a piece out of shape that lies there.
    fn dot_at(&self, point: Vec3, facet: Facet, look: &Look) -> Dot {
        let slot = self
            .circles
            .place_at(point)
            .map(|place| Slot { place, facet });
        match slot.and_then(|slot| look.at(slot)) {
            Some(shown) => Dot::of(Some(shown), slot),
            None => Dot::of(look.stray_at(point), None),
        }
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        self.stickers.iter().map(|sticker| sticker.slot).collect()
    }
}

/// A scene that is being made.
struct Sketch<'a> {
    field: &'a Field,
    placing: Placing,
    border: f64,
    least_step: f64,
    scene: Scene,
}

impl Sketch<'_> {
    /// The bare faces, which show where no piece lies.
    fn add_faces(&mut self) {
        let Some(solid) = self.field.circles.outside() else {
            return;
        };
        for (index, corners) in solid.faces.iter().enumerate() {
            let corners = thinned(
                self.field.placed(index, corners, &self.placing),
                self.least_step,
            );
            self.scene
                .shapes
                .push(Shape::new(corners, Surface::Body, 0.0));
        }
    }

    fn add(&mut self, whose: Whose, face: usize, loops: &[Vec<Vec3>]) {
        let mut shape = Shape::new(Vec::new(), Surface::Sticker(whose), self.border);
        shape.loops.clear();
        for corners in loops.iter().filter(|corners| !corners.is_empty()) {
            let placed = self.field.placed(face, corners, &self.placing);
            shape.loops.push(thinned(placed, self.least_step));
        }
        if !shape.loops.is_empty() {
            self.scene.shapes.push(shape);
        }
    }

    /// Each sticker of a piece that is out of shape, on each face that it now lies over.
    fn add_stray(&mut self, piece: Piece, look: &Look) {
        let field = self.field;
        let motion = look.position.attitude(piece).expect_affine().motion();
        let enlargement = field.enlargement(piece, motion);
        for sticker in field.stickers_of(piece) {
            let facet = sticker.slot.facet;
            let whose = Whose::Piece { piece, facet };
            let mut loops = sticker.loops.clone();
            for corner in loops.iter_mut().flatten() {
                *corner = motion.apply(*corner);
                if let Some(Enlargement { tip, factor }) = enlargement {
                    *corner = tip + (corner.unit() - tip) * factor;
                }
            }
            let Some(solid) = field.circles.outside() else {
                self.add(whose, 0, &loops);
                continue;
            };
            for face in 0..field.faces.len() {
                let seen = loops.iter().map(|corners| solid.project(face, corners));
                self.add(whose, face, &seen.collect::<Vec<_>>());
            }
        }
    }

    /// Names the axes of a plane, or the faces of a net.
    fn add_names(&mut self) {
        let Field { circles, faces, .. } = self.field;
        let puzzle = circles.puzzle();
        if faces.is_empty() {
            for axis in puzzle.axes() {
                self.add_name(&puzzle.grip(axis).name, on_page(circles.middle(axis)));
            }
        }
        for (face, facet) in faces.iter().zip(puzzle.facets()) {
            self.add_name(&facet.name, face.flat.middle());
        }
    }

    fn add_name(&mut self, name: &str, at: Point2) {
        self.scene.captions.push(Caption {
            at: self.placing.place(at),
            text: name.to_owned(),
            kind: CaptionKind::Name,
        });
    }
}

impl Face {
    fn shrinkage(&self, placing: &Placing) -> f64 {
        placing.shrinkage(self.outline.inset(self.flat.middle()))
    }

    /// The point of the face that is drawn here, when the face is stretched away from its corners.
    fn pulled_to_corner(&self, at: Point2, stretch: f64) -> Point2 {
        let corners = &self.outline.corners;
        let &nearest = corners
            .iter()
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            .expect("a face has corners");
        let half_side = corners[0].distance(corners[1]) / 2.0;
        let remoteness = (nearest.distance(at) / half_side).clamp(f64::MIN_POSITIVE, 1.0);
        at.scaled_about(nearest, remoteness.powf(stretch))
    }

    /// The inverse of [`Self::pulled_to_corner`], which raises a remoteness to the power of one more
    /// than the stretch.
    fn pushed_from_corner(&self, point: Point2, stretch: f64) -> Point2 {
        self.pulled_to_corner(point, 1.0 / (1.0 + stretch) - 1.0)
    }
}

/// A loop with more corners along its long sides.
fn in_short_steps(corners: &[Point2]) -> Vec<Point2> {
    let mut points = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let steps = (from.distance(to) / LONGEST_STEP).ceil();
        let along = (0..steps as usize).map(|step| step as f64 / steps);
        points.extend(along.map(|part| to.scaled_about(from, part)));
    }
    points
}

/// A loop without the corners that are too near the one before.
fn thinned(mut corners: Vec<Point2>, least_step: f64) -> Vec<Point2> {
    corners.dedup_by(|next, kept| next.distance(*kept) < least_step);
    corners
}

/// Where a point of the plane is drawn. The plane's y goes up, and the page's down.
fn on_page(point: Vec3) -> Point2 {
    Point2 {
        x: point.x,
        y: -point.y,
    }
}
