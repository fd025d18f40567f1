//! Figures made of square faces of square stickers.

use super::{Label, Pixel, Sheet, Slot};

/// A length: some stickers, some gaps between faces, and some rows of text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub stickers: usize,
    pub gaps: usize,
    pub lines: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub left: Span,
    pub top: Span,
    /// Row by row.
    pub cells: Vec<Option<Slot>>,
    pub name: Option<String>,
    /// A heading on the line above, and its width.
    pub heading: Option<(String, Span)>,
}

#[derive(Clone, Debug)]
pub struct Tiles {
    /// Stickers along the side of a tile.
    pub(super) side: usize,
    pub(super) tiles: Vec<Tile>,
    /// Whether the tiles are the faces of one solid, so that they can also stand in a row.
    pub(super) faces: bool,
    /// The least scale at which stickers have lines between them.
    pub(super) seams: usize,
}

/// From this scale on, faces stand further apart, and stickers usually have lines between them.
pub(super) const SEAMS: usize = 5;

impl Tiles {
    fn across(span: Span, scale: usize) -> usize {
        span.stickers * scale + span.gaps * if scale >= SEAMS { 2 } else { 1 } + span.lines
    }

    /// At an even scale every sticker starts on a whole row, so that it is drawn with cheap background cells.
    fn down(span: Span, scale: usize) -> usize {
        span.stickers * scale
            + span.gaps
                * if scale >= SEAMS || scale.is_multiple_of(2) || span.lines > 0 {
                    2
                } else {
                    1
                }
            + span.lines * 2
    }

    fn corner(tile: &Tile, scale: usize) -> (usize, usize) {
        let top = Self::down(tile.top, scale);
        (
            Self::across(tile.left, scale),
            if tile.top.lines > 0 {
                top.next_multiple_of(2)
            } else {
                top
            },
        )
    }

    pub(super) fn size(&self, scale: usize) -> (usize, usize) {
        let corners = self.tiles.iter().map(|tile| Self::corner(tile, scale));
        let (x, y) = corners.fold((0, 0), |most, corner| {
            (corner.0.max(most.0), corner.1.max(most.1))
        });
        let side = self.side * scale - usize::from(scale >= self.seams);
        (x + side, y + side)
    }

    pub(super) fn draw(&self, scale: usize) -> Sheet {
        let mut sheet = Sheet::new(self.size(scale));
        sheet.names_fit = self.side % 2 == 1 && (scale > 2 || !self.faces);
        let side = self.side * scale - usize::from(scale >= self.seams);
        for tile in &self.tiles {
            let (left, top) = Self::corner(tile, scale);
            let side = if tile.cells.is_empty() { 0 } else { side };
            let numbers: Vec<Option<u32>> = tile
                .cells
                .iter()
                .map(|cell| cell.map(|slot| sheet.add(slot)))
                .collect();
            let at = |x: usize, y: usize| numbers[y / scale * self.side + x / scale];
            for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
                let beyond = |at: usize| {
                    if scale >= self.seams && at % scale == scale - 1 {
                        at + 1
                    } else {
                        at
                    }
                };
                let pixel = match (at(x, y), at(beyond(x), beyond(y))) {
                    (Some(own), Some(next)) if own == next => Pixel::Sticker(own),
                    (Some(own), Some(next)) => Pixel::Seam(own, next),
                    _ => Pixel::Face,
                };
                sheet.set(left + x, top + y, pixel);
            }
            let middle = (left + side.saturating_sub(1) / 2, (top + side / 2) / 2);
            sheet.labels.extend(tile.name.clone().map(|text| Label {
                at: middle,
                text,
                rule: None,
            }));
            if let Some((text, width)) = tile.heading.clone() {
                let at = (left, (top / 2).saturating_sub(1));
                sheet.labels.push(Label {
                    at,
                    text,
                    rule: Some(Self::across(width, scale)),
                });
            }
        }
        sheet.finish()
    }

    /// Draws the lines between stickers at smaller scales too, for a puzzle on which they show what is glued.
    pub fn stress_seams(&mut self) {
        self.seams = 3;
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// The names of the faces, in the order of a strip.
    pub fn face_names(&self) -> Vec<&str> {
        self.tiles
            .iter()
            .filter_map(|tile| tile.name.as_deref())
            .collect()
    }

    pub(super) fn strip(&self, pitch: usize) -> Option<Self> {
        let place = |(i, tile): (usize, &Tile)| {
            let left = Span {
                stickers: i * pitch + pitch.saturating_sub(self.side) / 2,
                gaps: i,
                lines: 0,
            };
            Tile {
                left,
                top: Span::default(),
                name: None,
                ..tile.clone()
            }
        };
        self.faces.then(|| Self {
            tiles: self.tiles.iter().enumerate().map(place).collect(),
            ..*self
        })
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.tiles
            .iter()
            .flat_map(|tile| tile.cells.iter().flatten().copied())
    }

    pub(super) fn map_slots(&mut self, map: impl Fn(Slot) -> Option<Slot>) {
        self.tiles
            .iter_mut()
            .flat_map(|tile| &mut tile.cells)
            .for_each(|cell| *cell = cell.and_then(&map));
    }
}
