//! Arrows that show which way a move goes: one along each strip of stickers that it slides.

use super::camera::Shot;
use super::motion::Motion;
use super::rig::Rig;
use crate::geometry::Point2;
use crate::puzzle::Facet;
use crate::render::Look;
use crate::render::scene::{Scene, Shape, Surface, Whose};
use indexmap::IndexMap;

/// Two early moments of a move, between which its stickers have hardly left their places.
const MOMENTS: [f64; 2] = [0.001, 0.01];
/// A sticker that goes less far than this between them, in points, is still.
const STILL: f64 = 1e-3;
/// Stickers slide if their mean way is this much of their mean distance. A face that spins has none.
const SLIDING: f64 = 0.75;
/// An arrow's measures, in the widths of a sticker.
const SHAFT: f64 = 0.16;
const HEAD_WIDTH: f64 = 0.68;
const HEAD_LENGTH: f64 = 0.95;
const OVERHANG: f64 = 0.45;

struct Spot {
    middle: Point2,
    area: f64,
}

/// A sticker, and how far it goes between the two moments.
struct Drift {
    spot: Spot,
    way: Point2,
}

/// `after` is the position that the motion ends in.
pub fn arrows(rig: &Rig, after: &Look, motion: &Motion, shot: Shot) -> Vec<Shape> {
    let [first, second] =
        MOMENTS.map(|time| spots(&rig.scene(after, Some(&motion.at(time)), shot)));
    let mut by_face: IndexMap<Facet, Vec<Drift>> = IndexMap::new();
    for (whose, spot) in first {
        let Some(later) = second.get(&whose) else {
            continue;
        };
        let way = later.middle.moved(-spot.middle.x, -spot.middle.y);
        if length(way) > STILL {
            by_face
                .entry(face_of(whose, after))
                .or_default()
                .push(Drift { spot, way });
        }
    }
    by_face.values().filter_map(|strip| arrow(strip)).collect()
}

fn face_of(whose: Whose, look: &Look) -> Facet {
    match whose {
        Whose::Slot(slot) => slot.facet,
        Whose::Piece { piece, facet } => look
            .puzzle()
            .facet_image(facet, look.position.attitude(piece)),
    }
}

fn spots(scene: &Scene) -> IndexMap<Whose, Spot> {
    let mut spots = IndexMap::new();
    for shape in &scene.shapes {
        if let (Surface::Sticker(whose), Some(corners)) = (shape.surface, shape.loops.first()) {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let twice_area: f64 = sides.map(|(from, to)| from.x * to.y - to.x * from.y).sum();
            let spot = Spot {
                middle: mean(corners.iter().copied()),
                area: twice_area.abs() / 2.0,
            };
            spots.insert(whose, spot);
        }
    }
    spots
}

fn arrow(strip: &[Drift]) -> Option<Shape> {
    let count = strip.len() as f64;
    let way = mean(strip.iter().map(|drift| drift.way));
    let distance = strip.iter().map(|drift| length(drift.way)).sum::<f64>() / count;
    if length(way) < SLIDING * distance {
        return None;
    }
    let middle = mean(strip.iter().map(|drift| drift.spot.middle));
    let ahead = lengthwise(strip, middle, way);
    let size = (strip.iter().map(|drift| drift.spot.area).sum::<f64>() / count).sqrt();
    let along = |drift: &Drift| dot(drift.spot.middle.moved(-middle.x, -middle.y), ahead).abs();
    let tip = strip.iter().map(along).fold(size / 2.0, f64::max) + OVERHANG * size;
    let neck = tip - HEAD_LENGTH * size;
    let at = |forwards: f64, sideways: f64| {
        let aside = sideways * size;
        middle.moved(
            forwards * ahead.x - aside * ahead.y,
            forwards * ahead.y + aside * ahead.x,
        )
    };
    let outline = vec![
        at(-tip, SHAFT),
        at(neck, SHAFT),
        at(neck, HEAD_WIDTH),
        at(tip, 0.0),
        at(neck, -HEAD_WIDTH),
        at(neck, -SHAFT),
        at(-tip, -SHAFT),
    ];
    Some(Shape {
        loops: vec![outline],
        surface: Surface::Arrow,
        border: 0.0,
        glue: None,
        light: 1.0,
    })
}

/// The direction along a strip. Stickers also rise as they set out, so their own way is a little off
/// it: the line from the middle to another sticker that is nearest to that way is taken.
fn lengthwise(strip: &[Drift], middle: Point2, way: Point2) -> Point2 {
    let offsets = strip
        .iter()
        .map(|drift| drift.spot.middle.moved(-middle.x, -middle.y));
    let lines = offsets
        .zip(strip)
        .filter(|(offset, drift)| length(*offset).powi(2) > drift.spot.area / 4.0);
    let nearest = lines
        .map(|(offset, _)| unit(offset))
        .max_by(|a, b| dot(*a, way).total_cmp(&dot(*b, way)));
    nearest
        .filter(|&line| dot(line, unit(way)) > 0.95)
        .unwrap_or(unit(way))
}

fn mean(points: impl ExactSizeIterator<Item = Point2>) -> Point2 {
    let count = points.len() as f64;
    points.fold(Point2::new(0.0, 0.0), |sum, point| {
        sum.moved(point.x / count, point.y / count)
    })
}

fn dot(first: Point2, second: Point2) -> f64 {
    first.x * second.x + first.y * second.y
}

fn length(way: Point2) -> f64 {
    way.x.hypot(way.y)
}

fn unit(way: Point2) -> Point2 {
    Point2::new(way.x / length(way), way.y / length(way))
}
