//! Playing steps on numbered states. Attitudes are numbered on first use and their products are
//! cached by twist, so the group is listed only if it is tiny, and a twist that has been played
//! before costs a few look-ups for each piece.

use super::element::Element;
use super::ids::{Attitude, Grip, Piece};
use super::interner::Interner;
use super::mask::Mask;
use super::state::State;
use super::step::{Slab, Step};
use super::structure::Puzzle;
use super::turn::{Multipliers, Pass, Sweep, TABULATED, Turn};
use crate::geometry::Side;
use crate::limits::Limit;
use crate::watch::Watch;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Attitudes are forgotten once there are this many more than two states could hold, to bound
/// memory in vast groups.
const SPARE_ATTITUDES: usize = 400_000;

/// Above this many pieces, working out each step for every attitude costs more than it saves.
const TABULATED_PIECES: usize = 256;

/// Why a step was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This piece lies across the cut.
    Blocked(Piece),
    Limit(Limit),
    Cancelled,
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Why a list of moves was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped {
    /// How many moves came before the one that was refused.
    pub after: usize,
    pub refusal: Refusal,
}

/// A piece at an attitude, measured against the circle of a grip.
#[derive(PartialEq, Eq, Hash)]
struct SideQuestion {
    piece: Piece,
    attitude: Attitude,
    grip: Grip,
}

/// The numbering of attitudes for some [`State`]s, and everything cached about them.
pub struct Engine {
    puzzle: Arc<Puzzle>,
    interner: Interner,
    multipliers: Multipliers,
    turns: FxHashMap<Step, Arc<Turn>>,
    sides: FxHashMap<SideQuestion, Side>,
}

/// Attitudes.
impl Engine {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self {
            interner: Interner::new(puzzle.clone()),
            multipliers: Multipliers::default(),
            turns: FxHashMap::default(),
            sides: FxHashMap::default(),
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn element(&self, attitude: Attitude) -> &Element {
        self.interner.element(attitude)
    }

    pub fn intern(&mut self, element: Element) -> Attitude {
        self.interner.intern(element)
    }

    pub(super) fn interner(&mut self) -> &mut Interner {
        &mut self.interner
    }

    /// `first`, and then `second`.
    pub fn product(&mut self, first: Attitude, second: Attitude) -> Attitude {
        self.interner.product(first, second)
    }

    pub fn inverse(&mut self, attitude: Attitude) -> Attitude {
        self.interner.inverse(attitude)
    }

    /// The home that a piece fills at this attitude. `None` if it is out of shape.
    pub fn place(&self, piece: Piece, attitude: Attitude) -> Option<Piece> {
        if attitude == Attitude::IDENTITY {
            return Some(piece);
        }
        self.puzzle.place(piece, self.element(attitude))
    }

    /// The engine's one question: which layers of an axis a piece, with its block, occupies at an
    /// attitude.
    pub fn layers(&mut self, piece: Piece, attitude: Attitude, grip: Grip) -> Mask {
        match self.interner.sources(grip)[attitude.index()] {
            Some(source) => self.puzzle.layers_of(piece, source),
            None => self.layers_by_region(piece, attitude, grip),
        }
    }

    /// The same where the solved grip that points at `grip` has no name, as in a jumble.
    fn layers_by_region(&mut self, piece: Piece, attitude: Attitude, grip: Grip) -> Mask {
        let space = self
            .puzzle
            .space()
            .expect("only a space has nameless grips");
        let motion = self.interner.element(attitude).expect_affine().motion();
        let mut layers = Mask::default();
        for &piece in self.puzzle.moving_with(&piece) {
            let question = SideQuestion {
                piece,
                attitude,
                grip,
            };
            let side = self
                .sides
                .entry(question)
                .or_insert_with(|| space.side(piece, motion, grip));
            let occupied = match side {
                Side::Inside => Mask::OUTER,
                Side::Outside => Mask::layer(1),
                Side::Across => Mask::first(2),
            };
            layers = layers | occupied;
        }
        layers
    }
}

/// States, which form a group. In the product `ab`, a piece has its attitude in `a`, and then the
/// attitude that `b` gives to the place where `a` left it.
impl Engine {
    pub fn solved_state(&self) -> State {
        State::new(vec![Attitude::IDENTITY; self.puzzle.piece_count()])
    }

