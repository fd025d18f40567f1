//! Discs of bare plastic under names that stand where stickers meet, so that no border runs through
//! them.

use super::bounds::Bounds;
use super::scene::{Scene, Shape, Surface};
use crate::geometry::Point2;
use std::f64::consts::TAU;

/// In points.
const RADIUS: f64 = 9.0;
/// A sticker that is smaller across than this would be half hidden.
const LEAST_STICKER: f64 = 4.0 * RADIUS;
const CORNERS: u32 = 24;

pub(super) fn add_name_plates(scene: &mut Scene) {
    for caption in &scene.captions {
        if scene.shapes.iter().any(|shape| crowds(shape, caption.at)) {
            scene.shapes.push(plate(caption.at));
        }
    }
}

/// Whether a shape is a large sticker with a corner close to a point.
fn crowds(shape: &Shape, point: Point2) -> bool {
    let corners = shape.loops.iter().flatten().copied();
    let bounds = Bounds::around(corners.clone());
    let mut distances = corners.map(|corner| corner.distance(point));
    shape.whose().is_some()
        && bounds.width.max(bounds.height) >= LEAST_STICKER
        && distances.any(|distance| distance < RADIUS)
}

fn plate(middle: Point2) -> Shape {
    let angles = (0..CORNERS).map(|corner| TAU * f64::from(corner) / f64::from(CORNERS));
    let corners = angles.map(|angle| middle.moved(RADIUS * angle.cos(), RADIUS * angle.sin()));
    Shape::new(corners.collect(), Surface::Body, 0.0)
}
