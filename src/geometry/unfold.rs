//! Laying the faces of a solid flat.

use super::{EPSILON, Solid, Vec3};

/// Where a face lies on the page: x to the right, y down.
#[derive(Clone, Copy, Debug)]
pub struct Flat {
    pub normal: Vec3,
    right: Vec3,
    down: Vec3,
    origin: (f64, f64),
}

impl Flat {
    pub fn place(&self, point: Vec3) -> (f64, f64) {
        (
            self.origin.0 + self.right.dot(point),
            self.origin.1 + self.down.dot(point),
        )
    }

    pub fn middle(&self) -> (f64, f64) {
        self.place(self.normal)
    }

    /// The point in the face's plane that [`Self::place`] puts at `(x, y)`.
    pub fn lift(&self, (x, y): (f64, f64)) -> Vec3 {
        let (flat, away) = (
            self.right * (x - self.origin.0) + self.down * (y - self.origin.1),
            self.right.cross(self.down),
        );
        flat + away * ((1.0 - flat.dot(self.normal)) / away.dot(self.normal))
    }

    /// The neighbouring face with this normal, hinged on their common edge.
    fn hinged(&self, normal: Vec3) -> Self {
        let (hinge, angle) = (normal.cross(self.normal), normal.dot(self.normal).acos());
        let edge = (self.normal + normal) * (1.0 / (1.0 + normal.dot(self.normal)));
        let (x, y) = self.place(edge);
        let origin = (2.0 * x - self.origin.0, 2.0 * y - self.origin.1);
        Self {
            normal,
            right: self.right.turned(hinge, angle),
            down: self.down.turned(hinge, angle),
            origin,
        }
    }
}

/// Unfolds a solid into two flowers side by side: the faces around the front one, and those around its opposite.
/// The cube gives the usual cross, and the tetrahedron one triangle. A solid held with a vertex forwards has no
/// front face; the faces around that vertex and those around the back one are each closed up into one polygon.
pub fn unfold(solid: &Solid) -> Vec<Flat> {
    let normals = &solid.normals;
    let ahead = Vec3::new(0.0, 0.0, 1.0);
    if let Some(tip) = solid
        .faces
        .iter()
        .flatten()
        .find(|corner| corner.unit().near(ahead))
    {
        let seen = |&normal: &Vec3| {
            let side = normal.dot(ahead).signum();
            Flat {
                normal,
                right: Vec3::new(side, 0.0, 0.0),
                down: Vec3::new(0.0, -1.0, 0.0),
                origin: (-0.73 * side * tip.length(), 0.0),
            }
        };
        return normals.iter().map(seen).collect();
    }
    let facing = |face: &usize| normals[*face].dot(Vec3::new(0.0, -1e-3, 1.0));
    let front = (0..normals.len())
        .max_by(|a, b| facing(a).total_cmp(&facing(b)))
        .unwrap_or(0);
    let back = (normals[front] * -1.0).find_in(normals);
    let neighbourly = normals[1..]
        .iter()
        .map(|other| other.dot(normals[0]))
        .fold(-1.0, f64::max)
        - EPSILON;
    let in_front = |face: usize| back.is_none() || normals[face].dot(normals[front]) > -EPSILON;

    let mut flats: Vec<Option<Flat>> = vec![None; normals.len()];
    let mut edge = None;
    for root in [Some(front), back].into_iter().flatten() {
        let (right, up) = normals[root].across();
        let mut flower = vec![(
            root,
            Flat {
                normal: normals[root],
                right,
                down: up * -1.0,
                origin: (0.0, 0.0),
            },
        )];
        let mut next = 0;
        while let Some(&(_, flat)) = flower.get(next) {
            for (face, &normal) in normals.iter().enumerate() {
                let wanted = in_front(face) == in_front(root)
                    && flower.iter().all(|placed| placed.0 != face);
                if wanted && normal.dot(flat.normal) > neighbourly {
                    flower.push((face, flat.hinged(normal)));
                }
            }
            next += 1;
        }
        let xs = || {
            flower
                .iter()
                .flat_map(|(face, flat)| solid.faces[*face].iter().map(|&at| flat.place(at).0))
        };
        let shift = edge.map_or(0.0, |edge: f64| edge - xs().fold(f64::MAX, f64::min));
        edge = Some(xs().fold(f64::MIN, f64::max));
        for (face, flat) in flower {
            flats[face] = Some(Flat {
                origin: (flat.origin.0 + shift, flat.origin.1),
                ..flat
            });
        }
    }
    flats.into_iter().flatten().collect()
}
