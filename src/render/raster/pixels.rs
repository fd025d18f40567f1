//! An artwork in pixels: which inks each pixel has, and how much of them. Colours come later, so
//! one map serves every position.

use super::artwork::Artwork;
use super::font::strokes;
use super::rows::{Reader, Row};
use super::spans::{Ink, Sampling, paint_spans};
use crate::render::scene::Scene;

/// The samples across a pixel. They cost nothing, since rows are kept as runs.
const ACROSS: u32 = 8;

/// A rectangle of the pixels of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The size of the whole page.
    pub page: Sampling,
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    /// The rows of samples in each row of pixels, which is what smooths an edge that is nearly level.
    pub fineness: usize,
}

/// Pixels in a row that are alike. Of the inks in each, only the two commonest count. An
/// inscription's ink is numbered after those of the scene.
#[derive(Clone, Copy)]
pub struct Blend {
    pub main: u32,
    pub other: u32,
    /// The part that has the other ink, in 256ths.
    pub share: u8,
    pub length: u32,
}

pub struct PixelMap {
    window: Window,
    /// Row after row. None goes past the end of its row.
    blends: Vec<Blend>,
}

impl PixelMap {
    pub fn new(artwork: &Artwork, window: Window) -> Self {
        let mut samples = Samples::new(window);
        samples.paint(&artwork.scene, Ink::index);
        let first = Ink::count(&artwork.scene);
        for (index, inscription) in artwork.inscriptions.iter().enumerate() {
            let scene = strokes(inscription, artwork.scene.size);
            samples.paint(&scene, |_| first + index);
        }
        let mut map = Self {
            window,
            blends: Vec::new(),
        };
        let mut tally = Tally::default();
        for rows in samples.rows.chunks(window.fineness) {
            map.add_row(rows, &mut tally);
        }
        map
    }

    pub fn window(&self) -> Window {
        self.window
    }

    pub fn blends(&self) -> &[Blend] {
        &self.blends
    }

    fn add_row(&mut self, rows: &[Row], tally: &mut Tally) {
        let mut readers: Vec<Reader> = rows.iter().map(Row::reader).collect();
        let width = self.window.width as u32;
        let mut x = 0;
        while x < width {
            let mut next_edge = u32::MAX;
            for reader in &mut readers {
                next_edge = next_edge.min(tally.add_pixel(reader, x));
            }
            // The pixels that end before any row's next edge are alike.
            let end = (next_edge / ACROSS).clamp(x + 1, width);
            self.blends.push(tally.take_blend(end - x));
            x = end;
        }
    }
}

/// The rows of samples that a window shows.
struct Samples {
    window: Window,
    rows: Vec<Row>,
}

impl Samples {
    fn new(window: Window) -> Self {
        let mut rows = Vec::new();
        let backdrop = Ink::BACKDROP.index() as u32;
        rows.resize_with(window.height * window.fineness, || Row::new(backdrop));
        Self { window, rows }
    }

    fn paint(&mut self, scene: &Scene, number_of: impl Fn(Ink) -> usize) {
        let window = self.window;
        let sampling = Sampling {
            width: window.page.width * ACROSS as usize,
            height: window.page.height * window.fineness,
        };
        let left = window.left * ACROSS as usize;
        let right = left + window.width * ACROSS as usize;
        let top = window.top * window.fineness;
        paint_spans(scene, sampling, |span| {
            let start = span.xs.start.max(left);
            let end = span.xs.end.min(right);
            if let Some(y) = span.y.checked_sub(top)
                && let Some(row) = self.rows.get_mut(y)
                && start < end
            {
                let xs = (start - left) as u32..(end - left) as u32;
                row.paint(xs, number_of(span.ink) as u32);
            }
        });
    }
}

#[derive(Clone, Copy, Default)]
struct Count {
    ink: u32,
    samples: u32,
}

/// The inks of one pixel.
#[derive(Default)]
struct Tally {
    counts: Vec<Count>,
}

impl Tally {
    /// Counts one row's samples in a pixel, and gives the first edge that lies past its left side.
    #[inline]
    fn add_pixel(&mut self, reader: &mut Reader, x: u32) -> u32 {
        let mut from = x * ACROSS;
        let to = from + ACROSS;
        while reader.end <= from {
            reader.advance();
        }
        let first_edge = reader.end;
        while reader.end < to {
            self.add(reader.ink, reader.end - from);
            from = reader.end;
            reader.advance();
        }
        self.add(reader.ink, to - from);
        first_edge
    }

    #[inline]
    fn add(&mut self, ink: u32, samples: u32) {
        match self.counts.iter_mut().find(|count| count.ink == ink) {
            Some(count) => count.samples += samples,
            None => self.counts.push(Count { ink, samples }),
        }
    }

    fn take_blend(&mut self, length: u32) -> Blend {
        let mut main = Count::default();
        let mut other = Count::default();
        for &count in &self.counts {
            if count.samples > main.samples {
                other = main;
                main = count;
            } else if count.samples > other.samples {
                other = count;
            }
        }
        self.counts.clear();
        Blend {
            main: main.ink,
            other: other.ink,
            share: ((other.samples << u8::BITS) / (main.samples + other.samples)) as u8,
            length,
        }
    }
}
