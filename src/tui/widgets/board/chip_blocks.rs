//! The chip table's rows, cut into blocks. Those stand side by side like the columns of a
//! newspaper, and have nothing to do with blocks of glued pieces.

use super::subject::Subject;
use crate::puzzle::{Grip, Level, Piece, PieceType, Puzzle};
use crate::render::{Chip, chip_row};

/// The narrowest column, which has no gap after it.
const TIGHT_PITCH: usize = 2;
/// With up to this many grips, each has its column in every block, and there are gaps between them.
const FEW_GRIPS: usize = 8;
/// The columns for the mark that shows how a piece is turned.
const MARK_WIDTH: usize = 2;
/// A place's name has a column on each side, for the brackets of a home.
pub const NAME_MARGINS: usize = 2;
/// The columns that are allowed for names in judging whether a table fits.
const USUAL_NAME_WIDTH: usize = 8;
/// A name may always have this many columns, even if the chips must then be scrolled.
const SURE_NAME_WIDTH: usize = 12;

/// The width of the widest chip. It has the number of its layer before the grip's name, if the grip
/// has several layers, and on a multiplex puzzle the sign of a map after it.
pub fn chip_width(puzzle: &Puzzle) -> usize {
    let signs = puzzle.maps().iter().map(|map| map.mark.chars().count());
    name_width(puzzle) + signs.fold(0, usize::max)
}

fn name_width(puzzle: &Puzzle) -> usize {
    let mut widest = 1;
    for grip in puzzle.grips().map(|grip| puzzle.grip(grip)) {
        let name = grip.name.chars().count();
        widest = widest.max(if grip.shallow > 1 { name + 1 } else { name });
    }
    widest
}

/// The columns of a puzzle's table.
pub struct ChipColumns {
    grips: Vec<Grip>,
    /// The width of one column, with any gap after it.
    pub pitch: usize,
    has_marks: bool,
}

impl ChipColumns {
    pub fn new(puzzle: &Puzzle, level: Level) -> Self {
        let mut pitch = chip_width(puzzle).max(TIGHT_PITCH);
        if puzzle.grip_count() <= FEW_GRIPS || name_width(puzzle) > 1 {
            pitch += 1;
        }
        // `shallow` counts the layers in which a piece holds the grip. With none, it has no chips.
        let grips = puzzle.grips().filter(|&grip| puzzle.grip(grip).shallow > 0);
        Self {
            grips: grips.collect(),
            pitch,
            has_marks: level == Level::Attitudes,
        }
    }

    pub fn gap(&self) -> &'static str {
        if self.pitch > TIGHT_PITCH { " " } else { "" }
    }

    /// The width of a block with every column, and names of the usual length.
    pub fn block_width(&self) -> usize {
        USUAL_NAME_WIDTH + self.width_without_names(self.grips.len())
    }

    /// The sign after a row stands in its last gap, or in a column of its own if there are no gaps.
    fn width_without_names(&self, columns: usize) -> usize {
        let mut width = NAME_MARGINS + columns * self.pitch;
        if self.gap().is_empty() {
            width += 1;
        }
        if self.has_marks {
            width += MARK_WIDTH;
        }
        width
    }
}

#[derive(Clone, Copy)]
pub enum Row {
    /// Above the chosen piece, which comes before all types.
    Chosen(Piece),
    Heading(PieceType),
    Place {
        place: Piece,
        occupant: Piece,
    },
}

/// A row with what it shows.
pub enum Entry {
    Heading(String),
    Place(Filled),
}

pub struct Filled {
    pub place: Piece,
    pub occupant: Piece,
    /// The place's.
    pub name: String,
    /// For each grip.
    pub chips: Vec<Option<Chip>>,
}

pub struct Block {
    pub entries: Vec<Entry>,
    pub grips: Vec<Grip>,
    pub name_width: usize,
    pub width: usize,
}

