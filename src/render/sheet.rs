use super::Slot;
use crate::geometry::Vec3;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Backdrop,
    /// Part of a face that holds no sticker.
    Face,
    /// An index into [`Sheet::slots`].
    Sticker(u32),
    /// The line between two stickers, which takes their colour if they are one glued block.
    Seam(u32, u32),
}

/// Text at a column and row.
#[derive(Clone, Debug)]
pub struct Label {
    pub at: (usize, usize),
    pub text: String,
    /// A heading with a rule out to this width. Otherwise the text is a face's name, and is centred.
    pub rule: Option<usize>,
}

/// A view at one scale. A pixel is one column wide and half a row high.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub width: usize,
    pub rows: usize,
    pixels: Vec<Pixel>,
    pub slots: Vec<Slot>,
    /// For each slot, the column and row of its middle, and how many columns wide it is there.
    pub anchors: Vec<(usize, usize, usize)>,
    pub labels: Vec<Label>,
    /// Where pieces can leave their shape, the point of the puzzle that each pixel looks at.
    pub points: Vec<Option<Vec3>>,
    /// Whether there are lines between stickers.
    pub has_seams: bool,
    /// Whether a face's name fits on its middle sticker.
    pub names_fit: bool,
    numbers: FxHashMap<Slot, u32>,
}

impl Sheet {
    pub(super) fn new((width, height): (usize, usize)) -> Self {
        let rows = height.div_ceil(2);
        Self {
            width,
            rows,
            pixels: vec![Pixel::Backdrop; width * rows * 2],
            ..Self::default()
        }
    }

    pub fn pixel(&self, x: usize, y: usize) -> Pixel {
        if x < self.width {
            self.pixels.get(y * self.width + x).copied()
        } else {
            None
        }
        .unwrap_or(Pixel::Backdrop)
    }

    pub(super) fn set(&mut self, x: usize, y: usize, pixel: Pixel) {
        if x < self.width && y < self.rows * 2 {
            self.pixels[y * self.width + x] = pixel;
        }
    }

    /// Numbers one drawing of a slot.
    pub(super) fn add(&mut self, slot: Slot) -> u32 {
        self.slots.push(slot);
        self.slots.len() as u32 - 1
    }

    /// Numbers a slot that is drawn only once.
    pub(super) fn add_once(&mut self, slot: Slot) -> u32 {
        let number = self
            .numbers
            .get(&slot)
            .copied()
            .unwrap_or_else(|| self.add(slot));
        *self.numbers.entry(slot).or_insert(number)
    }

    /// Turns into a seam each pixel that has another sticker to its right or below it.
    pub(super) fn draw_seams(&mut self) {
        for (x, y) in (0..self.rows * 2)
            .flat_map(|y| (0..self.width).map(move |x| (x, y)))
            .collect::<Vec<_>>()
        {
            let Pixel::Sticker(own) = self.pixel(x, y) else {
                continue;
            };
            for next in [self.pixel(x + 1, y), self.pixel(x, y + 1)] {
                if let Pixel::Sticker(other) = next
                    && other != own
                {
                    self.set(x, y, Pixel::Seam(own, other));
                }
            }
        }
    }

    /// Finds each slot's anchor: the cell nearest its middle, and wholly its own if there is one.
    pub(super) fn finish(mut self) -> Self {
        let mut members: Vec<Vec<(usize, usize)>> = vec![Vec::new(); self.slots.len()];
        for (i, pixel) in self.pixels.iter().enumerate() {
            if let Pixel::Sticker(slot) = pixel {
                members[*slot as usize].push((i % self.width, i / self.width));
            }
        }
        let anchor = |(slot, members): (usize, &Vec<(usize, usize)>)| {
            let own = |x: usize, y: usize| self.pixel(x, y) == Pixel::Sticker(slot as u32);
            let (count, sums) = (
                members.len(),
                members
                    .iter()
                    .fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1)),
            );
            let off = |&&(x, y): &&(usize, usize)| {
                (
                    !own(x, y ^ 1),
                    (2 * x * count).abs_diff(2 * sums.0)
                        + ((y | 1) * 2 * count - count).abs_diff(2 * sums.1),
                )
            };
            let &(x, y) = members.iter().min_by_key(off).unwrap_or(&(0, 0));
            (x, y / 2, members.iter().filter(|at| at.1 == y).count())
        };
        self.anchors = members.iter().enumerate().map(anchor).collect();
        self.has_seams = self
            .pixels
            .iter()
            .any(|pixel| matches!(pixel, Pixel::Seam(..)));
        self
    }
}

/// The bounds of a figure in its own units, and the way to pixels.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    corner: (f64, f64),
    extent: (f64, f64),
}

impl Page {
    pub(super) fn around(points: impl Iterator<Item = (f64, f64)>) -> Self {
        let widen = |(low, high): ((f64, f64), (f64, f64)), (x, y): (f64, f64)| {
            ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
        };
        let (low, high) = points.fold(((f64::MAX, f64::MAX), (f64::MIN, f64::MIN)), widen);
        Self {
            corner: low,
            extent: (high.0 - low.0, high.1 - low.1),
        }
    }

    pub(super) fn size(&self, width: usize) -> (usize, usize) {
        (width, (self.extent.1 / self.pixel(width)).round() as usize)
    }

    /// The side of a pixel when the figure is `width` pixels wide.
    pub(super) fn pixel(&self, width: usize) -> f64 {
        self.extent.0 / width as f64
    }

    /// The middle of a pixel, nudged so that it never falls exactly on a cut.
    pub(super) fn point(&self, width: usize, x: usize, y: usize) -> (f64, f64) {
        let side = self.pixel(width);
        (
            self.corner.0 + (x as f64 + 0.500_13) * side,
            self.corner.1 + (y as f64 + 0.500_07) * side,
        )
    }

    pub(super) fn pixel_at(&self, width: usize, (x, y): (f64, f64)) -> (usize, usize) {
        (
            ((x - self.corner.0) / self.pixel(width)) as usize,
            ((y - self.corner.1) / self.pixel(width)) as usize,
        )
    }
}

/// How far inside a convex polygon a point is; negative outside.
pub(super) fn inset(corners: &[(f64, f64)], (x, y): (f64, f64)) -> f64 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides
        .map(|(a, b)| {
            ((b.1 - a.1) * (x - a.0) - (b.0 - a.0) * (y - a.1)) / (b.0 - a.0).hypot(b.1 - a.1)
        })
        .fold(f64::MAX, f64::min)
}
