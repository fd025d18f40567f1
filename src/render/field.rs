//! Pictures of pieces that are regions: of a plane as it is, and of a sphere through a solid around it.

use super::sheet::{Page, inset};
use super::{Label, Pixel, Sheet, Slot};
use crate::geometry::{Flat, Solid, Vec3, unfold};
use crate::puzzle::{Facet, Puzzle, Space};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Field {
    pub(super) page: Page,
    puzzle: Arc<Puzzle>,
    faces: Vec<(Flat, Vec<(f64, f64)>)>,
}

impl Field {
    /// The faces of `solid`, if there is one, are the puzzle's facets.
    pub fn new(puzzle: Arc<Puzzle>, solid: Option<&Solid>) -> Self {
        let outlined = |solid: &Solid| {
            let outline = |(flat, face): (Flat, &Vec<Vec3>)| {
                (flat, face.iter().map(|&at| flat.place(at)).collect())
            };
            unfold(solid)
                .into_iter()
                .zip(&solid.faces)
                .map(outline)
                .collect::<Vec<(Flat, Vec<_>)>>()
        };
        let faces = solid.map(outlined).unwrap_or_default();
        let rims = puzzle
            .space()
            .into_iter()
            .flat_map(|space| &space.regions)
            .flat_map(|region| &region.outline);
        let page = match solid {
            Some(_) => Page::around(
                faces
                    .iter()
                    .flat_map(|(_, outline)| outline.iter().copied()),
            ),
            None => Page::around(rims.map(|at| (at.x, -at.y))),
        };
        Self {
            page,
            puzzle,
            faces,
        }
    }

    /// The point of the puzzle at a place on the page, and its facet.
    fn lift(&self, (x, y): (f64, f64), margin: f64) -> Option<(Vec3, Facet)> {
        if self.faces.is_empty() {
            return Some((Vec3::new(x, -y, 0.0), Facet::new(0)));
        }
        let face = self
            .faces
            .iter()
            .position(|(_, outline)| inset(outline, (x, y)) > margin)?;
        // Pieces at the corners would be slivers, so the page is stretched away from each corner.
        let (flat, outline) = &self.faces[face];
        let distance = |corner: &(f64, f64)| (corner.0 - x).hypot(corner.1 - y);
        let corner = outline
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let half_side = (outline[0].0 - outline[1].0).hypot(outline[0].1 - outline[1].1) / 2.0;
        let pull = (distance(corner) / half_side).min(1.0).powf(1.3);
        let point = (
            corner.0 + (x - corner.0) * pull,
            corner.1 + (y - corner.1) * pull,
        );
        Some((flat.lift(point).unit(), Facet::new(face)))
    }

    fn slot_at(&self, space: &Space, point: Vec3, facet: Facet) -> Option<Slot> {
        let row = space.signature_at(point);
        Some(Slot {
            place: self.puzzle.signatures().find(&row)?,
            facet,
        })
    }

    pub(super) fn draw(&self, width: usize) -> Sheet {
        let mut sheet = Sheet::new(self.page.size(width));
        let Some(space) = self.puzzle.space() else {
            return sheet;
        };
        for (x, y) in (0..sheet.rows * 2).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let lifted = self.lift(self.page.point(width, x, y), 0.55 * self.page.pixel(width));
            sheet.points.push(lifted.map(|(point, _)| point));
            match lifted.map(|(point, facet)| self.slot_at(space, point, facet)) {
                Some(Some(slot)) => {
                    let number = sheet.add_once(slot);
                    sheet.set(x, y, Pixel::Sticker(number));
                }
                Some(None) if !self.faces.is_empty() => sheet.set(x, y, Pixel::Face),
                _ => {}
            }
        }
        let faces = self
            .faces
            .iter()
            .zip(self.puzzle.facets())
            .map(|((flat, _), facet)| (flat.middle(), &facet.name));
        let axes = self.puzzle.axes().filter(|_| self.faces.is_empty());
        let axes = axes.map(|axis| {
            (
                (space.grips[axis.index()].x, -space.grips[axis.index()].y),
                &self.puzzle.grip(axis).name,
            )
        });
        for (at, name) in faces.chain(axes) {
            let (x, y) = self.page.pixel_at(width, at);
            sheet.labels.push(Label {
                at: (x, y / 2),
                text: name.clone(),
                rule: None,
            });
        }
        sheet.names_fit = true;
        if self.page.pixel(width) < 0.025 * space.surface.reach() {
            sheet.draw_seams();
        }
        sheet.finish()
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        let slots = |position| {
            self.puzzle.stickers(position).iter().map(move |s| Slot {
                place: position,
                facet: s.facet,
            })
        };
        self.puzzle.pieces().flat_map(slots).collect()
    }
}
