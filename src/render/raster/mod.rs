//! Turning a scene into cells, pixels or vectors.

mod artwork;
mod cells;
mod glyphs;
mod spans;

pub use artwork::{Artwork, Inscription, Rgb};
pub use cells::{CellMap, Share};
pub use glyphs::Glyph;
pub use spans::{Ink, Sampling, Span, paint_spans};
