//! Playing steps. Attitudes are numbered on first use and their products are cached by twist, so the group is
//! listed only if it is tiny, and a warm twist is a look-up or a few for each piece.

use super::{Attitude, Element, Grip, Mask, Piece, Puzzle, State, Step};
use crate::geometry::{Motion, Side};
use crate::group::Listed;
use crate::limits::Limit;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Why a step was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked { grip: Grip, piece: Piece },
    Limit(Limit),
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A product that has not been worked out yet.
const UNKNOWN: Attitude = Attitude::new(u32::MAX as usize);
/// Stands for a grip that has no name.
const NAMELESS: u16 = u16::MAX;
/// Attitudes are forgotten once there are this many more than the pieces could hold, to bound memory in vast groups.
const SPARE: usize = 400_000;

/// Up to this many attitudes, and four times as many pieces, a step is worked out for all of them at once.
const TABULATED: usize = 64;

/// The products of every attitude with one element.
#[derive(Clone)]
struct Multiplier {
    element: Element,
    products: Vec<Attitude>,
}

/// A step made ready to play: for each multiplier, the symbols that it takes.
#[derive(Clone)]
struct Turn {
    axis: Option<(Grip, Mask)>,
    passes: Vec<(usize, Box<[bool; 256]>)>,
    /// The multiplier of the frame, if this step carries the core along.
    carries: Option<usize>,
    /// On a small puzzle, what becomes of each piece at each attitude. Otherwise empty.
    table: Vec<[u8; TABULATED]>,
}

#[derive(Clone)]
pub struct Engine {
    pub(super) puzzle: Arc<Puzzle>,
    elements: Listed<Element>,
    /// For each grip and attitude, the solved grip that now points that way.
    sources: Vec<Vec<u16>>,
    motions: Vec<Motion>,
    sides: FxHashMap<(Piece, Attitude, Grip), Side>,
    positions: FxHashMap<(Piece, Attitude), Option<Piece>>,
    multipliers: Vec<Multiplier>,
    multiplier_of: FxHashMap<Element, usize>,
    turns: Vec<Turn>,
    turn_of: FxHashMap<Step, usize>,
    products: FxHashMap<(Attitude, Attitude), Attitude>,
    backup: State,
}

impl Engine {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        let mut engine = Self {
            elements: Listed::default(),
            sources: vec![Vec::new(); puzzle.grip_count()],
            motions: Vec::new(),
            sides: FxHashMap::default(),
            positions: FxHashMap::default(),
            multipliers: Vec::new(),
            multiplier_of: FxHashMap::default(),
            turns: Vec::new(),
            turn_of: FxHashMap::default(),
            products: FxHashMap::default(),
            backup: State::default(),
            puzzle,
        };
        engine.intern(engine.puzzle.identity());
        engine
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn element(&self, attitude: Attitude) -> &Element {
        &self.elements[attitude.index()]
    }

    /// An attitude in floating point, if the grips are points of a space.
    pub fn motion(&self, attitude: Attitude) -> Option<&Motion> {
        self.motions.get(attitude.index())
    }

    pub fn intern(&mut self, element: Element) -> Attitude {
        let (index, new) = self.elements.insert_full(element);
        match (new, &self.elements[index], self.puzzle.space()) {
            (true, Element::Perm(perm), _) => {
                let grips = 0..self.sources.len();
                grips.for_each(|grip| self.sources[perm.image(grip)].push(grip as u16));
            }
            (true, Element::Affine(map), Some(space)) => {
                let motion = map.motion();
                for (sources, &grip) in self.sources.iter_mut().zip(&space.grips) {
                    sources.push(
                        space
                            .grip_at(motion.undo(grip))
                            .map_or(NAMELESS, |grip| grip.index() as u16),
                    );
                }
                self.motions.push(motion);
            }
            _ => {}
        }
        Attitude::new(index)
    }

    pub fn product(&mut self, a: Attitude, b: Attitude) -> Attitude {
        if a == Attitude::IDENTITY || b == Attitude::IDENTITY {
            return a.max(b);
        } else if let Some(&product) = self.products.get(&(a, b)) {
            return product;
        }
        let product = self.intern(self.element(a).then(self.element(b)));
        self.products.insert((a, b), product);
        product
    }

    pub fn inverse(&mut self, attitude: Attitude) -> Attitude {
        self.intern(self.element(attitude).inverse())
    }

    /// The home that a piece fills at this attitude. `None` if it is out of shape.
    pub fn position(&mut self, piece: Piece, attitude: Attitude) -> Option<Piece> {
        match self.puzzle.space() {
            _ if attitude == Attitude::IDENTITY => Some(piece),
            None => self.puzzle.position(piece, self.element(attitude)),
            Some(space) => *self.positions.entry((piece, attitude)).or_insert_with(|| {
                space.position(
                    self.puzzle.signatures(),
                    piece,
                    &self.motions[attitude.index()],
                )
            }),
        }
    }

    /// The solved grip of a piece at this attitude that now points at `grip`, if it has a name.
    pub fn source(&self, attitude: Attitude, grip: Grip) -> Option<Grip> {
        let source = self.sources[grip.index()][attitude.index()];
        (source != NAMELESS).then(|| Grip::new(source.into()))
    }

