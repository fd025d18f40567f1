//! A monospaced font of strokes, for text in pixels. It has ASCII and the app's own few symbols.

use super::artwork::Inscription;
use crate::geometry::Point2;
use crate::render::scene::{Extent, Scene, Shape, Surface};
use unicode_width::UnicodeWidthChar;

/// How far the baseline is below the middle, as a part of the line's height. So are the next three.
pub const BASELINE: f64 = 0.29;
const GRID_ACROSS: f64 = 0.054;
const GRID_DOWN: f64 = BASELINE / GRID_MIDDLE.y;
const PEN_WIDTH: f64 = 0.082;

/// The middle of a capital, on the grid that glyphs are drawn on.
const GRID_MIDDLE: Point2 = Point2::new(3.0, 4.5);
/// The straight lines that stand for each bend of a curve.
const LINES_IN_BEND: u32 = 4;
/// The glyph of a character that the font lacks.
const BOX: &str = "0060690900";

/// Whether the font has every character of some text.
pub fn can_inscribe(text: &str) -> bool {
    text.chars().all(|character| glyph(character).is_some())
}

/// An inscription as polygons that are nothing but border.
pub fn strokes(inscription: &Inscription, page: Extent) -> Scene {
    let height = inscription.height;
    let mut scene = Scene::new(page);
    let mut left = inscription.at.x - inscription.half_size().x;
    for character in inscription.text.chars() {
        let Some(columns @ 1..) = character.width() else {
            continue;
        };
        let width = columns as f64 * height * Inscription::ADVANCE;
        let middle = Point2::new(left + width / 2.0, inscription.at.y);
        for stroke in glyph(character).unwrap_or(BOX).split_whitespace() {
            let mut points = path(stroke);
            for point in &mut points {
                let across = (point.x - GRID_MIDDLE.x) * GRID_ACROSS * height;
                *point = middle.moved(across, (point.y - GRID_MIDDLE.y) * GRID_DOWN * height);
            }
            scene.shapes.push(line_along(points, height * PEN_WIDTH));
        }
        left += width;
    }
    scene
}

/// A loop that goes there and back has no inside.
fn line_along(mut points: Vec<Point2>, width: f64) -> Shape {
    for index in (1..points.len() - 1).rev() {
        points.push(points[index]);
    }
    Shape::new(points, Surface::Body, width)
}

fn path(stroke: &str) -> Vec<Point2> {
    let digits = Vec::from_iter(stroke.chars().filter_map(|digit| digit.to_digit(16)));
    let pairs = digits.chunks_exact(2);
    let points = Vec::from_iter(pairs.map(|pair| Point2::new(pair[0].into(), pair[1].into())));
    if stroke.starts_with('~') {
        rounded(&points)
    } else {
        points
    }
}

/// A quadratic spline: each corner becomes a parabola between the middles of its two sides.
fn rounded(corners: &[Point2]) -> Vec<Point2> {
    let last = corners.len() - 1;
    let mut from = corners[0];
    let mut points = vec![from];
    for index in 1..last {
        let corner = corners[index];
        let reach = if index + 1 == last { 1.0 } else { 0.5 };
        let to = corners[index + 1].scaled_about(corner, reach);
        for line in 1..=LINES_IN_BEND {
            let part = f64::from(line) / f64::from(LINES_IN_BEND);
            let leaving = corner.scaled_about(from, part);
            let arriving = to.scaled_about(corner, part);
            points.push(arriving.scaled_about(leaving, part));
        }
        from = to;
    }
    points
}

