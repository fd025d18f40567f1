//! The choices and the material that a drill starts with.

use super::lessons::Lesson;
use super::mode::Mode;
use super::progress::Progress;
use crate::catalog::Algorithm;

/// What a drill is made from.
pub struct Plan {
    /// Tells its answers from those of other drills.
    pub id: String,
    pub mode: Mode,
    pub lesson: Lesson,
    pub algorithms: Vec<Algorithm>,
    /// The answers so far, by which cards are chosen.
    pub progress: Progress,
    pub seed: u64,
    /// How many prompts.
    pub count: usize,
}
