//! Tags: the tree of those that exist, their values, and how a definition declares them.

mod specification;
mod tree;
mod values;

pub(super) use specification::Declared;
pub(super) use tree::unknown_tag;
pub use tree::{is_under, tree};
pub use values::{TagValue, Tags};
