//! Choosing the scales at which views fit an area.

use super::plane::pack_rows;
use crate::render::{Extent, Grain, Growth, Medium, Scale, View};
use std::ops::Range;

/// Columns between views that stand side by side.
pub const GAP: usize = 2;

/// A figure that scrolls is kept small for the sake of seeing this part of it at once.
const MUCH_IN_SIGHT: f64 = 0.7;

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
    Plain,
    Comfortable,
}

/// An area, and what is asked of the views in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Extent,
    /// Steps larger than the scale that fits, or if negative smaller.
    pub zoom: isize,
    pub grain: Grain,
    pub fit: Fit,
}

/// A view at a scale.
#[derive(Clone, Copy)]
pub struct Scaled<'a> {
    pub view: &'a View,
    pub scale: Scale,
    /// The size of the figure alone.
    pub size: Extent,
}

impl Scaled<'_> {
    /// The width of the figure or of its title, whichever is more.
    pub fn width(self) -> usize {
        let title_and_space = self.view.title.chars().count() + 1;
        self.size.columns.max(title_and_space)
    }
}

/// The width of views that stand side by side.
pub fn row_width(row: &[Scaled]) -> usize {
    row.iter().map(|view| view.width() + GAP).sum::<usize>() - GAP
}

/// The height of views that stand side by side, with the line for their titles.
pub fn row_height(row: &[Scaled]) -> usize {
    let heights = row.iter().map(|view| view.size.rows);
    1 + heights.fold(0, usize::max)
}

/// The ways in which stickers grow, and then those in which the gaps between them do.
pub const STAGES_OF_GROWTH: [[Growth; 2]; 2] = [
    [Growth::Wider, Growth::Taller],
    [Growth::TallerGaps, Growth::WiderGaps],
];

/// Grows something in two ways by turns, until `grown` finds no room for either.
pub fn fully_grown<T>(
    mut best: T,
    ways: [Growth; 2],
    grown: impl Fn(&T, Growth) -> Option<T>,
) -> T {
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for growth in ways {
            if let Some(larger) = grown(&best, growth) {
                best = larger;
                has_grown = true;
            }
        }
    }
    best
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

    pub fn holds(self, views: &[Scaled]) -> bool {
        let needed = self.packed_size(views);
        needed.columns <= self.size.columns && needed.rows <= self.size.rows
    }

    pub fn fits(self, views: &[View], legibility: Legibility) -> bool {
        let views: Vec<&View> = views.iter().collect();
        self.holds(&self.smallest(&views, legibility))
    }

    /// The cells that the views' figures take up at the size that fits, whatever the zoom.
    pub fn coverage(self, views: &[View]) -> usize {
        let views: Vec<&View> = views.iter().collect();
        let scaled = Self { zoom: 0, ..self }.scaled(&views, views.len());
        let sizes = scaled.iter().map(|view| view.size);
        sizes.map(|size| size.columns * size.rows).sum()
    }

    fn at(self, view: &View, scale: Scale) -> Scaled<'_> {
        let scale = view.figure.folded(scale, self.size.columns);
        Scaled {
            view,
            scale,
            size: view.figure.size(scale),
        }
    }

    fn least_scale(self, view: &View, legibility: Legibility) -> Scale {
        let scales = view.figure.scales(self.grain);
        match (legibility, self.fit) {
            (Legibility::Comfortable, _) => scales.comfortable,
            (Legibility::Plain, _) => scales.plain,
            (Legibility::Readable, Fit::Scroll) => scales.least,
            (Legibility::Readable, Fit::Shrink) => scales.thumbnail,
        }
    }

    fn smallest<'a>(self, views: &[&'a View], legibility: Legibility) -> Vec<Scaled<'a>> {
        let views = views.iter();
        let smallest = views.map(|view| self.at(view, self.least_scale(view, legibility)));
        smallest.collect()
    }

    /// Grows the first `leading` views together while all fit. Then the rest grow together, and
    /// last each takes what room is left. The zoom counts from there.
    pub fn scaled<'a>(self, views: &[&'a View], leading: usize) -> Vec<Scaled<'a>> {
        let mut scaled = self.smallest(views, self.starting_legibility(views));
        let alone = (0..views.len()).map(|index| index..index + 1);
        let mut turns: Vec<Range<usize>> = vec![0..leading, leading..views.len()];
        turns.extend(alone);
        for ways in STAGES_OF_GROWTH {
            for members in &turns {
                scaled = fully_grown(scaled, ways, |views, growth| {
                    self.grown(views, members.clone(), leading, growth)
                });
            }
        }
        for view in &mut scaled {
            let zoomed = view.view.figure.zoomed(view.scale, self.zoom, self.grain);
            *view = self.at(view.view, zoomed);
        }
        scaled
    }

    /// The best at which the views fit. What must scroll anyway may as well be comfortable, if then
    /// it scrolls only one way, or if much of it would be out of sight at any size.
    fn starting_legibility(self, views: &[&View]) -> Legibility {
        let best_first = [
            Legibility::Comfortable,
            Legibility::Plain,
            Legibility::Readable,
        ];
        let fitting = best_first
            .into_iter()
            .find(|&legibility| self.holds(&self.smallest(views, legibility)));
        let narrow = best_first.into_iter().find(|&legibility| {
            self.packed_size(&self.smallest(views, legibility)).columns <= self.size.columns
        });
        match fitting.or(narrow) {
            Some(legibility) => legibility,
            None if self.is_far_too_small(views) => Legibility::Comfortable,
            None => Legibility::Readable,
        }
    }

    /// Only in cells, since pixels are sharp at any size.
    fn is_far_too_small(self, views: &[&View]) -> bool {
        let needed = self.packed_size(&self.smallest(views, Legibility::Readable));
        let columns = needed.columns.min(self.size.columns);
        let rows = needed.rows.min(self.size.rows);
        let in_sight = (columns * rows) as f64 / (needed.columns * needed.rows) as f64;
        self.grain.medium == Medium::Cells && self.fit == Fit::Scroll && in_sight < MUCH_IN_SIGHT
    }

    /// The views with some of them a step larger, if all then still fit, and none but the `leading`
    /// ones is larger than the first.
    fn grown<'a>(
        self,
        views: &[Scaled<'a>],
        members: Range<usize>,
        leading: usize,
        growth: Growth,
    ) -> Option<Vec<Scaled<'a>>> {
        if members.is_empty() {
            return None;
        }
        let mut grown = views.to_vec();
        for own in &mut grown[members] {
            let scale = own.view.figure.grown(own.scale, growth, self.grain)?;
            *own = self.at(own.view, scale);
        }
        let first_area = grown[0].scale.area();
        let mut followers = grown[leading..].iter();
        let keeps_lead = followers.all(|view| view.scale.area() <= first_area);
        (keeps_lead && self.holds(&grown)).then_some(grown)
    }
}
