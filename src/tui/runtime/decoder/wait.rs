//! How long the decoder waits for more, in milliseconds. `docs/terminal.md` states these.

/// Bytes this close together were sent together. No one types so fast.
pub const TOGETHER: u64 = 10;
/// A lone Esc acts after this long.
pub const ESC: u64 = 50;
/// Bytes that may be either typed keys or the start of a sequence are keys after this long.
pub const DOUBT: u64 = 500;
/// Once they have acted as keys, the rest of the sequence is still known for this long, if it comes
/// in one piece.
pub const LATE_TAIL: u64 = 2_000;
/// A sequence, character or paste that has surely begun is over after this long a silence.
pub const SILENCE: u64 = 1_000;
/// It is also over this long after it began, since the user's typing may be what breaks the
/// silence.
pub const WHOLE: u64 = 10_000;
/// A paste that ended with no marker may go on for this long after its last byte.
pub const LATE_PASTE: u64 = 10_000;

/// When to give up on something that has surely begun.
pub fn for_the_rest(began_at: u64, last_byte_at: u64) -> u64 {
    (last_byte_at + SILENCE).min(began_at + WHOLE)
}
