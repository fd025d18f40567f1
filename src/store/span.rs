//! Finding the bytes of a text that an error should point at.

use std::ops::Range;

/// Where an error points that concerns a whole file.
pub const START: Range<usize> = 0..0;

/// Where a slice of a text lies in it.
pub fn span_of_slice(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// The span of a copy of some part of a text, given what a search for it found. It is not found if
/// the text has it with escapes.
pub fn span_of_found(found: Option<usize>, part: &str) -> Range<usize> {
    match found {
        Some(start) => start..start + part.len(),
        None => START,
    }
}
