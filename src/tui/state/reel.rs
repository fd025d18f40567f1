//! The moves that have been played, but that the picture has still to show.
//!
//! A reel changes nothing but the picture, and runs out by itself. However many moves are waiting,
//! they share the time that the latest of them are allowed, so the picture speeds up to keep up.

use crate::notation::{Move, Sequence};
use crate::puzzle::{Level, Position};
use crate::render::Look;
use crate::render::space::{Motion, Rig};
use std::cell::OnceCell;
use std::collections::VecDeque;

/// More moves at once than this are not shown, and no more are kept waiting.
pub const MOST_MOVES: usize = 24;
/// The most milliseconds by which several moves outlast one.
const MOMENT: u64 = 650;
/// Moves start a frame before they are played, so that the first frame after a key shows motion.
const HEAD_START: u64 = 16;

/// One move, with what is needed to draw it. Most moves of a burst are never drawn, so that is
/// worked out only when it is asked for.
struct Leg {
    before: Position,
    turn: Move,
    after: Position,
    level: Level,
    motion: OnceCell<Option<Motion>>,
    look: OnceCell<Look>,
}

/// Moves that have just been played.
pub struct Passage<'a> {
    pub before: &'a Position,
    pub moves: &'a Sequence,
    pub after: &'a Position,
    pub level: Level,
}

impl Passage<'_> {
    /// `None` if the moves are too many or too slow to show, or do not lead to the position.
    fn legs(&self) -> Option<Vec<Leg>> {
        let count = self.moves.len();
        if count > MOST_MOVES || !self.moves.is_quick(0..count, self.before.puzzle()) {
            return None;
        }
        let mut legs = Vec::new();
        let mut position = self.before.clone();
        for turn in self.moves.iter() {
            let after = position.twisted(turn.steps()).ok()?;
            legs.push(Leg {
                before: std::mem::replace(&mut position, after.clone()),
                turn: turn.clone(),
                after,
                level: self.level,
                motion: OnceCell::new(),
                look: OnceCell::new(),
            });
        }
        (position == *self.after).then_some(legs)
    }
}

/// Times are in milliseconds.
#[derive(Default)]
pub struct Reel {
    /// The first is on show.
    legs: VecDeque<Leg>,
    /// How much of the first has been shown, from 0 to 1.
    progress: f64,
    /// The time that the progress is for.
    now: u64,
    ends_at: u64,
}

impl Reel {
    /// Adds moves, of which one alone would take `millis`. If they cannot be shown, the picture
    /// skips to the position.
    pub fn add(&mut self, passage: &Passage, millis: u64, now: u64) {
        let Some(legs) = passage.legs() else {
            return self.stop();
        };
        if legs.is_empty() {
            return;
        }
        self.advance(now);
        self.ends_at = now + time_for(legs.len(), millis);
        self.legs.extend(legs);
        if self.legs.len() > MOST_MOVES {
            self.legs.drain(..self.legs.len() - MOST_MOVES);
            self.progress = 0.0;
        }
        self.advance(now + HEAD_START);
    }

    /// Gives a lone move that has just been added a little longer, if it is more than a quarter turn.
    pub fn allow_for_angle(&mut self, rig: &Rig) {
        if self.legs.len() == 1
            && let Some(motion) = self.motion(rig)
        {
            let factor = (motion.degrees() / 90.0).sqrt().max(1.0);
            let left = self.ends_at.saturating_sub(self.now) as f64;
            self.ends_at = self.now + (left * factor).round() as u64;
        }
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    pub fn is_running(&self) -> bool {
        !self.legs.is_empty()
    }

    /// Goes on at the even speed that ends on time.
    pub fn advance(&mut self, now: u64) {
        if !self.is_running() {
            self.now = now;
        } else if now >= self.ends_at {
            self.stop();
            self.now = now;
        } else if now > self.now {
            let share = (now - self.now) as f64 / (self.ends_at - self.now) as f64;
            let left = self.legs.len() as f64 - self.progress;
            let reached = self.progress + share * left;
            self.legs.drain(..(reached as usize).min(self.legs.len()));
            self.progress = reached.fract();
            self.now = now;
        }
    }

    /// The move on show, as far as it has gone.
    pub fn motion(&self, rig: &Rig) -> Option<Motion> {
        let leg = self.legs.front()?;
        let whole = leg
            .motion
            .get_or_init(|| rig.motion(&leg.before, &leg.after, Some(&leg.turn)));
        Some(whole.as_ref()?.at(self.progress))
    }

    /// The position after the move on show, while later ones are waiting.
    pub fn look(&self) -> Option<&Look> {
        let leg = self.legs.front().filter(|_| self.legs.len() > 1)?;
        Some(leg.look.get_or_init(|| Look::new(&leg.after, leg.level)))
    }
}

/// Four moves at once take twice as long as one.
fn time_for(moves: usize, millis: u64) -> u64 {
    let shared = millis as f64 * (moves as f64).sqrt();
    (shared as u64).min(millis + MOMENT)
}
