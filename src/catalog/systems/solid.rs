//! `[solid]`: a Platonic solid, its turning element and its cut depths.

use super::System;
use crate::catalog::definition::{At, SolidSection, add_name, float, index_of, required};
use crate::geometry::{EPSILON, Feature, Solid, Vec3, cut_solid};
use crate::group::Perm;
use crate::limits;
use crate::model::{Form, Mesh, Patch, Slot};
use crate::puzzle::{Facet, FacetInfo, Grip, GripInfo, Sticker};
use crate::text::Fault;
use toml::Spanned;

/// A cut this close to a vertex was meant to pass through it, as 0.333 means a third.
const SNAP: f64 = 2e-3;

pub fn build(section: &Spanned<SolidSection>) -> Result<System, Fault> {
    let keys = section.get_ref();
    let mut solid = Solid::new(*required(section, &keys.shape, "shape")?);
    if let Some(faces) = &keys.faces {
        let count = std::mem::take(&mut solid.names).len();
        faces
            .get_ref()
            .iter()
            .try_for_each(|word| add_name(&mut solid.names, word.get_ref(), word))?;
        if solid.names.len() != count {
            return Err(Fault::at(faces, format!("this solid has {count} faces")));
        }
    }
    let feature = keys.turns.unwrap_or_default();
    let (names, points) = name_grips(section, &solid, feature)?;
    let opposite = |point: Vec3| (point * -1.0).find_in(&points).map(Grip::new);
    let depths = depths(section, &solid, points[0], opposite(points[0]).is_some())?;
    let layers = depths.len() + 1;
    let grip = |(rank, name): (usize, &String)| {
        let opposite = opposite(points[rank]);
        let shallow = if opposite.is_some() {
            layers / 2
        } else {
            layers - 1
        };
        GripInfo {
            layers,
            shallow,
            opposite,
            ..GripInfo::plain(name.clone(), rank)
        }
    };

    // Faces are points of their own unless they are the grips.
    let faces = if feature == Feature::Face {
        &[][..]
    } else {
        &solid.normals
    };
    let rotation = |axis: Vec3| {
        let image = |list: &[Vec3]| {
            Perm::checked(
                list.iter()
                    .map(|point| point.turned(axis, solid.turn_angle(axis)).find_in(list)),
            )
        };
        Some(Perm::join([&image(&points)?, &image(faces)?]))
    };
    let axes = [points[0], solid.normals[0], solid.faces[0][0]];
    let face = |face: usize| FacetInfo {
        name: solid.names[face].clone(),
        point: points.len() + face,
    };
    let point_names = names
        .iter()
        .cloned()
        .chain((0..faces.len()).map(|face| format!("{}-face", solid.names[face])));
    let grips = names.iter().enumerate().map(grip).collect();
    let generators = axes.into_iter().filter_map(rotation).collect();
    let mut system =
        System::finite(grips, Vec::new(), point_names.collect(), generators).at(section)?;
    let draft = &mut system.draft;
    if !faces.is_empty() {
        (draft.facets, draft.colours) = ((0..faces.len()).map(face).collect(), solid.names.clone());
    }

    let planes: Vec<crate::geometry::Plane> = points
        .iter()
        .flat_map(|point| {
            depths.iter().map(|&depth| crate::geometry::Plane {
                normal: point.unit(),
                distance: depth,
            })
        })
        .collect();
    let mut drawn = Vec::new();
    for cell in cut_solid(&solid, &planes).at(section)? {
        let middle = cell.middle();
        let layer = |point: &Vec3| {
            depths
                .iter()
                .filter(|&&depth| depth > point.unit().dot(middle))
                .count()
        };
        let position = draft
            .signatures
            .add(
                &points
                    .iter()
                    .map(layer)
                    .map(crate::puzzle::Symbol::layer)
                    .collect::<Vec<_>>(),
            )
            .at(section)?;
        draft.stickers.resize(draft.signatures.count(), Vec::new());
        for (face, corners) in cell
            .walls
            .into_iter()
            .filter_map(|side| Some((side.face?, side.corners)))
        {
            draft.stickers[position.index()].push(Sticker::of(Facet::new(face)));
            drawn.push(Patch {
                slot: Slot {
                    place: position,
                    facet: Facet::new(face),
                },
                form: Form::polygon(corners),
            });
        }
    }
    let generators = super::finite_action(draft).at(section)?.0.generators();
    let pieces = (0..draft.signatures.count()).map(crate::puzzle::Piece::new);
    if pieces.into_iter().any(|piece| {
        generators
            .iter()
            .any(|by| draft.signatures.image(piece, by).is_none())
    }) {
        return Err(Fault::at(
            section,
            "these cuts almost meet, leaving pieces too thin to tell apart; move one a little",
        ));
    }
    Ok(System {
        mesh: Some(Mesh::of_solid(
            solid.clone(),
            drawn,
            if faces.is_empty() { 0 } else { points.len() },
        )),
        dimensions: Some(3),
        ..system
    })
}

