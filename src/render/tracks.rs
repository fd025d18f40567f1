//! The columns and rows of a mosaic, and where they fall on a page. Lengths are in halves of a cell.

use super::scale::{Scale, WHOLE};
use std::ops::Range;

/// How broad a column or a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    Whole,
    /// A strip with a border like any other.
    Narrow,
    /// A strip that belongs to the piece after it, and touches that where it can.
    Leading,
    /// The same for the piece before it.
    Trailing,
}

/// A column or a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    pub breadth: Breadth,
    /// How deep a division comes before it: 0 for none, and each further rank is a wider gap.
    pub division: usize,
}

/// The lengths that tracks have in one direction at one scale.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    whole: usize,
    strip: usize,
    gap: usize,
    /// The divisions up to this rank have no gap.
    closed: usize,
    /// Whole tracks start at multiples of this.
    step: usize,
}

impl Ruler {
    pub fn across(scale: Scale) -> Self {
        let whole = scale.pitch.across;
        Self {
            whole,
            strip: half_of(whole).max(whole.min(2 * WHOLE)),
            gap: scale.gap.across,
            closed: 0,
            step: 1,
        }
    }

    pub fn down(scale: Scale) -> Self {
        let whole = scale.pitch.down;
        if is_snug(scale) {
            return Self {
                whole,
                strip: 1,
                gap: WHOLE,
                closed: 1,
                step: WHOLE,
            };
        }
        Self {
            whole,
            strip: half_of(whole),
            gap: scale.gap.down,
            closed: 0,
            step: 1,
        }
    }

    /// Where each track begins and ends.
    pub fn place(self, tracks: &[Track]) -> Vec<Range<usize>> {
        let mut placed: Vec<Range<usize>> = Vec::with_capacity(tracks.len());
        for track in tracks {
            let least = placed
                .last()
                .map_or(0, |last| last.end + self.gap_before(*track));
            placed.push(match track.breadth {
                Breadth::Whole => {
                    let start = least.next_multiple_of(self.step);
                    start..start + self.whole
                }
                Breadth::Narrow => least..least + self.strip.max(WHOLE),
                Breadth::Leading => {
                    let end = (least + self.strip).next_multiple_of(self.step);
                    end - self.strip..end
                }
                Breadth::Trailing => least..least + self.strip,
            });
        }
        placed
    }

    /// The gaps grow as 1, 3, 6, so that each can be told from the one below it.
    fn gap_before(self, track: Track) -> usize {
        let rank = track.division.saturating_sub(self.closed);
        self.gap * rank * (rank + 1) / 2
    }
}

/// A scale with no gap down saves rows: its strips are half a row high, and touch their pieces.
pub(super) fn is_snug(scale: Scale) -> bool {
    scale.gap.down == 0
}

/// Half of a length, in whole cells.
fn half_of(length: usize) -> usize {
    length.div_ceil(2).next_multiple_of(WHOLE)
}
