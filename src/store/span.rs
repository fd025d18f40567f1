//! Finding the bytes of a text that an error should point at.

use std::ops::Range;

/// Where an error points that concerns a whole file.
pub const START: Range<usize> = 0..0;

/// Where a slice lies in a text. It must be borrowed from that text, since addresses are compared.
pub fn span_of_slice(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// The span of `part`, given the offset at which a search of the text found it. If it was not
/// found, as when the text spells it with escapes, the error points at the start.
pub fn span_of_found(found: Option<usize>, part: &str) -> Range<usize> {
    match found {
        Some(start) => start..start + part.len(),
        None => START,
    }
}
