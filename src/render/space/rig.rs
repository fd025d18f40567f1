//! A puzzle's geometry, made ready for one view in space.

use super::bricks::{Brick, bricks_of};
use super::camera::{Camera, Shot};
use super::cluster::Cluster;
use super::compass::Compass;
use super::exploded::Exploded;
use super::eye::Spot;
use super::folded::Folding;
use super::gestures::{Grasp, Neighbour, Offer, Sense, page_likeness, unfolded_way};
use super::hubs::Hubs;
use super::inner::Inner;
use super::layout::Stature;
use super::lens::Lens;
use super::motion::Motion;
use super::plane::Planar;
use super::pose::Pose;
use super::shell::Shell;
use super::solids::{Cuts, Skin, Solids};
use crate::geometry::{Isometry, Point2, Shape, Solid, Vec4};
use crate::model::{Cut, Mesh, Model, Slot};
use crate::notation::Move;
use crate::puzzle::{Piece, Position};
use crate::render::look::Look;
use crate::render::scene::{Scene, Whose};
use crate::render::view::View;
use crate::render::view_kind::ViewKind;
use std::sync::{Arc, OnceLock};

/// Whether a puzzle with these nets has a view in space of this kind.
pub fn suits(kind: ViewKind, model: &Model, nets: &[View]) -> bool {
    let dimensions = model.mesh().map_or(3, Mesh::dimensions);
    let is_grid = matches!(model.mesh().map(Mesh::cut), Some(Cut::Grid(_)));
    match kind {
        ViewKind::ThreeD => !nets.is_empty() && (3..=4).contains(&dimensions),
        ViewKind::Cell => is_grid && dimensions == 4,
        ViewKind::Net | ViewKind::Quick | ViewKind::Flat => false,
    }
}

/// A puzzle's rigs, each made when it is first asked for.
#[derive(Debug)]
pub struct Rigs {
    folding: Option<Folding>,
    three_d: OnceLock<Option<Rig>>,
    cell: OnceLock<Option<Rig>>,
}

impl Rigs {
    /// `folding` is for a puzzle whose nets are patterns, which then take the place of its mesh.
    pub fn new(folding: Option<Folding>) -> Self {
        Self {
            folding,
            three_d: OnceLock::new(),
            cell: OnceLock::new(),
        }
    }

    pub fn get(&self, kind: ViewKind, model: &Arc<Model>, nets: &[View]) -> Option<&Rig> {
        if !suits(kind, model, nets) {
            return None;
        }
        let rig = if kind == ViewKind::Cell {
            self.cell.get_or_init(|| Rig::of_inner_cell(model))
        } else {
            self.three_d.get_or_init(|| match &self.folding {
                Some(folding) => Some(Rig::of_folding(model, folding)),
                None => Rig::of_mesh(model),
            })
        };
        rig.as_ref()
    }
}

#[derive(Debug)]
enum Form {
    Solids(Solids),
    Planar(Planar),
    Exploded(Exploded),
    Cluster(Cluster),
    Inner(Inner),
}

#[derive(Debug)]
pub struct Rig {
    compass: Compass,
    form: Form,
    /// Those that it shows from some side, each once.
    places: Vec<Piece>,
}

/// Where a slot is.
#[derive(Clone, Copy)]
struct Site {
    middle: Vec4,
    normal: Vec4,
}

/// Building.
impl Rig {
    fn of_mesh(model: &Arc<Model>) -> Option<Self> {
        let mesh = model.mesh()?;
        let (solid, cuts) = match mesh.cut() {
            Cut::Grid(grid) if grid.dimensions() > 3 => {
                let bricks = bricks_of(&mesh.patches());
                let compass = compass_of_bricks(model, &bricks);
                let form = Form::Exploded(Exploded::new(bricks));
                return Some(Self::new(compass, form));
            }
            Cut::Hyperplanes { polytope, patches } => {
                let cluster = Cluster::new(polytope, patches, |slot| mesh.slot(slot));
                let compass = Compass::of_stickers(model, &cluster.middles());
                return Some(Self::new(compass, Form::Cluster(cluster)));
            }
            Cut::Disc(_) => (None, Cuts::Planes),
            Cut::Grid(_) => (Some(Solid::new(Shape::Cube)), Cuts::Planes),
            Cut::Planes { solid, .. } => (Some(solid.clone()), Cuts::Planes),
            Cut::Circles(circles) => (circles.outside().cloned(), Cuts::Cones),
        };
        let skin = Skin::new("", mesh.patches(), model.puzzle());
        let compass = match mesh.cut() {
            Cut::Circles(circles) => Compass::of_circles(model, circles),
            Cut::Disc(sheets) => Compass::of_sheets(model, sheets),
            _ => compass_of_shell(model, &skin.shell),
        };
        let form = match (solid, mesh.cut()) {
            (Some(solid), _) => Form::Solids(Solids::new(solid, cuts, vec![skin])),
            (None, Cut::Disc(sheets)) => {
                Form::Planar(Planar::new(skin.shell, Some(Hubs::new(sheets))))
            }
            (None, _) => Form::Planar(Planar::new(skin.shell, None)),
        };
        Some(Self::new(compass, form))
    }

