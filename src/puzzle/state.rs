//! An engine's working copy of a position.

use super::ids::{Attitude, Piece};

/// An attitude for each piece, in the numbering of one engine. It means nothing to another.
#[derive(Clone, Debug)]
pub struct State {
    pub(super) attitudes: Vec<Attitude>,
    /// The attitude that a core, the piece that holds no grip, would have if the puzzle had one.
    pub(super) core: Attitude,
}

/// States are equal if their pieces are. A core that is not there cannot be seen.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.attitudes == other.attitudes
    }
}

impl State {
    /// The state with these attitudes, piece by piece, and the core unturned.
    pub fn new(attitudes: Vec<Attitude>) -> Self {
        Self {
            attitudes,
            core: Attitude::IDENTITY,
        }
    }

    pub fn attitude(&self, piece: Piece) -> Attitude {
        self.attitudes[piece.index()]
    }

    pub fn attitudes(&self) -> &[Attitude] {
        &self.attitudes
    }

    /// The attitudes of the pieces and of the core.
    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Attitude> {
        self.attitudes.iter_mut().chain([&mut self.core])
    }
}
