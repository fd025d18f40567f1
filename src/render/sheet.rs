//! A figure at one scale. A pixel is one column wide and half a row high.

use super::scene::Extent;
use crate::geometry::Vec3;
use crate::model::Slot;

impl Extent {
    /// The cells that hold so many pixels.
    pub(super) fn of_pixels(width: usize, height: usize) -> Self {
        Self {
            columns: width,
            rows: height.div_ceil(2),
        }
    }
}

/// A pixel's place, from the top left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    pub x: usize,
    pub y: usize,
}

/// One drawing of a slot on a sheet. A pattern may draw a slot more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn(u32);

impl Drawn {
    /// Its place in [`Sheet::slots`] and [`Sheet::anchors`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What lies at a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Backdrop,
    /// Part of a face that holds no sticker.
    Face,
    Sticker(Drawn),
    /// The line between two stickers, which takes their colour if they are one glued block.
    Seam {
        own: Drawn,
        other: Drawn,
    },
}

/// The cell at which to write on a sticker.
#[derive(Clone, Copy, Debug, Default)]
pub struct Anchor {
    pub column: usize,
    pub row: usize,
    /// How many columns wide the sticker is there; none if it is too small to have a pixel.
    pub width: usize,
}

/// Text at a cell.
#[derive(Clone, Debug)]
pub struct Label {
    pub column: usize,
    pub row: usize,
    pub text: String,
    pub kind: LabelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    /// The name of a face or an axis, centred on its cell.
    Name,
    /// A heading that starts at its cell, with a rule out to this width.
    Heading { width: usize },
}

/// The pixels of a figure, with what is needed to write on them.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub width: usize,
    pub rows: usize,
    pixels: Vec<Pixel>,
    /// The slot of each drawing.
    pub slots: Vec<Slot>,
    /// The anchor of each drawing.
    pub anchors: Vec<Anchor>,
    pub labels: Vec<Label>,
    /// The point of the puzzle that each pixel looks at. Empty unless circles cut the puzzle, since
    /// only then can a piece be out of shape.
    pub(super) points: Vec<Option<Vec3>>,
    /// Whether there are lines between stickers.
    pub has_seams: bool,
    /// Whether a face's name fits on its middle sticker.
    pub names_fit: bool,
}

impl Sheet {
    pub fn pixel(&self, x: usize, y: usize) -> Pixel {
        match self.index(x, y) {
            Some(index) => self.pixels[index],
            None => Pixel::Backdrop,
        }
    }

    /// The point of the puzzle that a pixel looks at, if circles cut the puzzle.
    pub fn point(&self, x: usize, y: usize) -> Option<Vec3> {
        *self.points.get(self.index(x, y)?)?
    }

    pub fn slot(&self, drawn: Drawn) -> Slot {
        self.slots[drawn.index()]
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.rows * 2
    }

    fn index(&self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height()).then(|| y * self.width + x)
    }
}

/// Making a sheet.
impl Sheet {
    pub(super) fn new(extent: Extent) -> Self {
        Self {
            width: extent.columns,
            rows: extent.rows,
            pixels: vec![Pixel::Backdrop; extent.columns * extent.rows * 2],
            slots: Vec::new(),
            anchors: Vec::new(),
            labels: Vec::new(),
            points: Vec::new(),
            has_seams: false,
            names_fit: true,
        }
    }

    pub(super) fn set(&mut self, x: usize, y: usize, pixel: Pixel) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = pixel;
        }
    }

    /// Numbers one drawing of a slot.
    pub(super) fn add(&mut self, slot: Slot) -> Drawn {
        self.slots.push(slot);
        Drawn(self.slots.len() as u32 - 1)
    }

    /// Centres a name on the cell that holds a pixel.
    pub(super) fn add_name(&mut self, name: &str, at: Spot) {
        self.labels.push(Label {
            column: at.x,
            row: at.y / 2,
            text: name.to_owned(),
            kind: LabelKind::Name,
        });
    }

    /// Turns into a seam each pixel that has another sticker below it or to its right.
    pub(super) fn draw_seams(&mut self) {
        for y in 0..self.height() {
            for x in 0..self.width {
                let Pixel::Sticker(own) = self.pixel(x, y) else {
                    continue;
                };
                for next in [self.pixel(x + 1, y), self.pixel(x, y + 1)] {
                    if let Pixel::Sticker(other) = next
                        && other != own
                    {
                        self.set(x, y, Pixel::Seam { own, other });
                    }
                }
            }
        }
    }

    /// Works out what follows from the pixels, once they are all drawn.
    pub(super) fn finish(mut self) -> Self {
        let mut spots: Vec<Vec<Spot>> = vec![Vec::new(); self.slots.len()];
        for y in 0..self.height() {
            for x in 0..self.width {
                match self.pixel(x, y) {
                    Pixel::Sticker(drawn) => spots[drawn.index()].push(Spot { x, y }),
                    Pixel::Seam { .. } => self.has_seams = true,
                    Pixel::Backdrop | Pixel::Face => {}
                }
            }
        }
        self.anchors = spots.iter().map(|spots| self.anchor(spots)).collect();
        self
    }

    /// The cell nearest the middle of a sticker's pixels, and wholly its own if there is one.
    fn anchor(&self, spots: &[Spot]) -> Anchor {
        let middle = Middle::of(spots);
        let best = spots
            .iter()
            .min_by_key(|&&spot| (self.shares_cell(spot), middle.distance_to_cell(spot)));
        let Some(best) = best else {
            return Anchor::default();
        };
        Anchor {
            column: best.x,
            row: best.y / 2,
            width: spots.iter().filter(|spot| spot.y == best.y).count(),
        }
    }

    /// Whether the two halves of a pixel's cell differ.
    fn shares_cell(&self, spot: Spot) -> bool {
        let top = spot.y / 2 * 2;
        self.pixel(spot.x, top) != self.pixel(spot.x, top + 1)
    }
}

/// The mean of some pixels, kept as sums so that distances from it are whole numbers.
struct Middle {
    count: usize,
    x_sum: usize,
    y_sum: usize,
}

impl Middle {
    fn of(spots: &[Spot]) -> Self {
        Self {
            count: spots.len(),
            x_sum: spots.iter().map(|spot| spot.x).sum(),
            y_sum: spots.iter().map(|spot| spot.y).sum(),
        }
    }

    /// The distance across and down to the middle of a pixel's cell, times twice the count.
    fn distance_to_cell(&self, spot: Spot) -> usize {
        let twice_x = 2 * spot.x;
        // The middle of a cell is half a pixel below its top pixel.
        let top = spot.y / 2 * 2;
        let twice_y = 2 * top + 1;
        let across = (twice_x * self.count).abs_diff(2 * self.x_sum);
        let down = (twice_y * self.count).abs_diff(2 * self.y_sum);
        across + down
    }
}
