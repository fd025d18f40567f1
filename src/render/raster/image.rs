//! A map of pixels given its colours, as places in a palette.

use super::artwork::{Artwork, Rgb};
use super::pixels::{Blend, PixelMap};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// The place in every palette of the pixels that let what is behind them show.
pub const CLEAR: u8 = 0;
/// The size of the largest palette.
pub const MOST_COLOURS: usize = 256;

/// The whole of a pixel, in the units of a blend's share.
const WHOLE: u32 = 256;
/// The parts of an edge's colour are multiples of this, so that edges share places in the palette.
const EDGE_GRAIN: u32 = 15;

/// How finely colours are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tones {
    /// The steps from one side of an edge to the other. With one, edges are sharp.
    pub steps: u32,
    /// The size of the palette, from 2 to [`MOST_COLOURS`].
    pub colours: usize,
}

pub struct Image {
    pub width: usize,
    pub height: usize,
    pub palette: Vec<Rgb>,
    /// Row after row.
    pub pixels: Vec<u8>,
}

/// A colour that some pixels should have.
struct Wanted {
    colour: Rgb,
    pixels: u32,
}

/// The colours of an image, numbered as they are met.
#[derive(Default)]
struct Census {
    numbers: FxHashMap<u32, u32>,
    wanted: Vec<Wanted>,
}

impl Census {
    #[inline]
    fn count(&mut self, colour: Rgb, pixels: u32) -> u32 {
        let [red, green, blue] = colour;
        let key = u32::from_le_bytes([red, green, blue, 0]);
        let number = *self.numbers.entry(key).or_insert_with(|| {
            self.wanted.push(Wanted { colour, pixels: 0 });
            self.wanted.len() as u32 - 1
        });
        self.wanted[number as usize].pixels += pixels;
        number
    }

    /// The commonest colours, after a place for clear pixels.
    fn palette(&self, size: usize) -> Vec<Rgb> {
        let mut by_use: Vec<&Wanted> = self.wanted.iter().collect();
        by_use.sort_by_key(|wanted| Reverse(wanted.pixels));
        let mut palette = vec![Rgb::default()];
        palette.extend(by_use.iter().take(size - 1).map(|wanted| wanted.colour));
        palette
    }
}

impl Image {
    /// The map must be of this artwork, or of one that differs only in its colours.
    pub fn new(map: &PixelMap, artwork: &Artwork, tones: Tones) -> Self {
        let mut colours = artwork.colours.clone();
        colours.extend(artwork.inscriptions.iter().map(|text| text.colour));
        let mut census = Census::default();
        let mut numbers = Vec::with_capacity(map.blends().len());
        for blend in map.blends() {
            numbers.push(census.count(mixed(blend, &colours, tones.steps), blend.length));
        }
        let palette = census.palette(tones.colours);
        let wanted = census.wanted.iter();
        let places: Vec<u8> = wanted.map(|own| nearest(&palette, own.colour)).collect();

        let window = map.window();
        let mut pixels = Vec::with_capacity(window.width * window.height);
        for (blend, number) in map.blends().iter().zip(numbers) {
            let end = pixels.len() + blend.length as usize;
            pixels.resize(end, places[number as usize]);
        }
        Self {
            width: window.width,
            height: window.height,
            palette,
            pixels,
        }
    }

    /// Makes a rectangle clear.
    pub fn clear(&mut self, xs: Range<usize>, ys: Range<usize>) {
        for y in ys {
            self.pixels[y * self.width..][xs.clone()].fill(CLEAR);
        }
    }
}

#[inline]
fn mixed(blend: &Blend, colours: &[Rgb], steps: u32) -> Rgb {
    let main = colours[blend.main as usize];
    let other = colours[blend.other as usize];
    // A tie is rounded down, so that with one step no pixel is mixed.
    let step = (u32::from(blend.share) * steps + WHOLE / 2 - 1) / WHOLE;
    if step == 0 || main == other {
        return main;
    }
    let share = step * WHOLE / steps;
    std::array::from_fn(|part| {
        let sum = u32::from(main[part]) * (WHOLE - share) + u32::from(other[part]) * share;
        ((sum / WHOLE + EDGE_GRAIN / 2) / EDGE_GRAIN * EDGE_GRAIN) as u8
    })
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let mut best_place = 0;
    let mut best_distance = u32::MAX;
    for (place, own) in palette.iter().enumerate().skip(usize::from(CLEAR) + 1) {
        let mut distance = 0;
        for part in 0..colour.len() {
            distance += u32::from(own[part].abs_diff(colour[part])).pow(2);
        }
        if distance < best_distance {
            best_place = place;
            best_distance = distance;
        }
        if distance == 0 {
            break;
        }
    }
    best_place as u8
}
