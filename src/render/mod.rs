//! A puzzle's stickers laid out for drawing, as plain data.
//!
//! A [`Figure`] is laid out from a mesh, and knows no position. At a [`Scale`] it gives a [`Scene`]
//! of polygons that point at slots; a [`Look`] says what each slot shows in some position. A *slot*
//! is somewhere that a sticker can be: one facet of a piece's home.

mod bounds;
mod chips;
mod cross;
mod dots;
mod even_cuts;
mod field;
mod figure;
mod flat;
mod grids;
mod grip_map;
mod letters;
mod look;
mod marks;
mod mosaic;
mod mosaic_page;
mod name_plates;
mod paint;
mod pattern;
mod placing;
mod polygons;
mod quick;
pub mod raster;
mod scale;
mod scene;
mod seams;
mod slices;
pub mod space;
mod strays;
mod tile_scales;
mod tile_scene;
mod tile_spans;
mod tiles;
mod tracks;
mod view;
mod view_kind;

pub use crate::model::Slot;
pub use chips::{Chip, chip_at, chip_row};
pub use figure::{Figure, Middle};
pub use grip_map::GripMap;
pub use letters::{NO_INITIAL, initials, letter_net, lettered_slots};
pub use look::{Look, Shown};
pub use marks::Marks;
pub use paint::{Paint, PaintError, PaintName};
pub use pattern::{pattern_figure, pattern_patches};
pub use scale::{Division, Grain, Growth, Scale, Window};
pub use scene::{
    CELL_HEIGHT, CELL_WIDTH, Caption, CaptionKind, Cell, Extent, Medium, Scene, Shape, Surface,
    Whose,
};
pub use view::View;
pub use view_kind::ViewKind;
