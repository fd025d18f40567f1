//! The colours of an orbit's pieces, and which of the pieces look alike.

use crate::analysis::unknown::Unknown;
use crate::group::{Group, Perm};
use crate::puzzle::{Attitude, Colour, Element, Engine, Piece, Puzzle, Sticker};
use rustc_hash::FxHashMap;

/// How the pieces of one orbit look.
#[derive(Clone, Debug)]
pub struct Looks {
    /// For each piece, its colour on each point that the orbit's turns permute. Empty at a level
    /// that does not go by colours.
    colours: Vec<Vec<Colour>>,
    /// For each piece, the first that looks the same.
    first_alike: Vec<usize>,
}

impl Looks {
    /// Pieces that are all told apart, whatever their colours.
    pub fn distinct(pieces: usize) -> Self {
        Self {
            colours: Vec::new(),
            first_alike: (0..pieces).collect(),
        }
    }

    /// Pieces that are known by their stickers.
    ///
    /// A place's *carrier* is an attitude that takes the first piece there. The colours of each
    /// piece are listed in the order in which the first piece's stickers then land on them.
    pub fn by_stickers(
        engine: &Engine,
        pieces: &[Piece],
        carriers: &[Attitude],
        orientations: &Group,
    ) -> Result<Self, Unknown> {
        let puzzle = engine.puzzle();
        let mut colours = Vec::new();
        for (&place, &carrier) in pieces.iter().zip(carriers) {
            let landings = sticker_landings(puzzle, pieces[0], engine.element(carrier), place)?;
            let stickers = puzzle.stickers(place);
            colours.push(landings.iter().map(|&at| stickers[at].colour).collect());
        }
        Ok(Self {
            first_alike: find_look_alikes(&colours, orientations),
            colours,
        })
    }

    /// For each piece, the first that looks the same.
    pub fn first_alike(&self) -> &[usize] {
        &self.first_alike
    }

    /// Whether some two pieces look the same.
    pub fn any_alike(&self) -> bool {
        let mut firsts = self.first_alike.iter().enumerate();
        firsts.any(|(piece, &first)| piece != first)
    }

    /// Whether all the pieces look the same.
    pub fn all_alike(&self) -> bool {
        self.first_alike.iter().all(|&first| first == 0)
    }

    /// The colour on each point of the solved orbit. Empty at a level that does not go by colours.
    pub fn pattern(&self) -> Vec<Colour> {
        self.colours.concat()
    }
}

/// For each piece, the first that looks the same.
fn find_look_alikes(colours: &[Vec<Colour>], orientations: &Group) -> Vec<usize> {
    // For each set of colours, the pieces that have it and look like none before them.
    let mut originals: FxHashMap<Vec<Colour>, Vec<usize>> = FxHashMap::default();
    let mut first_alike = Vec::new();
    for (piece, own) in colours.iter().enumerate() {
        let mut colour_set = own.clone();
        colour_set.sort_unstable();
        let candidates = originals.entry(colour_set).or_default();
        let original = candidates
            .iter()
            .find(|&&other| look_alike(own, &colours[other], orientations));
        match original {
            Some(&original) => first_alike.push(original),
            None => {
                candidates.push(piece);
                first_alike.push(piece);
            }
        }
    }
    first_alike
}

/// Two pieces look alike if one can stand in the other's place showing the same colours. A big
/// cube's two wings with the same colours cannot: one would be flipped.
fn look_alike(own: &[Colour], other: &[Colour], orientations: &Group) -> bool {
    if own.is_empty() {
        return true;
    }
    let images = own
        .iter()
        .map(|colour| other.iter().position(|there| there == colour));
    Perm::checked(images).is_some_and(|turn| orientations.contains(&turn))
}

/// Which sticker of `place` a sticker lands on, when its piece is taken there by an attitude.
/// There may be none where twists are not symmetries of the solid that the stickers are on.
pub fn sticker_landing(
    puzzle: &Puzzle,
    sticker: Sticker,
    attitude: &Element,
    place: Piece,
) -> Option<usize> {
    let facet = puzzle.facet_image(sticker.facet, attitude);
    let mut stickers = puzzle.stickers(place).iter();
    stickers.position(|there| there.facet == facet)
}

/// The [`sticker_landing`] of each sticker of a piece.
pub fn sticker_landings(
    puzzle: &Puzzle,
    piece: Piece,
    attitude: &Element,
    place: Piece,
) -> Result<Vec<usize>, Unknown> {
    let mut landings = Vec::new();
    for &sticker in puzzle.stickers(piece) {
        let landing = sticker_landing(puzzle, sticker, attitude, place);
        landings.push(landing.ok_or(Unknown::StickerAstray)?);
    }
    Ok(landings)
}

/// The colours of a piece, whichever way round they are.
pub fn sorted_colours(puzzle: &Puzzle, piece: Piece) -> Vec<Colour> {
    let stickers = puzzle.stickers(piece).iter();
    let mut colours: Vec<Colour> = stickers.map(|sticker| sticker.colour).collect();
    colours.sort_unstable();
    colours
}