/// The names and places of the grips: those in `names` first, then the rest named by the faces that meet there.
fn name_grips(
    section: &Spanned<SolidSection>,
    solid: &Solid,
    feature: Feature,
) -> Result<(Vec<String>, Vec<Vec3>), Fault> {
    let mut rest = solid.features(feature);
    let (mut names, mut points) = (Vec::new(), Vec::new());
    for (name, faces) in section.get_ref().names.iter().flatten() {
        if feature == Feature::Face {
            return Err(Fault::at(
                faces,
                "these grips are the faces, which `faces` renames",
            ));
        }
        let wanted: Vec<usize> = faces
            .get_ref()
            .iter()
            .map(|word| index_of(word, &solid.names, "face"))
            .collect::<Result<_, _>>()?;
        let meets = |point: &Vec3| {
            let there = solid.faces_at(*point);
            there.len() == wanted.len() && there.iter().all(|face| wanted.contains(face))
        };
        let found = rest
            .iter()
            .position(meets)
            .ok_or("no grip that is still unnamed lies on just these faces")
            .at(faces)?;
        add_name(&mut names, name, faces)?;
        points.push(rest.remove(found));
    }
    let short = solid.names.iter().all(|name| name.chars().count() == 1);
    for point in rest {
        let mut faces = solid.faces_at(point);
        let height = |face: &usize| {
            -(solid.normals[*face].y.abs() * 1e3 + solid.normals[*face].z.abs() * 1e2).round()
        };
        faces.sort_by(|a, b| height(a).total_cmp(&height(b)));
        let faces: Vec<&str> = faces
            .into_iter()
            .map(|face| solid.names[face].as_str())
            .collect();
        add_name(
            &mut names,
            &faces.join(if short { "" } else { "_" }),
            section,
        )?;
        points.push(point);
    }
    Ok((names, points))
}

/// The distances of the cuts from the middle, outermost first. Opposite grips share theirs.
fn depths(
    section: &Spanned<SolidSection>,
    solid: &Solid,
    grip: Vec3,
    paired: bool,
) -> Result<Vec<f64>, Fault> {
    let cuts = required(section, &section.get_ref().cuts, "cuts")?;
    limits::CUTS.check(cuts.get_ref().len()).at(cuts)?;
    let levels: Vec<f64> = solid
        .features(Feature::Vertex)
        .iter()
        .map(|vertex| vertex.dot(grip.unit()))
        .collect();
    let mut depths = Vec::new();
    for cut in cuts.get_ref() {
        let depth = float(cut)? * grip.length();
        let depth = levels
            .iter()
            .copied()
            .find(|level| (level - depth).abs() < SNAP * grip.length())
            .unwrap_or(depth);
        if !levels.iter().any(|&level| level > depth + EPSILON)
            || !levels.iter().any(|&level| level < depth - EPSILON)
        {
            return Err(Fault::at(
                cut,
                "this cut misses the solid: 0 is its middle, and 1 is at the grip",
            ));
        }
        depths.extend([depth].into_iter().chain(paired.then_some(-depth)));
    }
    depths.sort_by(|a, b| b.total_cmp(a));
    depths.dedup_by(|a, b| (*a - *b).abs() < SNAP);
    if depths.is_empty() {
        Err(Fault::at(cuts, "a puzzle needs at least one cut"))
    } else {
        Ok(depths)
    }
}
