//! `[lamination]` by subspaces: a matrix group permutes independent subspaces, and a layer is a point of one.

use super::{System, lamination};
use crate::catalog::definition::{At, Lamination, Vector, add_name, matrix, required, vector};
use crate::geometry::{Affine, Exact, rank};
use crate::group::{Listed, Perm, orbit};
use crate::limits;
use crate::puzzle::GripInfo;
use crate::text::Fault;
use num_traits::Zero;
use toml::Spanned;

type Point = Vec<Exact>;

fn holds(basis: &[Point], point: &Point) -> bool {
    rank(basis.iter().chain([point])) == basis.len()
}

pub fn build(section: &Spanned<Lamination>) -> Result<System, Fault> {
    let axes = required(section, &section.get_ref().axes, "axes")?;
    let matrices = required(section, &section.get_ref().matrices, "matrices")?;
    let dimensions: usize = axes
        .get_ref()
        .iter()
        .map(|axis| axis.get_ref().basis.len())
        .sum();
    limits::DIMENSIONS.check(dimensions).at(axes)?;
    limits::GENERATORS.check(matrices.len()).at(section)?;
    let read = |vectors: &[Vector]| {
        vectors
            .iter()
            .map(|numbers| vector(numbers, dimensions))
            .collect::<Result<Vec<_>, _>>()
    };
    let bases: Vec<Vec<Point>> = axes
        .get_ref()
        .iter()
        .map(|axis| read(&axis.get_ref().basis))
        .collect::<Result<_, _>>()?;
    if dimensions == 0
        || bases.iter().any(Vec::is_empty)
        || rank(bases.iter().flatten()) < dimensions
    {
        return Err(Fault::at(
            axes,
            "the axes must be independent subspaces that together span the space",
        ));
    }

    let (mut names, mut layers) = (Vec::new(), Listed::<(usize, Point)>::default());
    for (axis, key) in axes.get_ref().iter().enumerate() {
        if key.get_ref().layers.is_empty() {
            return Err(Fault::at(key, "an axis needs at least one layer"));
        }
        for (name, numbers) in &key.get_ref().layers {
            add_name(&mut names, name, numbers)?;
            let point = vector(numbers, dimensions)?;
            if !holds(&bases[axis], &point) || !layers.insert((axis, point)) {
                return Err(Fault::at(
                    numbers,
                    "a layer must be a point of its axis, and not the same as another",
                ));
            }
        }
    }

    // The images of the basis vectors are hidden points, so that the group acts faithfully.
    let origin = vec![Exact::zero(); dimensions];
    let maps: Vec<Affine> = matrices
        .iter()
        .map(|rows| Ok(Affine::new(&matrix(rows, dimensions)?, &origin)))
        .collect::<Result<_, Fault>>()?;
    let mut hidden = Listed::<Point>::default();
    for start in bases.iter().flatten() {
        let infinite = |limit| format!("these matrices do not make a small finite group: {limit}");
        hidden.extend(
            orbit(
                start.clone(),
                &maps,
                |point, map| map.apply(point),
                limits::GRIPS,
            )
            .map_err(infinite)
            .at(section)?,
        );
    }
    let mut generators = Vec::new();
    for (map, key) in maps.iter().zip(matrices) {
        let lands = |basis: &Vec<Point>| {
            bases
                .iter()
                .position(|to| basis.iter().all(|point| holds(to, &map.apply(point))))
        };
        let on_axes = Perm::checked(bases.iter().map(lands))
            .ok_or("this matrix does not permute the axes")
            .at(key)?;
        let images = layers
            .iter()
            .map(|(axis, point)| layers.get_index_of(&(on_axes.image(*axis), map.apply(point))));
        let on_layers = Perm::checked(images)
            .ok_or("this matrix sends a layer to a point that is no layer")
            .at(key)?;
        let on_hidden = Perm::checked(
            hidden
                .iter()
                .map(|point| hidden.get_index_of(&map.apply(point))),
        );
        generators.push(Perm::join([
            &on_layers,
            &on_hidden.ok_or("this matrix has no inverse").at(key)?,
        ]));
    }
    let grip = |(index, (axis, _)): (usize, &(usize, Point))| {
        let pins = bases[*axis]
            .iter()
            .filter_map(|point| Some(layers.len() + hidden.get_index_of(point)?))
            .collect();
        GripInfo {
            pins,
            ..GripInfo::plain(names[index].clone(), index)
        }
    };
    let points = names
        .iter()
        .cloned()
        .chain((1..=hidden.len()).map(|number| format!("vector-{number}")))
        .collect();
    let mut system = System::finite(
        layers.iter().enumerate().map(grip).collect(),
        Vec::new(),
        points,
        generators,
    )
    .at(section)?;
    lamination::add_pieces(
        &mut system.draft,
        &layers.iter().map(|layer| layer.0).collect::<Vec<_>>(),
    )
    .at(section)?;
    Ok(system)
}
