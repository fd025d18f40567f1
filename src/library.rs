//! The library's public face.

use crate::analysis::{Watch, count};
use crate::catalog::{Entry, Kit, builtin};
use crate::puzzle::{Level, Position};
use crate::text::Source;

/// What went wrong and where, in words.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn of(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

/// A puzzle in some state.
pub struct Simulator {
    kit: Kit,
    position: Position,
}

impl Simulator {
    /// A solved built-in or generated puzzle, such as `megaminx` or `3^4`.
    pub fn new(id: &str) -> Result<Self, Error> {
        Self::of(&builtin(id).map_err(Error::of)?)
    }

    /// A solved puzzle from the text of a definition.
    pub fn from_definition(toml: &str) -> Result<Self, Error> {
        Self::of(&Entry::user(
            "definition".to_owned(),
            Source::new("definition", toml),
        ))
    }

    fn of(entry: &Entry) -> Result<Self, Error> {
        let kit = Kit::build(entry).map_err(Error::of)?;

        Ok(Self {
            position: kit.solved().clone(),
            kit,
        })
    }

    /// Plays moves in notation. On an error, none of them is played.
    pub fn apply(&mut self, moves: &str) -> Result<(), Error> {
        let parsed = self
            .kit
            .vocabulary()
            .parse(moves)
            .map_err(|fault| Error::of(Source::new("moves", moves).locate(fault)))?;
        self.position = parsed.play(&self.position).map_err(Error::of)?;
        Ok(())
    }

    pub fn is_solved(&self, level: Level) -> bool {
        self.position.is_solved(level)
    }

    /// The number of states that twists can reach, in decimal.
    pub fn count(&self, level: Level) -> Result<String, Error> {
        count(self.kit.puzzle(), level, Watch::NONE)
            .map(|count| count.states.to_string())
            .map_err(Error::of)
    }
}
