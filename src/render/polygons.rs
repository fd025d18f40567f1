//! The net of a solid that planes cut.

use super::bounds::{Bounds, Raster};
use super::scene::Extent;
use super::sheet::{Pixel, Sheet};
use crate::geometry::{Outline, Point2, Solid, unfold};
use crate::model::{Form, Mesh, Patch, Slot};

/// Stickers have lines between them once the narrowest has an inradius of this many pixels.
const SEAMS_FROM: f64 = 3.6;

/// A sticker with an inradius of this many pixels is sure to cover the middle of one.
const LEAST_INRADIUS: f64 = 0.9;

/// The least scale of a net stays between these widths in pixels, whatever its stickers.
const MIN_LEAST_SCALE: usize = 16;
const MAX_LEAST_SCALE: usize = 320;

/// The faces of a solid on a page, each with its stickers.
#[derive(Clone, Debug)]
pub struct Polygons {
    bounds: Bounds,
    faces: Vec<Face>,
    /// The inradius of the narrowest sticker: about the radius of the largest circle inside it.
    narrowest: f64,
}

#[derive(Clone, Debug)]
struct Face {
    name: String,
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

impl Polygons {
    /// Lays out the solid and the patches of a mesh's cut.
    pub(super) fn new(mesh: &Mesh, solid: &Solid, patches: &[Patch]) -> Self {
        let flats = unfold(solid);
        let mut faces = Vec::new();
        for (index, flat) in flats.iter().enumerate() {
            faces.push(Face {
                name: solid.names[index].clone(),
                middle: flat.middle(),
                outline: flat.outline(&solid.faces[index]),
                stickers: Vec::new(),
            });
        }
        let mut narrowest = f64::MAX;
        for patch in patches {
            let Form::Polygon { loops } = &patch.form else {
                unreachable!("planes cut a solid's faces into polygons");
            };
            let face = patch.slot.facet.index();
            // A sticker that planes cut is convex, so it has only one loop.
            let outline = flats[face].outline(&loops[0]);
            narrowest = narrowest.min(outline.inradius());
            let slot = mesh.slot(patch.slot);
            faces[face].stickers.push(FlatSticker { slot, outline });
        }
        let corners = faces.iter().flat_map(|face| &face.outline.corners);
        Self {
            bounds: Bounds::around(corners.copied()),
            faces,
            narrowest,
        }
    }

    /// The width at which even the narrowest sticker is sure of a pixel.
    pub(super) fn least_scale(&self) -> usize {
        let width = self.bounds.width() * LEAST_INRADIUS / self.narrowest;
        (width.ceil() as usize).clamp(MIN_LEAST_SCALE, MAX_LEAST_SCALE)
    }

    pub(super) fn size(&self, width: usize) -> Extent {
        self.bounds.raster(width).extent
    }

    pub(super) fn draw(&self, width: usize) -> Sheet {
        let raster = self.bounds.raster(width);
        let mut sheet = Sheet::new(raster.extent);
        for face in &self.faces {
            face.draw(&raster, &mut sheet);
            sheet.add_name(&face.name, raster.spot(face.middle));
        }
        if self.narrowest > SEAMS_FROM * raster.pixel {
            sheet.draw_seams();
        }
        sheet.finish()
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        let stickers = self.faces.iter().flat_map(|face| &face.stickers);
        stickers.filter_map(|sticker| sticker.slot).collect()
    }
}

impl Face {
    /// Draws the face shrunk about its middle, which leaves a pixel between neighbours.
    fn draw(&self, raster: &Raster, sheet: &mut Sheet) {
        let mut fills = Vec::new();
        for sticker in &self.stickers {
            fills.push(match sticker.slot {
                Some(slot) => Pixel::Sticker(sheet.add(slot)),
                None => Pixel::Face,
            });
        }
        let radius = self.outline.inset(self.middle);
        // The face shrinks because each pixel looks this many times further from the middle.
        let stretch = radius / (radius - raster.face_margin());
        let mut top_left = raster.spot(self.middle);
        let mut bottom_right = top_left;
        for &corner in &self.outline.corners {
            let spot = raster.spot(corner);
            top_left.x = top_left.x.min(spot.x);
            top_left.y = top_left.y.min(spot.y);
            bottom_right.x = bottom_right.x.max(spot.x);
            bottom_right.y = bottom_right.y.max(spot.y);
        }
        for y in top_left.y..=bottom_right.y {
            for x in top_left.x..=bottom_right.x {
                let point = raster.point(x, y).scaled_about(self.middle, stretch);
                if self.outline.inset(point) > 0.0 {
                    let fill = self.sticker_at(point).map(|sticker| fills[sticker]);
                    sheet.set(x, y, fill.unwrap_or(Pixel::Face));
                }
            }
        }
    }

    /// The index of the sticker that covers a point.
    fn sticker_at(&self, point: Point2) -> Option<usize> {
        self.stickers
            .iter()
            .position(|sticker| sticker.outline.inset(point) >= 0.0)
    }
}
