//! Where the pieces lie at one moment.

use super::compass::Compass;
use super::motion::Motion;
use super::shell::{Part, Shell, Tile};
use super::swing::Swing;
use crate::geometry::{Isometry, Vec3};
use crate::puzzle::{Element, Piece};
use crate::render::look::Look;
use crate::render::scene::Whose;

/// All that a still scene takes from a position. Positions with equal postures differ only in
/// their colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posture {
    strays: Vec<(Piece, Element)>,
    /// The places of the pieces that are glued.
    glued: Vec<Option<Piece>>,
}

impl Posture {
    pub fn of(look: &Look) -> Self {
        let strays = look.out_of_shape.iter().chain(&look.misfits);
        let glued = look.puzzle().blocks().iter().flatten();
        Self {
            strays: strays
                .map(|&piece| (piece, look.position.attitude(piece).clone()))
                .collect(),
            glued: glued.map(|&piece| look.place(piece)).collect(),
        }
    }
}

/// A position, and what is left of the move that led to it.
pub struct Pose<'a> {
    pub look: &'a Look,
    pub compass: &'a Compass,
    motion: Option<&'a Motion>,
    /// By swing.
    lags: Vec<Isometry>,
}

/// A piece where it lies.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    /// The part of the shell at its place; or if it is out of shape, at its home.
    pub part: &'a Part,
    pub piece: Piece,
    pub is_stray: bool,
    /// The index of its swing, if it is moving.
    pub swing: Option<usize>,
    /// From the part to where the piece lies, unless it lies there.
    map: Option<Isometry>,
}

impl<'a> Pose<'a> {
    pub fn new(compass: &'a Compass, look: &'a Look, motion: Option<&'a Motion>) -> Self {
        let motion = motion.filter(|motion| motion.is_under_way());
        Self {
            look,
            compass,
            motion,
            lags: motion.map(Motion::lags).unwrap_or_default(),
        }
    }

    pub fn swings(&self) -> &[Swing] {
        self.motion.map_or(&[], Motion::swings)
    }

    /// The map from where the pieces of a swing end to where they have got to.
    pub fn lag(&self, swing: Option<usize>) -> Option<&Isometry> {
        Some(&self.lags[swing?])
    }

    /// The swing of the piece that ends in a place.
    pub fn swing_at(&self, place: Piece) -> Option<usize> {
        self.motion?.swing_of(self.look.occupant(place)?)
    }

    pub fn place<'b>(&self, shell: &'b Shell) -> Vec<Placed<'b>> {
        let mut placed = Vec::with_capacity(shell.parts.len());
        for part in &shell.parts {
            if let Some(piece) = self.look.occupant(part.place)
                && !self.look.misfits.contains(&piece)
            {
                let swing = self.swing_at(part.place);
                placed.push(Placed {
                    part,
                    piece,
                    is_stray: false,
                    swing,
                    map: self.lag(swing).copied(),
                });
            }
            placed.extend(self.stray(part));
        }
        placed
    }

    /// A piece that is in shape, but on another swing or on none.
    pub fn with_swing<'b>(&self, placed: &Placed<'b>, swing: Option<usize>) -> Placed<'b> {
        Placed {
            swing,
            map: self.lag(swing).copied(),
            ..*placed
        }
    }

    /// Whether a piece lies just as it does in the shell against the one at a place beside its part.
    pub fn is_flush(&self, placed: &Placed, place: Piece) -> bool {
        let position = &self.look.position;
        let neighbour = if placed.is_stray {
            Some(place).filter(|&other| position.attitude(other) == position.attitude(placed.piece))
        } else {
            self.look.occupant(place)
        };
        neighbour.is_some_and(|other| self.swing_of(other) == placed.swing)
    }

    fn swing_of(&self, piece: Piece) -> Option<usize> {
        self.motion?.swing_of(piece)
    }

    /// The piece whose home a part is, if it is out of shape.
    fn stray<'b>(&self, part: &'b Part) -> Option<Placed<'b>> {
        let piece = part.place;
        if self.look.place(piece).is_some() && !self.look.misfits.contains(&piece) {
            return None;
        }
        let attitude = self.compass.isometry(self.look.position.attitude(piece))?;
        let swing = self.swing_of(piece);
        Some(Placed {
            part,
            piece,
            is_stray: true,
            swing,
            map: Some(attitude.then(self.lag(swing).unwrap_or(&Isometry::IDENTITY))),
        })
    }
}

impl Placed<'_> {
    /// Where a point of its part lies.
    #[inline]
    pub fn point(&self, point: Vec3) -> Vec3 {
        self.map.as_ref().map_or(point, |map| map.apply3(point))
    }

    pub fn direction(&self, direction: Vec3) -> Vec3 {
        let map = self.map.as_ref();
        map.map_or(direction, |map| map.turn3(direction))
    }

    pub fn whose(&self, tile: &Tile) -> Whose {
        if self.is_stray {
            Whose::Piece {
                piece: self.piece,
                facet: tile.slot.facet,
            }
        } else {
            Whose::Slot(tile.slot)
        }
    }
}
