//! The 256 colour codes of a terminal, and what they usually look like in xterm. First come sixteen
//! basic colours, then a colour cube with six levels each of red, green and blue, then 24 greys.

use ratatui::style::Color;

/// The darkest and the lightest code of the colour cube, which no terminal's scheme changes.
pub const CUBE_BLACK: u8 = 16;
pub const CUBE_WHITE: u8 = 231;
/// Black and white among the sixteen.
pub const BASIC_BLACK: u8 = 0;
pub const BASIC_WHITE: u8 = 15;

/// The three of the sixteen that do not follow the rule of `basic_rgb`.
const LIGHT_GREY: u8 = 7;
const DARK_GREY: u8 = 8;
const BRIGHT_BLUE: u8 = 12;

const FIRST_GREY: u8 = 232;
/// Black text is used on a colour that is brighter than this, where white is 2,550.
const LIGHT_ABOVE: u32 = 900;

/// The usual red, green and blue of a code.
pub fn rgb_of(code: u8) -> [u8; 3] {
    match code {
        LIGHT_GREY => [229; 3],
        DARK_GREY => [127; 3],
        BRIGHT_BLUE => [92, 92, 255],
        0..CUBE_BLACK => basic_rgb(code),
        CUBE_BLACK..FIRST_GREY => cube_rgb(code - CUBE_BLACK),
        _ => grey_rgb(code - FIRST_GREY),
    }
}

/// The usual look of a colour of the theme. With no colours, it is white.
pub fn rgb_of_colour(colour: Color) -> [u8; 3] {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(code) => rgb_of(code),
        _ => rgb_of(CUBE_WHITE),
    }
}

/// A colour under a light of some brightness, up to 1.
pub fn shaded(rgb: [u8; 3], light: f64) -> [u8; 3] {
    rgb.map(|part| (f64::from(part) * light).round() as u8)
}

/// The greys rise evenly from nearly black to nearly white.
fn grey_rgb(step: u8) -> [u8; 3] {
    [8 + 10 * step; 3]
}

/// The three low bits are red, green and blue, and the fourth makes them bright.
fn basic_rgb(code: u8) -> [u8; 3] {
    let strength = if code > DARK_GREY { 255 } else { 205 };
    [0, 1, 2].map(|bit| (code >> bit & 1) * strength)
}

/// A place in the cube is three digits in base six: the levels of red, green and blue. The levels
/// are 0, and then evenly spaced from 95 to 255.
fn cube_rgb(place: u8) -> [u8; 3] {
    [36, 6, 1].map(|digit_value| match place / digit_value % 6 {
        0 => 0,
        level => 55 + 40 * level,
    })
}

/// The nearest of the sixteen, leaving out those of the backdrop and of a bare face.
pub fn nearest_of_16(rgb: [u8; 3]) -> u8 {
    nearest(rgb, (1..CUBE_BLACK).filter(|&code| code != DARK_GREY))
}

/// The nearest of the cube and the greys.
pub fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    nearest(rgb, CUBE_BLACK..=u8::MAX)
}

fn nearest(rgb: [u8; 3], codes: impl Iterator<Item = u8>) -> u8 {
    codes
        .min_by_key(|&code| squared_distance(rgb_of(code), rgb))
        .expect("there are codes to choose from")
}

fn squared_distance(first: [u8; 3], second: [u8; 3]) -> u32 {
    std::iter::zip(first, second)
        .map(|(own, other)| u32::from(own.abs_diff(other)).pow(2))
        .sum()
}

/// Whether black reads better on a colour than white does. The eye weighs green most, and blue
/// least.
pub fn is_light([red, green, blue]: [u8; 3]) -> bool {
    let brightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
    brightness > LIGHT_ABOVE
}
