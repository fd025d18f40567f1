//! Turning a scene into cells, pixels or vectors.

mod anchors;
mod artwork;
mod cells;
mod glyphs;
mod separation;
mod spans;

pub use anchors::{Anchor, anchors};
pub use artwork::{Artwork, Inscription, Rgb};
pub use cells::CellMap;
pub use glyphs::Glyph;
pub use spans::{Ink, Sampling, Span, paint_spans};