    fn of_folding(model: &Arc<Model>, folding: &Folding) -> Self {
        let mut skins = Vec::new();
        for net in &folding.nets {
            skins.push(Skin::new(&net.title, net.patches.clone(), model.puzzle()));
        }
        let cubes = Solids::new(Solid::new(Shape::Cube), Cuts::Planes, skins);
        Self::new(Compass::of_folding(model, folding), Form::Solids(cubes))
    }

    fn of_inner_cell(model: &Arc<Model>) -> Option<Self> {
        let bricks = bricks_of(&model.mesh()?.patches());
        let form = Form::Inner(Inner::new(&bricks, model.puzzle()));
        Some(Self::new(compass_of_bricks(model, &bricks), form))
    }

    fn new(compass: Compass, form: Form) -> Self {
        let mut places: Vec<Piece> = match &form {
            Form::Solids(solids) => solids.places().collect(),
            Form::Inner(inner) => inner.cube.places().collect(),
            Form::Planar(planar) => planar.shell.places().collect(),
            Form::Exploded(exploded) => exploded.places().collect(),
            Form::Cluster(cluster) => cluster.places().collect(),
        };
        places.sort_unstable();
        places.dedup();
        Self {
            compass,
            form,
            places,
        }
    }
}

fn compass_of_bricks(model: &Arc<Model>, bricks: &[Brick]) -> Compass {
    let stickers = bricks.iter().map(|brick| (brick.slot.place, brick.middle));
    Compass::of_stickers(model, &stickers.collect::<Vec<_>>())
}

fn compass_of_shell(model: &Arc<Model>, shell: &Shell) -> Compass {
    let stickers = shell
        .tiles()
        .map(|tile| (tile.slot.place, tile.middle.into()));
    Compass::of_stickers(model, &stickers.collect::<Vec<_>>())
}

/// Drawing.
impl Rig {
    pub fn places(&self) -> &[Piece] {
        &self.places
    }

    pub fn stature(&self, shot: Shot) -> Stature {
        match &self.form {
            Form::Solids(solids) => solids.stature(&self.compass, shot),
            Form::Inner(inner) => inner.cube.stature(&self.compass, shot),
            Form::Planar(planar) => planar.lay_out(shot).stature(),
            Form::Exploded(exploded) => exploded.stature(shot),
            Form::Cluster(cluster) => cluster.stature(shot),
        }
    }

    /// A position, or with a motion the way to it. Without one, the scene is the same for all
    /// positions with the same [`Posture`](super::Posture).
    pub fn scene(&self, look: &Look, motion: Option<&Motion>, shot: Shot) -> Scene {
        let pose = Pose::new(&self.compass, look, motion);
        let mut scene = Scene::new(shot.size);
        match &self.form {
            Form::Solids(solids) => solids.draw(&pose, shot, &mut scene),
            Form::Planar(planar) => planar.draw(&pose, shot, &mut scene),
            Form::Exploded(exploded) => exploded.draw(&pose, shot, &mut scene),
            Form::Cluster(cluster) => cluster.draw(&pose, shot, &mut scene),
            Form::Inner(inner) => inner.draw(&pose, shot, &mut scene),
        }
        scene
    }

    /// The start of the way from one position to another. The move between them, if it is known,
    /// says which way round that goes. `None` if nothing turns.
    pub fn motion(
        &self,
        before: &Position,
        after: &Position,
        played: Option<&Move>,
    ) -> Option<Motion> {
        match &self.form {
            Form::Planar(Planar {
                hubs: Some(hubs), ..
            }) => hubs.motion(before, after, played),
            _ => Motion::between(&self.compass, before, after, played),
        }
    }
}