/// Strokes, with spaces between them. A stroke is points, each a digit across from 0 to 6 and a
/// hexadecimal digit down: capitals start at 0, small letters at 3, and the baseline is 9. A stroke
/// that starts with `~` has its corners rounded.
fn glyph(character: char) -> Option<&'static str> {
    Some(match character {
        ' ' => "",
        '!' => "3036 3839",
        '"' => "2023 4043",
        '#' => "2019 5049 0363 0666",
        '$' => "~510104646808 303a",
        '%' => "6009 ~102023030010 ~566669494656",
        '&' => "~69121040420508294965",
        '\'' => "3033",
        '(' => "~4022284a",
        ')' => "~2042482a",
        '*' => "3238 0366 0663",
        '+' => "3238 0565",
        ',' => "38392b",
        '-' => "1555",
        '.' => "3839",
        '/' => "501a",
        '0' => "~306069090030 3435",
        '1' => "123039 1959",
        '2' => "~0110606409 0969",
        '3' => "~0110606424 ~2464691908",
        '4' => "49400666",
        '5' => "501014 ~143363691908",
        '6' => "~50000939 ~3969641406",
        '7' => "006029",
        '8' => "~306064040030 ~346469090434",
        '9' => "~19696030 ~3000055563",
        ':' => "3334 3839",
        ';' => "3334 38392b",
        '<' => "620568",
        '=' => "0464 0767",
        '>' => "026508",
        '?' => "~111060633436 3839",
        '@' => "~66262363 6266 ~6260000a5a",
        'A' => "093069 1656",
        'B' => "300009 ~30606434 0434 ~34646939 0939",
        'C' => "~615000095968",
        'D' => "20000929 ~20606929",
        'E' => "60000969 0454",
        'F' => "600009 0454",
        'G' => "~615000095968 686535",
        'H' => "0009 6069 0464",
        'I' => "1050 3039 1959",
        'J' => "205056 ~56591908",
        'K' => "0009 6005 2469",
        'L' => "000969",
        'M' => "0900356069",
        'N' => "09006960",
        'O' => "~306069090030",
        'P' => "300009 ~30606535 0535",
        'Q' => "~306069090030 476a",
        'R' => "300009 ~30606535 0535 3569",
        'S' => "~6150000464691908",
        'T' => "0060 3039",
        'U' => "0006 ~06096966 6660",
        'V' => "003960",
        'W' => "0019345960",
        'X' => "0069 6009",
        'Y' => "003560 3539",
        'Z' => "00600969",
        '[' => "40202a4a",
        '\\' => "105a",
        ']' => "20404a2a",
        '^' => "133053",
        '_' => "0a6a",
        '`' => "2042",
        'a' => "~136365 6569 ~6606094967",
        'b' => "0009 ~051363691907",
        'c' => "~63030969",
        'd' => "6069 ~655303095967",
        'e' => "0666 ~6663030959",
        'f' => "~603032 3239 0363",
        'g' => "6369 ~696c1c ~655303095967",
        'h' => "0009 ~05136365 6569",
        'i' => "133339 1959 3031",
        'j' => "134349 ~494c1c 4041",
        'k' => "0009 5307 2669",
        'l' => "103037 ~373969",
        'm' => "0309 ~04133335 3539 ~34436365 6569",
        'n' => "0309 ~05136365 6569",
        'o' => "~336369090333",
        'p' => "030c ~051363691907",
        'q' => "636c ~655303095967",
        'r' => "1319 ~162363",
        's' => "~530306666909",
        't' => "2127 ~272959 0353",
        'u' => "0307 ~07095967 6369",
        'v' => "033963",
        'w' => "0319355963",
        'x' => "0369 6309",
        'y' => "0339 ~632c0c",
        'z' => "03630969",
        '{' => "~50303515 ~15353a5a",
        '|' => "303b",
        '}' => "~10303555 ~55353a1a",
        '~' => "~06144664",
        '×' => "1357 5317",
        '·' => "3435",
        '…' => "0809 3839 6869",
        '←' => "6505 320538",
        '→' => "0565 326538",
        '↑' => "3931 043164",
        '↓' => "3139 063966",
        '▸' => "13551713",
        '✓' => "052961",
        '°' => "~305053131030",
        _ => return None,
    })
}
