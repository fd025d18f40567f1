//! A move part of the way.

/// The pieces that a move turned, and how far along they are.
#[derive(Clone, Debug)]
pub struct Motion {
    pub(super) progress: f64,
}

impl Motion {
    /// The same motion when this share of its time has passed, from 0 to 1.
    pub fn at(&self, progress: f64) -> Self {
        Self { progress }
    }

    /// The greatest angle through which a piece turns.
    pub fn degrees(&self) -> f64 {
        90.0
    }
}
