//! A figure with its title and help.

use super::figure::Figure;

/// One net of a puzzle.
#[derive(Clone, Debug)]
pub struct View {
    pub title: String,
    /// Lines that explain how to read it.
    pub help: String,
    pub figure: Figure,
}
