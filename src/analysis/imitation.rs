//! Imitating a rotation of the whole puzzle with pieces that each stay in their own orbit.

use super::orbits::{Census, Orbit};
use crate::group::Listed;
use crate::puzzle::{Attitude, Element, Engine, Piece, Puzzle, State, Sticker};

/// The state that looks like a rotation of the solved puzzle, but keeps each piece in its own
/// orbit. Each piece may be turned by any of the `attitudes`. `None` if there is no such state.
pub fn imitation(
    engine: &mut Engine,
    census: &Census,
    rotation: &Element,
    attitudes: &Listed<Element>,
) -> Option<State> {
    let puzzle = engine.puzzle().clone();
    let back = rotation.inverse();
    let mut of_piece = vec![Attitude::IDENTITY; puzzle.piece_count()];
    for orbit in census.visible() {
        for &place in &orbit.pieces {
            // The piece that the rotation brings to this place.
            let rotated_here = puzzle.place(place, &back)?;
            let wanted = Appearance::of(&puzzle, rotated_here, rotation);
            let stand_in = find_stand_in(&puzzle, orbit, place, &wanted, attitudes)?;
            of_piece[stand_in.piece.index()] = engine.intern(stand_in.attitude);
        }
    }
    Some(State::new(of_piece))
}

/// What is seen of a piece at some attitude.
#[derive(PartialEq)]
struct Appearance {
    place: Option<Piece>,
    /// Each colour on the facet that it is turned to, sorted.
    stickers: Vec<Sticker>,
}

impl Appearance {
    fn of(puzzle: &Puzzle, piece: Piece, attitude: &Element) -> Self {
        let mut stickers = puzzle.stickers(piece).to_vec();
        for sticker in &mut stickers {
            sticker.facet = puzzle.facet_image(sticker.facet, attitude);
        }
        stickers.sort_unstable_by_key(|sticker| (sticker.facet, sticker.colour));
        Self {
            place: puzzle.place(piece, attitude),
            stickers,
        }
    }
}

/// A piece, and the attitude at which it passes for another.
struct StandIn {
    piece: Piece,
    attitude: Element,
}

/// A piece of an orbit that one of the `attitudes` brings to a place, looking as is wanted there.
fn find_stand_in(
    puzzle: &Puzzle,
    orbit: &Orbit,
    place: Piece,
    wanted: &Appearance,
    attitudes: &Listed<Element>,
) -> Option<StandIn> {
    for attitude in attitudes {
        if let Some(piece) = puzzle.place(place, &attitude.inverse())
            && orbit.pieces.contains(&piece)
            && Appearance::of(puzzle, piece, attitude) == *wanted
        {
            let attitude = attitude.clone();
            return Some(StandIn { piece, attitude });
        }
    }
    None
}
