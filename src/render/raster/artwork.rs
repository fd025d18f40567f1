//! A scene with its colours, which is all that pixels and vectors are made from.

use crate::geometry::Point2;
use crate::render::scene::Scene;
use std::rc::Rc;
use unicode_width::UnicodeWidthStr;

/// Red, green and blue.
pub type Rgb = [u8; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Artwork {
    /// Its captions are not drawn.
    pub scene: Rc<Scene>,
    /// For each ink, by its index.
    pub colours: Vec<Rgb>,
    pub inscriptions: Vec<Inscription>,
}

impl Artwork {
    /// Whether it differs from another in nothing but its colours.
    pub fn has_outlines_of(&self, other: &Self) -> bool {
        let is_same_scene = Rc::ptr_eq(&self.scene, &other.scene) || self.scene == other.scene;
        let own = self.inscriptions.iter().map(Inscription::outline);
        is_same_scene && own.eq(other.inscriptions.iter().map(Inscription::outline))
    }
}

/// Text that is part of a picture, such as the letter on a sticker. It has no background, and need
/// not keep to the terminal's cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Inscription {
    /// Its middle.
    pub at: Point2,
    pub text: String,
    pub colour: Rgb,
    /// Of its line, in points. A terminal's own text is as high as a cell, and half as wide.
    pub height: f64,
}

impl Inscription {
    /// The width of a character, as a part of the height.
    pub const ADVANCE: f64 = 0.5;

    fn outline(&self) -> (Point2, &str, f64) {
        (self.at, &self.text, self.height)
    }

    /// From its middle to its bottom right corner.
    pub fn half_size(&self) -> Point2 {
        let width = self.text.width() as f64 * self.height * Self::ADVANCE;
        Point2::new(width / 2.0, self.height / 2.0)
    }
}
