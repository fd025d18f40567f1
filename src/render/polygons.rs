//! Convex faces with convex stickers: the net of a solid, the slices of a polytope, or a tiling.

use super::bounds::Bounds;
use super::dots::{Dot, Dots, Sampler};
use super::even_cuts::{CutFace, evened};
use super::look::Look;
use super::placing::Placing;
use super::scale::{Grain, Scale, Window};
use super::scene::{Caption, CaptionKind, Scene, Shape, Surface, Whose};
use super::strays::{Stray, Strays};
use crate::geometry::{Flat, Outline, Point2, Solid, Vec3, unfold};
use crate::model::{Label, Mesh, Patch, Sheet, Slot};
use crate::puzzle::Puzzle;
use std::sync::OnceLock;

/// A sticker with an inradius of this many dots or columns is sure to cover the middle of one.
const LEAST_INRADIUS: f64 = 0.9;

/// In columns. A cell shows one sticker, so those that are stacked need a row each, even after their
/// face has shrunk.
const LEAST_USUAL_HEIGHT: f64 = 2.4;

/// The share of a usual sticker's inradius below which one is a sliver.
const SLIVER: f64 = 0.25;

/// The least width of a net stays between these, whatever its stickers.
const MIN_LEAST_WIDTH: usize = 16;
const MAX_LEAST_WIDTH: usize = 320;

/// The faces of a solid on a page, each with its stickers.
#[derive(Clone, Debug)]
pub struct Polygons {
    bounds: Bounds,
    faces: Vec<Face>,
    evened: OnceLock<Evened>,
    names: Vec<Name>,
    pub(super) start: Start,
    /// On a solid that twists take out of shape.
    strays: Option<Box<Strays>>,
}

/// Where to look first, if not all can be shown.
#[derive(Clone, Copy, Debug)]
pub(super) enum Start {
    Left,
    Middle,
    Top,
}

/// Text at a point of the page.
#[derive(Clone, Debug)]
pub(super) struct Name {
    pub text: String,
    pub at: Point2,
}

#[derive(Clone, Debug)]
struct Face {
    middle: Point2,
    outline: Outline,
    stickers: Vec<FlatSticker>,
}

#[derive(Clone, Debug)]
struct FlatSticker {
    /// `None` if the puzzle has dropped this sticker of the solid.
    slot: Option<Slot>,
    outline: Outline,
}

/// The stickers as they are drawn, with their cuts moved.
#[derive(Clone, Debug)]
struct Evened {
    faces: Vec<Face>,
    narrowest: f64,
    usual_height: f64,
}

impl Evened {
    fn new(faces: Vec<Face>, narrowest: f64) -> Self {
        Self {
            usual_height: usual_height(&faces, narrowest),
            faces,
            narrowest,
        }
    }
}

impl Polygons {
    /// The net of a solid, with the patches and the labels of a mesh's cut.
    pub(super) fn unfolded(
        mesh: &Mesh,
        puzzle: &Puzzle,
        solid: &Solid,
        patches: &[Patch],
        labels: &[Label],
    ) -> Self {
        let flats = unfold(solid);
        let mut sheets = Vec::new();
        for (index, flat) in flats.iter().enumerate() {
            sheets.push(Sheet {
                name: solid.names[index].clone(),
                middle: flat.middle(),
                outline: flat.outline(&solid.faces[index]),
                stickers: Vec::new(),
            });
        }
        for Patch { slot, form } in patches {
            let face = slot.facet.index();
            let outlines = form
                .loops()
                .iter()
                .map(|corners| (*slot, flats[face].outline(corners)));
            sheets[face].stickers.extend(outlines);
        }
        let names = match labels {
            [] => names_of(&sheets),
            _ => labels
                .iter()
                .map(|label| name_on_net(label, solid, &flats))
                .collect(),
        };
        let mut net = Self::laid(mesh, &sheets, names, Start::Left);
        if puzzle.changes_shape() || puzzle.space().is_some() {
            net.strays = Some(Box::new(Strays::new(mesh, solid, flats)));
            return net.uneven(0.0);
        }
        net
    }

    /// Sheets as they lie, each with its name in its middle.
    pub(super) fn of_sheets(mesh: &Mesh, sheets: &[Sheet]) -> Self {
        const SACRIFICED: f64 = 0.6;
        Self::laid(mesh, sheets, names_of(sheets), Start::Middle).uneven(SACRIFICED)
    }

