//! Building a definition into everything needed to play it.

use super::definition::{At, Definition, ViewSection, index_of};
use super::paints::paints;
use super::systems::System;
use super::{Entry, Header, moves, types};
use crate::model::{Circles, Mesh, Model};
use crate::notation::{Sequence, Vocabulary};
use crate::puzzle::{Engine, Grip, Hold, Level, Piece, Position, Puzzle};
use crate::render::{Figure, Paint, Slot, View, pattern_figure};
use crate::text::{Fault, Located, printable};
use rustc_hash::FxHashSet;
use std::sync::Arc;
use toml::Spanned;

/// The keys that a definition asks for.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// The set of bindings to take from the keymap.
    pub set: Option<String>,
    /// The grip that is drawn in the middle.
    pub middle: Option<Grip>,
    pub bind: Vec<KeyBinding>,
}

/// A key's name and what it is to do, both as they were written.
#[derive(Clone, Debug)]
pub struct KeyBinding {
    pub key: String,
    pub text: String,
}

/// A named filter, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub name: String,
    pub filter: String,
}

/// Moves with a name.
#[derive(Clone, Debug)]
pub struct Algorithm {
    pub name: String,
    pub moves: Sequence,
}

/// A puzzle with its vocabulary, nets and keys.
#[derive(Debug)]
pub struct Kit {
    pub header: Header,
    pub model: Arc<Model>,
    pub level: Level,
    pub views: Vec<View>,
    /// Whether some sticker is on no net, so that the chip table is needed.
    pub needs_chips: bool,
    pub legend: String,
    /// For each of the puzzle's colours.
    pub paints: Vec<Paint>,
    pub keys: Keys,
    /// The dimension of the solid that the pieces were cut from, if they were.
    pub dimensions: Option<usize>,
    /// On a puzzle made from a solid's, how many of the pieces, from the first, the solid had.
    real_pieces: usize,
    /// Filters by name, in solving order.
    pub stages: Vec<Stage>,
    pub algorithms: Vec<Algorithm>,
}

impl Kit {
    pub fn build(entry: &Entry) -> Result<Self, Located> {
        let (definition, sources) = Definition::read(entry)?;
        Self::new(Header::new(entry, &definition, &sources)?, definition)
            .map_err(|fault| sources.locate(fault))
    }

    pub fn id(&self) -> &str {
        &self.header.id
    }

