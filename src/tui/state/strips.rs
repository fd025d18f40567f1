//! Nets as strips under one another. A strip is a net with its faces laid in one row.

use super::placed::{Column, Drawing, Form, HEADING_ROWS, Placed, share};
use super::plane::Point;
use super::room::{Room, STAGES_OF_GROWTH, fully_grown};
use crate::render::{Extent, Figure, Growth, Scale, View, ViewKind};

/// Columns for the titles.
const MARGIN: usize = 12;
/// The most rows between strips.
const MOST_GAP: usize = 2;
/// A strip's title, and under it the count of its solved pieces.
const TITLE_ROWS: usize = 2;

pub struct Strips {
    figures: Vec<Figure>,
    names: Vec<String>,
    /// Every face gets room for as many stickers as the widest has, so that they line up.
    pitch: usize,
    scale: Scale,
    room: Room,
}

impl Strips {
    /// As large as they fit; `None` unless the views are nets of square faces and do fit.
    pub fn new(views: &[View], room: Room) -> Option<Self> {
        let mut pitch = 0;
        for view in views {
            pitch = pitch.max(view.figure.tiles()?.side());
        }
        let first = &views.first()?.figure;
        let names = first.tiles()?.face_names();
        let figures = views.iter().map(|view| view.figure.strip(pitch));
        let mut strips = Self {
            figures: figures.collect::<Option<_>>()?,
            names: names.into_iter().map(str::to_owned).collect(),
            pitch,
            scale: first.scales(room.grain).comfortable,
            room,
        };
        if !strips.fit_at(strips.scale) {
            return None;
        }
        for ways in STAGES_OF_GROWTH {
            strips.scale = fully_grown(strips.scale, ways, |&scale, way| strips.grown(scale, way));
        }
        Some(strips)
    }

    fn grown(&self, scale: Scale, growth: Growth) -> Option<Scale> {
        let grown = self.figures[0].grown(scale, growth, self.room.grain)?;
        self.fit_at(grown).then_some(grown)
    }

    /// With no rows between the strips.
    fn size(&self, scale: Scale) -> Extent {
        let mut size = Extent {
            columns: 0,
            rows: HEADING_ROWS,
        };
        for figure in &self.figures {
            let own = figure.size(scale);
            size.columns = size.columns.max(MARGIN + own.columns);
            size.rows += own.rows;
        }
        size
    }

    /// Without blank rows between them the strips would run together. Only one may be missing.
    fn fit_at(&self, scale: Scale) -> bool {
        let size = self.size(scale);
        let gaps = self.figures.len().saturating_sub(2);
        size.columns <= self.room.size.columns && size.rows + gaps <= self.room.size.rows
    }

    fn left(&self) -> usize {
        (self.room.size.columns - self.size(self.scale).columns) / 2
    }

    pub fn columns(&self) -> Vec<Column> {
        let tiles = self.figures[0].tiles().expect("a strip is made of tiles");
        let mut columns = Vec::new();
        for (name, middle) in self.names.iter().zip(tiles.middle_columns(self.scale)) {
            columns.push(Column {
                name: name.clone(),
                x: self.left() + MARGIN + middle,
            });
        }
        columns
    }

    pub fn placed(&self, kind: ViewKind) -> Vec<Placed> {
        let left = self.left();
        let spare = self.room.size.rows - self.size(self.scale).rows;
        let gaps = self.figures.len().saturating_sub(1).max(1);
        let mut placed = Vec::new();
        let mut top = HEADING_ROWS;
        for (view, figure) in self.figures.iter().enumerate() {
            let size = figure.size(self.scale);
            placed.push(Placed {
                drawing: Drawing {
                    kind,
                    view,
                    form: Form::Strip { pitch: self.pitch },
                    scale: self.scale,
                    grain: self.room.grain,
                },
                corner: Point::new(left + MARGIN, top),
                size,
                title_at: Point::new(left, top + size.rows.saturating_sub(TITLE_ROWS) / 2),
                rule_width: None,
            });
            top += size.rows + share(spare, view % gaps, gaps).min(MOST_GAP);
        }
        placed
    }
}
