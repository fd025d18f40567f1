//! A view in its place on the plane of an arrangement.

use super::plane::Point;
use crate::render::{Extent, Figure, Grain, Scale, View, ViewKind};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Net,
    /// The faces in one row, each `pitch` stickers wide.
    Strip {
        pitch: usize,
    },
}

/// One of a puzzle's views, in a form and at a scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawing {
    pub kind: ViewKind,
    /// Its index among the views of that kind.
    pub view: usize,
    pub form: Form,
    pub scale: Scale,
    pub grain: Grain,
}

impl Drawing {
    pub fn figure(self, views: &[View]) -> Cow<'_, Figure> {
        let figure = &views[self.view].figure;
        match self.form {
            Form::Net => Cow::Borrowed(figure),
            Form::Strip { pitch } => {
                let strip = figure.strip(pitch);
                Cow::Owned(strip.expect("only a view that has a strip is placed as one"))
            }
        }
    }
}

pub struct Placed {
    pub drawing: Drawing,
    pub corner: Point,
    pub size: Extent,
    pub title_at: Point,
    /// The width of the title's rule. `None` for a strip, whose title stands at its left.
    pub rule_width: Option<usize>,
}

/// The name of a face, above the strips.
pub struct Column {
    pub name: String,
    pub x: usize,
}

/// The line above a net for its title, or above the strips for the names of the faces.
pub const HEADING_ROWS: usize = 1;

/// One of `count` nearly equal shares of `total`. The earlier ones get what is left over.
pub fn share(total: usize, index: usize, count: usize) -> usize {
    (total + count - 1 - index) / count
}
