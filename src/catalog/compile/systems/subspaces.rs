//! `[lamination]` by subspaces: a matrix group permutes independent subspaces, which are the axes,
//! and a layer is a point of one.

use super::laminated;
use super::system::{Skeleton, System, facets_on, plain_grips};
use crate::catalog::compile::error::required;
use crate::catalog::compile::names::add_name;
use crate::catalog::compile::numbers::{matrix, vector, vectors};
use crate::catalog::schema::{LaminationSection, Matrix, SubspaceSection};
use crate::geometry::{Affine, Exact, rank};
use crate::group::{Listed, Perm, orbit};
use crate::limits::{self, Limit};
use crate::text::{At, Fault};
use num_traits::Zero;
use toml::Spanned;

type Point = Vec<Exact>;

/// The key `axes`.
type AxesKey = Spanned<Vec<Spanned<SubspaceSection>>>;

#[derive(Debug, thiserror::Error)]
enum SubspaceError {
    #[error("the axes must be independent subspaces that together span the space")]
    NotIndependent,
    #[error("an axis needs at least one layer")]
    NoLayers,
    #[error("a layer must be a point of its axis, and not the same as another")]
    BadLayer,
    #[error("these matrices do not make a small finite group: {0}")]
    GroupTooLarge(Limit),
    #[error("this matrix does not permute the axes")]
    AxesNotPermuted,
    #[error("this matrix sends a layer to a point that is no layer")]
    LayersNotPermuted,
    #[error("this matrix has no inverse")]
    Singular,
}

pub fn build(section: &Spanned<LaminationSection>) -> Result<System, Fault> {
    let axes_key = required(section, &section.get_ref().axes, "axes")?;
    let matrices = required(section, &section.get_ref().matrices, "matrices")?;
    let subspaces = axes_key.get_ref().iter();
    let dimensions = subspaces.map(|axis| axis.get_ref().basis.len()).sum();
    limits::DIMENSIONS.check(dimensions).at(axes_key)?;
    limits::GENERATORS.check(matrices.len()).at(section)?;

    let axes = read_axes(axes_key, dimensions)?;
    let layers = read_layers(axes_key, &axes, dimensions)?;
    let maps = read_maps(matrices, dimensions)?;
    let points = Points {
        hidden: images_of_bases(&axes, &maps).at(section)?,
        axes,
        layers,
    };
    let mut generators = Vec::new();
    for (map, key) in maps.iter().zip(matrices) {
        generators.push(points.permuted_by(map).at(key)?);
    }
    let mut system = System::new(points.skeleton(generators)).at(section)?;
    let axis_of: Vec<usize> = points.layers.all.iter().map(|layer| layer.axis).collect();
    laminated::add_pieces(&mut system, &axis_of).at(section)?;
    Ok(system)
}

struct Axis {
    basis: Vec<Point>,
}

impl Axis {
    fn contains(&self, point: &Point) -> bool {
        rank(self.basis.iter().chain([point])) == self.basis.len()
    }

    fn is_sent_into(&self, other: &Self, by: &Affine) -> bool {
        self.basis
            .iter()
            .all(|point| other.contains(&by.apply(point)))
    }
}

/// The origin lies on every axis, so a layer is known by its axis as well as its point.
#[derive(PartialEq, Eq, Hash)]
struct Layer {
    axis: usize,
    point: Point,
}

#[derive(Default)]
struct Layers {
    all: Listed<Layer>,
    names: Vec<String>,
}

fn read_axes(key: &AxesKey, dimensions: usize) -> Result<Vec<Axis>, Fault> {
    let mut axes = Vec::new();
    for subspace in key.get_ref() {
        let basis = vectors(&subspace.get_ref().basis, dimensions)?;
        axes.push(Axis { basis });
    }
    let has_nothing = axes.is_empty() || axes.iter().any(|axis| axis.basis.is_empty());
    if has_nothing || rank(axes.iter().flat_map(|axis| &axis.basis)) < dimensions {
        return Err(Fault::at(key, SubspaceError::NotIndependent));
    }
    Ok(axes)
}