    /// Where each piece is. `None` if some piece is out of shape.
    pub fn places(&self, state: &State) -> Option<Vec<Piece>> {
        self.puzzle
            .pieces()
            .map(|piece| self.place(piece, state.attitude(piece)))
            .collect()
    }

    /// `first`, and then `second`. `None` if `first` is out of shape.
    pub fn compose(&mut self, first: &State, second: &State) -> Option<State> {
        let places = self.places(first)?;
        let mut composed = first.clone();
        for (attitude, place) in composed.attitudes.iter_mut().zip(places) {
            *attitude = self.product(*attitude, second.attitude(place));
        }
        composed.core = self.product(first.core, second.core);
        Some(composed)
    }

    /// `None` if the state is out of shape.
    pub fn invert(&mut self, state: &State) -> Option<State> {
        let places = self.places(state)?;
        let mut inverse = state.clone();
        for (&attitude, place) in state.attitudes.iter().zip(places) {
            inverse.attitudes[place.index()] = self.inverse(attitude);
        }
        inverse.core = self.inverse(state.core);
        Some(inverse)
    }

    /// A piece that lies partly inside a slab, and so blocks its twists.
    pub fn blocker(&mut self, state: &State, slab: Slab) -> Option<Piece> {
        if !self.puzzle.can_block() {
            return None;
        }
        self.puzzle.pieces().find(|&piece| {
            let occupied = self.layers(piece, state.attitude(piece), slab.grip);
            occupied.meets(slab.layers) && !occupied.without(slab.layers).is_empty()
        })
    }
}

/// Playing.
impl Engine {
    /// A state after one step.
    pub fn twisted(&mut self, state: &State, step: &Step) -> Result<State, Refusal> {
        let mut twisted = state.clone();
        let turn = self.compile(step);
        self.turn(&mut twisted, &turn)?;
        Ok(twisted)
    }

    /// A state after some moves: `kinds` are the distinct ones, and `order` has their indices as
    /// they are played. It must be the engine's only state, since attitudes that it has left behind
    /// may be forgotten.
    pub(super) fn play<M: AsRef<[Step]>>(
        &mut self,
        mut state: State,
        kinds: &[M],
        order: &[u32],
        watch: Watch,
    ) -> Result<State, Stopped> {
        let between_reports = self.puzzle.steps_between_reports();
        let mut unreported = 0;
        let mut compiled: Vec<Option<Vec<Arc<Turn>>>> = vec![None; kinds.len()];
        for (after, &kind) in order.iter().enumerate() {
            let turns = compiled[kind as usize].get_or_insert_with(|| {
                let steps = kinds[kind as usize].as_ref();
                steps.iter().map(|step| self.compile(step)).collect()
            });
            unreported += turns.len();
            if unreported >= between_reports {
                unreported = 0;
                if watch.tell("playing moves", after, order.len()).is_err() {
                    let refusal = Refusal::Cancelled;
                    return Err(Stopped { after, refusal });
                }
            }
            for turn in turns {
                self.turn(&mut state, turn)
                    .map_err(|refusal| Stopped { after, refusal })?;
            }
            if self.is_crowded() {
                self.forget_all_but(&mut state);
            }
        }
        Ok(state)
    }

    fn compile(&mut self, step: &Step) -> Arc<Turn> {
        if let Some(known) = self.turns.get(step) {
            return known.clone();
        }
        let mut turn = Turn::new(&self.puzzle, step, &mut self.multipliers);
        turn.table = self.tabulate(&turn);
        let turn = Arc::new(turn);
        self.turns.insert(step.clone(), turn.clone());
        turn
    }

