//! Reading one piece of a position.

use crate::notation::Vocabulary;
use crate::puzzle;
use std::fmt;

/// One piece of a [`Position`](crate::Position).
///
/// ```
/// let cube = twistty::Puzzle::open("3x3x3")?;
/// let position = cube.solved().apply(&cube.parse("R")?)?;
///
/// let edge = position.piece("UR")?;
/// assert_eq!(edge.type_name(), "edge");
/// assert_eq!(edge.place().as_deref(), Some("RB"));
/// assert_eq!(edge.attitude(), "(U B D F)");
///
/// let stickers = edge.stickers();
/// assert!(stickers.iter().any(|sticker| sticker.colour == "U" && sticker.facet == "B"));
/// # Ok::<(), twistty::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub(super) vocabulary: &'a Vocabulary,
    pub(super) position: &'a puzzle::Position,
    pub(super) piece: puzzle::Piece,
}

/// One sticker of a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sticker<'a> {
    /// The name of its colour, which is usually that of the facet where it belongs.
    pub colour: &'a str,
    /// The facet that it is on; the nearest, if its piece is out of shape.
    pub facet: &'a str,
}

impl<'a> Piece<'a> {
    /// The grips that it holds when solved, such as `URF`. That is also the name of its home.
    pub fn name(&self) -> String {
        self.position.puzzle().piece_name(self.piece)
    }

    /// The name of its type, such as `corner`.
    pub fn type_name(&self) -> &'a str {
        let puzzle = self.position.puzzle();
        puzzle.type_name(puzzle.type_of(self.piece))
    }

    /// The name of the home that it fills. `None` if jumbling has put it out of shape.
    pub fn place(&self) -> Option<String> {
        let place = self.position.place(self.piece)?;
        Some(self.position.puzzle().piece_name(place))
    }

    /// How it has been turned from solved: as cycles of grips, which are `()` for no turn, or as an
    /// exact matrix where the grips are points of a plane or a sphere.
    pub fn attitude(&self) -> String {
        let attitude = self.position.attitude(self.piece);
        self.vocabulary.attitude_cycles(attitude)
    }

    /// Its stickers, and which way each faces.
    pub fn stickers(&self) -> Vec<Sticker<'a>> {
        let puzzle = self.position.puzzle();
        let attitude = self.position.attitude(self.piece);
        let mut stickers = Vec::new();
        for sticker in puzzle.stickers(self.piece) {
            let facet = puzzle.facet_image(sticker.facet, attitude);
            stickers.push(Sticker {
                colour: &puzzle.colours()[sticker.colour.index()],
                facet: &puzzle.facets()[facet.index()].name,
            });
        }
        stickers
    }
}

impl fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Piece")
            .field("name", &self.name())
            .field("place", &self.place())
            .field("attitude", &self.attitude())
            .finish()
    }
}
