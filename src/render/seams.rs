//! Seams over the borders between neighbouring stickers, so that glued pieces read as one block.

use super::scene::{Scene, Shape, Surface, Whose};
use crate::geometry::Point2;
use crate::model::Slot;

/// How far beyond a side, in points, its neighbour is looked for. Faces are further apart.
const PROBE: f64 = 0.5;
/// A seam is this much wider than its border, so that no hairline is left beside it.
const OVERLAP: f64 = 0.5;

/// Adds a seam along each side that two stickers of a scene share.
pub(super) fn add_seams(scene: &mut Scene) {
    let mut seams = Vec::new();
    for (index, shape) in scene.shapes.iter().enumerate() {
        let Some(own) = slot_of(shape) else {
            continue;
        };
        for corners in &shape.loops {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let side = Side { from, to };
                if let Some(other) = side.neighbour_among(&scene.shapes[..index], own) {
                    let bar = side.bar((shape.border + OVERLAP) / 2.0);
                    seams.push(Shape::new(bar, Surface::Seam([own, other]), 0.0));
                }
            }
        }
    }
    scene.shapes.extend(seams);
}

fn slot_of(shape: &Shape) -> Option<Slot> {
    match shape.whose()? {
        Whose::Slot(slot) if shape.border > 0.0 => Some(slot),
        _ => None,
    }
}

struct Side {
    from: Point2,
    to: Point2,
}

impl Side {
    /// A point some way to one hand of another, or if negative to the other hand.
    fn beside(&self, point: Point2, distance: f64) -> Point2 {
        let part = distance / self.from.distance(self.to);
        point.moved(
            (self.to.y - self.from.y) * part,
            (self.from.x - self.to.x) * part,
        )
    }

    /// The slot on the same facet that lies along this side.
    fn neighbour_among(&self, shapes: &[Shape], own: Slot) -> Option<Slot> {
        let middle = self.to.scaled_about(self.from, 0.5);
        let probes = [PROBE, -PROBE].map(|distance| self.beside(middle, distance));
        shapes.iter().find_map(|shape| {
            let slot = slot_of(shape).filter(|slot| slot.facet == own.facet)?;
            probes
                .iter()
                .any(|&probe| shape.holds(probe))
                .then_some(slot)
        })
    }

    fn bar(&self, half_width: f64) -> Vec<Point2> {
        vec![
            self.beside(self.from, half_width),
            self.beside(self.to, half_width),
            self.beside(self.to, -half_width),
            self.beside(self.from, -half_width),
        ]
    }
}
