//! Laying the faces of a solid flat.
//!
//! A flower is one face with others hinged outwards from it, and each face in it is a petal.

use super::outline::{Outline, Point2};
use super::solid::Solid;
use super::vector::{Across, EPSILON, Vec3};

/// Where a face lies on the page.
#[derive(Clone, Copy, Debug)]
pub struct Flat {
    normal: Vec3,
    /// The directions in space that go right and down on the page.
    right: Vec3,
    down: Vec3,
    /// Where the middle of the solid would be drawn.
    origin: Point2,
}

impl Flat {
    /// Where a point of the face is drawn.
    pub fn place(&self, point: Vec3) -> Point2 {
        Point2 {
            x: self.origin.x + self.right.dot(point),
            y: self.origin.y + self.down.dot(point),
        }
    }

    /// Where a polygon in the face is drawn.
    pub fn outline(&self, corners: &[Vec3]) -> Outline {
        Outline {
            corners: corners.iter().map(|&corner| self.place(corner)).collect(),
        }
    }

    pub fn middle(&self) -> Point2 {
        self.place(self.normal)
    }

    /// The point in the face's plane that [`Self::place`] puts here.
    pub fn lift(&self, at: Point2) -> Vec3 {
        let on_page = self.right * (at.x - self.origin.x) + self.down * (at.y - self.origin.y);
        let away = self.right.cross(self.down);
        // Move along the line of sight as far as the face's plane, which is one unit out.
        on_page + away * ((1.0 - on_page.dot(self.normal)) / away.dot(self.normal))
    }

    /// A face seen square on and upright, in the middle of the page.
    fn facing(normal: Vec3) -> Self {
        let Across { right, up } = normal.across();
        Self {
            normal,
            right,
            down: -up,
            origin: Point2::default(),
        }
    }

    /// The neighbouring face with this normal, hinged on their common edge.
    fn hinged(&self, normal: Vec3) -> Self {
        let hinge = normal.cross(self.normal);
        let cosine = normal.dot(self.normal);
        let edge_middle = self.place((self.normal + normal) * (1.0 / (1.0 + cosine)));
        Self {
            normal,
            right: self.right.turned(hinge, cosine.acos()),
            down: self.down.turned(hinge, cosine.acos()),
            // The faces are regular, so their middles are mirror images in the middle of the edge.
            origin: Point2 {
                x: 2.0 * edge_middle.x - self.origin.x,
                y: 2.0 * edge_middle.y - self.origin.y,
            },
        }
    }
}

/// A face, and where it has been laid.
struct Petal {
    face: usize,
    flat: Flat,
}

/// Unfolds a solid into two flowers side by side: the faces around the front one, and those around
/// its opposite. The cube gives the usual cross, and the tetrahedron one triangle. The answer has a
/// place for each face, in their order.
pub fn unfold(solid: &Solid) -> Vec<Flat> {
    let mut corners = solid.faces.iter().flatten();
    if let Some(&tip) = corners.find(|corner| corner.unit().near(Vec3::FRONT)) {
        return front_and_back_views(solid, tip);
    }
    let normals = &solid.normals;
    let front = front_face(normals);
    let mut petals = match (-normals[front]).find_in(normals) {
        None => flower(solid, front, |_| true),
        Some(back) => {
            let is_in_front = |normal: Vec3| normal.dot(normals[front]) > -EPSILON;
            let near = flower(solid, front, is_in_front);
            let far = flower(solid, back, |normal| !is_in_front(normal));
            side_by_side(solid, near, far)
        }
    };
    petals.sort_by_key(|petal| petal.face);
    petals.into_iter().map(|petal| petal.flat).collect()
}

/// A solid held with a vertex forwards has no front face. The faces around that vertex, and those
/// around the back one, are each closed up into one polygon.
fn front_and_back_views(solid: &Solid, tip: Vec3) -> Vec<Flat> {
    // How far each view is moved aside, in lengths of the tip. A view is a square that reaches 0.71
    // from its middle, so this leaves a thin gap between the two.
    const SPREAD: f64 = 0.73;
    let mut flats = Vec::new();
    for &normal in &solid.normals {
        let towards_us = normal.z.signum();
        flats.push(Flat {
            normal,
            right: Vec3::new(towards_us, 0.0, 0.0),
            down: Vec3::DOWN,
            origin: Point2 {
                x: -SPREAD * towards_us * tip.length(),
                y: 0.0,
            },
        });
    }
    flats
}

/// The face that points most nearly forwards; of two, the lower.
fn front_face(normals: &[Vec3]) -> usize {
    // Tilted a little downwards, to break the tie.
    let ahead = Vec3::new(0.0, -1e-3, 1.0);
    (0..normals.len())
        .max_by(|&a, &b| normals[a].dot(ahead).total_cmp(&normals[b].dot(ahead)))
        .expect("a solid has faces")
}

/// The faces whose normals are `wanted`, hinged outwards from a root, breadth first.
fn flower(solid: &Solid, root: usize, wanted: impl Fn(Vec3) -> bool) -> Vec<Petal> {
    let normals = &solid.normals;
    // Two faces are neighbours if their normals are as close as any two are.
    let cosines = normals[1..].iter().map(|other| other.dot(normals[0]));
    let neighbour_cosine = cosines.fold(-1.0, f64::max) - EPSILON;
    let mut petals = vec![Petal {
        face: root,
        flat: Flat::facing(normals[root]),
    }];
    let mut next = 0;
    while next < petals.len() {
        let parent = petals[next].flat;
        for (face, &normal) in normals.iter().enumerate() {
            let is_laid = petals.iter().any(|petal| petal.face == face);
            if !is_laid && wanted(normal) && normal.dot(parent.normal) > neighbour_cosine {
                let flat = parent.hinged(normal);
                petals.push(Petal { face, flat });
            }
        }
        next += 1;
    }
    petals
}

/// Two flowers, with the second moved to touch the right of the first.
fn side_by_side(solid: &Solid, mut left: Vec<Petal>, right: Vec<Petal>) -> Vec<Petal> {
    let left_ends = corner_xs(solid, &left).fold(f64::MIN, f64::max);
    let right_starts = corner_xs(solid, &right).fold(f64::MAX, f64::min);
    for mut petal in right {
        petal.flat.origin.x += left_ends - right_starts;
        left.push(petal);
    }
    left
}

/// How far across the page each corner of a flower is.
fn corner_xs(solid: &Solid, petals: &[Petal]) -> impl Iterator<Item = f64> {
    petals
        .iter()
        .flat_map(|petal| petal.flat.outline(&solid.faces[petal.face]).corners)
        .map(|corner| corner.x)
}
