//! The part of the screen that shows a puzzle: its nets and its chip table. Play, review, drills
//! and the catalogue each make a [`Board`].

mod canvas;
mod chips;
mod layout;
mod legend;
mod lettering;
mod nets;
mod pixels;
mod scene;

pub use layout::Board;
pub use scene::{Highlights, with_centers};
