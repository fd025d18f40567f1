//! `[space]`: grips as points, twists as exact affine maps, and pieces as the regions that circles cut.

use super::System;
use crate::catalog::definition::{
    At, MapSection, SpaceSection, Vector, add_name, float, index_of, matrix, required, vector,
};
use crate::geometry::{Affine, EPSILON, Exact, Region, Shape, Solid, Surface, Vec3};
use crate::group::orbit;
use crate::limits;
use crate::puzzle::{
    Draft, Facet, FacetInfo, Grip, GripInfo, GroupAction, Mask, Signatures, Space, Step, Sticker,
};
use crate::text::Fault;
use num_traits::Zero;
use toml::Spanned;

pub type NamedTwists = Vec<(String, Step)>;

fn read_map(section: &Spanned<MapSection>, dimensions: usize) -> Result<Affine, Fault> {
    let MapSection {
        matrix: rows,
        shift,
        ..
    } = section.get_ref();
    let shift = shift
        .as_ref()
        .map_or(Ok(vec![Exact::zero(); dimensions]), |shift| {
            vector(shift, dimensions)
        })?;
    let map = Affine::new(&matrix(rows, dimensions)?, &shift);
    if !map.is_rigid() {
        Err(Fault::at(rows, "this matrix does not keep distances"))
    } else if dimensions == 3 && !shift.iter().all(Zero::is_zero) {
        Err(Fault::at(section, "a map of the sphere has no `shift`"))
    } else {
        Ok(map)
    }
}

fn surface(section: &Spanned<SpaceSection>) -> Result<(Surface, usize), Fault> {
    let within = |number, range: std::ops::Range<f64>| {
        let wanted = format!("expected a number from {} up to {}", range.start, range.end);
        Some(float(number)?)
            .filter(|value| range.contains(value))
            .ok_or(wanted)
            .at(number)
    };
    match (&section.get_ref().radius, &section.get_ref().cap) {
        (Some(radius), None) => Ok((
            Surface::Plane {
                radius: within(radius, 0.01..100.0)?,
            },
            2,
        )),
        (None, Some(cap)) => Ok((
            Surface::Sphere {
                angle: within(cap, 1.0..90.0)?.to_radians(),
            },
            3,
        )),
        _ => Err(Fault::at(
            section,
            "give either `radius`, for circles in a plane, or `cap`, for a sphere",
        )),
    }
}

fn read_point(numbers: &Vector, dimensions: usize) -> Result<Vec3, Fault> {
    vector(numbers, dimensions)?;
    let at = |axis: usize| numbers.get_ref().get(axis).map_or(Ok(0.0), float);
    let point = Vec3::new(at(0)?, at(1)?, at(2)?);
    match dimensions {
        _ if point.length() > 1e4 => Err(Fault::at(numbers, "this point is too far out")),
        3 if point.length() < EPSILON => {
            Err(Fault::at(numbers, "a grip of a sphere needs a direction"))
        }
        3 => Ok(point.unit()),
        _ => Ok(point),
    }
}