fn read_layers(key: &AxesKey, axes: &[Axis], dimensions: usize) -> Result<Layers, Fault> {
    let mut layers = Layers::default();
    for (axis, subspace) in key.get_ref().iter().enumerate() {
        if subspace.get_ref().layers.is_empty() {
            return Err(Fault::at(subspace, SubspaceError::NoLayers));
        }
        for (name, numbers) in &subspace.get_ref().layers {
            add_name(&mut layers.names, name, numbers)?;
            let point = vector(numbers, dimensions)?;
            let is_on_axis = axes[axis].contains(&point);
            let is_new = layers.all.insert(Layer { axis, point });
            if !is_on_axis || !is_new {
                return Err(Fault::at(numbers, SubspaceError::BadLayer));
            }
        }
    }
    Ok(layers)
}

fn read_maps(matrices: &[Matrix], dimensions: usize) -> Result<Vec<Affine>, Fault> {
    let no_shift = vec![Exact::zero(); dimensions];
    let mut maps = Vec::new();
    for rows in matrices {
        maps.push(Affine::new(&matrix(rows, dimensions)?, &no_shift));
    }
    Ok(maps)
}

/// Everything that the maps make of the basis vectors.
fn images_of_bases(axes: &[Axis], maps: &[Affine]) -> Result<Listed<Point>, SubspaceError> {
    let mut images = Listed::default();
    for start in axes.iter().flat_map(|axis| &axis.basis) {
        let image = |point: &Point, map: &Affine| map.apply(point);
        let found = orbit(start.clone(), maps, image, limits::GRIPS);
        images.extend(found.map_err(SubspaceError::GroupTooLarge)?);
    }
    Ok(images)
}

/// What the group permutes: the layers, and after them the hidden points.
struct Points {
    axes: Vec<Axis>,
    layers: Layers,
    /// The images of the basis vectors. With these among the points, different matrices give
    /// different permutations even if they move the layers alike.
    hidden: Listed<Point>,
}

impl Points {
    fn permuted_by(&self, map: &Affine) -> Result<Perm, SubspaceError> {
        let on_axes = self.on_axes(map).ok_or(SubspaceError::AxesNotPermuted)?;
        let on_layers = self.on_layers(map, &on_axes);
        let on_layers = on_layers.ok_or(SubspaceError::LayersNotPermuted)?;
        let on_hidden = self.on_hidden(map).ok_or(SubspaceError::Singular)?;
        Ok(Perm::join([&on_layers, &on_hidden]))
    }

    fn on_axes(&self, map: &Affine) -> Option<Perm> {
        Perm::checked(self.axes.iter().map(|axis| {
            self.axes
                .iter()
                .position(|other| axis.is_sent_into(other, map))
        }))
    }

    fn on_layers(&self, map: &Affine, on_axes: &Perm) -> Option<Perm> {
        let layers = &self.layers.all;
        Perm::checked(layers.iter().map(|layer| {
            layers.get_index_of(&Layer {
                axis: on_axes.image(layer.axis),
                point: map.apply(&layer.point),
            })
        }))
    }

    fn on_hidden(&self, map: &Affine) -> Option<Perm> {
        let images = self.hidden.iter().map(|point| map.apply(point));
        Perm::checked(images.map(|image| self.hidden.get_index_of(&image)))
    }

    /// The points that a twist on a layer must fix. It must fix the whole of its axis, and so each
    /// vector of the basis. Those are hidden points, which are numbered after the layers.
    fn pins_of(&self, layer: &Layer) -> Vec<usize> {
        let mut pins = Vec::new();
        for vector in &self.axes[layer.axis].basis {
            let index = self.hidden.get_index_of(vector);
            pins.push(self.layers.all.len() + index.expect("a vector is among its own images"));
        }
        pins
    }

    fn skeleton(&self, generators: Vec<Perm>) -> Skeleton {
        let mut grips = plain_grips(&self.layers.names);
        for (grip, layer) in grips.iter_mut().zip(&self.layers.all) {
            grip.pins = self.pins_of(layer);
        }
        let mut point_names = self.layers.names.clone();
        point_names.extend((1..=self.hidden.len()).map(|number| format!("vector-{number}")));
        Skeleton {
            facets: facets_on(&grips),
            grips,
            point_names,
            generators,
        }
    }
}
