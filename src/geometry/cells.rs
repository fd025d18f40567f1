//! Cutting a solid into convex cells.

use super::{EPSILON, Solid, Vec3};
use crate::limits::{self, Limit};

/// A side of a cell, and the face of the solid that it is part of, if any.
#[derive(Clone, Debug)]
pub struct Polygon {
    pub face: Option<usize>,
    pub corners: Vec<Vec3>,
}

/// The cells, inner ones too, left by planes given as a unit normal and a distance from the middle.
pub fn cut_solid(solid: &Solid, planes: &[(Vec3, f64)]) -> Result<Vec<Vec<Polygon>>, Limit> {
    let whole = solid.faces.iter().enumerate().map(|(i, face)| Polygon {
        face: Some(i),
        corners: face.clone(),
    });
    let mut cells: Vec<Vec<Polygon>> = vec![whole.collect()];
    for &(normal, distance) in planes {
        for i in 0..cells.len() {
            let heights = || {
                cells[i]
                    .iter()
                    .flat_map(|side| &side.corners)
                    .map(|&at| normal.dot(at) - distance)
            };
            if heights().any(|height| height > EPSILON) && heights().any(|height| height < -EPSILON)
            {
                cells.push(clip(&cells[i], normal * -1.0, -distance));
                cells[i] = clip(&cells[i], normal, distance);
            }
        }
        limits::CELLS.check(cells.len())?;
    }
    Ok(cells)
}

/// The part of a cell beyond a plane that passes through it.
fn clip(cell: &[Polygon], normal: Vec3, distance: f64) -> Vec<Polygon> {
    let height = |point: Vec3| normal.dot(point) - distance;
    let (mut sides, mut lid) = (Vec::new(), Vec::new());
    for side in cell {
        let mut corners = Vec::new();
        for (i, &from) in side.corners.iter().enumerate() {
            let to = side.corners[(i + 1) % side.corners.len()];
            let (a, b) = (height(from), height(to));
            if a > -EPSILON {
                corners.push(from);
            }
            if a.min(b) < -EPSILON && a.max(b) > EPSILON {
                corners.push(from + (to - from) * (a / (a - b)));
            }
        }
        for &corner in &corners {
            if height(corner) < EPSILON && corner.find_in(&lid).is_none() {
                lid.push(corner);
            }
        }
        if corners.iter().any(|&corner| height(corner) > EPSILON) {
            sides.push(Polygon {
                face: side.face,
                corners,
            });
        }
    }
    normal.sort_around(&mut lid);
    sides.push(Polygon {
        face: None,
        corners: lid,
    });
    sides
}
