//! An image as sixels.
//!
//! A sixel is a column of six pixels, a bit for each, and each band of six rows is painted once for
//! each of its colours. A colour may spill onto pixels that a later one covers. So broad colours go
//! first, and make long runs under the thin ones.

use super::image::{CLEAR, Image, MOST_COLOURS};
use std::cmp::Reverse;

const BAND: usize = 6;
/// The character of a sixel with no pixels. The bits of the others are added to it.
const EMPTY: u8 = b'?';
/// A run that is longer than this is written as a count.
const SHORT_RUN: usize = 3;
const BACK_TO_LEFT: char = '$';
const NEXT_BAND: char = '-';
/// Pixels that are not painted keep what they showed.
const START: &str = "\x1bP0;1q";
const END: &str = "\x1b\\";

/// Neighbouring columns of a band that are alike.
struct Columns {
    start: usize,
    end: usize,
    colours: [u8; BAND],
}

/// Where one colour is in a band.
#[derive(Clone, Default)]
struct Layer {
    /// Its places in the band's list of columns.
    places: Vec<usize>,
    pixels: usize,
}

/// Columns that can all be painted with one sixel.
struct Run {
    start: usize,
    end: usize,
    /// The pixels that it must paint, and those that it may.
    needed: u8,
    allowed: u8,
}

pub fn sixel(image: &Image) -> String {
    // Pixels are square.
    let mut out = format!("{START}\"1;1;{};{}", image.width, image.height);
    for (place, colour) in image.palette.iter().enumerate() {
        if place != usize::from(CLEAR) {
            let [red, green, blue] = colour.map(|part| (u32::from(part) * 100 + 127) / 255);
            out.push_str(&format!("#{place};2;{red};{green};{blue}"));
        }
    }
    let mut layers = vec![Layer::default(); image.palette.len()];
    for (index, band) in image.pixels.chunks(image.width * BAND).enumerate() {
        if index > 0 {
            out.push(NEXT_BAND);
        }
        write_band(&columns_of(band, image.width), &mut layers, &mut out);
    }
    out + END
}

fn columns_of(band: &[u8], width: usize) -> Vec<Columns> {
    // Not zero where a column differs from the one before it.
    let mut changes = vec![0; width];
    changes[0] = 1;
    for row in band.chunks(width) {
        for ((change, own), before) in changes[1..].iter_mut().zip(&row[1..]).zip(row) {
            *change |= own ^ before;
        }
    }
    let mut columns: Vec<Columns> = Vec::new();
    for start in (0..width).filter(|&x| changes[x] != 0) {
        if let Some(before) = columns.last_mut() {
            before.end = start;
        }
        columns.push(Columns {
            start,
            end: width,
            colours: std::array::from_fn(|y| *band.get(y * width + start).unwrap_or(&CLEAR)),
        });
    }
    columns
}

/// `layers` comes empty and is left so.
fn write_band(columns: &[Columns], layers: &mut [Layer], out: &mut String) {
    for (place, alike) in columns.iter().enumerate() {
        for colour in alike.colours.into_iter().filter(|&colour| colour != CLEAR) {
            let layer = &mut layers[usize::from(colour)];
            layer.pixels += alike.end - alike.start;
            if layer.places.last() != Some(&place) {
                layer.places.push(place);
            }
        }
    }
    let mut order = Vec::from_iter((0..layers.len()).filter(|&colour| layers[colour].pixels > 0));
    order.sort_by_key(|&colour| Reverse(layers[colour].pixels / layers[colour].places.len()));

    let mut is_final = [false; MOST_COLOURS];
    is_final[usize::from(CLEAR)] = true;
    for (turn, &colour) in order.iter().enumerate() {
        if turn > 0 {
            out.push(BACK_TO_LEFT);
        }
        out.push('#');
        write_number(colour, out);
        let layer = &mut layers[colour];
        let own = layer.places.drain(..).map(|place| &columns[place]);
        write_runs(own.map(|alike| Run::of(alike, colour, &is_final)), out);
        layer.pixels = 0;
        is_final[colour] = true;
    }
}

