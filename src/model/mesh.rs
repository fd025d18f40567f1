//! A puzzle's shape: every sticker as a polygon or a solid in space, and every attitude as a matrix.

use super::circles::Circles;
use super::grid::Grid;
use super::patch::{Form, Patch, Slot};
use crate::geometry::linear::Coordinates;
use crate::geometry::{Matrix, Outline, Point2, Polytope, Solid, Vec3};
use crate::puzzle::{Element, Facet, Piece};
use rustc_hash::FxHashSet;

/// What was cut, and how. Its slots are numbered as on the puzzle that the cuts made, and
/// `Mesh::slot` translates them for a puzzle that was made from that one.
#[derive(Clone, Debug)]
pub enum Cut {
    /// A cube in any dimension, into equal layers.
    Grid(Grid),
    /// A solid, by planes. A slot's facet is its face.
    Planes {
        solid: Solid,
        patches: Vec<Patch>,
        /// The grips to name on its net, where they are not its faces.
        labels: Vec<Label>,
    },
    /// A polytope in four dimensions or more, by hyperplanes.
    Hyperplanes {
        polytope: Polytope,
        patches: Vec<Patch>,
    },
    /// A plane or a sphere, by circles.
    Circles(Circles),
    /// A tiling, by lines. Some of its tiles may be there more than once.
    Disc(Vec<Sheet>),
}

/// A name for a point of a solid's surface.
#[derive(Clone, Debug)]
pub struct Label {
    pub name: String,
    pub at: Vec3,
}

/// A convex polygon on a page, and the stickers that cover it.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub name: String,
    pub middle: Point2,
    pub outline: Outline,
    pub stickers: Vec<(Slot, Outline)>,
}

/// The shape of a puzzle, or of the real pieces of one that was made from a puzzle with a shape.
#[derive(Clone, Debug)]
pub struct Mesh {
    cut: Cut,
    /// Where each point of the cut's permutation group points. Empty if none does.
    directions: Vec<Coordinates>,
    /// The number that the first of those has in this puzzle's group. The rest follow it.
    first_point: usize,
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
    /// The old slots that have lost their stickers.
    pub bare: FxHashSet<Slot>,
    /// How many points the new group has in front of the old ones.
    pub added_points: usize,
}

impl Mesh {
    /// A cube whose grips are its facets.
    pub fn of_grid(grid: Grid) -> Self {
        let normals = grid.normals();
        Self::new(Cut::Grid(grid), normals)
    }

    pub fn of_circles(circles: Circles) -> Self {
        Self::new(Cut::Circles(circles), Vec::new())
    }

    pub fn new(cut: Cut, directions: Vec<Coordinates>) -> Self {
        Self {
            cut,
            directions,
            first_point: 0,
            renamings: Vec::new(),
        }
    }

    /// The same shape, for a puzzle that is made from this one.
    pub fn renamed(mut self, renaming: Renaming) -> Self {
        self.first_point += renaming.added_points;
        self.renamings.push(renaming);
        self
    }

    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    /// Those of the space that it is drawn in.
    pub fn dimensions(&self) -> usize {
        match &self.cut {
            Cut::Grid(grid) => grid.dimensions(),
            Cut::Hyperplanes { polytope, .. } => polytope.dimensions(),
            Cut::Planes { .. } | Cut::Circles(_) | Cut::Disc(_) => 3,
        }
    }

    /// What a slot of the cut is on this puzzle. `None` if the puzzle has dropped it.
    pub fn slot(&self, mut slot: Slot) -> Option<Slot> {
        for renaming in &self.renamings {
            if renaming.bare.contains(&slot) {
                return None;
            }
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
            Cut::Planes { patches, .. } | Cut::Hyperplanes { patches, .. } => patches.clone(),
            Cut::Circles(circles) => circles.patches(),
            Cut::Disc(sheets) => sheets.iter().flat_map(Sheet::patches).collect(),
        };
        let mut patches = Vec::new();
        for Patch { slot, form } in as_cut {
            if let Some(slot) = self.slot(slot) {
                patches.push(Patch { slot, form });
            }
        }
        patches
    }

    /// The motion that takes a piece's patches from solved to where they lie at an attitude. A tiling
    /// has none.
    pub fn matrix(&self, attitude: &Element) -> Option<Matrix> {
        match attitude {
            Element::Affine(map) => Some(map.motion().into()),
            Element::Perm(_) if self.directions.is_empty() => None,
            Element::Perm(perm) => {
                let first = self.first_point;
                let images = (0..self.directions.len())
                    .map(|point| self.directions[perm.image(first + point) - first].clone());
                Some(Matrix::sending(&self.directions, &Vec::from_iter(images)))
            }
        }
    }
}

impl Sheet {
    pub fn shift(&mut self, across: f64, down: f64) {
        let outlines = self
            .stickers
            .iter_mut()
            .map(|(_, outline)| outline)
            .chain([&mut self.outline]);
        for point in outlines
            .flat_map(|outline| &mut outline.corners)
            .chain([&mut self.middle])
        {
            *point = point.moved(across, down);
        }
    }

    /// Its stickers in the plane that faces the front.
    fn patches(&self) -> impl Iterator<Item = Patch> {
        self.stickers.iter().map(|(slot, outline)| {
            let mut corners: Vec<Vec3> = outline
                .corners
                .iter()
                .map(|corner| corner.in_space())
                .collect();
            Vec3::FRONT.sort_around(&mut corners);
            Patch {
                slot: *slot,
                form: Form::polygon(corners),
            }
        })
    }
}
