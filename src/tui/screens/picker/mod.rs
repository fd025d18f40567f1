//! The catalogue: search, the tag tree, and a preview that is built in the background when it is
//! first looked at.

mod entries;
mod lists;
mod preview;
mod screen;

pub use screen::Picker;
