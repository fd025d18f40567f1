//! What a puzzle is: its grips, the group that acts on them, and its pieces.

use super::{Element, Facet, Grip, Mask, Piece, Signatures, Space};
use crate::group::{Group, Perm, components};
use crate::limits::{self, Limit};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

#[derive(Clone, Debug)]
pub struct GripInfo {
    pub name: String,
    pub layers: usize,
    /// The number of layers short of the middle. A piece in one of them holds the grip; the core lies in the next.
    pub shallow: usize,
    /// Whether it can be twisted. Other grips are stored.
    pub axis: bool,
    /// The grip that has the same layers in reverse.
    pub opposite: Option<Grip>,
    /// Points besides the grip itself that a twist on it must fix.
    pub pins: Vec<usize>,
    /// Its place in the names of pieces.
    pub rank: usize,
}

impl GripInfo {
    /// An axis with two layers, in and out.
    pub fn plain(name: String, rank: usize) -> Self {
        Self {
            name,
            layers: 2,
            shallow: 1,
            axis: true,
            opposite: None,
            pins: Vec::new(),
            rank,
        }
    }
}

#[derive(Clone, Debug)]
pub struct FacetInfo {
    pub name: String,
    /// The point of the grip group that stands for it.
    pub point: usize,
}

/// A piece shows `colour` on `facet` when solved. Unless the grips are points of a [`Space`], each facet has a
/// colour of its own, with the same index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub facet: Facet,
    pub colour: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A permutation group, with the names of its points: grips first.
    Finite(Group, Vec<String>),
    Space(Box<Space>),
}

/// What a multiplex grip makes of the twists that it takes part in.
#[derive(Clone, Debug)]
pub struct Endomorphism {
    pub name: String,
    /// Follows the grip's name on stickers and in tables.
    pub mark: String,
    /// The image of each twist, for each grip.
    pub images: Vec<FxHashMap<Perm, Perm>>,
}

/// The parts of a puzzle, before they are checked.
///
/// A piece's signature has a symbol for each grip: the layer that it lies in, or on a multiplex puzzle 0 to follow,
/// 1 to be off, and `2 + k` for endomorphism `k`.
#[derive(Clone, Debug)]
pub struct Draft {
    pub grips: Vec<GripInfo>,
    pub facets: Vec<FacetInfo>,
    pub colours: Vec<String>,
    pub action: Action,
    pub signatures: Signatures,
    pub stickers: Vec<Vec<Sticker>>,
    pub maps: Vec<Endomorphism>,
}

/// An orbit of pieces under the grip group.
#[derive(Clone, Debug)]
pub struct PieceType {
    pub name: String,
    pub pieces: Vec<Piece>,
}

/// How a piece lies on an axis: in which layers, and through which endomorphism it takes twists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symbol {
    pub layers: Mask,
    pub map: Option<usize>,
}

/// A valid puzzle: the grip group takes pieces to pieces.
#[derive(Debug)]
pub struct Puzzle {
    pub(super) parts: Draft,
    pub(super) symbols: Vec<Symbol>,
    /// Where pieces are glued, the signatures with each symbol widened to the layers of the whole block.
    pub(super) glued: Option<Vec<u8>>,
    pub(super) blocks: Vec<Vec<Piece>>,
    pub(super) block_of: FxHashMap<Piece, usize>,
    types: Vec<PieceType>,
    type_of: Vec<usize>,
    facet_at: Vec<Option<Facet>>,
    twist_groups: Vec<OnceLock<Group>>,
    rotations: Vec<Element>,
    pub(super) straddles: OnceLock<bool>,
}

