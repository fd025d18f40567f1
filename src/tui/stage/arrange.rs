//! Fitting views into an area: the largest scales at which they pack in rows, or a strip, or one that scrolls.

use crate::puzzle::Piece;
use crate::render::{Figure, Sheet, View};

/// A view as drawn, on a canvas that may be larger than the screen.
pub struct Placed {
    pub title: String,
    /// Where the title starts, and how wide its rule is. In a strip it stands at the left, with no rule.
    pub heading: (usize, usize, Option<usize>),
    pub corner: (usize, usize),
    pub sheet: Sheet,
    /// The positions that it shows.
    pub positions: Vec<Piece>,
}

#[derive(Default)]
pub struct Arrangement {
    pub placed: Vec<Placed>,
    /// In a strip, the name and column of each face.
    pub columns: Vec<(String, usize)>,
    pub size: (usize, usize),
}

const GAP: usize = 2;
/// Room for the titles of a strip.
const MARGIN: usize = 12;

/// What is asked of an arrangement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Room {
    pub size: (usize, usize),
    pub zoom: isize,
    /// Whether each sticker needs whole cells.
    pub whole_cells: bool,
    /// Whether seeing the whole figure matters more than reading it.
    pub must_fit: bool,
}

fn width(view: &View, scale: usize) -> usize {
    view.figure
        .size(scale)
        .columns
        .max(view.title.chars().count() + 1)
}

/// The views in rows, each row as many as fit, with the size of the whole.
fn rows(views: &[&View], scales: &[usize], room: usize) -> (Vec<Vec<usize>>, (usize, usize)) {
    let (mut rows, mut used, mut widest) = (Vec::<Vec<usize>>::new(), 0, 0);
    for (index, view) in views.iter().enumerate() {
        let own = width(view, scales[index]);
        match rows.last_mut().filter(|_| used + GAP + own <= room) {
            Some(row) => {
                row.push(index);
                used += GAP + own;
            }
            None => {
                rows.push(vec![index]);
                used = own;
            }
        }
        widest = widest.max(used);
    }
    let height = rows.iter().map(|row| row_height(views, scales, row)).sum();
    (rows, (widest, height))
}

fn row_height(views: &[&View], scales: &[usize], row: &[usize]) -> usize {
    1 + row
        .iter()
        .map(|&index| views[index].figure.size(scales[index]).rows)
        .max()
        .unwrap_or(0)
}

impl Room {
    fn holds(self, views: &[&View], scales: &[usize]) -> bool {
        let (_, size) = rows(views, scales, self.size.0);
        size.0 <= self.size.0 && size.1 <= self.size.1
    }

    fn step(self, view: &View) -> usize {
        if self.whole_cells || !matches!(view.figure, Figure::Tiles(_)) {
            2
        } else {
            1
        }
    }

    /// The least scales: comfortable ones, or those that can just be read.
    fn least(self, views: &[&View], comfortable: bool) -> Vec<usize> {
        let least = |view: &&View| match (
            view.figure.scales().least,
            view.figure.scales().comfortable,
            0,
        ) {
            (readable, ..) if self.must_fit && !comfortable => readable.min(16),
            (readable, roomy, _) => {
                if comfortable || self.whole_cells {
                    roomy
                } else {
                    readable
                }
            }
        };
        views.iter().map(least).collect()
    }

    pub fn fits(self, views: &[&View], comfortable: bool) -> bool {
        self.holds(views, &self.least(views, comfortable))
    }

