//! Finding the solves of a user's definition that has been moved, renamed or copied.
//!
//! A puzzle's folders are named after its id, which for a user's definition is where the file is.
//! When a definition with nothing recorded is opened, it takes the folders of the one that it was:
//! by renaming them if that file is gone, and as a copy if not. No journal or record is rewritten,
//! so the ids in them may be out of date. The folder's label has the present one.

mod found;
mod handover;
mod holder;
mod label;
mod readers;
mod search;
#[cfg(test)]
pub use found::Found;
