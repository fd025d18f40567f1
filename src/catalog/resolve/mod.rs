//! From an id or a text to one definition, with what it leaves out taken from its bases.

mod bases;
mod builtin;
mod entry;
mod inherit;
mod sources;

pub use bases::{MoveOwner, Resolved};
pub use builtin::{builtin, builtin_ids, find_builtin};
pub use entry::{Entry, Origin};
pub use sources::{Sourced, Sources};
