//! What a state shows at each slot.

use super::{Pixel, Sheet, Slot};
use crate::geometry::Vec3;
use crate::puzzle::{Attitude, Engine, Level, Piece, State};

/// A sticker in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub piece: Piece,
    pub colour: usize,
}

/// A state, turned inside out for drawing: who is where, and who is solved.
#[derive(Clone, Debug)]
pub struct Look {
    pub state: State,
    pub frame: Attitude,
    pub positions: Vec<Option<Piece>>,
    pub occupants: Vec<Option<Piece>>,
    pub solved: Vec<bool>,
    pub all_solved: bool,
    pub out_of_shape: Vec<Piece>,
}

impl Look {
    pub fn new(engine: &mut Engine, state: &State, level: Level) -> Self {
        let (frame, positions) = (engine.frame(state, level), engine.positions(state));
        let (mut occupants, mut out_of_shape, mut solved) =
            (vec![None; positions.len()], Vec::new(), Vec::new());
        for piece in engine.puzzle().pieces() {
            match positions[piece.index()] {
                Some(position) => occupants[position.index()] = Some(piece),
                None => out_of_shape.push(piece),
            }
            solved.push(engine.piece_solved(piece, state.attitude(piece), frame, level));
        }
        let all_solved = !solved.contains(&false);
        Self {
            state: state.clone(),
            frame,
            positions,
            occupants,
            solved,
            all_solved,
            out_of_shape,
        }
    }

    /// Where a piece belongs, as the puzzle is being held.
    pub fn home(&self, engine: &Engine, piece: Piece) -> Piece {
        engine
            .puzzle()
            .position(piece, engine.element(self.frame))
            .unwrap_or(piece)
    }

    /// The piece that belongs in a position.
    pub fn owner(&self, engine: &Engine, position: Piece) -> Piece {
        engine
            .puzzle()
            .position(position, &engine.element(self.frame).inverse())
            .unwrap_or(position)
    }

    /// `None` if no piece fills the slot, because those near it are out of shape.
    pub fn at(&self, engine: &Engine, slot: Slot) -> Option<Shown> {
        let (puzzle, piece) = (engine.puzzle(), self.occupants[slot.position.index()]?);
        let attitude = self.state.attitude(piece);
        let colour = match puzzle.space().zip(engine.motion(attitude)) {
            Some((space, motion)) => {
                puzzle
                    .stickers(piece)
                    .iter()
                    .find(|sticker| space.facet_image(sticker.facet, motion) == slot.facet)?
                    .colour
            }
            None => {
                let point = puzzle.facets()[slot.facet.index()].point;
                puzzle
                    .facet_at(
                        engine
                            .element(attitude)
                            .perm()?
                            .images()
                            .position(|image| image == point)?,
                    )?
                    .index()
            }
        };
        Some(Shown { piece, colour })
    }

    /// What a pixel shows: its slot's sticker, or else a piece out of shape that lies there.
    pub fn pixel(&self, engine: &Engine, sheet: &Sheet, x: usize, y: usize) -> Option<Shown> {
        let own = if let Pixel::Sticker(slot) = sheet.pixel(x, y) {
            self.at(engine, sheet.slots[slot as usize])
        } else {
            None
        };
        own.or_else(|| self.stray_at(engine, (*sheet.points.get(y * sheet.width + x)?)?))
    }

    /// The piece out of shape that covers a point.
    pub fn stray_at(&self, engine: &Engine, point: Vec3) -> Option<Shown> {
        let (puzzle, space) = (engine.puzzle(), engine.puzzle().space()?);
        self.out_of_shape.iter().find_map(|&piece| {
            let from = Some(engine.motion(self.state.attitude(piece))?.undo(point))
                .filter(|&at| space.covers(piece, at))?;
            let stickers = puzzle.stickers(piece);
            let sticker = stickers
                .iter()
                .find(|sticker| sticker.facet == space.facet_towards(from))
                .or(stickers.first())?;
            Some(Shown {
                piece,
                colour: sticker.colour,
            })
        })
    }
}