    /// Whether a piece could exist on a solid. Without one to ask, a piece is real unless it holds two grips of one
    /// axis: grips that the same twists fix.
    pub fn is_real(&self, piece: Piece) -> bool {
        let (puzzle, holds) = (self.puzzle(), self.puzzle().holds(piece));
        let fixes = |a: &Hold, b: &Hold| {
            puzzle
                .twist_generators(a.grip)
                .iter()
                .all(|twist| puzzle.grip_image(b.grip, twist) == Some(b.grip))
        };
        match self.real_pieces {
            _ if self.dimensions.is_some() => true,
            0 => !holds
                .iter()
                .any(|a| holds.iter().any(|b| a != b && fixes(a, b))),
            count => piece.index() < count,
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.model.puzzle()
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        self.model.vocabulary()
    }

    pub fn solved(&self) -> &Position {
        self.model.solved()
    }

    /// TRANSITIONAL: analysis is to take the puzzle, and make its own engine.
    pub fn engine(&self) -> Engine {
        Engine::new(self.puzzle().clone())
    }

    fn new(header: Header, definition: Definition) -> Result<Self, Fault> {
        let System {
            draft,
            mesh,
            dimensions,
            outside,
            twists,
            real_pieces,
        } = System::new(&definition)?;
        let mut puzzle = Puzzle::new(draft).map_err(|limit| Fault::new(0..0, limit))?;
        let pieces = definition.pieces();
        types::name_types(
            &mut puzzle,
            pieces.and_then(|pieces| pieces.types.as_ref()),
            dimensions,
        )?;
        for block in pieces
            .iter()
            .flat_map(|pieces| pieces.bandage.iter().flatten())
        {
            let members = block
                .get_ref()
                .iter()
                .map(|words| types::piece_of(&puzzle, words))
                .collect::<Result<Vec<_>, _>>()?;
            if members.len() < 2 {
                return Err(Fault::at(block, "a block needs at least two pieces"));
            }
            puzzle.glue(members).at(block)?;
        }
        let puzzle = Arc::new(puzzle);

        let mesh = mesh.or_else(|| Circles::new(&puzzle, outside).map(Mesh::of_circles));
        let title = if dimensions.is_some() {
            header.name.clone()
        } else {
            "Real".to_owned()
        };
        let mut views: Vec<View> = match &definition.views {
            Some(sections) => sections
                .iter()
                .map(|section| pattern(&puzzle, section))
                .collect::<Result<_, _>>()?,
            None => Vec::from_iter(mesh.as_ref().map(Figure::net).map(|figure| View {
                title,
                help: String::new(),
                figure,
            })),
        };
        for view in views.iter_mut().filter(|_| !puzzle.blocks().is_empty()) {
            view.figure.stress_seams();
        }
        let drawn: FxHashSet<Slot> = views
            .iter()
            .filter(|_| dimensions.is_none())
            .flat_map(|view| view.figure.slots())
            .collect();
        let shown = |position| {
            puzzle.stickers(position).iter().all(|s| {
                drawn.contains(&Slot {
                    place: position,
                    facet: s.facet,
                })
            })
        };
        // Faces drawn on pieces whose stickers are on their grips show more than those stickers do.
        let overdrawn = drawn
            .iter()
            .any(|slot| slot.facet.index() >= puzzle.grip_count());
        let lines = definition
            .legend
            .iter()
            .flat_map(|legend| legend.lines())
            .map(|line| printable(line).into_owned());
        let vocabulary = moves::vocabulary(&puzzle, twists, &definition)?;
        let algorithm = |(name, moves): (&String, &Spanned<String>)| {
            Ok(Algorithm {
                name: printable(name).into_owned(),
                moves: vocabulary.parse(moves.get_ref()).at(moves)?,
            })
        };
        Ok(Self {
            algorithms: definition
                .algorithms
                .iter()
                .map(algorithm)
                .collect::<Result<_, Fault>>()?,
            model: Arc::new(Model::new(vocabulary, mesh)),
            level: definition.level.unwrap_or(if overdrawn {
                Level::Attitudes
            } else {
                Level::Stickers
            }),
            needs_chips: views.is_empty() || dimensions.is_none() && !puzzle.pieces().all(shown),
            legend: lines.collect::<Vec<_>>().join("\n"),
            paints: paints(&puzzle, &definition)?,
            keys: keys(&puzzle, &definition)?,
            stages: definition
                .stages
                .into_iter()
                .map(|(name, filter)| Stage { name, filter })
                .collect(),
            header,
            views,
            dimensions,
            real_pieces,
        })
    }
}

fn pattern(puzzle: &Puzzle, section: &ViewSection) -> Result<View, Fault> {
    let names = super::systems::cell_names(3);
    let grips: Option<Vec<Grip>> = names.iter().map(|name| puzzle.grip_named(name)).collect();
    let facets_are_grips = |grips: &Vec<Grip>| {
        grips.iter().all(|grip| {
            puzzle
                .facet_at(grip.index())
                .is_some_and(|f| f.index() == grip.index())
        })
    };
    let grips = grips.filter(|grips| puzzle.group().is_some() && facets_are_grips(grips));
    let grips = grips
        .ok_or("a pattern needs the cube's grips, named R, U, F, L, D and B")
        .at(&section.pattern)?;
    let maps: Vec<String> = puzzle.maps().iter().map(|map| map.name.clone()).collect();
    let map = section
        .map
        .as_ref()
        .map(|word| index_of(word, &maps, "multiplex map"))
        .transpose()?
        .map(crate::puzzle::Map::new);
    let figure =
        pattern_figure(section.pattern.get_ref(), puzzle, &grips, map).at(&section.pattern)?;
    let help = section
        .pattern
        .get_ref()
        .lines()
        .chain([""])
        .chain(section.help.lines())
        .map(printable)
        .collect::<Vec<_>>();
    Ok(View {
        title: printable(&section.title).into_owned(),
        help: help.join("\n"),
        figure,
    })
}

fn keys(puzzle: &Puzzle, definition: &Definition) -> Result<Keys, Fault> {
    let Some(section) = definition.keys.as_ref().map(Spanned::get_ref) else {
        return Ok(Keys::default());
    };
    let names: Vec<String> = puzzle.grip_names().map(str::to_owned).collect();
    Ok(Keys {
        set: section.set.clone(),
        middle: section
            .middle
            .as_ref()
            .map(|word| index_of(word, &names, "grip"))
            .transpose()?
            .map(Grip::new),
        bind: section
            .bind
            .iter()
            .flatten()
            .map(|(key, action)| KeyBinding {
                key: key.clone(),
                text: action.get_ref().clone(),
            })
            .collect(),
    })
}