    /// What a turn makes of each piece at each attitude, if the puzzle is small enough.
    fn tabulate(&mut self, turn: &Turn) -> Option<Vec<[u8; TABULATED]>> {
        let puzzle = self.puzzle.clone();
        let group = puzzle.group()?;
        let pieces = puzzle.piece_count();
        if group.order() > TABULATED || pieces > TABULATED_PIECES || puzzle.can_block() {
            return None;
        }
        // Once every element has a number, the attitudes are just those below the group's order.
        if self.interner.count() < group.order() {
            for perm in group.elements().expect("a tiny group can be listed") {
                self.intern(Element::Perm(perm));
            }
        }
        let mut table = vec![[0; TABULATED]; pieces];
        for before in 0..group.order() {
            let mut state = State::new(vec![Attitude::new(before); pieces]);
            self.turn_pieces(&mut state, turn)
                .expect("nothing blocks, and permutations do not grow");
            for (row, after) in table.iter_mut().zip(state.attitudes) {
                row[before] = after.index() as u8;
            }
        }
        Some(table)
    }

    /// Plays one turn. A refusal may leave the state half turned.
    #[inline]
    fn turn(&mut self, state: &mut State, turn: &Turn) -> Result<(), Refusal> {
        if let Some(table) = &turn.table {
            for (piece, attitude) in state.attitudes.iter_mut().enumerate() {
                // The remainder changes nothing, and spares a check of bounds.
                *attitude = Attitude::new(table[piece][attitude.index() % TABULATED].into());
            }
        } else {
            self.turn_pieces(state, turn)?;
        }
        if let Some(multiplier) = turn.core {
            state.core = self
                .multipliers
                .multiply(&mut self.interner, state.core, multiplier)?;
        }
        Ok(())
    }

    fn turn_pieces(&mut self, state: &mut State, turn: &Turn) -> Result<(), Refusal> {
        if let Some(slab) = turn.slab
            && let Some(piece) = self.blocker(state, slab)
        {
            return Err(Refusal::Blocked(piece));
        }
        // No piece is turned twice: a twist fixes its grip, so a turned piece keeps its symbol
        // there, and only one pass takes each symbol.
        for pass in &turn.passes {
            self.run_pass(state, turn.slab, pass)?;
        }
        Ok(())
    }

    /// Sweeps over the pieces. Where the tables have no answer for one, it is worked out here, and
    /// the sweep goes on from the next.
    fn run_pass(
        &mut self,
        state: &mut State,
        slab: Option<Slab>,
        pass: &Pass,
    ) -> Result<(), Limit> {
        let mut from = 0;
        loop {
            let sweep = Sweep::new(&self.puzzle, &self.interner, &self.multipliers, slab, pass);
            let Some(piece) = sweep.run(state, from) else {
                return Ok(());
            };
            let attitude = state.attitude(piece);
            let is_taken = match slab {
                Some(slab) => self.layers(piece, attitude, slab.grip).meets(slab.layers),
                None => true,
            };
            if is_taken {
                state.attitudes[piece.index()] =
                    self.multipliers
                        .multiply(&mut self.interner, attitude, pass.multiplier)?;
            }
            from = piece.index() + 1;
        }
    }

    /// Whether the engine holds many more attitudes than one state could need.
    pub(super) fn is_crowded(&self) -> bool {
        self.interner.count() > SPARE_ATTITUDES + 2 * self.puzzle.piece_count()
    }

    /// Starts the numbering again, with only the attitudes of one state. Tables are not affected,
    /// since a group small enough to have them never crowds an engine.
    fn forget_all_but(&mut self, state: &mut State) {
        let old = std::mem::replace(&mut self.interner, Interner::new(self.puzzle.clone()));
        for attitude in state.all_mut() {
            *attitude = self.interner.intern_shared(old.element(*attitude));
        }
        self.multipliers.forget_products();
        self.sides.clear();
    }
}
