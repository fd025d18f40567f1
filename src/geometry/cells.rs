//! Cutting a solid into convex cells.

use super::plane::Plane;
use super::solid::Solid;
use super::vector::{EPSILON, Vec3};
use crate::limits::{self, Limit};

/// A convex part of a solid.
#[derive(Clone, Debug)]
pub struct Cell {
    pub walls: Vec<Wall>,
}

/// One side of a cell.
#[derive(Clone, Debug)]
pub struct Wall {
    /// The face of the solid that it is part of. `None` if a cut made it.
    pub face: Option<usize>,
    pub corners: Vec<Vec3>,
}

/// The cells, inner ones too, that planes with unit normals leave of a solid.
pub fn cut_solid(solid: &Solid, planes: &[Plane]) -> Result<Vec<Cell>, Limit> {
    let mut cells = vec![Cell::whole(solid)];
    for &plane in planes {
        for index in 0..cells.len() {
            let cell = &cells[index];
            if cell.reaches_beyond(plane) && cell.reaches_beyond(plane.flipped()) {
                let behind = cell.part_beyond(plane.flipped());
                cells[index] = cell.part_beyond(plane);
                cells.push(behind);
            }
        }
        limits::CELLS.check(cells.len())?;
    }
    Ok(cells)
}

impl Cell {
    fn whole(solid: &Solid) -> Self {
        let mut walls = Vec::new();
        for (face, corners) in solid.faces.iter().enumerate() {
            walls.push(Wall {
                face: Some(face),
                corners: corners.clone(),
            });
        }
        Self { walls }
    }

    /// A point well inside.
    pub fn middle(&self) -> Vec3 {
        let walls = self.walls.iter();
        let middles: Vec<Vec3> = walls.map(|wall| Vec3::mean(&wall.corners)).collect();
        Vec3::mean(&middles)
    }

    fn reaches_beyond(&self, plane: Plane) -> bool {
        self.walls
            .iter()
            .any(|wall| plane.has_beyond(&wall.corners))
    }

    /// The part beyond a plane that passes through the cell, closed by a lid in that plane.
    fn part_beyond(&self, plane: Plane) -> Self {
        let mut walls = Vec::new();
        let mut lid = Vec::new();
        for wall in &self.walls {
            let corners = plane.clip(&wall.corners);
            for &corner in &corners {
                // Clipping left nothing behind the plane.
                let is_in_plane = plane.height(corner) < EPSILON;
                if is_in_plane {
                    corner.add_to(&mut lid);
                }
            }
            if plane.has_beyond(&corners) {
                walls.push(Wall {
                    face: wall.face,
                    corners,
                });
            }
        }
        plane.normal.sort_around(&mut lid);
        walls.push(Wall {
            face: None,
            corners: lid,
        });
        Self { walls }
    }
}
