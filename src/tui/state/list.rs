//! Moving through a list.

use crate::keymap::{Code, Key};
use std::ops::Range;

/// The rows that a paging key moves by.
const PAGE: usize = 10;
/// The rows that a notch of the wheel scrolls by.
pub const WHEEL_ROWS: isize = 3;

/// A way to go round a list, or to play moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

impl Direction {
    /// The index next to `index` among `count`, going round at the ends.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Forwards => (index + 1) % count,
            Self::Backwards => (index + count - 1) % count,
        }
    }

    /// The item next to `item`, which is one of `items`, going round at the ends.
    pub fn neighbour<T: Copy + PartialEq>(self, item: T, items: &[T]) -> T {
        let index = items
            .iter()
            .position(|&other| other == item)
            .expect("the item was chosen from this list");
        items[self.cycle(index, items.len())]
    }
}

/// What an arrow or a paging key does in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListStep {
    Back(usize),
    Ahead(usize),
    First,
    Last,
}

impl ListStep {
    pub fn of_key(key: Key) -> Option<Self> {
        match key.plain()? {
            Code::Up => Some(Self::Back(1)),
            Code::Down => Some(Self::Ahead(1)),
            Code::PageUp => Some(Self::Back(PAGE)),
            Code::PageDown => Some(Self::Ahead(PAGE)),
            Code::Home => Some(Self::First),
            Code::End => Some(Self::Last),
            _ => None,
        }
    }

    /// Some rows down, or if negative up.
    pub fn by(rows: isize) -> Self {
        match rows {
            ..0 => Self::Back(rows.unsigned_abs()),
            0.. => Self::Ahead(rows.unsigned_abs()),
        }
    }

    /// Where this step leads from `index`, in a list that ends at the index `last`.
    pub fn taken_from(self, index: usize, last: usize) -> usize {
        let wanted = match self {
            Self::Back(rows) => index.saturating_sub(rows),
            Self::Ahead(rows) => index.saturating_add(rows),
            Self::First => 0,
            Self::Last => last,
        };
        wanted.min(last)
    }
}

/// The row that is chosen in a list, and how far the list is scrolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListCursor {
    row: usize,
    top: usize,
    /// Whether the list has been scrolled by hand, and so may leave the chosen row out of sight.
    is_adrift: bool,
}

impl ListCursor {
    pub fn row(self) -> usize {
        self.row
    }

    #[must_use]
    pub fn on_row(self, row: usize) -> Self {
        Self {
            row,
            is_adrift: self.is_adrift && row == self.row,
            ..self
        }
    }

    /// The same row is chosen, in a list that is some rows further down.
    #[must_use]
    pub fn scrolled(self, rows: isize) -> Self {
        Self {
            top: self.top.saturating_add_signed(rows),
            is_adrift: true,
            ..self
        }
    }

    #[must_use]
    pub fn stepped(self, step: ListStep, length: usize) -> Self {
        Self {
            row: step.taken_from(self.row, length.saturating_sub(1)),
            is_adrift: false,
            ..self
        }
    }

    /// The cursor, kept within a list of `length` rows of which `height` are on show. The list is
    /// scrolled no more than it takes to show the chosen row.
    #[must_use]
    pub fn in_view(self, length: usize, height: usize) -> Self {
        let row = self.row.min(length.saturating_sub(1));
        let top_with_row_first = row;
        let top_with_row_last = (row + 1).saturating_sub(height);
        let top_showing_row = self.top.min(top_with_row_first).max(top_with_row_last);
        // Scrolling past this would leave blank rows under the end of the list.
        let last_top = length.saturating_sub(height);
        let top = if self.is_adrift {
            self.top
        } else {
            top_showing_row
        };
        Self {
            row,
            top: top.min(last_top),
            ..self
        }
    }

    /// The rows on show.
    pub fn window(self, length: usize, height: usize) -> Range<usize> {
        let top = self.in_view(length, height).top;
        top..length.min(top + height)
    }
}
