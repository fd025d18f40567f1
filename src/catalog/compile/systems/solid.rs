//! `[solid]`: a Platonic solid, the features that it turns about, and the depths of its cuts.

use super::system::{Geometry, Skeleton, System, facets_from, facets_on};
use crate::catalog::compile::error::required;
use crate::catalog::compile::names::{add_name, add_names, index_of};
use crate::catalog::compile::numbers::float;
use crate::catalog::compile::provenance::Provenance;
use crate::catalog::schema::{SolidSection, Vector, Words};
use crate::geometry::{EPSILON, Feature, Plane, Solid, Vec3, cut_solid};
use crate::group::Perm;
use crate::limits::{self, Limit};
use crate::model::{Form, Mesh, Patch, Slot};
use crate::puzzle::{Draft, Facet, Grip, GripInfo, Piece, Signatures, Sticker, Symbol};
use crate::text::{At, Fault};
use toml::Spanned;

/// A cut this close to a vertex was meant to pass through it, as 0.333 means a third.
const SNAP: f64 = 2e-3;

/// In a made-up name, faces that look up or down come first, and then those that look to the front
/// or the back, as in `UFR`. So the height of a face's normal weighs more than its depth.
const UPWARD_WEIGHT: f64 = 1e3;
const FRONTWARD_WEIGHT: f64 = 1e2;

#[derive(Debug, thiserror::Error)]
enum SolidError {
    #[error("this solid has {faces} faces")]
    WrongFaceCount { faces: usize },
    #[error("these grips are the faces, which `faces` renames")]
    GripsAreFaces,
    #[error("no grip that is still unnamed lies on just these faces")]
    NoGripThere,
    #[error("this cut misses the solid: 0 is its middle, and 1 is at the grip")]
    CutMisses,
    #[error("a puzzle needs at least one cut")]
    NoCuts,
    #[error("these cuts almost meet, leaving pieces too thin to tell apart; move one a little")]
    Slivers,
}

pub fn build(section: &Spanned<SolidSection>) -> Result<System, Fault> {
    let design = Design::read(section)?;
    let skeleton = design.skeleton();
    let generators = skeleton.generators.clone();
    let mut system = System::new(skeleton).at(section)?;
    let patches = design.add_pieces(&mut system.draft).at(section)?;
    if !is_closed(&system.draft.signatures, &generators) {
        return Err(Fault::at(section, SolidError::Slivers));
    }
    let first_face_point = design.first_face_point();
    system.geometry = Geometry::Meshed(Mesh::of_solid(design.solid, patches, first_face_point));
    system.provenance = Provenance::Cut { dimensions: 3 };
    Ok(system)
}

/// Whether the group takes pieces to pieces. It may not if rounding has kept one very thin piece
/// and lost its image.
fn is_closed(signatures: &Signatures, generators: &[Perm]) -> bool {
    (0..signatures.count()).map(Piece::new).all(|piece| {
        generators
            .iter()
            .all(|by| signatures.image(piece, by).is_some())
    })
}

/// What the section says, as geometry.
struct Design {
    solid: Solid,
    /// Where the grips are.
    feature: Feature,
    grips: Grips,
    /// The distances of the cuts from the middle, towards any grip, the outermost first.
    depths: Vec<f64>,
}

/// The names and the places of the grips. The group takes any of them to any other.
#[derive(Default)]
struct Grips {
    names: Vec<String>,
    points: Vec<Vec3>,
}

impl Design {
    fn read(section: &Spanned<SolidSection>) -> Result<Self, Fault> {
        let keys = section.get_ref();
        let mut solid = Solid::new(*required(section, &keys.shape, "shape")?);
        if let Some(faces) = &keys.faces {
            solid.names = read_face_names(faces, solid.names.len())?;
        }
        let feature = keys.turns.unwrap_or(Feature::Face);
        let grips = Grips::read(section, &solid, feature)?;
        let depths = read_depths(required(section, &keys.cuts, "cuts")?, &solid, &grips)?;
        Ok(Self {
            solid,
            feature,
            grips,
            depths,
        })
    }

