//! A puzzle's shape: every sticker as a polygon or a box in space, and every attitude as a matrix.

use super::circles::Circles;
use super::grid::Grid;
use super::patch::{Patch, Slot};
use crate::geometry::{Matrix, Solid};
use crate::group::Perm;
use crate::puzzle::{Element, Facet, Piece};

/// What was cut, and how. Its slots are numbered as on the puzzle that the cuts made, and
/// `Mesh::slot` translates them for a puzzle that was made from that one.
#[derive(Clone, Debug)]
pub enum Cut {
    /// A cube in any dimension, into equal layers.
    Grid(Grid),
    /// A solid, by planes. A slot's facet is its face.
    Planes { solid: Solid, patches: Vec<Patch> },
    /// A plane or a sphere, by circles.
    Circles(Circles),
}

/// The shape of a puzzle, or of the real pieces of one that was made from a puzzle with a shape.
#[derive(Clone, Debug)]
pub struct Mesh {
    cut: Cut,
    /// The point of a permutation group that stands for the cut's first facet. The rest follow it.
    first_facet_point: usize,
    /// The steps from the puzzle that the cuts made to this one, in order.
    renamings: Vec<Renaming>,
}

/// What becomes of one puzzle in another that is made from it, as a complex or laminated one is.
#[derive(Clone, Debug)]
pub struct Renaming {
    /// For each old piece, the new one, if it is still there.
    pub pieces: Vec<Option<Piece>>,
    /// For each old facet, the new one that shows its colour, if one does.
    pub facets: Vec<Option<Facet>>,
    /// How many points the new group has in front of the old ones.
    pub added_points: usize,
}

impl Mesh {
    /// A cube whose grips are its facets.
    pub fn of_grid(grid: Grid) -> Self {
        Self::new(Cut::Grid(grid), 0)
    }

    /// A solid whose faces the grip group permutes as its points from `first_face_point` on.
    pub fn of_solid(solid: Solid, patches: Vec<Patch>, first_face_point: usize) -> Self {
        Self::new(Cut::Planes { solid, patches }, first_face_point)
    }

    pub fn of_circles(circles: Circles) -> Self {
        Self::new(Cut::Circles(circles), 0)
    }

    fn new(cut: Cut, first_facet_point: usize) -> Self {
        Self {
            cut,
            first_facet_point,
            renamings: Vec::new(),
        }
    }

    /// The same shape, for a puzzle that is made from this one.
    pub fn renamed(mut self, renaming: Renaming) -> Self {
        self.first_facet_point += renaming.added_points;
        self.renamings.push(renaming);
        self
    }

    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    /// What a slot of the cut is on this puzzle. `None` if the puzzle has dropped it.
    pub fn slot(&self, mut slot: Slot) -> Option<Slot> {
        for renaming in &self.renamings {
            slot = Slot {
                place: renaming.pieces[slot.place.index()]?,
                facet: renaming.facets[slot.facet.index()]?,
            };
        }
        Some(slot)
    }

    /// Every sticker, where it lies when the puzzle is solved.
    pub fn patches(&self) -> Vec<Patch> {
        let as_cut = match &self.cut {
            Cut::Grid(grid) => grid.patches(),
            Cut::Planes { patches, .. } => patches.clone(),
            Cut::Circles(circles) => circles.patches(),
        };
        let mut patches = Vec::new();
        for Patch { slot, form } in as_cut {
            if let Some(slot) = self.slot(slot) {
                patches.push(Patch { slot, form });
            }
        }
        patches
    }

    /// The motion that takes a piece's patches from solved to where they lie at an attitude.
    pub fn matrix(&self, attitude: &Element) -> Matrix {
        match attitude {
            Element::Affine(map) => map.motion().into(),
            Element::Perm(perm) => self.matrix_moving_facets(perm),
        }
    }

    fn matrix_moving_facets(&self, perm: &Perm) -> Matrix {
        let normals = match &self.cut {
            Cut::Grid(grid) => grid.normals(),
            Cut::Planes { solid, .. } => {
                let normals = solid.normals.iter();
                normals.map(|normal| normal.coordinates()).collect()
            }
            Cut::Circles(_) => unreachable!("the attitudes of a space are motions"),
        };
        let first = self.first_facet_point;
        let images: Vec<Vec<f64>> = (0..normals.len())
            .map(|facet| normals[perm.image(first + facet) - first].clone())
            .collect();
        Matrix::sending(&normals, &images)
    }
}
