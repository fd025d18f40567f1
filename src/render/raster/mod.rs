//! Turning a scene into cells, pixels or vectors.

mod anchors;
mod artwork;
#[cfg(test)]
mod cell_tests;
mod cells;
mod font;
mod glyphs;
mod image;
mod joints;
mod owners;
mod pixels;
#[cfg(feature = "app")]
mod png;
mod rows;
mod separation;
mod shares;
mod sixel;
mod spans;
mod svg;

pub use anchors::{Anchor, anchors};
pub use artwork::{Artwork, Inscription, Rgb};
pub use cells::CellMap;
pub use font::can_inscribe;
pub use image::{Image, MOST_COLOURS, Tones};
pub use pixels::{PixelMap, Window};
#[cfg(feature = "app")]
pub use png::{Packing, png};
pub use sixel::sixel;
#[cfg(test)]
pub use spans::paint_spans;
pub use spans::{Ink, Sampling};
pub use svg::svg;