    /// The engine's one question: which layers of an axis a piece, with its block, occupies at an attitude.
    pub fn layers(&mut self, piece: Piece, attitude: Attitude, grip: Grip) -> Mask {
        if let Some(source) = self.source(attitude, grip) {
            return self.puzzle.layers_of(piece, source);
        }
        let (puzzle, motion) = (&self.puzzle, &self.motions[attitude.index()]);
        let members = puzzle.moving_with(&piece);
        let layers = |member: &Piece| {
            let test = || {
                puzzle
                    .space()
                    .map_or(Side::Outside, |space| space.side(*member, motion, grip))
            };
            match self
                .sides
                .entry((*member, attitude, grip))
                .or_insert_with(test)
            {
                Side::Inside => 0b01,
                Side::Outside => 0b10,
                Side::Across => 0b11,
            }
        };
        Mask(members.iter().map(layers).fold(0, |all, more| all | more))
    }

    /// A piece that lies partly inside these layers.
    pub fn blocker(&mut self, state: &State, grip: Grip, layers: Mask) -> Option<Piece> {
        if !self.puzzle.can_block() {
            return None;
        }
        self.puzzle.pieces().find(|&piece| {
            let occupied = self.layers(piece, state.attitude(piece), grip).0;
            occupied & layers.0 != 0 && occupied & !layers.0 != 0
        })
    }

    /// The axes whose outer layer cannot turn.
    pub fn blocked_axes(&mut self, state: &State) -> Vec<Grip> {
        let axes: Vec<Grip> = self.puzzle.axes().collect();
        axes.into_iter()
            .filter(|&axis| self.blocker(state, axis, Mask::OUTER).is_some())
            .collect()
    }

    fn multiplier(&mut self, element: Element) -> usize {
        *self
            .multiplier_of
            .entry(element)
            .or_insert_with_key(|element| {
                self.multipliers.push(Multiplier {
                    element: element.clone(),
                    products: Vec::new(),
                });
                self.multipliers.len() - 1
            })
    }

    fn multiply(&mut self, attitude: Attitude, multiplier: usize) -> Result<Attitude, Limit> {
        let Multiplier { element, products } = &self.multipliers[multiplier];
        if let Some(&product) = products
            .get(attitude.index())
            .filter(|&&product| product != UNKNOWN)
        {
            return Ok(product);
        }
        let product = self.element(attitude).then(element);
        product.check_size()?;
        let product = self.intern(product);
        let products = &mut self.multipliers[multiplier].products;
        products.resize(products.len().max(attitude.index() + 1), UNKNOWN);
        products[attitude.index()] = product;
        Ok(product)
    }

    fn compile(&mut self, step: &Step) -> usize {
        if let Some(&turn) = self.turn_of.get(step) {
            return turn;
        }
        let puzzle = self.puzzle.clone();
        let plain = self.multiplier(step.element().clone());
        let mut passes = vec![(plain, Box::new([false; 256]))];
        for (index, symbol) in puzzle.symbols.iter().enumerate() {
            let multiplier = match (step.axis(), symbol.map.zip(step.element().perm())) {
                (Some((_, layers)), _) if symbol.layers.0 & layers.0 == 0 => continue,
                (Some((grip, _)), Some((map, perm))) => {
                    let image = puzzle.maps()[map].images[grip.index()]
                        .get(perm)
                        .unwrap_or(perm);
                    self.multiplier(Element::Perm(image.clone()))
                }
                _ => plain,
            };
            let pass = passes
                .iter()
                .position(|pass| pass.0 == multiplier)
                .unwrap_or_else(|| {
                    passes.push((multiplier, Box::new([false; 256])));
                    passes.len() - 1
                });
            passes[pass].1[index] = true;
        }
        let carries = step
            .axis()
            .is_none_or(|(grip, layers)| layers.has(puzzle.grip(grip).shallow));
        let turn = self.turns.len();
        self.turns.push(Turn {
            axis: step.axis(),
            passes,
            carries: carries.then_some(plain),
            table: Vec::new(),
        });
        self.turns[turn].table = self.tabulate(turn).unwrap_or_default();
        self.turn_of.insert(step.clone(), turn);
        turn
    }

    fn tabulate(&mut self, turn: usize) -> Option<Vec<[u8; TABULATED]>> {
        let (puzzle, pieces) = (self.puzzle.clone(), self.puzzle.piece_count());
        let group = puzzle.group().filter(|group| {
            group.order() <= TABULATED && pieces <= 4 * TABULATED && !puzzle.can_block()
        })?;
        if self.elements.len() < group.order() {
            group
                .elements()
                .ok()?
                .into_iter()
                .for_each(|perm| _ = self.intern(Element::Perm(perm)));
        }
        let mut table = vec![[0; TABULATED]; pieces];
        for attitude in 0..group.order() {
            let mut state = State::new(vec![Attitude::new(attitude); pieces], Attitude::IDENTITY);
            self.turn(&mut state, turn).ok()?;
            table
                .iter_mut()
                .zip(state.attitudes)
                .for_each(|(row, after)| row[attitude] = after.index() as u8);
        }
        Some(table)
    }