impl Puzzle {
    /// The pieces of `parts` must be closed under its group.
    pub fn new(parts: Draft) -> Result<Self, Limit> {
        limits::GRIPS.check(parts.grips.len())?;
        let layers = parts
            .grips
            .iter()
            .map(|grip| grip.layers)
            .max()
            .unwrap_or(2);
        let plain = (0..layers).map(|layer| Symbol {
            layers: Mask::layer(layer),
            map: None,
        });
        let mapped = (0..parts.maps.len()).map(|map| Symbol {
            layers: Mask::OUTER,
            map: Some(map),
        });
        let mut facet_at = vec![
            None;
            parts
                .facets
                .iter()
                .map(|facet| facet.point + 1)
                .max()
                .unwrap_or(0)
        ];
        parts
            .facets
            .iter()
            .enumerate()
            .for_each(|(i, facet)| facet_at[facet.point] = Some(Facet::new(i)));
        let rotations = match &parts.action {
            Action::Finite(group, _) => {
                let axes: Vec<bool> = parts.grips.iter().map(|grip| grip.axis).collect();
                let act = |axes: &Vec<bool>, by: &Perm| {
                    (0..axes.len()).map(|grip| axes[by.image(grip)]).collect()
                };
                let inverses = |axes: &Vec<bool>, by: &Perm| act(axes, &by.inverse());
                group
                    .stabiliser(axes, inverses)?
                    .generators()
                    .iter()
                    .cloned()
                    .map(Element::Perm)
                    .collect()
            }
            Action::Space(space) => space
                .symmetries
                .iter()
                .cloned()
                .map(Element::from)
                .collect(),
        };
        let mut puzzle = Self {
            symbols: plain.chain(mapped).collect(),
            glued: None,
            blocks: Vec::new(),
            block_of: FxHashMap::default(),
            types: Vec::new(),
            type_of: Vec::new(),
            facet_at,
            twist_groups: vec![OnceLock::new(); parts.grips.len()],
            rotations,
            straddles: OnceLock::new(),
            parts,
        };
        let generators = puzzle.generators();
        let images = |piece: usize| -> Vec<usize> {
            generators
                .iter()
                .filter_map(|by| puzzle.position(Piece::new(piece), by))
                .map(Piece::index)
                .collect()
        };
        let types = components(puzzle.piece_count(), images)
            .into_iter()
            .map(|mut members| {
                members.sort_unstable();
                PieceType {
                    name: String::new(),
                    pieces: members.into_iter().map(Piece::new).collect(),
                }
            });
        puzzle.set_types(types.collect());
        Ok(puzzle)
    }

    /// Replaces the list of types by the same types, named and in the order to show them in.
    pub fn set_types(&mut self, types: Vec<PieceType>) {
        self.type_of = vec![0; self.piece_count()];
        for (index, kind) in types.iter().enumerate() {
            kind.pieces
                .iter()
                .for_each(|piece| self.type_of[piece.index()] = index);
        }
        self.types = types;
    }

    pub fn types(&self) -> &[PieceType] {
        &self.types
    }

    pub fn type_named(&self, name: &str) -> Result<usize, String> {
        let names = || self.types.iter().map(|kind| kind.name.as_str());
        let find = |name: &str| crate::text::position_of(name, names());
        find(name.trim())
            .or_else(|| find(name.trim().strip_suffix('s')?))
            .ok_or_else(|| crate::text::unknown("type", name, names()))
    }

    pub fn type_of(&self, piece: Piece) -> usize {
        self.type_of[piece.index()]
    }

    pub fn grip_count(&self) -> usize {
        self.parts.grips.len()
    }

    pub fn grips(&self) -> impl Iterator<Item = Grip> + use<> {
        (0..self.grip_count()).map(Grip::new)
    }

    pub fn axes(&self) -> impl Iterator<Item = Grip> {
        self.grips().filter(|&grip| self.grip(grip).axis)
    }

    pub fn grip(&self, grip: Grip) -> &GripInfo {
        &self.parts.grips[grip.index()]
    }

    pub fn grip_named(&self, name: &str) -> Option<Grip> {
        self.grips().find(|&grip| self.grip(grip).name == name)
    }

