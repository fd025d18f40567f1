//! Places and sizes, counted in cells.

use std::ops::{Add, Range};

/// The size of the whole screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalSize {
    pub columns: u16,
    pub rows: u16,
}

impl TerminalSize {
    /// Below this size there is only a request for more room.
    pub const LEAST: Self = Self::new(40, 12);

    /// Past these a frame would cost more memory than any screen is worth.
    const MOST_COLUMNS: u16 = 1000;
    const MOST_ROWS: u16 = 500;

    /// As much of a terminal as is drawn on.
    pub const fn new(mut columns: u16, mut rows: u16) -> Self {
        if columns > Self::MOST_COLUMNS {
            columns = Self::MOST_COLUMNS;
        }
        if rows > Self::MOST_ROWS {
            rows = Self::MOST_ROWS;
        }
        Self { columns, rows }
    }

    pub fn is_too_small(self) -> bool {
        self.columns < Self::LEAST.columns || self.rows < Self::LEAST.rows
    }
}

/// A cell of a plane that may be larger than the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The point a stride away, stopping at the top and left edges.
    pub fn moved(self, stride: Stride) -> Self {
        Self {
            x: self.x.saturating_add_signed(stride.across),
            y: self.y.saturating_add_signed(stride.down),
        }
    }

    pub fn stride_to(self, other: Self) -> Stride {
        Stride {
            across: other.x as isize - self.x as isize,
            down: other.y as isize - self.y as isize,
        }
    }

    /// The nearest point that is neither right of `limit` nor below it.
    pub fn at_most(self, limit: Self) -> Self {
        Self {
            x: self.x.min(limit.x),
            y: self.y.min(limit.y),
        }
    }

    /// This point as counted from a corner, unless it is left of that or above it.
    pub fn counted_from(self, corner: Self) -> Option<Self> {
        Some(Self {
            x: self.x.checked_sub(corner.x)?,
            y: self.y.checked_sub(corner.y)?,
        })
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

/// A move to the right and down; or, if negative, to the left and up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub across: isize,
    pub down: isize,
}

impl Stride {
    pub fn across(across: isize) -> Self {
        Self { across, down: 0 }
    }

    pub fn down(down: isize) -> Self {
        Self { across: 0, down }
    }
}

/// Which items go on each row, when items of these widths stand `gap` apart and each row takes as
/// many as fit in `room`. An item that is wider than the room has a row to itself.
pub fn pack_rows(
    widths: impl IntoIterator<Item = usize>,
    gap: usize,
    room: usize,
) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    let mut used = 0;
    for (index, width) in widths.into_iter().enumerate() {
        match rows.last_mut() {
            Some(row) if used + gap + width <= room => {
                row.end += 1;
                used += gap + width;
            }
            _ => {
                rows.push(index..index + 1);
                used = width;
            }
        }
    }
    rows
}