    fn turn(&mut self, state: &mut State, turn: usize) -> Result<(), Refusal> {
        let table = &self.turns[turn].table;
        if table.is_empty() {
            self.move_pieces(state, turn)?;
        } else {
            for (attitude, row) in state.attitudes.iter_mut().zip(table) {
                *attitude = Attitude::new(row[attitude.index() % TABULATED].into());
            }
        }
        if let Some(multiplier) = self.turns[turn].carries {
            state.frame = self.multiply(state.frame, multiplier)?;
        }
        Ok(())
    }

    fn move_pieces(&mut self, state: &mut State, turn: usize) -> Result<(), Refusal> {
        let axis = self.turns[turn].axis;
        if let Some((grip, layers)) = axis
            && let Some(piece) = self.blocker(state, grip, layers)
        {
            return Err(Refusal::Blocked { grip, piece });
        }
        // A twist fixes its grip, so a piece that one pass has moved still shows the next its own symbol.
        for pass in 0..self.turns[turn].passes.len() {
            let mut from = 0;
            while let Some(piece) = self.sweep(state, turn, pass, from) {
                let attitude = state.attitude(piece);
                if axis.is_none_or(|(grip, layers)| {
                    self.layers(piece, attitude, grip).0 & layers.0 != 0
                }) {
                    state.attitudes[piece.index()] =
                        self.multiply(attitude, self.turns[turn].passes[pass].0)?;
                }
                from = piece.index() + 1;
            }
        }
        Ok(())
    }

    /// The hot loop. Moves pieces from `from` on, and stops at one that the tables cannot answer for.
    fn sweep(&self, state: &mut State, turn: usize, pass: usize, from: usize) -> Option<Piece> {
        let Turn { axis, passes, .. } = &self.turns[turn];
        let (multiplier, takes) = &passes[pass];
        let products = self.multipliers[*multiplier].products.as_slice();
        let sources = self.sources[axis.map_or(0, |(grip, _)| grip.index())].as_slice();
        let width = self.sources.len();
        let rows = self.puzzle.table()[from * width..].chunks_exact(width);
        for (offset, (attitude, row)) in state.attitudes[from..].iter_mut().zip(rows).enumerate() {
            let product = products.get(attitude.index()).copied().unwrap_or(UNKNOWN);
            let next = match row.get(usize::from(sources[attitude.index()])) {
                Some(&symbol) => {
                    std::hint::select_unpredictable(takes[usize::from(symbol)], product, *attitude)
                }
                None => UNKNOWN,
            };
            if next == UNKNOWN {
                return Some(Piece::new(from + offset));
            }
            *attitude = next;
        }
        None
    }

    /// Plays the steps, or none of them.
    pub fn apply(&mut self, state: &mut State, steps: &[Step]) -> Result<(), Refusal> {
        self.backup.copy_from(state);
        let played = steps.iter().try_for_each(|step| {
            let turn = self.compile(step);
            self.turn(state, turn)
        });
        played.inspect_err(|_| state.copy_from(&self.backup))
    }

    /// Plays `moves[i]` for each `i` of `order`, or none of them. A refusal comes with its place in `order`.
    pub fn play<M: AsRef<[Step]>>(
        &mut self,
        state: &mut State,
        moves: &[M],
        order: &[u32],
    ) -> Result<(), (usize, Refusal)> {
        let known = self.elements.len();
        self.backup.copy_from(state);
        let mut compiled: Vec<Option<Vec<usize>>> = vec![None; moves.len()];
        for (place, &index) in order.iter().enumerate() {
            let steps = moves[index as usize].as_ref();
            let turns = compiled[index as usize]
                .get_or_insert_with(|| steps.iter().map(|s| self.compile(s)).collect());
            if let Err(refusal) = turns.iter().try_for_each(|&turn| self.turn(state, turn)) {
                state.copy_from(&self.backup);
                return Err((place, refusal));
            }
            self.forget(known, state);
        }
        Ok(())
    }

    /// For the owner of this engine's only state: frees the attitudes that it has left behind, if they are many.
    pub fn tidy(&mut self, state: &mut State) {
        self.forget(1, state);
    }

    /// Renumbers the attitudes from `kept` on, which only `state` may be using.
    fn forget(&mut self, kept: usize, state: &mut State) {
        if self.elements.len() < kept + SPARE + 2 * state.attitudes.len() {
            return;
        }
        let live: Vec<Element> = state
            .all_mut()
            .map(|attitude| self.element(*attitude).clone())
            .collect();
        self.elements.truncate(kept);
        self.motions.truncate(kept);
        self.sources
            .iter_mut()
            .for_each(|sources| sources.truncate(kept));
        self.multipliers
            .iter_mut()
            .for_each(|multiplier| multiplier.products.clear());
        (self.sides, self.positions, self.products) = Default::default();
        state
            .all_mut()
            .zip(live)
            .for_each(|(attitude, element)| *attitude = self.intern(element));
    }
}
