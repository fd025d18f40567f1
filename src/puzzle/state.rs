//! States, which form a group: `(ab)(X) = a(X)·b(X·a(X))`.

use super::{Attitude, Engine, Level, Piece};

/// An attitude for each piece, in the numbering of one [`Engine`].
#[derive(Clone, Debug, Default)]
pub struct State {
    pub(super) attitudes: Vec<Attitude>,
    /// The attitude that a core would have, whether or not the puzzle has one.
    pub(super) frame: Attitude,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.attitudes == other.attitudes
    }
}

impl State {
    pub fn new(attitudes: Vec<Attitude>, frame: Attitude) -> Self {
        Self { attitudes, frame }
    }

    pub fn attitude(&self, piece: Piece) -> Attitude {
        self.attitudes[piece.index()]
    }

    pub fn attitudes(&self) -> &[Attitude] {
        &self.attitudes
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Attitude> {
        self.attitudes.iter_mut().chain([&mut self.frame])
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.attitudes.clone_from(&other.attitudes);
        self.frame = other.frame;
    }
}

impl Engine {
    pub fn solved_state(&self) -> State {
        State::new(
            vec![Attitude::IDENTITY; self.puzzle.piece_count()],
            Attitude::IDENTITY,
        )
    }

    /// Where each piece is. `None` for those that are out of shape.
    pub fn positions(&mut self, state: &State) -> Vec<Option<Piece>> {
        self.puzzle
            .pieces()
            .map(|piece| self.position(piece, state.attitude(piece)))
            .collect()
    }

    /// `a` and then `b`. `None` if `a` is out of shape.
    pub fn compose(&mut self, a: &State, b: &State) -> Option<State> {
        let then = |piece: Piece| {
            let position = self.position(piece, a.attitude(piece))?;
            Some(self.product(a.attitude(piece), b.attitude(position)))
        };
        let attitudes = (0..a.attitudes.len())
            .map(Piece::new)
            .map(then)
            .collect::<Option<_>>()?;
        Some(State::new(attitudes, self.product(a.frame, b.frame)))
    }

    /// `None` if the state is out of shape.
    pub fn invert(&mut self, state: &State) -> Option<State> {
        let mut inverse = State::new(state.attitudes.clone(), self.inverse(state.frame));
        for piece in self.puzzle.pieces() {
            let position = self.position(piece, state.attitude(piece))?;
            inverse.attitudes[position.index()] = self.inverse(state.attitude(piece));
        }
        Some(inverse)
    }

    /// The state with the whole puzzle turned back to the way that it is held when solved.
    pub fn upright(&mut self, state: &State, level: Level) -> State {
        let frame = self.frame(state, level);
        let (back, mut upright) = (self.inverse(frame), state.clone());
        upright
            .all_mut()
            .for_each(|attitude| *attitude = self.product(*attitude, back));
        upright
    }

    /// The cycles of positions, pieces that stay in place included. `None` if the state is out of shape.
    pub fn cycles(&mut self, state: &State) -> Option<Vec<Vec<Piece>>> {
        let positions: Vec<Piece> = self.positions(state).into_iter().collect::<Option<_>>()?;
        let cycles = crate::group::components(positions.len(), |piece| [positions[piece].index()]);
        Some(
            cycles
                .into_iter()
                .map(|cycle| cycle.into_iter().map(Piece::new).collect())
                .collect(),
        )
    }
}
