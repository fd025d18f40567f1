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
/// Text has few edges, and is hard to read if they are sharp.
const LEAST_TEXT_STEPS: u32 = 4;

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
        let text_steps = tones.steps.max(LEAST_TEXT_STEPS);
        let mut census = Census::default();
        let mut numbers = Vec::with_capacity(map.blends().len());
        for blend in map.blends() {
            let is_text = blend.main.max(blend.other) as usize >= artwork.colours.len();
            let steps = if is_text { text_steps } else { tones.steps };
            numbers.push(census.count(mixed(blend, &colours, steps), blend.length));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point2;
    use crate::render::raster::{Inscription, Sampling, Window};
    use crate::render::{Extent, Scene, Shape, Surface};
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};
    use std::rc::Rc;

    const BLACK: Rgb = [0; 3];
    const WHITE: Rgb = [255; 3];
    const RED: Rgb = [255, 0, 0];
    const SMOOTH: Tones = Tones {
        steps: 4,
        colours: MOST_COLOURS,
    };
    /// A page of four cells by two, at one pixel to a point.
    const WHOLE_PAGE: Window = Window {
        page: Sampling {
            width: 32,
            height: 32,
        },
        left: 0,
        top: 0,
        width: 32,
        height: 32,
        fineness: 4,
    };

    impl Image {
        /// Strokes of random colours, some of them clear.
        pub fn patchy(seed: u64, width: usize, height: usize) -> Self {
            let mut chance = ChaCha8Rng::seed_from_u64(seed);
            let mut palette = vec![BLACK];
            palette.resize_with(12, || chance.random());
            let mut pixels = Vec::new();
            while pixels.len() < width * height {
                let length = chance.random_range(1..30);
                pixels.resize(pixels.len() + length, chance.random_range(0..12));
            }
            pixels.truncate(width * height);
            Self {
                width,
                height,
                palette,
                pixels,
            }
        }

        fn at(&self, x: usize, y: usize) -> Rgb {
            self.palette[usize::from(self.pixels[y * self.width + x])]
        }
    }

    /// A white square on black, whose left and top edges halve their pixels.
    fn square() -> Artwork {
        let mut scene = Scene::new(Extent {
            columns: 4,
            rows: 2,
        });
        let corner = Point2::new(4.5, 4.5);
        scene.shapes = vec![Shape::rectangle(corner, 23.5, 23.5, Surface::Blank)];
        Artwork {
            scene: Rc::new(scene),
            colours: vec![BLACK, BLACK, WHITE],
            inscriptions: Vec::new(),
        }
    }

    fn image_of(artwork: &Artwork, window: Window, tones: Tones) -> Image {
        Image::new(&PixelMap::new(artwork, window), artwork, tones)
    }

    #[test]
    fn an_edge_is_mixed_by_how_much_it_covers() {
        let image = image_of(&square(), WHOLE_PAGE, SMOOTH);
        assert_eq!([image.at(3, 9), image.at(5, 9)], [BLACK, WHITE]);
        assert_eq!([image.at(27, 27), image.at(28, 27)], [WHITE, BLACK]);
        assert_eq!([image.at(4, 9), image.at(9, 4)], [[120; 3]; 2]);
        assert_eq!(image.at(4, 4), [60; 3]);
    }

    #[test]
    fn sharp_edges_and_small_palettes_keep_to_the_main_colours() {
        let sharp = Tones { steps: 1, ..SMOOTH };
        let small = Tones {
            colours: 3,
            ..SMOOTH
        };
        for tones in [sharp, small] {
            let image = image_of(&square(), WHOLE_PAGE, tones);
            assert_eq!(image.palette[1..], [WHITE, BLACK]);
            assert!(!image.pixels.contains(&CLEAR));
        }
    }

    #[test]
    fn a_window_shows_its_part_of_the_page() {
        let whole = image_of(&square(), WHOLE_PAGE, SMOOTH);
        let window = Window {
            left: 3,
            top: 20,
            width: 10,
            height: 12,
            ..WHOLE_PAGE
        };
        let part = image_of(&square(), window, SMOOTH);
        for y in 0..12 {
            for x in 0..10 {
                assert_eq!(part.at(x, y), whole.at(x + 3, y + 20));
            }
        }
    }

    #[test]
    fn every_printable_character_of_ascii_looks_different() {
        let mut seen = Vec::new();
        for character in ' '..='~' {
            let mut artwork = square();
            artwork.inscriptions.push(Inscription {
                at: Point2::new(16.0, 16.0),
                text: character.to_string(),
                colour: RED,
                height: 20.0,
            });
            let image = image_of(&artwork, WHOLE_PAGE, SMOOTH);
            let look = Vec::from_iter((0..32 * 32).map(|index| image.at(index % 32, index / 32)));
            assert!(!seen.contains(&look), "{character}");
            seen.push(look);
        }
    }
}
