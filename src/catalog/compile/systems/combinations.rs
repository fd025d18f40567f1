//! Adding a piece for each way to make some independent choices.

use crate::limits::Limit;
use crate::puzzle::{Draft, Signatures, Symbol};

/// Adds a piece for each way to make the choices, or refuses at once if the ways are too many.
/// `radices` has the number of options in each choice. The ways are counted through like the digits
/// of a number, the first fastest, and `fill` writes the whole signature for each.
pub fn add_combinations(
    draft: &mut Draft,
    radices: &[usize],
    fill: impl Fn(&[usize], &mut [Symbol]),
) -> Result<(), Limit> {
    let count = radices.iter().copied().fold(1, usize::saturating_mul);
    Signatures::check(draft.grips.len(), count)?;
    let mut digits = vec![0; radices.len()];
    let mut row = vec![Symbol::OFF; draft.grips.len()];
    for _ in 0..count {
        fill(&digits, &mut row);
        draft.signatures.add(&row)?;
        count_up(&mut digits, radices);
    }
    Ok(())
}

/// Adds one to a number whose least significant digit comes first.
fn count_up(digits: &mut [usize], radices: &[usize]) {
    for (digit, &radix) in digits.iter_mut().zip(radices) {
        *digit += 1;
        if *digit < radix {
            return;
        }
        *digit = 0;
    }
}
