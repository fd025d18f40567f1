//! A cube in any dimension, cut into equal layers. It reaches from -1 to 1 on each axis.

use super::patch::{Form, Patch, Slot};
use crate::geometry::Vec3;
use crate::puzzle::{Facet, Piece};

/// One end of an axis, and so one cell of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pole {
    pub axis: usize,
    pub is_positive: bool,
}

impl Pole {
    pub const fn positive(axis: usize) -> Self {
        Self {
            axis,
            is_positive: true,
        }
    }

    pub const fn opposite(self) -> Self {
        Self {
            axis: self.axis,
            is_positive: !self.is_positive,
        }
    }

    /// The number of its facet: the positive poles come first, in the order of their axes.
    pub fn index(self, dimensions: usize) -> usize {
        if self.is_positive {
            self.axis
        } else {
            dimensions + self.axis
        }
    }

    /// Its unit vector, for one of the first three axes.
    pub fn direction(self) -> Vec3 {
        [Vec3::RIGHT, Vec3::UP, Vec3::FRONT][self.axis] * self.coordinate()
    }

    fn coordinate(self) -> f64 {
        if self.is_positive { 1.0 } else { -1.0 }
    }
}

/// A cube and its layers. Its stickers are too many to keep in high dimensions, and are worked out
/// when asked for.
#[derive(Clone, Debug)]
pub struct Grid {
    size: usize,
    /// The name of each facet.
    names: Vec<String>,
}

impl Grid {
    /// The cube with `size` layers on each axis, and facets with these names, in the order of
    /// [`Pole::index`]. Its pieces must be numbered as [`Self::piece`] says.
    pub fn new(size: usize, names: Vec<String>) -> Self {
        Self { size, names }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn dimensions(&self) -> usize {
        self.names.len() / 2
    }

    pub fn facet(&self, pole: Pole) -> Facet {
        Facet::new(pole.index(self.dimensions()))
    }

    pub fn name(&self, pole: Pole) -> &str {
        &self.names[self.facet(pole).index()]
    }

    /// Turns a layer's number from the positive end of an axis into its number from `pole`, or
    /// back.
    pub fn layer_from(&self, pole: Pole, layer: usize) -> usize {
        if pole.is_positive {
            layer
        } else {
            self.size - 1 - layer
        }
    }

    /// The piece in these layers, one for each axis. They are the digits of its number in base
    /// `size`, the least significant first.
    pub fn piece(&self, layers: &[usize]) -> Piece {
        let digits = layers.iter().rev();
        Piece::new(digits.fold(0, |number, layer| number * self.size + layer))
    }

    fn layers(&self, piece: Piece) -> Vec<usize> {
        (0..self.dimensions())
            .map(|axis| piece.index() / self.size.pow(axis as u32) % self.size)
            .collect()
    }

    /// The poles in the order of their facets.
    fn poles(&self) -> impl Iterator<Item = Pole> + use<> {
        let positive = (0..self.dimensions()).map(Pole::positive);
        positive.clone().chain(positive.map(Pole::opposite))
    }

    pub(super) fn normals(&self) -> Vec<Vec<f64>> {
        self.poles().map(|pole| self.normal(pole)).collect()
    }

    fn normal(&self, pole: Pole) -> Vec<f64> {
        let mut normal = vec![0.0; self.dimensions()];
        normal[pole.axis] = pole.coordinate();
        normal
    }

    pub(super) fn patches(&self) -> Vec<Patch> {
        let mut patches = Vec::new();
        for place in (0..self.size.pow(self.dimensions() as u32)).map(Piece::new) {
            let layers = self.layers(place);
            for pole in self.poles() {
                if layers[pole.axis] == self.layer_from(pole, 0) {
                    let facet = self.facet(pole);
                    patches.push(Patch {
                        slot: Slot { place, facet },
                        form: self.form(&layers, pole),
                    });
                }
            }
        }
        patches
    }

    /// The sticker on one cell of the piece in these layers.
    fn form(&self, layers: &[usize], pole: Pole) -> Form {
        let mut least: Vec<f64> = layers.iter().map(|layer| self.cut(layer + 1)).collect();
        let mut greatest: Vec<f64> = layers.iter().map(|&layer| self.cut(layer)).collect();
        least[pole.axis] = pole.coordinate();
        greatest[pole.axis] = pole.coordinate();
        match self.normal(pole)[..] {
            [x, y, z] => square(&least, &greatest, Vec3 { x, y, z }),
            _ => Form::Box { least, greatest },
        }
    }

    /// The coordinate at which a layer begins. Layer 0 begins at 1 and the rest run down to -1, so
    /// a layer ends where the next begins.
    fn cut(&self, layer: usize) -> f64 {
        1.0 - 2.0 * layer as f64 / self.size as f64
    }
}

/// The square that a flat box in 3-space is. The box's eight corners coincide in pairs.
fn square(least: &[f64], greatest: &[f64], normal: Vec3) -> Form {
    let mut corners = Vec::new();
    for x in [least[0], greatest[0]] {
        for y in [least[1], greatest[1]] {
            for z in [least[2], greatest[2]] {
                Vec3 { x, y, z }.add_to(&mut corners);
            }
        }
    }
    normal.sort_around(&mut corners);
    Form::polygon(corners)
}