    /// Whether the group needs points for the faces, after those for the grips. It does unless the
    /// faces are the grips.
    fn has_face_points(&self) -> bool {
        self.feature != Feature::Face
    }

    fn first_face_point(&self) -> usize {
        if self.has_face_points() {
            self.grips.points.len()
        } else {
            0
        }
    }

    fn skeleton(&self) -> Skeleton {
        let grips: Vec<GripInfo> = (0..self.grips.names.len())
            .map(|index| self.grip_info(index))
            .collect();
        let mut point_names = self.grips.names.clone();
        let facets = if self.has_face_points() {
            point_names.extend(self.solid.names.iter().map(|name| format!("{name}-face")));
            facets_from(self.first_face_point(), &self.solid.names)
        } else {
            facets_on(&grips)
        };
        let grip = self.grips.points[0];
        let face = self.solid.normals[0];
        let vertex = self.solid.faces[0][0];
        // These generate every rotation. The grip's comes first, since the first generator sets
        // which way the named twists turn.
        let generators = [grip, face, vertex].map(|axis| self.rotation_about(axis));
        Skeleton {
            grips,
            facets,
            point_names,
            generators: generators.into(),
        }
    }

    fn grip_info(&self, index: usize) -> GripInfo {
        let layers = self.depths.len() + 1;
        let opposite = self.grips.opposite(self.grips.points[index]);
        GripInfo {
            layers,
            // With no grip opposite, every layer but the last is on this grip's side of the core.
            shallow: match opposite {
                Some(_) => layers / 2,
                None => layers - 1,
            },
            opposite,
            ..GripInfo::plain(self.grips.names[index].clone(), index)
        }
    }

    /// The least rotation about a face, an edge or a vertex, on all the points.
    fn rotation_about(&self, axis: Vec3) -> Perm {
        let on_grips = self.permuting(&self.grips.points, axis);
        if self.has_face_points() {
            Perm::join([&on_grips, &self.permuting(&self.solid.normals, axis)])
        } else {
            on_grips
        }
    }

    /// How the least rotation about `axis` permutes some features.
    fn permuting(&self, features: &[Vec3], axis: Vec3) -> Perm {
        let angle = self.solid.turn_angle(axis);
        let images = features.iter().map(|point| point.turned(axis, angle));
        Perm::checked(images.map(|image| image.find_in(features)))
            .expect("a rotation of a solid permutes its features")
    }

    /// Cuts the solid, and adds each part as a piece with its stickers. Returns the stickers'
    /// shapes.
    fn add_pieces(&self, draft: &mut Draft) -> Result<Vec<Patch>, Limit> {
        let mut patches = Vec::new();
        for cell in cut_solid(&self.solid, &self.planes())? {
            let place = draft.signatures.add(&self.signature_at(cell.middle()))?;
            draft.stickers.resize(draft.signatures.count(), Vec::new());
            for wall in cell.walls {
                // A wall that a cut made is inside the puzzle, and has no sticker.
                let Some(face) = wall.face else { continue };
                let facet = Facet::new(face);
                draft.stickers[place.index()].push(Sticker::of(facet));
                patches.push(Patch {
                    slot: Slot { place, facet },
                    form: Form::polygon(wall.corners),
                });
            }
        }
        Ok(patches)
    }

    fn planes(&self) -> Vec<Plane> {
        let mut planes = Vec::new();
        for grip in &self.grips.points {
            let normal = grip.unit();
            for &distance in &self.depths {
                planes.push(Plane { normal, distance });
            }
        }
        planes
    }

    /// On each grip, a point's layer is the number of cuts between it and the grip.
    fn signature_at(&self, point: Vec3) -> Vec<Symbol> {
        let mut row = Vec::new();
        for grip in &self.grips.points {
            let height = grip.unit().dot(point);
            let cuts_above = self.depths.iter().filter(|&&depth| depth > height);
            row.push(Symbol::layer(cuts_above.count()));
        }
        row
    }
}

fn read_face_names(words: &Words, faces: usize) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    add_names(&mut names, words)?;
    if names.len() != faces {
        return Err(Fault::at(words, SolidError::WrongFaceCount { faces }));
    }
    Ok(names)
}

