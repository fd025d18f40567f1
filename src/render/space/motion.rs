//! A move part of the way.

use super::compass::Compass;
use super::swing::Swing;
use crate::geometry::Isometry;
use crate::notation::Move;
use crate::puzzle::{Element, Piece, Position};
use std::sync::Arc;

/// The pieces that a move turned, their ways, and how far along they are.
#[derive(Clone, Debug)]
pub struct Motion {
    ways: Arc<Ways>,
    /// The share of its time that has passed.
    progress: f64,
}

#[derive(Debug)]
struct Ways {
    swings: Vec<Swing>,
    /// For each piece that moves, the index of its swing.
    of_pieces: Vec<Option<usize>>,
}

impl Motion {
    pub(super) fn between(
        compass: &Compass,
        before: &Position,
        after: &Position,
        played: Option<&Move>,
    ) -> Option<Self> {
        let mut ways = Ways {
            swings: Vec::new(),
            of_pieces: vec![None; after.puzzle().piece_count()],
        };
        for turned in after.turned_since(before) {
            let as_written = played.and_then(|played| written_swing(compass, played, &turned.by));
            let Some(swing) = as_written.or_else(|| compass.swing(&turned.by, None)) else {
                continue;
            };
            for piece in turned.pieces {
                ways.of_pieces[piece.index()] = Some(ways.swings.len());
            }
            ways.swings.push(swing);
        }
        Self::starting(ways)
    }

    /// Some pieces that are drawn several times, with a swing for each copy. Each piece is given the
    /// first, and whoever draws it must find the right one.
    pub(super) fn of_copies(swings: Vec<Swing>, moved: &[Piece], count: usize) -> Option<Self> {
        let mut of_pieces = vec![None; count];
        for piece in moved {
            of_pieces[piece.index()] = Some(0);
        }
        Self::starting(Ways { swings, of_pieces })
    }

    fn starting(ways: Ways) -> Option<Self> {
        (!ways.swings.is_empty()).then(|| Self {
            ways: Arc::new(ways),
            progress: 0.0,
        })
    }

    /// The same motion when this share of its time has passed, from 0 to 1.
    pub fn at(&self, progress: f64) -> Self {
        Self {
            ways: self.ways.clone(),
            progress: progress.clamp(0.0, 1.0),
        }
    }

    /// The greatest angle through which a piece turns.
    pub fn degrees(&self) -> f64 {
        let angles = self.swings().iter().map(Swing::angle);
        angles.fold(0.0, f64::max).to_degrees()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.progress < 1.0
    }

    pub(super) fn swings(&self) -> &[Swing] {
        &self.ways.swings
    }

    pub(super) fn swing_of(&self, piece: Piece) -> Option<usize> {
        self.ways.of_pieces[piece.index()]
    }

    /// For each swing, the map from where its pieces end to where they have got to.
    pub(super) fn lags(&self) -> Vec<Isometry> {
        let left = 1.0 - eased(self.progress);
        let swings = self.swings().iter();
        swings.map(|swing| swing.part(-left)).collect()
    }
}

/// The share of the way that is gone after a share of the time. This cubic sets out at the mean
/// speed, so that a key is seen to act at once, and comes gently to rest.
fn eased(time: f64) -> f64 {
    time + time * time * (1.0 - time)
}

/// The way that a move's spelling gives to pieces that it turns by an element: `R3` goes three
/// quarters clockwise, and `R2'` a half anticlockwise. Pieces may also oppose the move.
fn written_swing(compass: &Compass, played: &Move, by: &Element) -> Option<Swing> {
    let whole = compass.isometry(by)?;
    for power in [played.power(), -played.power()] {
        for step in played.unit_steps() {
            let grip = step.slab().map(|slab| slab.grip);
            if let Some(unit) = compass.swing(step.element(), grip)
                && unit.part(power as f64).turns_like(&whole)
            {
                return Some(unit.repeated(power));
            }
        }
    }
    None
}
