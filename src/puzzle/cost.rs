//! Estimates of how long playing takes. They choose how work is done, and never change its result.

use super::structure::Puzzle;
use crate::group::Group;

/// Work that takes well under 10 ms, in pieces looked at.
const QUICK_WORK: usize = 1 << 20;
/// How many times long work reports in the time that quick work may take.
const REPORTS: usize = 4;
/// What a piece costs if its attitude may be new, and has to be multiplied and numbered.
const NEW_PERMUTATION: usize = 128;
const NEW_MOTION: usize = 512;
/// A group up to this order soon has all its products cached.
const SMALL_GROUP: usize = 1_000;

/// The bytes of an attitude's boxes and of its entries in tables.
const ATTITUDE_OVERHEAD: usize = 128;

impl Puzzle {
    /// How many steps can surely be played without a wait that anyone would notice.
    pub fn quick_steps(&self) -> usize {
        let each_piece = match self.group() {
            Some(group) if group.order() <= SMALL_GROUP => 4,
            Some(_) => NEW_PERMUTATION,
            None => NEW_MOTION,
        };
        QUICK_WORK / (each_piece * self.piece_count().max(1))
    }

    /// How many steps may be played before whoever waits must hear of it.
    pub(super) fn steps_between_reports(&self) -> usize {
        (self.quick_steps() / REPORTS).max(1)
    }

    /// About the most memory that a position takes.
    pub fn position_bytes(&self) -> usize {
        let pieces = self.piece_count();
        let distinct = self.group_order().unwrap_or(pieces).min(pieces);
        pieces * size_of::<u32>() + (distinct + 1) * self.attitude_bytes()
    }

    /// About the memory that an attitude takes, with what an engine knows of it.
    pub(super) fn attitude_bytes(&self) -> usize {
        let points = self.group().map_or(self.grip_count(), Group::degree);
        ATTITUDE_OVERHEAD + 2 * points * size_of::<u32>()
    }
}
