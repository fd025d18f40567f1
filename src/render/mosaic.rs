//! Figures of rectangles that stand in columns and rows of unequal breadth.

use super::mosaic_page::{Page, Site};
use super::scale::{Grain, Growth, Halves, Scale, Scales, WHOLE, Window};
use super::scene::{Caption, CaptionKind, Extent, Scene, Surface, Whose};
use super::tile_scales;
use super::tracks::{Ruler, Track, is_snug};
use crate::geometry::Point2;
use crate::model::Slot;
use rustc_hash::FxHashMap;

/// Every sticker has a border and a cell for its letter.
const COMFORTABLE: Scale = scale(4, WHOLE);
/// It has no gap down, and so takes the fewest rows.
const SNUG: Scale = scale(3, 0);
/// Each sticker is a quarter of a cell, and its border the rest.
const NARROW: Scale = scale(2, WHOLE);

/// Stickers that are a row high.
const fn scale(across: usize, gap_down: usize) -> Scale {
    Scale {
        gap: Halves::new(WHOLE, gap_down),
        ..Scale::new(across, WHOLE)
    }
}

/// One rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tessera {
    site: Site,
    /// `None` for a rectangle that holds no sticker.
    slot: Option<Slot>,
}

impl Tessera {
    pub fn at(column: usize, row: usize) -> Self {
        let height = 1;
        Self {
            site: Site {
                column,
                row,
                height,
            },
            slot: None,
        }
    }

    pub fn with_height(mut self, height: usize) -> Self {
        self.site.height = height;
        self
    }

    pub fn showing(self, slot: Option<Slot>) -> Self {
        Self { slot, ..self }
    }
}

/// The name of a face or a cell, on one of its stickers.
#[derive(Clone, Debug)]
struct Name {
    text: String,
    on: Tessera,
}

#[derive(Clone, Debug)]
pub struct Mosaic {
    columns: Vec<Track>,
    rows: Vec<Track>,
    tesserae: Vec<Tessera>,
    names: Vec<Name>,
}

impl Mosaic {
    pub(super) fn new(columns: Vec<Track>, rows: Vec<Track>) -> Self {
        Self {
            columns,
            rows,
            tesserae: Vec::new(),
            names: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, tessera: Tessera) {
        self.tesserae.push(tessera);
    }

    pub(super) fn name(&mut self, text: &str, column: usize, row: usize) {
        self.names.push(Name {
            text: text.to_owned(),
            on: Tessera::at(column, row),
        });
    }

    pub(super) fn scales(grain: Grain) -> Scales {
        let can_be_snug = !grain.needs_whole_cells();
        let least = if can_be_snug { NARROW } else { COMFORTABLE };
        Scales {
            thumbnail: scale(2, 0),
            overview: least,
            least,
            plain: if can_be_snug { SNUG } else { COMFORTABLE },
            comfortable: COMFORTABLE,
        }
    }

    /// It grows as a grid does, but what is snug stays so.
    pub(super) fn grown(scale: Scale, growth: Growth, grain: Grain) -> Option<Scale> {
        let is_taller = matches!(growth, Growth::Taller | Growth::TallerGaps);
        if is_taller && is_snug(scale) {
            return None;
        }
        tile_scales::grown(scale, growth, grain)
    }

    pub(super) fn size(&self, scale: Scale) -> Extent {
        let columns = Ruler::across(scale).place(&self.columns);
        let rows = Ruler::down(scale).place(&self.rows);
        Extent {
            columns: columns.last().map_or(0, |last| last.end).div_ceil(WHOLE),
            rows: rows.last().map_or(0, |last| last.end).div_ceil(WHOLE),
        }
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        self.tesserae.iter().filter_map(|own| own.slot).collect()
    }

    /// In the order of [`Self::slots`].
    pub(super) fn middles(&self, scale: Scale, grain: Grain) -> Vec<Point2> {
        let page = Page::new(&self.columns, &self.rows, scale, grain);
        let stickers = self.tesserae.iter().filter(|own| own.slot.is_some());
        stickers.map(|own| page.inside(own.site).middle()).collect()
    }

    pub(super) fn scene(
        &self,
        scale: Scale,
        grain: Grain,
        window: Window,
        has_glue: bool,
    ) -> Scene {
        let page = Page::new(&self.columns, &self.rows, scale, grain);
        let mut scene = Scene::new(window.size);
        for tessera in &self.tesserae {
            page.outside(tessera.site)
                .add_to(&mut scene, window, Surface::Body);
        }
        for tessera in &self.tesserae {
            let surface = match tessera.slot {
                Some(slot) => Surface::Sticker(Whose::Slot(slot)),
                // It would share its cells with a strip and a border, and a cell has two colours.
                None if is_snug(scale) => continue,
                None => Surface::Blank,
            };
            page.inside(tessera.site)
                .add_to(&mut scene, window, surface);
        }
        if has_glue {
            self.add_seams(&page, window, &mut scene);
        }
        for name in &self.names {
            let at = window.place(page.inside(name.on.site).middle());
            if window.holds(at) {
                scene.captions.push(Caption {
                    at,
                    text: name.text.clone(),
                    kind: CaptionKind::Name,
                });
            }
        }
        scene
    }

    /// Covers the borders between the stickers of one face, so that glued ones run together.
    fn add_seams(&self, page: &Page, window: Window, scene: &mut Scene) {
        let tesserae = self.tesserae.iter();
        let by_corner: FxHashMap<[usize; 2], &Tessera> = tesserae
            .map(|own| ([own.site.column, own.site.row], own))
            .collect();
        for own in &self.tesserae {
            let Site {
                column,
                row,
                height,
            } = own.site;
            for corner in [
                [column + 1, row],
                [column, row + height],
                [column + 1, row + height],
            ] {
                if let Some(other) = by_corner.get(&corner)
                    && let (Some(first), Some(second)) = (own.slot, other.slot)
                    && first.facet == second.facet
                    && let Some(seam) = page.seam(own.site, other.site)
                {
                    seam.add_to(scene, window, Surface::Seam([first, second]));
                }
            }
        }
    }
}