impl Block {
    /// Some rows, in an area that has `room` columns.
    pub fn new(subject: &Subject, columns: &ChipColumns, rows: &[Row], room: usize) -> Self {
        let entries: Vec<Entry> = rows.iter().map(|&row| entry(subject, row)).collect();
        let grips = grips_that_matter(columns, &entries, rows);
        let rest = columns.width_without_names(grips.len());
        let names = places(&entries).map(|filled| filled.name.chars().count());
        let most = room.saturating_sub(rest).max(SURE_NAME_WIDTH);
        let name_width = names.fold(1, usize::max).min(most);
        Self {
            width: (name_width + rest).max(heading_width(&entries).min(room)),
            entries,
            grips,
            name_width,
        }
    }
}

fn entry(subject: &Subject, row: Row) -> Entry {
    let puzzle = subject.puzzle();
    match row {
        Row::Chosen(piece) => Entry::Heading(format!("{} is at", puzzle.piece_name(piece))),
        Row::Heading(piece_type) => Entry::Heading(puzzle.type_name(piece_type).to_owned()),
        Row::Place { place, occupant } => Entry::Place(Filled {
            place,
            occupant,
            name: puzzle.piece_name(place),
            chips: chip_row(subject.look, occupant),
        }),
    }
}

fn places(entries: &[Entry]) -> impl Iterator<Item = &Filled> {
    entries.iter().filter_map(|entry| match entry {
        Entry::Place(filled) => Some(filled),
        Entry::Heading(_) => None,
    })
}

/// With the column that a heading leaves free after it.
fn heading_width(entries: &[Entry]) -> usize {
    let mut widest = 0;
    for entry in entries {
        if let Entry::Heading(text) = entry {
            widest = widest.max(text.chars().count() + 1);
        }
    }
    widest
}

/// Of many grips, only those that these rows use, with the chosen piece's first.
fn grips_that_matter(columns: &ChipColumns, entries: &[Entry], rows: &[Row]) -> Vec<Grip> {
    let mut grips = columns.grips.clone();
    if grips.len() <= FEW_GRIPS {
        return grips;
    }
    grips.retain(|grip| places(entries).any(|filled| filled.chips[grip.index()].is_some()));
    if let ([Row::Chosen(_), ..], Some(chosen)) = (rows, places(entries).next()) {
        grips.sort_by_key(|grip| chosen.chips[grip.index()].is_none());
    }
    grips
}

/// The chosen piece; then the type that the user is looking at, or else every type with the solved
/// types last. Pieces that are not listed are left out.
pub fn table_rows(subject: &Subject) -> Vec<Row> {
    let puzzle = subject.puzzle();
    let mut types: Vec<PieceType> = match subject.type_in_hand {
        Some(piece_type) => vec![piece_type],
        None => puzzle.types().collect(),
    };
    if !subject.highlights.is_blind {
        types.sort_by_cached_key(|&piece_type| {
            let pieces = puzzle.pieces_of(piece_type);
            pieces.iter().all(|&piece| subject.look.is_solved(piece))
        });
    }
    let mut rows = Vec::new();
    if let Some(occupant) = subject.highlights.chosen
        && let Some(place) = subject.look.place(occupant)
    {
        rows.extend([Row::Chosen(occupant), Row::Place { place, occupant }]);
    }
    for piece_type in types {
        let places = puzzle.pieces_of(piece_type).iter();
        let listed: Vec<Row> = places.filter_map(|&place| row_of(subject, place)).collect();
        if !listed.is_empty() {
            rows.push(Row::Heading(piece_type));
            rows.extend(listed);
        }
    }
    rows
}

/// Pieces that are glued together share one row, and a loose piece with no grips has none.
fn row_of(subject: &Subject, place: Piece) -> Option<Row> {
    let puzzle = subject.puzzle();
    let occupant = subject.look.occupant(place)?;
    if !subject.is_listed(occupant) || !puzzle.leads(occupant) {
        return None;
    }
    let has_chips = puzzle.holds_some_grip(place) || puzzle.block_of(place).is_some();
    has_chips.then_some(Row::Place { place, occupant })
}
