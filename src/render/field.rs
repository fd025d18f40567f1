//! Pictures of pieces that circles cut: of a plane as it is, and of a sphere through the net of a
//! solid around it. Each pixel looks at one point, so a piece that is out of shape can be found
//! there.

use super::bounds::{Bounds, Raster};
use super::scene::Extent;
use super::sheet::{Pixel, Sheet};
use crate::geometry::{Flat, Outline, Point2, Vec3, unfold};
use crate::model::{Circles, Slot};
use crate::puzzle::Facet;
use rustc_hash::FxHashMap;

/// Stickers have lines between them once a pixel is less than this part of a circle's reach.
const SEAMS_FROM: f64 = 0.025;

/// How strongly a face is stretched away from its corners.
const CORNER_STRETCH: f64 = 1.3;

/// A plane or a sphere on a page.
#[derive(Clone, Debug)]
pub struct Field {
    circles: Circles,
    bounds: Bounds,
    layout: Layout,
}

#[derive(Clone, Debug)]
enum Layout {
    Plane,
    /// A face for each facet.
    Net(Vec<Face>),
}

#[derive(Clone, Debug)]
struct Face {
    flat: Flat,
    outline: Outline,
}

/// What a pixel looks at.
#[derive(Clone, Copy)]
struct Sight {
    point: Vec3,
    facet: Facet,
}

impl Field {
    pub(super) fn new(circles: Circles) -> Self {
        let Some(solid) = circles.outside() else {
            return Self {
                bounds: Bounds::around(circles.boundary_points().map(on_page)),
                layout: Layout::Plane,
                circles,
            };
        };
        let mut faces = Vec::new();
        for (flat, corners) in unfold(solid).into_iter().zip(&solid.faces) {
            let outline = flat.outline(corners);
            faces.push(Face { flat, outline });
        }
        let corners = faces.iter().flat_map(|face| &face.outline.corners);
        Self {
            bounds: Bounds::around(corners.copied()),
            layout: Layout::Net(faces),
            circles,
        }
    }

    pub(super) fn size(&self, width: usize) -> Extent {
        self.bounds.raster(width).extent
    }

    pub(super) fn draw(&self, width: usize) -> Sheet {
        let raster = self.bounds.raster(width);
        let mut sheet = Sheet::new(raster.extent);
        let mut drawings = FxHashMap::default();
        for y in 0..sheet.height() {
            for x in 0..width {
                let sight = self.sight(raster.point(x, y), raster.face_margin());
                sheet.points.push(sight.map(|sight| sight.point));
                let Some(Sight { point, facet }) = sight else {
                    continue;
                };
                if let Some(place) = self.circles.place_at(point) {
                    let slot = Slot { place, facet };
                    let drawn = *drawings.entry(slot).or_insert_with(|| sheet.add(slot));
                    sheet.set(x, y, Pixel::Sticker(drawn));
                } else if let Layout::Net(_) = self.layout {
                    sheet.set(x, y, Pixel::Face);
                }
            }
        }
        self.add_names(&raster, &mut sheet);
        if raster.pixel < SEAMS_FROM * self.circles.reach() {
            sheet.draw_seams();
        }
        sheet.finish()
    }

    /// Names the axes of a plane, or the faces of a net.
    fn add_names(&self, raster: &Raster, sheet: &mut Sheet) {
        let puzzle = self.circles.puzzle();
        match &self.layout {
            Layout::Plane => {
                for axis in puzzle.axes() {
                    let middle = on_page(self.circles.middle(axis));
                    sheet.add_name(&puzzle.grip(axis).name, raster.spot(middle));
                }
            }
            Layout::Net(faces) => {
                for (face, facet) in faces.iter().zip(puzzle.facets()) {
                    sheet.add_name(&facet.name, raster.spot(face.flat.middle()));
                }
            }
        }
    }

    /// What lies at a point of the page. `None` unless it is at least `margin` inside some face.
    fn sight(&self, at: Point2, margin: f64) -> Option<Sight> {
        let Layout::Net(faces) = &self.layout else {
            return Some(Sight {
                point: Vec3::new(at.x, -at.y, 0.0),
                facet: Facet::new(0),
            });
        };
        let index = faces
            .iter()
            .position(|face| face.outline.inset(at) > margin)?;
        let face = &faces[index];
        Some(Sight {
            point: face.flat.lift(face.pulled_to_corner(at)).unit(),
            facet: Facet::new(index),
        })
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        self.circles.slots()
    }
}

impl Face {
    /// Pieces at the corners would be slivers, so a pixel near a corner looks at a point nearer
    /// still.
    fn pulled_to_corner(&self, at: Point2) -> Point2 {
        let corners = &self.outline.corners;
        let &nearest = corners
            .iter()
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            .expect("a face has corners");
        let half_side = corners[0].distance(corners[1]) / 2.0;
        let remoteness = (nearest.distance(at) / half_side).min(1.0);
        at.scaled_about(nearest, remoteness.powf(CORNER_STRETCH))
    }
}

/// Where a point of the plane is drawn. The plane's y goes up, and the page's down.
fn on_page(point: Vec3) -> Point2 {
    Point2 {
        x: point.x,
        y: -point.y,
    }
}
