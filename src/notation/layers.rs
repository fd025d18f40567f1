//! The layers before a move's name: `2R`, `2-4R`, `{1,3}R` and `{2..-2}R`.

use super::cursor::Cursor;
use super::names::Width;
use crate::puzzle::{Mask, Puzzle};
use crate::text::counted;

/// Why the text before a name gives no layers.
#[derive(Debug, thiserror::Error)]
pub(super) enum LayerError {
    #[error("this `{{` is never closed")]
    Unclosed,
    #[error("expected a layer after `-`")]
    UnfinishedRange,
    #[error("expected layers such as `{{1,3}}`, `{{1-2}}` or `{{2..-2}}`")]
    Malformed,
    #[error("there is no layer {number}; this axis has {}", counted(*count, "layer"))]
    NoSuchLayer { number: i64, count: usize },
    #[error("there are no such layers; this axis has {}", counted(*count, "layer"))]
    EmptyRange { count: usize },
}

/// Layers as typed, before the axis is known.
pub(super) enum Layers {
    /// A bare number, which a wide move reads as a depth.
    Bare(i64),
    Ranges(Vec<LayerRange>),
}

/// Some layers in a row, with both ends counted from 1 at the grip, or from -1 on the far side.
#[derive(Clone, Copy)]
pub(super) struct LayerRange {
    first: i64,
    last: i64,
}

impl Layers {
    /// Reads the layers at the cursor, if there are any.
    pub fn read(cursor: &mut Cursor) -> Result<Option<Self>, LayerError> {
        if let Some(list) = cursor.braces() {
            let ranges: Option<Vec<LayerRange>> = list.split(',').map(LayerRange::parse).collect();
            return Ok(Some(Self::Ranges(ranges.ok_or(LayerError::Malformed)?)));
        }
        if cursor.eat("{") {
            return Err(LayerError::Unclosed);
        }
        let Some(first) = cursor.number() else {
            return Ok(None);
        };
        if !cursor.eat("-") {
            return Ok(Some(Self::Bare(first)));
        }
        let last = cursor.number().ok_or(LayerError::UnfinishedRange)?;
        Ok(Some(Self::Ranges(vec![LayerRange { first, last }])))
    }

    /// These layers of an axis that has `count`.
    pub fn mask(&self, count: usize, width: Width) -> Result<Mask, LayerError> {
        match self {
            Self::Bare(number) => {
                let layer = layer_index(*number, count)?;
                match width {
                    Width::Narrow => Ok(Mask::layer(layer)),
                    Width::Wide => Ok(Mask::first(layer + 1)),
                }
            }
            Self::Ranges(ranges) => {
                let mut mask = Mask::default();
                for range in ranges {
                    mask = mask | range.mask(count)?;
                }
                Ok(mask)
            }
        }
    }
}

impl LayerRange {
    /// Reads one item of a list in braces: `2`, `-1`, `1-3` or `2..-2`.
    fn parse(text: &str) -> Option<Self> {
        let text = text.replace([' ', '\n', '\t'], "").replace('…', "..");
        let mut cursor = Cursor::new(&text);
        let first = signed_number(&mut cursor)?;
        let last = if cursor.eat("..") || cursor.eat("-") {
            signed_number(&mut cursor)?
        } else {
            first
        };
        cursor.rest().is_empty().then_some(Self { first, last })
    }

    fn mask(self, count: usize) -> Result<Mask, LayerError> {
        let first = layer_index(self.first, count)?;
        let last = layer_index(self.last, count)?;
        // `3-2` is `2-3`, but `2..-2` on an axis with two layers is none of them.
        if first > last && self.last < 0 {
            return Err(LayerError::EmptyRange { count });
        }
        let outermost = first.min(last);
        let innermost = first.max(last);
        Ok(Mask::first(innermost + 1).without(Mask::first(outermost)))
    }
}

fn signed_number(cursor: &mut Cursor) -> Option<i64> {
    let sign = if cursor.eat("-") { -1 } else { 1 };
    Some(sign * cursor.number()?)
}

/// The index, from 0 at the grip, of the layer that a typed number means on an axis with `count`.
fn layer_index(number: i64, count: usize) -> Result<usize, LayerError> {
    let index = if number < 0 {
        count as i64 + number
    } else {
        number - 1
    };
    match usize::try_from(index) {
        Ok(index) if index < count => Ok(index),
        _ => Err(LayerError::NoSuchLayer { number, count }),
    }
}

/// The spelling of an outer twist, with a prefix that gives it these layers.
pub(super) fn with_layers(puzzle: &Puzzle, layers: Mask, twist: &str) -> String {
    if layers == Mask::OUTER {
        return twist.to_owned();
    }
    let numbers: Vec<usize> = layers.layers().map(|layer| layer + 1).collect();
    match numbers[..] {
        [only] if can_stand_bare(puzzle, only, twist) => format!("{only}{twist}"),
        // Layers in a row, with none missing.
        [first, .., last] if last - first + 1 == numbers.len() => {
            format!("{{{first}-{last}}}{twist}")
        }
        _ => {
            let list: Vec<String> = numbers.iter().map(usize::to_string).collect();
            format!("{{{}}}{twist}", list.join(","))
        }
    }
}

/// Whether a number before a twist reads as its layer, and not as part of a name such as `2R`.
fn can_stand_bare(puzzle: &Puzzle, number: usize, twist: &str) -> bool {
    let joined = format!("{number}{twist}");
    let starts_with_grip = puzzle
        .grip_names()
        .any(|name| name.len() > 1 && joined.starts_with(name));
    !starts_with_grip && !twist.starts_with(|c: char| c.is_ascii_digit())
}
