//! The five Platonic solids, each standing as it is held, with the usual names of its faces.

use super::{EPSILON, Vec3};
use serde::Deserialize;
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Tetrahedron,
    Cube,
    Octahedron,
    Dodecahedron,
    Icosahedron,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Feature {
    #[default]
    #[serde(alias = "faces")]
    Face,
    #[serde(alias = "edges")]
    Edge,
    #[serde(alias = "vertices", alias = "corner", alias = "corners")]
    Vertex,
}

/// A convex solid whose faces lie one unit from its middle.
#[derive(Clone, Debug)]
pub struct Solid {
    pub names: Vec<String>,
    pub normals: Vec<Vec3>,
    /// The corners of each face, anticlockwise from outside.
    pub faces: Vec<Vec<Vec3>>,
}

/// Directions at one height, clockwise from above, the first `start` of a step past the front.
fn ring(count: usize, height: f64, start: f64) -> impl Iterator<Item = Vec3> {
    let front = Vec3::new(0.0, height, (1.0 - height * height).sqrt());
    (0..count).map(move |i| {
        front.turned(
            Vec3::new(0.0, 1.0, 0.0),
            TAU * (i as f64 + start) / count as f64,
        )
    })
}

impl Solid {
    pub fn new(shape: Shape) -> Self {
        let (up, down) = (Vec3::new(0.0, 1.0, 0.0), Vec3::new(0.0, -1.0, 0.0));
        let (fifth, third) = (0.2_f64.sqrt(), (1.0_f64 / 3.0).sqrt());
        let (near, far) = (0.187_592_474_085_079_9, 0.794_654_472_291_766_1);
        let (names, normals): (&str, Vec<Vec3>) = match shape {
            Shape::Tetrahedron => ("F L R D", ring(3, 1.0 / 3.0, 0.0).chain([down]).collect()),
            Shape::Cube => (
                "U F L B R D",
                [up].into_iter()
                    .chain(ring(4, 0.0, 0.0))
                    .chain([down])
                    .collect(),
            ),
            // Held with a vertex towards the solver, so that U, R, F and L meet in front.
            Shape::Octahedron => {
                let front = [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)];
                let side = (2.0_f64 / 3.0).sqrt();
                let at = |z: f64| front.map(|(x, y)| Vec3::new(x * side, y * side, z));
                ("U R F L B BR D BL", [at(third), at(-third)].concat())
            }
            Shape::Dodecahedron => (
                "U F L BL BR R FL DL B DR FR D",
                [up].into_iter()
                    .chain(ring(5, fifth, 0.0))
                    .chain(ring(5, -fifth, 0.5))
                    .chain([down])
                    .collect(),
            ),
            Shape::Icosahedron => (
                "A B C D E F G H I J K L M N O P Q R S T",
                [(far, 0.0), (near, 0.0), (-near, 0.5), (-far, 0.5)]
                    .iter()
                    .flat_map(|r| ring(5, r.0, r.1))
                    .collect(),
            ),
        };
        let faces = normals
            .iter()
            .map(|&normal| face(normal, &normals))
            .collect();
        Self {
            names: names.split(' ').map(str::to_owned).collect(),
            normals,
            faces,
        }
    }

    /// The middle of each face, edge or vertex.
    pub fn features(&self, feature: Feature) -> Vec<Vec3> {
        let mut found = Vec::new();
        for face in &self.faces {
            for (i, &corner) in face.iter().enumerate() {
                let point = match feature {
                    Feature::Face => Vec3::mean(face),
                    Feature::Edge => (corner + face[(i + 1) % face.len()]) * 0.5,
                    Feature::Vertex => corner,
                };
                if point.find_in(&found).is_none() {
                    found.push(point);
                }
            }
        }
        found
    }

    /// The faces that a point of the surface lies on.
    pub fn faces_at(&self, point: Vec3) -> Vec<usize> {
        (0..self.normals.len())
            .filter(|&face| (self.normals[face].dot(point) - 1.0).abs() < EPSILON)
            .collect()
    }

    /// The least turn about the middle of a face, edge or vertex that takes the solid to itself.
    pub fn turn_angle(&self, point: Vec3) -> f64 {
        let faces = self.faces_at(point).len();
        TAU / if faces == 1 {
            self.faces[0].len()
        } else {
            faces
        } as f64
    }
}

/// The corners where a face meets two others, inside the rest.
fn face(normal: Vec3, normals: &[Vec3]) -> Vec<Vec3> {
    let mut corners = Vec::new();
    for (&a, &b) in normals
        .iter()
        .flat_map(|a| normals.iter().map(move |b| (a, b)))
    {
        let volume = normal.dot(a.cross(b));
        let corner = (a.cross(b) + b.cross(normal) + normal.cross(a)) * (1.0 / volume);
        let inside = || {
            normals
                .iter()
                .all(|other| other.dot(corner) < 1.0 + EPSILON)
        };
        if volume > EPSILON && inside() && corner.find_in(&corners).is_none() {
            corners.push(corner);
        }
    }
    normal.sort_around(&mut corners);
    corners
}
