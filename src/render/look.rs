//! What a position shows at each slot.

use super::{Pixel, Sheet, Slot};
use crate::geometry::Vec3;
use crate::puzzle::{Element, Level, Piece, Position, Puzzle};

/// A sticker in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub piece: Piece,
    pub colour: usize,
}

/// A position, turned inside out for drawing: who is where, and who is solved.
#[derive(Clone, Debug)]
pub struct Look {
    pub position: Position,
    pub frame: Element,
    pub places: Vec<Option<Piece>>,
    pub occupants: Vec<Option<Piece>>,
    pub solved: Vec<bool>,
    pub all_solved: bool,
    pub out_of_shape: Vec<Piece>,
}

impl Look {
    pub fn new(position: &Position, level: Level) -> Self {
        let count = position.puzzle().piece_count();
        let mut look = Self {
            position: position.clone(),
            frame: position.frame(level),
            places: Vec::new(),
            occupants: vec![None; count],
            solved: Vec::new(),
            all_solved: true,
            out_of_shape: Vec::new(),
        };
        for piece in position.puzzle().pieces() {
            let place = position.place(piece);
            match place {
                Some(place) => look.occupants[place.index()] = Some(piece),
                None => look.out_of_shape.push(piece),
            }
            look.places.push(place);
            look.solved
                .push(position.is_piece_solved(piece, &look.frame, level));
        }
        look.all_solved = !look.solved.contains(&false);
        look
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.position.puzzle()
    }

    /// Where a piece belongs, as the puzzle is being held.
    pub fn home(&self, piece: Piece) -> Piece {
        self.puzzle().place(piece, &self.frame).unwrap_or(piece)
    }

    /// The piece that belongs in a place.
    pub fn owner(&self, place: Piece) -> Piece {
        self.puzzle()
            .place(place, &self.frame.inverse())
            .unwrap_or(place)
    }

    /// `None` if no piece fills the slot, because those near it are out of shape.
    pub fn at(&self, slot: Slot) -> Option<Shown> {
        let piece = self.occupants[slot.place.index()]?;
        let colour = self.position.colour_shown(piece, slot.facet)?.index();
        Some(Shown { piece, colour })
    }

    /// What a pixel shows: its slot's sticker, or else a piece out of shape that lies there.
    pub fn pixel(&self, sheet: &Sheet, x: usize, y: usize) -> Option<Shown> {
        let own = if let Pixel::Sticker(slot) = sheet.pixel(x, y) {
            self.at(sheet.slots[slot as usize])
        } else {
            None
        };
        own.or_else(|| self.stray_at((*sheet.points.get(y * sheet.width + x)?)?))
    }

    /// The piece out of shape that covers a point.
    pub fn stray_at(&self, point: Vec3) -> Option<Shown> {
        let (puzzle, space) = (self.puzzle(), self.puzzle().space()?);
        self.out_of_shape.iter().find_map(|&piece| {
            let from = Some(self.position.attitude(piece).affine()?.motion().undo(point))
                .filter(|&at| space.covers(piece, at))?;
            let stickers = puzzle.stickers(piece);
            let sticker = stickers
                .iter()
                .find(|sticker| sticker.facet == space.facet_towards(from))
                .or(stickers.first())?;
            Some(Shown {
                piece,
                colour: sticker.colour.index(),
            })
        })
    }
}