    pub(super) fn laid(mesh: &Mesh, sheets: &[Sheet], names: Vec<Name>, start: Start) -> Self {
        let mut faces = Vec::new();
        for sheet in sheets {
            let stickers = sheet.stickers.iter().map(|(slot, outline)| FlatSticker {
                slot: mesh.slot(*slot),
                outline: outline.clone(),
            });
            faces.push(Face {
                middle: sheet.middle,
                outline: sheet.outline.clone(),
                stickers: stickers.collect(),
            });
        }
        let corners = faces.iter().flat_map(|face| &face.outline.corners).copied();
        Self {
            bounds: Bounds::around(corners.chain(names.iter().map(|name| name.at))),
            faces,
            evened: OnceLock::new(),
            names,
            strays: None,
            start,
        }
    }

    /// The same, with the cuts drawn where they really are. A share of its stickers, the thinnest, may need
    /// zooming to be seen.
    pub(super) fn uneven(self, sacrificed: f64) -> Self {
        let inradii = inradii(&self.faces);
        let sure = inradii.get((inradii.len() as f64 * sacrificed) as usize);
        let narrowest = sure.map_or(0.0, |&sure| sure).max(narrowest(&self.faces));
        let evened = Evened::new(self.faces.clone(), narrowest);
        Self {
            evened: evened.into(),
            ..self
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn evened(&self) -> &Evened {
        self.evened.get_or_init(|| {
            let cut: Vec<CutFace> = self.faces.iter().map(Face::as_cut).collect();
            let mut faces = self.faces.clone();
            for (face, outlines) in faces.iter_mut().zip(evened(&cut)) {
                for (sticker, outline) in face.stickers.iter_mut().zip(outlines) {
                    sticker.outline = outline;
                }
            }
            let narrowest = narrowest(&faces);
            Evened::new(faces, narrowest)
        })
    }

    /// The width at which even a sticker of this inradius is sure to show.
    fn width_for(&self, inradius: f64) -> usize {
        let width = self.bounds.width * LEAST_INRADIUS / inradius;
        (width.ceil() as usize).clamp(MIN_LEAST_WIDTH, MAX_LEAST_WIDTH)
    }

    /// In columns.
    pub(super) fn least_width(&self) -> usize {
        let evened = self.evened();
        let for_rows = self.bounds.width * LEAST_USUAL_HEIGHT / evened.usual_height;
        let for_rows = (for_rows.ceil() as usize).min(MAX_LEAST_WIDTH);
        self.width_for(evened.narrowest).max(for_rows)
    }

    pub(super) fn scene(&self, scale: Scale, grain: Grain, window: Window, look: &Look) -> Scene {
        let placing = Placing::new(self.bounds, scale, grain, window);
        let Evened {
            faces, narrowest, ..
        } = self.evened();
        let border = placing.border(*narrowest);
        let mut scene = Scene::new(window.size);
        for face in faces.iter().filter(|face| face.is_in(window, &placing)) {
            for sticker in &face.stickers {
                let surface = match sticker.slot {
                    Some(slot) => Surface::Sticker(Whose::Slot(slot)),
                    None => Surface::Blank,
                };
                let corners = face.placed(&sticker.outline, &placing);
                scene.shapes.push(Shape::new(corners, surface, border));
            }
        }
        for Stray {
            face,
            outline,
            whose,
        } in self.strays.iter().flat_map(|strays| strays.of(look))
        {
            let corners = faces[face].placed(&outline, &placing);
            scene
                .shapes
                .push(Shape::new(corners, Surface::Sticker(whose), border));
        }
        for name in &self.names {
            scene.captions.push(Caption {
                at: placing.place(name.at),
                text: name.text.clone(),
                kind: CaptionKind::Name,
            });
        }
        scene
    }

    /// In the order of [`Self::slots`].
    pub(super) fn middles(&self, scale: Scale, grain: Grain) -> Vec<Point2> {
        let placing = Placing::of_whole(self.bounds, scale, grain);
        let mut middles = Vec::new();
        for face in &self.evened().faces {
            for sticker in face
                .stickers
                .iter()
                .filter(|sticker| sticker.slot.is_some())
            {
                let corners = face.placed(&sticker.outline, &placing);
                middles.push(Bounds::around(corners.into_iter()).middle());
            }
        }
        middles
    }

    /// The stickers as they are really cut.
    pub(super) fn dots(&self, look: &Look) -> Dots {
        let sampler = Sampler::new(self.bounds, self.width_for(narrowest(&self.faces)));
        let margin = sampler.face_margin();
        let strays = Vec::from_iter(self.strays.iter().flat_map(|strays| strays.of(look)));
        sampler.dots(|point| {
            let mut faces = self.faces.iter().enumerate().rev();
            let (number, point) =
                faces.find_map(|(number, face)| Some((number, face.unshrunk(point, margin)?)))?;
            if let Some(stray) = strays
                .iter()
                .rfind(|stray| stray.face == number && stray.outline.inset(point) >= 0.0)
            {
                return Some(Dot::of(look.shown(stray.whose), None));
            }
            let mut stickers = self.faces[number].stickers.iter();
            Some(Dot::at(
                stickers
                    .find(|sticker| sticker.outline.inset(point) >= 0.0)?
                    .slot?,
                look,
            ))
        })
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        let stickers = self.faces.iter().flat_map(|face| &face.stickers);
        stickers.filter_map(|sticker| sticker.slot).collect()
    }
}

/// The inradius of the narrowest sticker: about the radius of the largest circle inside it. Slivers
/// that are far thinner than most are passed over.
fn narrowest(faces: &[Face]) -> f64 {
    let inradii = inradii(faces);
    inradii
        .first()
        .map_or(1.0, |least| least.max(inradii[inradii.len() / 2] * SLIVER))
}

/// The median height of the stickers that have at least this inradius.
fn usual_height(faces: &[Face], least_inradius: f64) -> f64 {
    let mut heights = Vec::new();
    for sticker in faces.iter().flat_map(|face| &face.stickers) {
        if sticker.outline.inradius() >= least_inradius {
            heights.push(Bounds::around(sticker.outline.corners.iter().copied()).height);
        }
    }
    heights.sort_by(f64::total_cmp);
    heights.get(heights.len() / 2).map_or(1.0, |&usual| usual)
}

/// In ascending order.
fn inradii(faces: &[Face]) -> Vec<f64> {
    let stickers = faces.iter().flat_map(|face| &face.stickers);
    let mut inradii: Vec<f64> = stickers.map(|sticker| sticker.outline.inradius()).collect();
    inradii.sort_by(f64::total_cmp);
    inradii
}

impl Face {
    fn as_cut(&self) -> CutFace<'_> {
        CutFace {
            middle: self.middle,
            outline: &self.outline,
            stickers: self
                .stickers
                .iter()
                .map(|sticker| &sticker.outline)
                .collect(),
        }
    }

    fn inradius(&self) -> f64 {
        self.outline.inset(self.middle)
    }

    /// A polygon of the face on the page, where the face is shrunk about its middle.
    fn placed(&self, polygon: &Outline, placing: &Placing) -> Vec<Point2> {
        let shrinkage = placing.shrinkage(self.inradius());
        let corners = polygon.corners.iter();
        let shrunk = corners.map(|corner| corner.scaled_about(self.middle, shrinkage));
        shrunk.map(|corner| placing.place(corner)).collect()
    }

    /// The point of the face that is drawn here, when the face has shrunk by a margin.
    fn unshrunk(&self, point: Point2, margin: f64) -> Option<Point2> {
        if self.outline.inset(point) <= 0.0 {
            return None;
        }
        let stretch = self.inradius() / (self.inradius() - margin).max(self.inradius() / 2.0);
        let point = point.scaled_about(self.middle, stretch);
        (self.outline.inset(point) > 0.0).then_some(point)
    }

    fn is_in(&self, window: Window, placing: &Placing) -> bool {
        let bounds = Bounds::around(
            self.outline
                .corners
                .iter()
                .map(|&corner| placing.place(corner)),
        );
        let middle = bounds.middle();
        let size = window.size;
        (middle.x - size.width() / 2.0).abs() <= (bounds.width + size.width()) / 2.0
            && (middle.y - size.height() / 2.0).abs() <= (bounds.height + size.height()) / 2.0
    }
}

fn names_of(sheets: &[Sheet]) -> Vec<Name> {
    sheets
        .iter()
        .map(|sheet| Name {
            text: sheet.name.clone(),
            at: sheet.middle,
        })
        .collect()
}

/// A label goes on the face that looks most to the front, of those that it lies on, a little way in.
fn name_on_net(label: &Label, solid: &Solid, flats: &[Flat]) -> Name {
    const WAY_OUT: f64 = 0.66;
    let frontness = |face: &usize| solid.normals[*face].dot(Vec3::new(0.1, 0.3, 1.0));
    let faces = solid.faces_at(label.at).into_iter();
    let face = faces.max_by(|a, b| frontness(a).total_cmp(&frontness(b)));
    let flat = flats[face.expect("a label is on the surface")];
    Name {
        text: label.name.clone(),
        at: flat.place(label.at).scaled_about(flat.middle(), WAY_OUT),
    }
}