    /// Grows all the views together while they fit, and then the first alone, unless the second is its twin.
    pub fn packed(self, views: &[&View]) -> Arrangement {
        // What must scroll anyway may as well be comfortable, if then it scrolls only one way.
        let narrow = rows(views, &self.least(views, true), self.size.0).1.0 <= self.size.0;
        let mut scales = self.least(
            views,
            self.fits(views, true) || narrow && !self.fits(views, false),
        );
        let twins = views.len() > 1 && views[0].figure.size(2) == views[1].figure.size(2);
        for growing in [views.len(), if twins { views.len() } else { 1 }] {
            let grown = |scales: &[usize]| -> Vec<usize> {
                scales
                    .iter()
                    .zip(views)
                    .enumerate()
                    .map(|(index, (scale, view))| {
                        scale + if index < growing { self.step(view) } else { 0 }
                    })
                    .collect()
            };
            while views
                .first()
                .is_some_and(|view| scales[0] < view.figure.scales().greatest)
                && self.holds(views, &grown(&scales))
            {
                scales = grown(&scales);
            }
        }
        for (scale, view) in scales.iter_mut().zip(views) {
            let step = if matches!(view.figure, Figure::Tiles(_)) {
                self.step(view)
            } else {
                *scale / 5
            };
            *scale = scale
                .saturating_add_signed(self.zoom * step as isize)
                .clamp(
                    self.least(&[view], false)[0],
                    view.figure.scales().greatest.max(*scale),
                );
        }

        let (rows, size) = rows(views, &scales, self.size.0);
        let (size, spare) = (
            (size.0.max(self.size.0), size.1.max(self.size.1)),
            self.size.1.saturating_sub(size.1),
        );
        let (mut placed, mut top) = (Vec::new(), 0);
        for row in &rows {
            let height = row_height(views, &scales, row) + spare / rows.len();
            let extra = size.0 + GAP
                - row
                    .iter()
                    .map(|&index| width(views[index], scales[index]) + GAP)
                    .sum::<usize>();
            let mut left = 0;
            for (place, &index) in row.iter().enumerate() {
                let (view, sheet) = (views[index], views[index].figure.draw(scales[index]));
                let own = width(view, scales[index]) + (extra + row.len() - 1 - place) / row.len();
                let corner = (
                    left + (own - sheet.width) / 2,
                    top + 1 + (height - 1 - sheet.rows) / 2,
                );
                placed.push(Placed::new(view, (left, top, Some(own)), corner, sheet));
                left += own + GAP;
            }
            top += height;
        }
        Arrangement {
            placed,
            columns: Vec::new(),
            size,
        }
    }

    /// Each view's faces in one row, under one another, if they are nets of square faces and that fits.
    pub fn strip(self, views: &[&View]) -> Option<Arrangement> {
        let tiles = views.iter().map(|view| {
            if let Figure::Tiles(tiles) = &view.figure {
                Some(tiles)
            } else {
                None
            }
        });
        let tiles: Vec<_> = tiles.collect::<Option<_>>()?;
        let (pitch, names) = (
            tiles.iter().map(|tiles| tiles.side()).max()?,
            tiles.first()?.face_names(),
        );
        let (wide, high) = (
            MARGIN + names.len() * (2 * pitch + 1) - 1,
            1 + tiles.iter().map(|tiles| tiles.side()).sum::<usize>(),
        );
        let (left, spare) = (
            self.size.0.checked_sub(wide)? / 2,
            self.size.1.checked_sub(high)?,
        );
        // Without gaps between them, the views would run together.
        (spare + 2 >= views.len()).then_some(())?;
        let (mut placed, mut top) = (Vec::new(), 1);
        for (index, view) in views.iter().enumerate() {
            let sheet = view.figure.strip(pitch)?.draw(2);
            let (corner, rows) = ((left + MARGIN, top), sheet.rows);
            placed.push(Placed::new(
                view,
                (left, top + rows.saturating_sub(2) / 2, None),
                corner,
                sheet,
            ));
            top += rows + ((spare + views.len() - 1 - index) / views.len()).min(2);
        }
        let column = |(index, name): (usize, &&str)| {
            (
                (*name).to_owned(),
                left + MARGIN + index * (2 * pitch + 1) + pitch - 1,
            )
        };
        Some(Arrangement {
            placed,
            columns: names.iter().enumerate().map(column).collect(),
            size: self.size,
        })
    }
}

impl Arrangement {
    /// Where to start looking: at the top left, unless that is empty, as it is in a cube's cross; then at its front.
    pub fn first_scroll(&self, room: Room) -> (usize, usize) {
        let left = self
            .placed
            .first()
            .and_then(|placed| placed.sheet.anchors.first())
            .map_or(0, |anchor| anchor.column);
        if left < self.size.0 / 5 {
            return (0, 0);
        }
        (
            (self.size.0 * 3 / 8).saturating_sub(room.size.0 / 2),
            (self.size.1 - room.size.1) / 2,
        )
    }
}

impl Placed {
    fn new(
        view: &View,
        heading: (usize, usize, Option<usize>),
        corner: (usize, usize),
        sheet: Sheet,
    ) -> Self {
        let mut positions: Vec<Piece> = sheet.slots.iter().map(|slot| slot.place).collect();
        positions.sort_unstable();
        positions.dedup();
        Self {
            title: view.title.clone(),
            heading,
            corner,
            sheet,
            positions,
        }
    }
}