/// The mouse.
impl Rig {
    /// The twist that carries a sticker most nearly in some direction on the page.
    pub fn dragged(
        &self,
        look: &Look,
        camera: Camera,
        sticker: Whose,
        way: Point2,
    ) -> Option<Move> {
        /// Short enough for perspective not to bend it.
        const STEP: f64 = 1e-3;
        let grasp = self.grasp(look, sticker)?;
        let start = self.on_page(&grasp, camera, grasp.middle);
        grasp.dragged(|along| {
            let end = self.on_page(&grasp, camera, grasp.middle + along.unit() * STEP);
            page_likeness(way, end.moved(-start.x, -start.y))
        })
    }

    /// The same on a flat figure, whose stickers have these middles on the page.
    pub fn dragged_on_net(
        &self,
        look: &Look,
        slot: Slot,
        way: Point2,
        middles: &[(Slot, Point2)],
    ) -> Option<Move> {
        let grasp = self.grasp(look, Whose::Slot(slot))?;
        let &(_, start) = middles.iter().find(|(other, _)| *other == slot)?;
        let mut neighbours = Vec::new();
        for &(other, middle) in middles
            .iter()
            .filter(|(other, _)| other.facet == slot.facet)
        {
            neighbours.extend(self.site(other).map(|site| Neighbour {
                on_page: middle.moved(-start.x, -start.y),
                in_space: site.middle - grasp.middle,
            }));
        }
        let way = unfolded_way(way, neighbours)?.unit();
        grasp.dragged(|along| along.unit().dot(way))
    }

    /// The twist of a sticker's face; or in four dimensions, of its cell about the axis through it.
    pub fn clicked(&self, look: &Look, sticker: Whose, sense: Sense) -> Option<Move> {
        let grasp = self.grasp(look, sticker)?;
        match &self.form {
            Form::Exploded(_) => {
                let lens = Lens::new(Camera::HOME, Spot::UNIT);
                grasp.clicked_in_cell(sense, |point| lens.point(grasp.normal, point))
            }
            Form::Cluster(cluster) => {
                let eye = Cluster::eye(Camera::HOME, Spot::UNIT);
                grasp.clicked_in_cell(sense, |point| cluster.point(grasp.normal, point, &eye))
            }
            Form::Solids(_) | Form::Planar(_) | Form::Inner(_) => grasp.clicked_on_solid(sense),
        }
    }

    fn grasp<'a>(&'a self, look: &'a Look, sticker: Whose) -> Option<Grasp<'a>> {
        let (slot, attitude) = match sticker {
            Whose::Slot(slot) => (slot, Isometry::IDENTITY),
            Whose::Piece { piece, facet } => {
                let attitude = self.compass.isometry(look.position.attitude(piece))?;
                (
                    Slot {
                        place: piece,
                        facet,
                    },
                    attitude,
                )
            }
        };
        let site = self.site(slot)?;
        Some(Grasp {
            compass: &self.compass,
            position: &look.position,
            offer: match self.form {
                Form::Inner(_) => Offer::InnerLayers,
                _ => Offer::All,
            },
            piece: look.shown(sticker)?.piece,
            middle: attitude.turn(site.middle) + attitude.shift,
            normal: attitude.turn(site.normal),
        })
    }

    fn site(&self, slot: Slot) -> Option<Site> {
        let tile = match &self.form {
            Form::Solids(solids) => solids.tile(slot)?,
            Form::Inner(inner) => inner.cube.tile(slot)?,
            Form::Planar(planar) => planar.shell.tile(slot)?,
            Form::Cluster(cluster) => {
                let gem = cluster.gem(slot)?;
                return Some(Site {
                    middle: gem.middle,
                    normal: gem.cell,
                });
            }
            Form::Exploded(exploded) => {
                let brick = exploded.brick(slot)?;
                return Some(Site {
                    middle: brick.middle,
                    normal: brick.cell,
                });
            }
        };
        Some(Site {
            middle: tile.middle.into(),
            normal: tile.normal.into(),
        })
    }

    /// Where a point near a sticker is seen, at any scale.
    fn on_page(&self, grasp: &Grasp, camera: Camera, point: Vec4) -> Point2 {
        let normal = grasp.normal;
        match &self.form {
            Form::Solids(solids) => solids.eye_on(camera, normal.xyz).project(point.xyz),
            Form::Inner(inner) => inner.cube.eye_on(camera, normal.xyz).project(point.xyz),
            Form::Planar(_) => Planar::eye(Spot::UNIT).project(point.xyz),
            Form::Cluster(cluster) => {
                let eye = Cluster::eye(camera, Spot::UNIT);
                eye.project(cluster.point(normal, point, &eye))
            }
            Form::Exploded(_) => {
                let lens = Lens::new(camera, Spot::UNIT);
                lens.eye.project(lens.point(normal, point))
            }
        }
    }
}
