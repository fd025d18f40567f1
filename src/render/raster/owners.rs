//! Which shape each cell shows. A cell has two colours, and one of them goes to the border.

use super::shares::{Share, Shares, of_shapes};
use super::spans::Ink;

/// A shape with fewer samples than this in all could lose every cell to its neighbours.
const FEW_SAMPLES: u32 = 160;
/// A cell is not taken from another shape for the sake of fewer samples than this.
const LEAST_CLAIM: u32 = 4;

/// The shape that a cell shows.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub share: Share,
    /// Whether the cell may be all that is seen of the shape.
    pub is_last_hold: bool,
}

/// A share, and the index of its cell.
#[derive(Clone, Copy)]
struct Claim {
    cell: usize,
    share: Share,
}

/// For each cell, the shape that has most of it. But first each small shape, from the smallest up,
/// takes the best of its cells that is still free.
pub(super) fn owners(shares: &Shares, ink_count: usize) -> Vec<Option<Owner>> {
    let mut owners: Vec<Option<Owner>> = shares.by_cell().map(largest).collect();
    let claims = claims_of_small_shapes(shares, ink_count);
    for own in claims.chunk_by(|one, next| one.share.ink == next.share.ink) {
        let is_free = |claim: &&Claim| owners[claim.cell].is_some_and(|own| !own.is_last_hold);
        let free = own.iter().filter(is_free);
        if let Some(best) = free.max_by_key(|claim| claim.share.count()) {
            owners[best.cell] = Some(Owner {
                share: best.share,
                is_last_hold: true,
            });
        }
    }
    owners
}

fn largest(shares: &[Share]) -> Option<Owner> {
    Some(Owner {
        share: *of_shapes(shares).max_by_key(|share| share.count())?,
        is_last_hold: false,
    })
}

/// Those of one shape are together, and the smallest shape's come first.
fn claims_of_small_shapes(shares: &Shares, ink_count: usize) -> Vec<Claim> {
    let mut totals = vec![0; ink_count];
    for share in shares.by_cell().flatten() {
        totals[share.ink.index()] += share.count();
    }
    let is_small = |ink: Ink| ink.shape().is_some() && totals[ink.index()] < FEW_SAMPLES;
    let mut claims = Vec::new();
    for (cell, within) in shares.by_cell().enumerate() {
        for &share in within {
            if is_small(share.ink) && share.count() >= LEAST_CLAIM {
                claims.push(Claim { cell, share });
            }
        }
    }
    claims.sort_by_key(|claim| (totals[claim.share.ink.index()], claim.share.ink.index()));
    claims
}
