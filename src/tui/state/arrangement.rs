//! Where each view goes: packed in rows, or as strips under one another. A strip is a net with its
//! faces laid in one row. Nothing is rasterised to find the places.

use super::plane::Point;
use super::room::{GAP, Room, Scaled, WHOLE_CELL_SCALE, row_height, row_width};
use super::sheets::{Drawing, Form};
use crate::render::{Extent, Tiles, View};
use std::ops::Range;

/// Columns for the titles of strips.
const STRIP_MARGIN: usize = 12;
/// The most rows between strips.
const STRIP_GAP: usize = 2;
/// The line above a net for its title, or above the strips for the names of the faces.
const HEADING_ROWS: usize = 1;
/// A strip's title, and under it the count of its solved pieces.
const STRIP_TITLE_ROWS: usize = 2;

/// A view in its place.
pub struct Placed {
    pub drawing: Drawing,
    pub corner: Point,
    pub title_at: Point,
    /// The width of the title's rule. `None` for a strip, whose title stands at its left.
    pub rule_width: Option<usize>,
}

/// The name of a face, above the strips.
pub struct Column {
    pub name: String,
    pub x: usize,
}

/// Views on a plane that is at least as large as their room.
pub struct Arrangement {
    /// What it was made for: the room, and which of the puzzle's views.
    pub room: Room,
    pub views: Range<usize>,
    pub placed: Vec<Placed>,
    pub columns: Vec<Column>,
    pub size: Extent,
}

/// One of `count` nearly equal shares of `total`. The earlier ones get what is left over.
fn share(total: usize, index: usize, count: usize) -> usize {
    (total + count - 1 - index) / count
}

impl Arrangement {
    /// Some of a puzzle's views in rows, as large as they fit, with the spare room shared out among
    /// them.
    pub fn packed(all: &[View], views: Range<usize>, room: Room) -> Self {
        let scaled = room.scaled(&all[views.clone()]);
        let needed = room.packed_size(&scaled);
        let size = Extent {
            columns: needed.columns.max(room.size.columns),
            rows: needed.rows.max(room.size.rows),
        };
        let rows = room.rows(&scaled);
        let mut placed = Vec::new();
        let mut top = 0;
        for members in &rows {
            let row = &scaled[members.clone()];
            let band = Extent {
                columns: size.columns,
                rows: row_height(row) + (size.rows - needed.rows) / rows.len(),
            };
            placed.extend(place_row(row, views.start + members.start, top, band));
            top += band.rows;
        }
        Self {
            room,
            views,
            placed,
            columns: Vec::new(),
            size,
        }
    }

    /// Each view's faces in one row, under one another, if they are nets of square faces and that
    /// fits.
    pub fn strips(views: &[View], room: Room) -> Option<Self> {
        let nets: Vec<&Tiles> = views
            .iter()
            .map(|view| view.figure.tiles())
            .collect::<Option<_>>()?;
        // Every face gets room for as many stickers as the widest has, so that they line up.
        let pitch = nets.iter().map(|net| net.side()).max()?;
        let names = nets.first()?.face_names();
        // A blank column follows each face but the last.
        let face_width = WHOLE_CELL_SCALE * pitch + 1;
        let width = STRIP_MARGIN + names.len() * face_width - 1;
        let height = HEADING_ROWS + nets.iter().map(|net| net.side()).sum::<usize>();
        let left = room.size.columns.checked_sub(width)? / 2;
        let spare = room.size.rows.checked_sub(height)?;
        // Without blank rows between them the strips would run together. Only one may be missing.
        let missing_gaps = (views.len() - 1).saturating_sub(spare);
        if missing_gaps > 1 {
            return None;
        }
        let middle_of_face = pitch - 1;
        let columns = names.iter().enumerate().map(|(index, &name)| Column {
            name: name.to_owned(),
            x: left + STRIP_MARGIN + index * face_width + middle_of_face,
        });
        Some(Self {
            room,
            views: 0..views.len(),
            placed: place_strips(views, pitch, left, spare)?,
            columns: columns.collect(),
            size: room.size,
        })
    }

    /// How far the plane can be scrolled.
    pub fn most_scroll(&self) -> Point {
        Point::new(
            self.size.columns - self.room.size.columns,
            self.size.rows - self.room.size.rows,
        )
    }

    pub fn overflows(&self) -> bool {
        self.most_scroll() != Point::ORIGIN
    }
}

/// Spreads views across a band of the plane, each centred under its title.
fn place_row(row: &[Scaled], first_view: usize, top: usize, band: Extent) -> Vec<Placed> {
    let spare = band.columns - row_width(row);
    let mut placed = Vec::new();
    let mut left = 0;
    for (index, view) in row.iter().enumerate() {
        let width = view.width() + share(spare, index, row.len());
        let figure = view.figure();
        placed.push(Placed {
            drawing: Drawing {
                view: first_view + index,
                form: Form::Net { scale: view.scale },
            },
            corner: Point::new(
                left + (width - figure.columns) / 2,
                top + HEADING_ROWS + (band.rows - HEADING_ROWS - figure.rows) / 2,
            ),
            title_at: Point::new(left, top),
            rule_width: Some(width),
        });
        left += width + GAP;
    }
    placed
}

/// Stacks strips under the line of the faces' names, with `spare` rows to share between them.
fn place_strips(views: &[View], pitch: usize, left: usize, spare: usize) -> Option<Vec<Placed>> {
    let mut placed = Vec::new();
    let mut top = HEADING_ROWS;
    for (index, view) in views.iter().enumerate() {
        let height = view.figure.strip(pitch)?.size(WHOLE_CELL_SCALE).rows;
        placed.push(Placed {
            drawing: Drawing {
                view: index,
                form: Form::Strip { pitch },
            },
            corner: Point::new(left + STRIP_MARGIN, top),
            title_at: Point::new(left, top + height.saturating_sub(STRIP_TITLE_ROWS) / 2),
            rule_width: None,
        });
        top += height + share(spare, index, views.len()).min(STRIP_GAP);
    }
    Some(placed)
}
