//! The engine: grips, pieces, attitudes, twists and states.
//!
//! A [`Puzzle`] is an immutable description that threads share. Each user of one owns an [`Engine`], which numbers
//! the attitudes that it meets and plays [`Step`]s on [`State`]s.

mod blocks;
mod element;
mod engine;
mod ids;
mod model;
mod order;
mod pieces;
mod solved;
mod space;
mod state;
mod step;

pub use element::Element;
pub use engine::{Engine, Refusal};
pub use ids::{Attitude, Facet, Grip, Mask, Piece};
pub use model::{Action, Draft, Endomorphism, FacetInfo, GripInfo, PieceType, Puzzle, Sticker};
pub use pieces::{Hold, Signatures};
pub use solved::Level;
pub use space::Space;
pub use state::State;
pub use step::Step;

#[cfg(test)]
mod tests;
