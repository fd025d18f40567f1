//! The net of a solid, from its geometry.

use super::sheet::{Page, inset};
use super::{Label, Pixel, Sheet, Slot};
use crate::geometry::{Solid, Vec3, unfold};

type Outline = Vec<(f64, f64)>;

#[derive(Clone, Debug)]
struct Face {
    name: String,
    middle: (f64, f64),
    outline: Outline,
    stickers: Vec<(Option<Slot>, Outline)>,
}

#[derive(Clone, Debug)]
pub struct Polygons {
    pub(super) page: Page,
    faces: Vec<Face>,
    /// The inradius of the narrowest sticker.
    narrowest: f64,
}

impl Polygons {
    /// Lays out stickers, each given by its corners on the solid. A slot's facet is its face.
    pub fn new(solid: &Solid, stickers: &[(Slot, Vec<Vec3>)]) -> Self {
        let mut faces = Vec::new();
        for (index, flat) in unfold(solid).iter().enumerate() {
            let place = |corners: &[Vec3]| {
                corners
                    .iter()
                    .map(|&corner| flat.place(corner))
                    .collect::<Outline>()
            };
            let own = stickers
                .iter()
                .filter(|(slot, _)| slot.facet.index() == index);
            let stickers = own
                .map(|(slot, corners)| (Some(*slot), place(corners)))
                .collect();
            faces.push(Face {
                name: solid.names[index].clone(),
                middle: flat.middle(),
                outline: place(&solid.faces[index]),
                stickers,
            });
        }
        let inradius = |(_, corners): &(Option<Slot>, Outline)| {
            let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
            let twice_area = sides()
                .map(|(a, b)| a.0 * b.1 - a.1 * b.0)
                .sum::<f64>()
                .abs();
            twice_area
                / sides()
                    .map(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1))
                    .sum::<f64>()
        };
        let narrowest = faces
            .iter()
            .flat_map(|face| &face.stickers)
            .map(inradius)
            .fold(f64::MAX, f64::min);
        Self {
            page: Page::around(faces.iter().flat_map(|face| face.outline.iter().copied())),
            faces,
            narrowest,
        }
    }

    /// The width at which even the narrowest sticker is sure of a pixel.
    pub(super) fn least_scale(&self) -> usize {
        ((self.page.pixel(1) * 0.9 / self.narrowest).ceil() as usize).clamp(16, 320)
    }

    pub(super) fn draw(&self, width: usize) -> Sheet {
        let (mut sheet, pixel) = (Sheet::new(self.page.size(width)), self.page.pixel(width));
        for face in &self.faces {
            // Each face is shrunk about its middle, which leaves a pixel between neighbours.
            let radius = inset(&face.outline, face.middle);
            let stretch = radius / (radius - 0.55 * pixel);
            let numbers: Vec<Option<u32>> = face
                .stickers
                .iter()
                .map(|(slot, _)| slot.map(|slot| sheet.add(slot)))
                .collect();
            let corners: Vec<(usize, usize)> = face
                .outline
                .iter()
                .map(|&at| self.page.pixel_at(width, at))
                .collect();
            let bounds = |pick: fn(&(usize, usize)) -> usize| {
                corners.iter().map(pick).min().unwrap_or(0)
                    ..=corners.iter().map(pick).max().unwrap_or(0)
            };
            for (x, y) in bounds(|at| at.1).flat_map(|y| bounds(|at| at.0).map(move |x| (x, y))) {
                let (px, py) = self.page.point(width, x, y);
                let point = (
                    face.middle.0 + (px - face.middle.0) * stretch,
                    face.middle.1 + (py - face.middle.1) * stretch,
                );
                if inset(&face.outline, point) > 0.0 {
                    let sticker = face
                        .stickers
                        .iter()
                        .position(|(_, outline)| inset(outline, point) >= 0.0);
                    sheet.set(
                        x,
                        y,
                        sticker
                            .and_then(|sticker| numbers[sticker])
                            .map_or(Pixel::Face, Pixel::Sticker),
                    );
                }
            }
            let (x, y) = self.page.pixel_at(width, face.middle);
            sheet.labels.push(Label {
                at: (x, y / 2),
                text: face.name.clone(),
                rule: None,
            });
        }
        sheet.names_fit = true;
        if self.narrowest > 3.6 * pixel {
            sheet.draw_seams();
        }
        sheet.finish()
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.faces
            .iter()
            .flat_map(|face| face.stickers.iter().filter_map(|sticker| sticker.0))
    }

    pub(super) fn map_slots(&mut self, map: impl Fn(Slot) -> Option<Slot>) {
        let stickers = self.faces.iter_mut().flat_map(|face| &mut face.stickers);
        stickers.for_each(|(slot, _)| *slot = slot.and_then(&map));
    }
}
