//! Choosing the scales at which views fit an area.

use super::plane::pack_rows;
use crate::render::{Extent, View};
use std::ops::Range;

/// Columns between views that stand side by side.
pub const GAP: usize = 2;
/// The scale to which a figure may shrink when it must fit.
const THUMBNAIL_SCALE: usize = 16;
/// A step of zoom changes the scale of a figure that is not tiled by one part in this many.
const ZOOM_DIVISOR: usize = 5;
/// The scale at which each sticker of a tiled net is two columns wide and one row high.
pub const WHOLE_CELL_SCALE: usize = 2;

/// What to do with a figure that is too large for its area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    #[default]
    Scroll,
    /// Shrink it past reading, because seeing the whole matters more.
    Shrink,
}

/// How well a figure must read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legibility {
    Readable,
    Comfortable,
}

/// An area, and what is asked of the views in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub size: Extent,
    /// Steps larger than the scale that fits, or if negative smaller.
    pub zoom: isize,
    /// Whether each sticker needs whole cells: to bear a letter, or because the terminal cannot
    /// colour half a cell.
    pub needs_whole_cells: bool,
    pub fit: Fit,
}

/// A view at a scale.
#[derive(Clone, Copy)]
pub struct Scaled<'a> {
    pub view: &'a View,
    pub scale: usize,
}

impl Scaled<'_> {
    /// The size of the figure alone.
    pub fn figure(self) -> Extent {
        self.view.figure.size(self.scale)
    }

    /// The width of the figure or of its title, whichever is more.
    pub fn width(self) -> usize {
        let title_and_space = self.view.title.chars().count() + 1;
        self.figure().columns.max(title_and_space)
    }
}

/// The width of views that stand side by side.
pub fn row_width(row: &[Scaled]) -> usize {
    row.iter().map(|view| view.width() + GAP).sum::<usize>() - GAP
}

/// The height of views that stand side by side, with the line for their titles.
pub fn row_height(row: &[Scaled]) -> usize {
    let heights = row.iter().map(|view| view.figure().rows);
    1 + heights.fold(0, usize::max)
}

/// Whether the first two views are the same size.
fn starts_with_twins(views: &[View]) -> bool {
    let [first, second, ..] = views else {
        return false;
    };
    first.figure.size(WHOLE_CELL_SCALE) == second.figure.size(WHOLE_CELL_SCALE)
}

fn is_tiled(view: &View) -> bool {
    view.figure.tiles().is_some()
}

impl Room {
    /// Which views go on each row.
    pub fn rows(self, views: &[Scaled]) -> Vec<Range<usize>> {
        pack_rows(
            views.iter().map(|view| view.width()),
            GAP,
            self.size.columns,
        )
    }

    /// The size of views that are packed in rows.
    pub fn packed_size(self, views: &[Scaled]) -> Extent {
        let mut size = Extent {
            columns: 0,
            rows: 0,
        };
        for row in self.rows(views) {
            let row = &views[row];
            size.columns = size.columns.max(row_width(row));
            size.rows += row_height(row);
        }
        size
    }

    fn holds(self, views: &[Scaled]) -> bool {
        let needed = self.packed_size(views);
        needed.columns <= self.size.columns && needed.rows <= self.size.rows
    }

    pub fn fits(self, views: &[View], legibility: Legibility) -> bool {
        self.holds(&self.smallest(views, legibility))
    }

    /// The cells that the views' figures take up at the size that fits, whatever the zoom.
    pub fn coverage(self, views: &[View]) -> usize {
        let scaled = Self { zoom: 0, ..self }.scaled(views).into_iter();
        let sizes = scaled.map(Scaled::figure);
        sizes.map(|size| size.columns * size.rows).sum()
    }

    fn least_scale(self, view: &View, legibility: Legibility) -> usize {
        let scales = view.figure.scales();
        match (legibility, self.fit) {
            (Legibility::Comfortable, _) => scales.comfortable,
            (Legibility::Readable, Fit::Shrink) => scales.least.min(THUMBNAIL_SCALE),
            (Legibility::Readable, Fit::Scroll) if self.needs_whole_cells => scales.comfortable,
            (Legibility::Readable, Fit::Scroll) => scales.least,
        }
    }

    fn smallest(self, views: &[View], legibility: Legibility) -> Vec<Scaled<'_>> {
        let smallest = views.iter().map(|view| Scaled {
            view,
            scale: self.least_scale(view, legibility),
        });
        smallest.collect()
    }

    /// The least change of scale that makes a difference.
    fn step(self, view: &View) -> usize {
        if is_tiled(view) && !self.needs_whole_cells {
            1
        } else {
            WHOLE_CELL_SCALE
        }
    }

    /// Grows all the views together while they fit, and then the first alone, unless the second is
    /// the same size and so should stay so. The zoom counts from there.
    pub fn scaled(self, views: &[View]) -> Vec<Scaled<'_>> {
        let mut scaled = self.smallest(views, self.starting_legibility(views));
        self.grow(&mut scaled, views.len());
        if !starts_with_twins(views) {
            self.grow(&mut scaled, 1);
        }
        for view in &mut scaled {
            view.scale = self.zoomed(*view);
        }
        scaled
    }

    /// What must scroll anyway may as well be comfortable, if then it scrolls only one way.
    fn starting_legibility(self, views: &[View]) -> Legibility {
        let comfortable = self.smallest(views, Legibility::Comfortable);
        let is_narrow = self.packed_size(&comfortable).columns <= self.size.columns;
        let must_scroll = !self.fits(views, Legibility::Readable);
        if self.holds(&comfortable) || (must_scroll && is_narrow) {
            Legibility::Comfortable
        } else {
            Legibility::Readable
        }
    }

    /// Grows the first `count` views for as long as all fit, and the very first is below its
    /// greatest scale.
    fn grow(self, views: &mut Vec<Scaled>, count: usize) {
        while let Some(first) = views.first()
            && first.scale < first.view.figure.scales().greatest
        {
            let mut grown = views.clone();
            for view in &mut grown[..count] {
                view.scale += self.step(view.view);
            }
            if !self.holds(&grown) {
                return;
            }
            *views = grown;
        }
    }

    /// A view's scale after the room's zoom, within the scales that the view allows.
    fn zoomed(self, Scaled { view, scale }: Scaled) -> usize {
        let step = if is_tiled(view) {
            self.step(view)
        } else {
            scale / ZOOM_DIVISOR
        };
        let least = self.least_scale(view, Legibility::Readable);
        let greatest = view.figure.scales().greatest.max(scale);
        scale
            .saturating_add_signed(self.zoom * step as isize)
            .clamp(least, greatest)
    }
}
