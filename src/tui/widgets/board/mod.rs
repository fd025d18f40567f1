//! The part of the screen that shows a puzzle: its nets and its chip table. Play, review, drills
//! and the catalogue each make a [`Board`].

mod canvas;
mod chip_blocks;
mod chips;
mod colouring;
mod engraving;
mod layout;
mod legend;
mod nets;
mod picture;
mod space;
mod sticker_text;
mod subject;
mod writing;

pub use chip_blocks::chip_width;
pub use layout::Board;
pub use subject::{Highlights, with_centers};
