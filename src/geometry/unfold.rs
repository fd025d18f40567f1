//! Laying the faces of a solid flat.

use super::{EPSILON, Solid, Vec3};

/// Where a face lies on the page: x to the right, y down.
#[derive(Clone, Copy, Debug)]
pub struct Flat {
    pub normal: Vec3,
    right: Vec3,
    down: Vec3,
    pub middle: (f64, f64),
}

impl Flat {
    pub fn place(&self, point: Vec3) -> (f64, f64) {
        (self.middle.0 + self.right.dot(point), self.middle.1 + self.down.dot(point))
    }

    /// The point in the face's plane that [`Self::place`] puts at `(x, y)`.
    pub fn lift(&self, (x, y): (f64, f64)) -> Vec3 {
        self.normal + self.right * (x - self.middle.0) + self.down * (y - self.middle.1)
    }

    /// The neighbouring face with this normal, hinged on their common edge.
    fn hinged(&self, normal: Vec3) -> Self {
        let (hinge, angle) = (normal.cross(self.normal), normal.dot(self.normal).acos());
        let edge = (self.normal + normal) * (1.0 / (1.0 + normal.dot(self.normal)));
        let (x, y) = self.place(edge);
        let middle = (2.0 * x - self.middle.0, 2.0 * y - self.middle.1);
        Self { normal, right: self.right.turned(hinge, angle), down: self.down.turned(hinge, angle), middle }
    }
}

/// Unfolds a solid into two flowers side by side: the faces around the front one, and those around its opposite.
/// The cube gives the usual cross, and the tetrahedron one triangle.
pub fn unfold(solid: &Solid) -> Vec<Flat> {
    let normals = &solid.normals;
    let facing = |face: &usize| normals[*face].dot(Vec3(0.0, -1e-3, 1.0));
    let front = (0..normals.len()).max_by(|a, b| facing(a).total_cmp(&facing(b))).unwrap_or(0);
    let back = (normals[front] * -1.0).find_in(normals);
    let neighbourly = normals[1..].iter().map(|other| other.dot(normals[0])).fold(-1.0, f64::max) - EPSILON;
    let in_front = |face: usize| back.is_none() || normals[face].dot(normals[front]) > -EPSILON;

    let mut flats: Vec<Option<Flat>> = vec![None; normals.len()];
    let mut edge = None;
    for root in [Some(front), back].into_iter().flatten() {
        let (right, up) = normals[root].across();
        let mut flower = vec![(root, Flat { normal: normals[root], right, down: up * -1.0, middle: (0.0, 0.0) })];
        let mut next = 0;
        while let Some(&(_, flat)) = flower.get(next) {
            for (face, &normal) in normals.iter().enumerate() {
                let wanted = in_front(face) == in_front(root) && flower.iter().all(|placed| placed.0 != face);
                if wanted && normal.dot(flat.normal) > neighbourly {
                    flower.push((face, flat.hinged(normal)));
                }
            }
            next += 1;
        }
        let xs = || flower.iter().flat_map(|(face, flat)| solid.faces[*face].iter().map(|&at| flat.place(at).0));
        let shift = edge.map_or(0.0, |edge: f64| edge - xs().fold(f64::MAX, f64::min));
        edge = Some(xs().fold(f64::MIN, f64::max));
        for (face, flat) in flower {
            flats[face] = Some(Flat { middle: (flat.middle.0 + shift, flat.middle.1), ..flat });
        }
    }
    flats.into_iter().flatten().collect()
}