pub fn build(section: &Spanned<SpaceSection>) -> Result<System, Fault> {
    let (keys, (surface, dimensions)) = (section.get_ref(), surface(section)?);
    let points = required(section, &keys.points, "points")?;
    limits::CIRCLES.check(points.get_ref().len()).at(points)?;
    let (mut names, mut grips) = (Vec::new(), Vec::new());
    for (name, numbers) in points.get_ref() {
        add_name(&mut names, name, numbers)?;
        let point = read_point(numbers, dimensions)?;
        point
            .find_in(&grips)
            .map_or(Ok(()), |same| {
                Err(format!("this is the same point as {}", names[same]))
            })
            .at(numbers)?;
        grips.push(point);
    }
    let generators: Vec<Affine> = keys
        .symmetry
        .iter()
        .flatten()
        .map(|map| read_map(map, dimensions))
        .collect::<Result<_, _>>()?;
    let symmetries = orbit(
        Affine::identity(dimensions),
        &generators,
        Affine::then,
        crate::limits::SYMMETRIES,
    )
    .at(section)?;
    let outside = (dimensions == 3).then(|| Solid::new(keys.solid.unwrap_or(Shape::Cube)));
    let mut space = Space {
        surface,
        facets: outside
            .iter()
            .flat_map(|solid| solid.normals.clone())
            .collect(),
        regions: Vec::new(),
        twists: vec![Vec::new(); grips.len()],
        symmetries: symmetries.into_iter().collect(),
        grips,
    };
    let twists = read_twists(section, &mut space, &names, dimensions)?;
    let axis = |grip: usize| !space.twists[grip].is_empty();
    for (map, key) in generators.iter().zip(keys.symmetry.iter().flatten()) {
        let keeps = |grip: usize| {
            space
                .grip_at(map.motion().apply(space.grips[grip]))
                .is_some_and(|to| axis(to.index()) == axis(grip))
        };
        if let Some(grip) = (0..names.len()).find(|&grip| !keeps(grip)) {
            return Err(Fault::at(
                key,
                format!(
                    "this symmetry does not send {} to a grip like it",
                    names[grip]
                ),
            ));
        }
    }

    let mut regions = surface.regions(&space.grips);
    regions.retain(|region| (0..names.len()).any(|grip| region.inside[grip] && axis(grip)));
    if regions.is_empty() {
        return Err(Fault::at(
            section,
            "this puzzle has no twists, and so no pieces",
        ));
    }
    let mut signatures = Signatures::new(names.len());
    for region in &regions {
        signatures
            .add(
                &region
                    .inside
                    .iter()
                    .map(|&inside| crate::puzzle::Symbol::plain(inside))
                    .collect::<Vec<_>>(),
            )
            .at(section)?;
    }
    let mut colours = outside
        .as_ref()
        .map_or(Vec::new(), |solid| solid.names.clone());
    let facets = if outside.is_some() {
        colours.clone()
    } else {
        vec!["plane".to_owned()]
    };
    let stickers = regions
        .iter()
        .map(|region| stickers(&space, region, &names, &mut colours))
        .collect();
    let grip = |(rank, name): (usize, &String)| GripInfo {
        axis: axis(rank),
        ..GripInfo::plain(name.clone(), rank)
    };
    let draft = Draft {
        grips: names.iter().enumerate().map(grip).collect(),
        facets: facets
            .into_iter()
            .enumerate()
            .map(|(point, name)| FacetInfo { name, point })
            .collect(),
        action: GroupAction::Space(Box::new(Space { regions, ..space })),
        maps: Vec::new(),
        colours,
        signatures,
        stickers,
    };
    Ok(System {
        draft,
        mesh: None,
        dimensions: Some(dimensions),
        outside,
        twists,
        real_pieces: 0,
    })
}

/// Reads the twists. One with `{G}` in its name is copied to every grip that a symmetry takes its own to.
fn read_twists(
    section: &Spanned<SpaceSection>,
    space: &mut Space,
    names: &[String],
    dimensions: usize,
) -> Result<NamedTwists, Fault> {
    let mut twists = NamedTwists::new();
    for (template, key) in required(section, &section.get_ref().twists, "twists")? {
        let (own, map) = (
            index_of(required(key, &key.get_ref().grip, "grip")?, names, "grip")?,
            read_map(key, dimensions)?,
        );
        if !map.motion().apply(space.grips[own]).near(space.grips[own]) {
            return Err(Fault::at(
                key,
                format!("this twist does not fix its axis {}", names[own]),
            ));
        }
        for by in &space.symmetries[..if template.contains("{G}") {
            space.symmetries.len()
        } else {
            1
        }] {
            let Some(grip) = space.grip_at(by.motion().apply(space.grips[own])) else {
                continue;
            };
            let name = template.replace("{G}", &names[grip.index()]);
            crate::notation::check_name(&name).at(key)?;
            if twists.iter().all(|known| known.0 != name) {
                let copy = by.inverse().then(&map).then(by);
                space.twists[grip.index()].push(copy.clone());
                twists.push((
                    name,
                    Step::Twist {
                        grip,
                        layers: Mask::OUTER,
                        element: copy.into(),
                    },
                ));
            }
        }
        limits::GENERATORS.check(twists.len()).at(key)?;
    }
    twists.sort_by_key(|(_, step)| step.slab().map_or(Grip::new(0), |axis| axis.grip));
    Ok(twists)
}

/// On a sphere a region has a sticker on each face that it reaches into. In a plane it has one, whose colour says
/// which axes it lies on.
fn stickers(
    space: &Space,
    region: &Region,
    names: &[String],
    colours: &mut Vec<String>,
) -> Vec<Sticker> {
    if space.facets.is_empty() {
        let axes =
            (0..names.len()).filter(|&grip| region.inside[grip] && !space.twists[grip].is_empty());
        let name: String = axes.map(|grip| names[grip].as_str()).collect();
        let colour = colours
            .iter()
            .position(|known| *known == name)
            .unwrap_or(colours.len());
        colours.extend((colour == colours.len()).then_some(name));
        return vec![Sticker {
            facet: Facet::new(0),
            colour: crate::puzzle::Colour::new(colour),
        }];
    }
    let faces = 0..space.facets.len();
    let within = |face: usize, at: Vec3| {
        faces
            .clone()
            .all(|other| other == face || (space.facets[face] - space.facets[other]).dot(at) > 1e-4)
    };
    let reached = faces
        .clone()
        .filter(|&face| region.outline().any(|at| within(face, at)));
    reached.map(|face| Sticker::of(Facet::new(face))).collect()
}
