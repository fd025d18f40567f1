//! From the sections of a definition to grips, a group and pieces.
//!
//! One section gives the system: `[grid]`, `[solid]`, `[space]`, `[lamination]` by subspaces, or `[grips]` alone.
//! Then `[grips]` may restrict it, `[lamination]` by blocks or `complex` may replace its pieces, and
//! `[multiplex]` adds to them.

mod complex;
mod grid;
mod lamination;
mod listed;
mod multiplex;
mod solid;
mod space;
mod subspaces;

pub use grid::cell_names;
pub use space::NamedTwists;

use super::definition::{At, Definition};
use crate::geometry::Solid;
use crate::group::{Group, Perm};
use crate::limits::{self, Limit};
use crate::model::{Mesh, Renaming};
use crate::puzzle::{Draft, Facet, FacetInfo, GripInfo, GroupAction, Piece, Signatures, Sticker};
use crate::text::Fault;

pub struct System {
    pub draft: Draft,
    /// The shape of the real pieces.
    pub mesh: Option<Mesh>,
    /// The dimension of the space that the pieces were cut from; `None` if they are abstract.
    pub dimensions: Option<usize>,
    /// The solid through which pieces on a sphere are seen.
    pub outside: Option<Solid>,
    pub twists: NamedTwists,
    /// How many pieces, from the first, came from a solid that this system was made from.
    pub real_pieces: usize,
}

impl System {
    pub fn new(definition: &Definition) -> Result<Self, Fault> {
        let subspaces = definition
            .lamination
            .as_ref()
            .filter(|section| section.get_ref().axes.is_some());
        let mut system = match (
            &definition.grid,
            &definition.solid,
            &definition.space,
            subspaces,
            &definition.grips,
        ) {
            (Some(section), None, None, None, _) => grid::build(section)?,
            (None, Some(section), None, None, _) => solid::build(section)?,
            (None, None, Some(section), None, _) => space::build(section)?,
            (None, None, None, Some(section), _) => subspaces::build(section)?,
            (None, None, None, None, Some(section)) => listed::build(section)?,
            (None, None, None, None, None) => {
                return Err(Fault::new(
                    0..0,
                    "a definition needs `[grips]`, `[solid]`, `[grid]`, `[space]` or a `base`",
                ));
            }
            _ => {
                return Err(Fault::new(
                    0..0,
                    "give only one of `[grid]`, `[solid]`, `[space]` and laminated `axes`",
                ));
            }
        };
        if let Some(section) = &definition.grips {
            listed::adjust(&mut system, section)?;
        }
        if let Some(section) = definition
            .lamination
            .as_ref()
            .filter(|_| subspaces.is_none())
        {
            system = lamination::by_blocks(system, section)?;
        } else if let Some(key) = definition.complex() {
            system = complex::plain_grips(system).at(key)?;
        }
        if let Some(maps) = &definition.multiplex {
            multiplex::add_maps(&mut system.draft, maps)?;
        }
        if let Some(key) = definition.complex() {
            complex::add_every_piece(&mut system.draft).at(key)?;
        } else if system.draft.signatures.count() == 0 {
            listed::add_types(&mut system.draft, definition)?;
        }
        if system.dimensions.is_none() {
            stick_on_grips(&mut system.draft);
        }
        Ok(system)
    }

    /// A system with a permutation group and no pieces yet. Each grip is a facet, and so is each of `faces`, given
    /// by its name and point.
    fn finite(
        grips: Vec<GripInfo>,
        faces: Vec<FacetInfo>,
        points: Vec<String>,
        generators: Vec<Perm>,
    ) -> Result<Self, Limit> {
        limits::GRIPS.check(grips.len())?;
        limits::POINTS.check(points.len())?;
        let on_grips = grips.iter().enumerate().map(|(point, grip)| FacetInfo {
            name: grip.name.clone(),
            point,
        });
        let facets: Vec<FacetInfo> = on_grips.chain(faces).collect();
        let draft = Draft {
            colours: facets.iter().map(|facet| facet.name.clone()).collect(),
            action: GroupAction::Finite {
                group: Group::new(points.len(), generators)?,
                point_names: points,
            },
            signatures: Signatures::new(grips.len()),
            stickers: Vec::new(),
            maps: Vec::new(),
            grips,
            facets,
        };
        Ok(Self {
            draft,
            mesh: None,
            dimensions: None,
            outside: None,
            twists: Vec::new(),
            real_pieces: 0,
        })
    }