impl Grips {
    /// Those in `names` come first. The rest are named by the faces that meet there.
    fn read(
        section: &Spanned<SolidSection>,
        solid: &Solid,
        feature: Feature,
    ) -> Result<Self, Fault> {
        let mut unnamed = solid.features(feature);
        let mut grips = Self::default();
        for (name, faces) in section.get_ref().names.iter().flatten() {
            if feature == Feature::Face {
                return Err(Fault::at(faces, SolidError::GripsAreFaces));
            }
            let found = where_faces_meet(faces, solid, &unnamed)?;
            add_name(&mut grips.names, name, faces)?;
            grips.points.push(unnamed.remove(found));
        }
        for point in unnamed {
            add_name(&mut grips.names, &name_by_faces(solid, point), section)?;
            grips.points.push(point);
        }
        Ok(grips)
    }

    fn opposite(&self, point: Vec3) -> Option<Grip> {
        (point * -1.0).find_in(&self.points).map(Grip::new)
    }
}

/// Which of some points lies on just the faces that a list names.
fn where_faces_meet(words: &Words, solid: &Solid, points: &[Vec3]) -> Result<usize, Fault> {
    let mut wanted = Vec::new();
    for word in words.get_ref() {
        wanted.push(index_of(word, &solid.names, "face")?);
    }
    let found = points.iter().position(|&point| {
        let faces = solid.faces_at(point);
        faces.len() == wanted.len() && faces.iter().all(|face| wanted.contains(face))
    });
    found.ok_or(SolidError::NoGripThere).at(words)
}

/// `UFR`, or `U_F_BR` where the names of faces are longer than a letter.
fn name_by_faces(solid: &Solid, point: Vec3) -> String {
    let mut faces = solid.faces_at(point);
    faces.sort_by(|&a, &b| precedence(solid.normals[b]).total_cmp(&precedence(solid.normals[a])));
    let names: Vec<&str> = faces.iter().map(|&face| &*solid.names[face]).collect();
    let are_letters = solid.names.iter().all(|name| name.chars().count() == 1);
    names.join(if are_letters { "" } else { "_" })
}

/// Greater for a face that comes earlier in a name. It is rounded so that equals compare as equal.
fn precedence(normal: Vec3) -> f64 {
    (normal.y.abs() * UPWARD_WEIGHT + normal.z.abs() * FRONTWARD_WEIGHT).round()
}

/// The distances of the cuts from the middle, the outermost first. Opposite grips share theirs.
fn read_depths(cuts: &Vector, solid: &Solid, grips: &Grips) -> Result<Vec<f64>, Fault> {
    limits::CUTS.check(cuts.get_ref().len()).at(cuts)?;
    let grip = grips.points[0];
    let vertices = solid.features(Feature::Vertex).into_iter();
    let heights: Vec<f64> = vertices.map(|vertex| vertex.dot(grip.unit())).collect();
    let mut depths = Vec::new();
    for cut in cuts.get_ref() {
        let as_written = float(cut)? * grip.length();
        let depth = snapped(as_written, &heights, SNAP * grip.length());
        if !passes_between(depth, &heights) {
            return Err(Fault::at(cut, SolidError::CutMisses));
        }
        depths.push(depth);
        if grips.opposite(grip).is_some() {
            depths.push(-depth);
        }
    }
    if depths.is_empty() {
        return Err(Fault::at(cuts, SolidError::NoCuts));
    }
    depths.sort_by(|a, b| b.total_cmp(a));
    depths.dedup_by(|a, b| (*a - *b).abs() < SNAP);
    Ok(depths)
}

/// The height of a vertex that a cut comes near, or else the cut's own.
fn snapped(depth: f64, heights: &[f64], tolerance: f64) -> f64 {
    let mut heights = heights.iter().copied();
    heights
        .find(|height| (height - depth).abs() < tolerance)
        .unwrap_or(depth)
}

/// Whether a cut has a vertex on each side of it.
fn passes_between(depth: f64, heights: &[f64]) -> bool {
    heights.iter().any(|&height| height > depth + EPSILON)
        && heights.iter().any(|&height| height < depth - EPSILON)
}
