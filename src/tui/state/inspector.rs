//! What has the focus, what is chosen, and how the side panel's lists are set.

use super::list::{Direction, ListCursor};
use super::stickers::Spot;
use crate::analysis::OrbitId;
use crate::puzzle::{Piece, PieceType};
use rustc_hash::FxHashSet;

/// The part of the playing screen that takes the arrow keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Puzzle,
    Orbits,
    Grips,
    /// The cursor on the nets.
    Cursor,
}

/// Some pieces that can be chosen: a row of the Orbits panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    Type(PieceType),
    Orbit(OrbitId),
    Piece(Piece),
}

/// The order of the types in the Orbits panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Usual,
    Name,
    Size,
    Unsolved,
}

impl Sort {
    pub const ALL: [Self; 4] = [Self::Usual, Self::Name, Self::Size, Self::Unsolved];

    pub fn next(self) -> Self {
        Direction::Forwards.neighbour(self, &Self::ALL)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Usual => "usual",
            Self::Name => "name",
            Self::Size => "size",
            Self::Unsolved => "unsolved",
        }
    }
}

/// What the Grips panel lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GripTable {
    #[default]
    Pieces,
    Grips,
}

/// The user's place in the side panel and on the nets. The `tree` is the list of the Orbits panel,
/// and the `table` is that of the Grips panel.
#[derive(Default)]
pub struct Inspector {
    focus: Focus,
    selection: Option<Selection>,
    /// Where the cursor on the nets is, or last was.
    cursor: Option<Spot>,
    /// The rows of the Orbits panel that show what is in them.
    opened: FxHashSet<Selection>,
    tree_cursor: ListCursor,
    sort: Sort,
    /// Only types with this in their name are listed. In lower case.
    search: String,
    unsolved_only: bool,
    table: GripTable,
    table_cursor: ListCursor,
}

impl Inspector {
    pub fn focus(&self) -> Focus {
        self.focus
    }

    pub fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
    }

    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    /// The selection, if it is a single piece.
    pub fn chosen_piece(&self) -> Option<Piece> {
        match self.selection? {
            Selection::Piece(piece) => Some(piece),
            Selection::Type(_) | Selection::Orbit(_) => None,
        }
    }

    pub fn select(&mut self, selection: Option<Selection>) {
        self.selection = selection;
    }

    /// The cursor on the nets, while it has the focus.
    pub fn cursor(&self) -> Option<Spot> {
        match self.focus {
            Focus::Cursor => self.cursor,
            _ => None,
        }
    }

    pub fn set_cursor(&mut self, cursor: Option<Spot>) {
        self.cursor = cursor;
    }

    pub fn is_open(&self, row: Selection) -> bool {
        self.opened.contains(&row)
    }

    pub fn open(&mut self, row: Selection) {
        self.opened.insert(row);
    }

    pub fn close(&mut self, row: Selection) {
        self.opened.remove(&row);
    }

    pub fn tree_cursor(&self) -> ListCursor {
        self.tree_cursor
    }

    pub fn set_tree_cursor(&mut self, cursor: ListCursor) {
        self.tree_cursor = cursor;
    }

    pub fn sort(&self) -> Sort {
        self.sort
    }

    pub fn set_sort(&mut self, sort: Sort) {
        self.sort = sort;
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    /// Lists only the types with some text in their name, and goes to the first.
    pub fn search_for(&mut self, text: &str) {
        self.search = text.to_lowercase();
        self.tree_cursor = self.tree_cursor.on_row(0);
    }

    pub fn lists_unsolved_only(&self) -> bool {
        self.unsolved_only
    }

    pub fn toggle_unsolved_only(&mut self) {
        self.unsolved_only = !self.unsolved_only;
    }

    pub fn table(&self) -> GripTable {
        self.table
    }

    /// Goes to the top of the other table, with nothing chosen.
    pub fn switch_table(&mut self) {
        self.table = match self.table {
            GripTable::Pieces => GripTable::Grips,
            GripTable::Grips => GripTable::Pieces,
        };
        self.table_cursor = ListCursor::default();
        self.selection = None;
    }

    pub fn table_cursor(&self) -> ListCursor {
        self.table_cursor
    }

    pub fn set_table_cursor(&mut self, cursor: ListCursor) {
        self.table_cursor = cursor;
    }
}