    /// A system on new plain grips, which `actions` permute as the old generators do the old. The old points stay
    /// as hidden ones. The old net stays too, with `row` for the new signature of a real piece and `stand_in` for
    /// the new grip that shows an old grip's colour.
    fn rebuilt(
        self,
        mut grips: Vec<GripInfo>,
        actions: Vec<Perm>,
        row: impl Fn(&[crate::puzzle::Symbol]) -> Option<Vec<crate::puzzle::Symbol>>,
        stand_in: impl Fn(usize) -> Option<usize>,
    ) -> Result<Self, String> {
        let (group, names) = finite_action(&self.draft)?;
        let (old, offset) = (self.draft.grips.len(), grips.len());
        grips
            .iter_mut()
            .flat_map(|grip| &mut grip.pins)
            .for_each(|pin| *pin += offset);
        let hidden = names.iter().enumerate().map(|(point, name)| {
            if point < old {
                format!("{name}-grip")
            } else {
                name.clone()
            }
        });
        let points = grips
            .iter()
            .map(|grip| grip.name.clone())
            .chain(hidden)
            .collect();
        let generators = actions
            .iter()
            .zip(group.generators())
            .map(|(new, old)| Perm::join([new, old]))
            .collect();
        let faces = self.draft.facets.iter().filter(|facet| facet.point >= old);
        let faces = faces
            .map(|facet| FacetInfo {
                name: names[facet.point].clone(),
                point: facet.point + offset,
            })
            .collect();
        let mut system =
            Self::finite(grips, faces, points, generators).map_err(|limit| limit.to_string())?;

        let add = |old: &[crate::puzzle::Symbol]| {
            row(old).and_then(|row| system.draft.signatures.add(&row).ok())
        };
        let real: Vec<Option<Piece>> = self.draft.signatures.rows().map(add).collect();
        system.real_pieces = system.draft.signatures.count();
        let facet = |old_facet: Facet| match self.draft.facets[old_facet.index()].point {
            point if point < old => stand_in(point),
            point => system
                .draft
                .facets
                .iter()
                .position(|facet| facet.point == point + offset),
        };
        let facets = (0..self.draft.facets.len())
            .map(|old| facet(Facet::new(old)).map(Facet::new))
            .collect();
        system.mesh = self.mesh.map(|mesh| {
            mesh.renamed(Renaming {
                pieces: real,
                facets,
                added_points: offset,
            })
        });
        Ok(system)
    }
}

fn finite_action(draft: &Draft) -> Result<(&Group, &[String]), &'static str> {
    match &draft.action {
        GroupAction::Finite {
            group,
            point_names: names,
        } => Ok((group, names)),
        GroupAction::Space(_) => {
            Err("this needs a permutation group, so it cannot go with `[space]`")
        }
    }
}

/// Gives each abstract piece one sticker on each of its solved grips.
fn stick_on_grips(draft: &mut Draft) {
    let stickers = |row: &[crate::puzzle::Symbol]| {
        let held = row.iter().enumerate().filter(|&(grip, &symbol)| {
            symbol != crate::puzzle::Symbol::OFF && draft.grips[grip].shallow > 0
        });
        held.map(|(grip, _)| Sticker::of(Facet::new(grip)))
            .collect()
    };
    draft.stickers = draft.signatures.rows().map(stickers).collect();
}

/// Calls `visit` with every list of digits below these radices, the first digit running fastest.
fn each_combination(
    radices: &[usize],
    mut visit: impl FnMut(&[usize]) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let mut digits = vec![0; radices.len()];
    loop {
        visit(&digits)?;
        let Some(place) = (0..digits.len()).find(|&place| digits[place] + 1 < radices[place])
        else {
            return Ok(());
        };
        digits[..place].fill(0);
        digits[place] += 1;
    }
}

/// Adds a piece for each combination, refusing at once if they are too many.
fn add_combinations(
    signatures: &mut Signatures,
    grips: usize,
    radices: &[usize],
    fill: impl Fn(&[usize], &mut [crate::puzzle::Symbol]),
) -> Result<(), Limit> {
    Signatures::check(
        grips,
        radices
            .iter()
            .fold(1, |count: usize, &radix| count.saturating_mul(radix)),
    )?;
    let mut row = vec![crate::puzzle::Symbol::ON; grips];
    each_combination(radices, |digits| {
        fill(digits, &mut row);
        signatures.add(&row).map(drop)
    })
}