    pub fn grip_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.parts.grips.iter().map(|grip| grip.name.as_str())
    }

    pub fn facets(&self) -> &[FacetInfo] {
        &self.parts.facets
    }

    pub fn colours(&self) -> &[String] {
        &self.parts.colours
    }

    pub fn maps(&self) -> &[Endomorphism] {
        &self.parts.maps
    }

    /// The names of the points that elements permute, grips first.
    pub fn point_names(&self) -> Vec<&str> {
        match &self.parts.action {
            Action::Finite(_, names) => names.iter().map(String::as_str).collect(),
            Action::Space(_) => self.grip_names().collect(),
        }
    }

    /// The grip group, unless it is given by affine maps.
    pub fn group(&self) -> Option<&Group> {
        match &self.parts.action {
            Action::Finite(group, _) => Some(group),
            Action::Space(_) => None,
        }
    }

    pub fn space(&self) -> Option<&Space> {
        match &self.parts.action {
            Action::Finite(..) => None,
            Action::Space(space) => Some(space),
        }
    }

    /// `None` if the grip group is infinite.
    pub fn group_order(&self) -> Option<usize> {
        match &self.parts.action {
            Action::Finite(group, _) => Some(group.order()),
            Action::Space(space) => space.group_order(),
        }
    }

    pub fn identity(&self) -> Element {
        match &self.parts.action {
            Action::Finite(group, _) => Element::Perm(Perm::identity(group.degree())),
            Action::Space(space) => space.symmetries[0].clone().into(),
        }
    }

    /// Generators of the grip group.
    pub fn generators(&self) -> Vec<Element> {
        match &self.parts.action {
            Action::Finite(group, _) => group
                .generators()
                .iter()
                .cloned()
                .map(Element::Perm)
                .collect(),
            Action::Space(space) => space.generators().cloned().map(Element::from).collect(),
        }
    }

    /// Generators of the rotations of the whole puzzle: the elements that send axes to axes.
    pub fn rotations(&self) -> &[Element] {
        &self.rotations
    }

    /// The twists on a grip, as a group.
    pub fn twist_group(&self, grip: Grip) -> Option<&Group> {
        let group = self.group()?;
        let points = || [&[grip.index()], self.grip(grip).pins.as_slice()].concat();
        Some(self.twist_groups[grip.index()].get_or_init(|| group.fixing(&points())))
    }

    /// Generators of the twists on a grip.
    pub fn twist_generators(&self, grip: Grip) -> Vec<Element> {
        let perms = self
            .twist_group(grip)
            .into_iter()
            .flat_map(Group::generators)
            .cloned()
            .map(Element::Perm);
        let maps = self
            .space()
            .into_iter()
            .flat_map(|space| &space.twists[grip.index()]);
        perms.chain(maps.cloned().map(Element::from)).collect()
    }

    /// Where an element sends a point. `None` if that is a grip of an infinite system which has no name.
    pub fn point_image(&self, point: usize, by: &Element) -> Option<usize> {
        match (by, self.space()) {
            (Element::Perm(perm), _) => Some(perm.image(point)),
            (Element::Affine(map), space) => space?
                .grip_at(map.motion().apply(space?.grips[point]))
                .map(Grip::index),
        }
    }

    pub fn grip_image(&self, grip: Grip, by: &Element) -> Option<Grip> {
        self.point_image(grip.index(), by).map(Grip::new)
    }

    /// Where an element sends a facet; the nearest, if it sends it to none.
    pub fn facet_image(&self, facet: Facet, by: &Element) -> Facet {
        match (by, self.space()) {
            (Element::Perm(perm), _) => {
                self.facet_at(perm.image(self.facets()[facet.index()].point))
            }
            (Element::Affine(map), space) => {
                space.map(|space| space.facet_image(facet, &map.motion()))
            }
        }
        .unwrap_or(facet)
    }

    pub fn facet_at(&self, point: usize) -> Option<Facet> {
        self.facet_at.get(point).copied().flatten()
    }

    pub fn is_rotation(&self, element: &Element) -> bool {
        match element {
            Element::Perm(perm) => self
                .axes()
                .all(|axis| self.grip(Grip::new(perm.image(axis.index()))).axis),
            Element::Affine(_) => self.rotations.contains(element),
        }
    }
}
