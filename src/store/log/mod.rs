//! The log of a solve: one line an event. Journals and saved solves share it, and `docs/files.md`
//! gives the format.

mod checksums;
mod fit;
mod keywords;
mod lines;
mod read;
mod write;

pub(super) use checksums::definition_checksum;
pub(super) use fit::{argument_of, fits};
pub(super) use lines::{carries_on, looks_unfinished, whole_part};
pub(super) use read::{Salvage, salvage};
pub use read::{is_log, parse, puzzle_of};
pub(super) use write::Writer;
pub use write::{bytes_for, write};
