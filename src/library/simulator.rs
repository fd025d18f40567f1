//! A puzzle and one position of it, driven by text.

use super::error::Error;
use super::position::Position;
use super::puzzle::Puzzle;
use crate::puzzle::Level;

/// A puzzle in some state: the shortest way to play moves and ask whether they solve it.
///
/// ```
/// use twistty::{Level, Simulator};
///
/// let mut cube = Simulator::new("complex-3x3x3")?;
/// cube.apply("(R U R' U')6")?;
/// assert!(!cube.is_solved(Level::Stickers), "the imaginary pieces are not back yet");
/// assert_eq!(Simulator::new("2x2x2")?.count(Level::Stickers)?, "3674160");
/// # Ok::<(), twistty::Error>(())
/// ```
pub struct Simulator {
    puzzle: Puzzle,
    position: Position,
}

impl Simulator {
    /// A solved built-in or generated puzzle, such as `megaminx` or `3^4`.
    pub fn new(id: &str) -> Result<Self, Error> {
        Puzzle::open(id).map(Self::solved)
    }

    /// A solved puzzle from the text of a definition.
    pub fn from_definition(toml: &str) -> Result<Self, Error> {
        Puzzle::from_definition(toml).map(Self::solved)
    }

    fn solved(puzzle: Puzzle) -> Self {
        let position = puzzle.solved();
        Self { puzzle, position }
    }

    /// Plays moves in notation. On an error, none of them is played.
    pub fn apply(&mut self, moves: &str) -> Result<(), Error> {
        self.position = self.position.apply(&self.puzzle.parse(moves)?)?;
        Ok(())
    }

    /// Whether the puzzle is solved as far as `level` can tell, however it is held.
    pub fn is_solved(&self, level: Level) -> bool {
        self.position.is_solved(level)
    }

    /// The number of states that twists can reach, in decimal.
    pub fn count(&self, level: Level) -> Result<String, Error> {
        Ok(self.puzzle.count(level)?.states().to_string())
    }
}