impl Run {
    fn of(alike: &Columns, colour: usize, is_final: &[bool; MOST_COLOURS]) -> Self {
        let mut run = Self {
            start: alike.start,
            end: alike.end,
            needed: 0,
            allowed: 0,
        };
        for (y, own) in alike.colours.map(usize::from).into_iter().enumerate() {
            if own == colour {
                run.needed |= 1 << y;
            }
            if !is_final[own] {
                run.allowed |= 1 << y;
            }
        }
        run
    }

    /// Takes in the next run, if one sixel will do for both.
    fn absorb(&mut self, next: &Self) -> bool {
        let needed = self.needed | next.needed;
        let allowed = self.allowed & next.allowed;
        let can_join = self.end == next.start && needed & !allowed == 0;
        if can_join {
            self.end = next.end;
            self.needed = needed;
            self.allowed = allowed;
        }
        can_join
    }
}

fn write_runs(runs: impl Iterator<Item = Run>, out: &mut String) {
    let mut runs = runs.peekable();
    let mut x = 0;
    while let Some(mut run) = runs.next() {
        while runs.next_if(|next| run.absorb(next)).is_some() {}
        write_repeated(0, run.start - x, out);
        write_repeated(run.needed, run.end - run.start, out);
        x = run.end;
    }
}

fn write_repeated(bits: u8, count: usize, out: &mut String) {
    let symbol = char::from(EMPTY + bits);
    if count > SHORT_RUN {
        out.push('!');
        write_number(count, out);
        out.push(symbol);
    } else {
        out.extend(std::iter::repeat_n(symbol, count));
    }
}

/// Much quicker than `write!`, and an image has thousands of numbers.
fn write_number(number: usize, out: &mut String) {
    if number >= 10 {
        write_number(number / 10, out);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::iter::Peekable;
    use std::str::Bytes;

    fn numbers(bytes: &mut Peekable<Bytes>) -> Vec<usize> {
        let body = std::iter::from_fn(|| bytes.next_if(|byte| b"0123456789;".contains(byte)));
        let text = String::from_utf8(body.collect()).unwrap();
        text.split(';').map(|word| word.parse().unwrap()).collect()
    }

    /// The image that a terminal would show, with its colours in percent.
    fn decoded(text: &str) -> Image {
        let inside = text.strip_prefix("\x1bP0;1q\"").unwrap();
        let mut bytes = inside.strip_suffix("\x1b\\").unwrap().bytes().peekable();
        let [1, 1, width, height] = numbers(&mut bytes)[..] else {
            panic!("pixels are not square");
        };
        let mut palette = vec![[0; 3]; MOST_COLOURS];
        let mut pixels = vec![CLEAR; width * height];
        let mut colour = 0;
        let mut repeats = 1;
        let mut x = 0;
        let mut top = 0;
        while let Some(byte) = bytes.next() {
            match byte {
                b'#' => match numbers(&mut bytes)[..] {
                    [place] => colour = place as u8,
                    [place, 2, red, green, blue] => {
                        palette[place] = [red as u8, green as u8, blue as u8];
                    }
                    _ => panic!("a colour is not in RGB"),
                },
                b'!' => repeats = numbers(&mut bytes)[0],
                b'$' => x = 0,
                b'-' => {
                    x = 0;
                    top += 6;
                }
                _ => {
                    assert!(x + repeats <= width);
                    for y in (0..6).filter(|y| (byte - b'?') & (1 << y) != 0) {
                        pixels[(top + y) * width + x..][..repeats].fill(colour);
                    }
                    x += std::mem::replace(&mut repeats, 1);
                }
            }
        }
        assert!(top < height, "the cursor goes below the image");
        Image {
            width,
            height,
            palette,
            pixels,
        }
    }

    #[test]
    fn sixels_decode_to_their_image() {
        for seed in 0..40 {
            let image = Image::patchy(seed, 1 + seed as usize * 3, 1 + seed as usize);
            let shown = decoded(&sixel(&image));
            assert_eq!(shown.width, image.width);
            assert_eq!(shown.pixels, image.pixels, "seed {seed}");
            let parts = image.palette.as_flattened().iter();
            for (&part, &percent) in parts.zip(shown.palette.as_flattened()) {
                assert!((f64::from(part) / 2.55 - f64::from(percent)).abs() <= 0.51);
            }
        }
    }
}
