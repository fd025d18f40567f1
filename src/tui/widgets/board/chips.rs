//! The chip table: a row for each place, and in each grip's column a chip for the sticker that
//! points there. A chip is a grip's name on its colour. The rows are cut into blocks, which stand
//! side by side like the columns of a newspaper and have nothing to do with blocks of glued pieces.

use super::subject::Subject;
use crate::puzzle::{Grip, GripInfo, Level, Piece, PieceType, Puzzle};
use crate::render::{Chip, chip_row};
use crate::tui::state::Point;
use crate::tui::widgets::areas::columns_of;
use crate::tui::widgets::frame::Frame;
use crate::tui::widgets::text::rule;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// The table's title, and the names of the grips.
const HEADER_ROWS: usize = 2;
/// The narrowest column, which has no gap after it.
const TIGHT_PITCH: usize = 2;
/// With up to this many grips there is room for gaps between the columns.
const FEW_GRIPS: usize = 8;
/// The columns for the mark that shows how a piece is turned.
const MARK_WIDTH: usize = 2;

/// The columns of a puzzle's table.
pub struct ChipColumns {
    grips: Vec<Grip>,
    /// The width of one column, with any gap after it.
    pitch: usize,
    has_marks: bool,
}

impl ChipColumns {
    pub fn new(puzzle: &Puzzle, level: Level) -> Self {
        let names = puzzle.grips().map(|grip| chip_width(puzzle.grip(grip)));
        let name_width = names.fold(1, usize::max);
        // On a multiplex puzzle, a chip may also bear the sign of one of the maps.
        let signs = puzzle.maps().iter().map(|map| map.mark.chars().count());
        let sign_width = signs.fold(0, usize::max);
        let mut pitch = (name_width + sign_width).max(TIGHT_PITCH);
        if puzzle.grip_count() <= FEW_GRIPS || name_width > 1 {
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

    fn gap(&self) -> &'static str {
        if self.pitch > TIGHT_PITCH { " " } else { "" }
    }

    /// The sign after a row (see `flag`) stands in its last gap, or in a column of its own if there
    /// are no gaps.
    pub fn block_width(&self) -> usize {
        let mut width = self.grips.len() * self.pitch;
        if self.gap().is_empty() {
            width += 1;
        }
        if self.has_marks {
            width += MARK_WIDTH;
        }
        width
    }

    /// Texts, each padded to its column, with the gaps between them.
    fn line(&self, texts: impl Iterator<Item = Span<'static>>) -> Line<'static> {
        let width = self.pitch - self.gap().len();
        let mut line = Line::default();
        for text in texts {
            if !line.spans.is_empty() {
                line.push_span(self.gap());
            }
            line.push_span(Span::styled(
                format!("{:<width$}", text.content),
                text.style,
            ));
        }
        line
    }
}

/// A chip has the number of its layer before the grip's name, if the grip has several layers.
fn chip_width(grip: &GripInfo) -> usize {
    let name = grip.name.chars().count();
    if grip.shallow > 1 { name + 1 } else { name }
}

#[derive(Clone, Copy)]
enum Row {
    Heading(PieceType),
    Place { place: Piece, occupant: Piece },
}

/// A subject's table in an area.
pub struct ChipTable<'a> {
    subject: &'a Subject<'a>,
    area: Rect,
    columns: ChipColumns,
    rows: Vec<Row>,
}

impl<'a> ChipTable<'a> {
    pub fn new(subject: &'a Subject<'a>, area: Rect) -> Self {
        Self {
            subject,
            area,
            columns: ChipColumns::new(subject.puzzle(), subject.level),
            rows: rows(subject),
        }
    }

    fn block_height(&self) -> usize {
        usize::from(self.area.height)
            .saturating_sub(HEADER_ROWS)
            .max(1)
    }

    fn block_count(&self) -> usize {
        self.rows.len().div_ceil(self.block_height())
    }

    /// How many blocks fit, one column apart. The first is shown even if it does not.
    fn blocks_on_show(&self) -> usize {
        let fitting = (usize::from(self.area.width) + 1) / (self.columns.block_width() + 1);
        fitting.max(1)
    }

    /// The first grip on show as `x`, and the first block as `y`.
    pub fn scroll(&self) -> Point {
        let block_width = self.columns.block_width();
        let hidden_width = block_width.saturating_sub(self.area.width.into());
        let most = Point::new(
            hidden_width.div_ceil(self.columns.pitch),
            self.block_count().saturating_sub(self.blocks_on_show()),
        );
        self.subject.viewport.chip_scroll().at_most(most)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let theme = self.subject.theme;
        let width = usize::from(self.area.width);
        let title = rule("Pieces", &self.note(), width, theme.text, theme);
        frame.put(self.area, 0, &title);

        let scroll = self.scroll();
        let grips = &self.columns.grips[scroll.x.min(self.columns.grips.len())..];
        let block_width = self.columns.block_width();
        let blocks = self.rows.chunks(self.block_height()).skip(scroll.y);
        for (index, rows) in blocks.take(self.blocks_on_show()).enumerate() {
            let left = index * (block_width + 1);
            let area = columns_of(self.area, left..left + block_width);
            frame.put(area, 1, &self.header(grips));
            for (y, &row) in rows.iter().enumerate() {
                frame.put(area, HEADER_ROWS + y, &self.row_line(row, grips));
            }
        }
    }

    fn note(&self) -> String {
        let count = self.block_count();
        if count > self.blocks_on_show() {
            let before = self.scroll().y;
            let last = before + self.blocks_on_show();
            format!("{}-{last} of {count}, arrows scroll", before + 1)
        } else if self.rows.is_empty() {
            "none to show".to_owned()
        } else {
            String::new()
        }
    }

    fn header(&self, grips: &[Grip]) -> Line<'static> {
        let subject = self.subject;
        let names = grips
            .iter()
            .map(|&grip| Span::styled(subject.grip_label(grip), subject.grip_style(grip)));
        self.columns.line(names)
    }

    fn row_line(&self, row: Row, grips: &[Grip]) -> Line<'static> {
        let subject = self.subject;
        match row {
            Row::Heading(piece_type) => {
                let name = subject.puzzle().type_name(piece_type);
                let width = self.columns.block_width().saturating_sub(1);
                rule(name, "", width, subject.theme.muted, subject.theme)
            }
            Row::Place { place, occupant } => {
                let chips = chip_row(subject.look, occupant);
                let texts = grips
                    .iter()
                    .map(|grip| chip_text(subject, occupant, chips[grip.index()].as_ref()));
                let mut line = self.columns.line(texts);
                line.push_span(Span::styled(
                    flag(subject, place, occupant),
                    subject.theme.accent,
                ));
                if subject.has_marks() && !subject.highlights.is_blind {
                    line.push_span(subject.mark(occupant));
                }
                line
            }
        }
    }
}

/// The rows of the type that the user is looking at, or else of every type with the solved types
/// last. Pieces that are not listed are left out.
fn rows(subject: &Subject) -> Vec<Row> {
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

fn chip_text(subject: &Subject, piece: Piece, chip: Option<&Chip>) -> Span<'static> {
    let theme = subject.theme;
    let Some(chip) = chip else {
        return Span::styled("·", Style::new().fg(theme.dimmed));
    };
    if !subject.is_lit(piece) {
        let text = if theme.is_plain() { "-" } else { "" };
        return Span::styled(text, subject.unlit_style());
    }
    if chip.bandaged {
        return Span::styled(chip.text.to_lowercase(), theme.warning);
    }
    let style = match chip.colour {
        Some(colour) => subject.colour_style(piece, colour),
        None => subject.unlit_style(),
    };
    Span::styled(chip.text.clone(), style)
}

/// The sign after a row: for the followed piece, for its home, and for what is unsolved.
fn flag(subject: &Subject, place: Piece, occupant: Piece) -> &'static str {
    let highlights = subject.highlights;
    let is_seen_unsolved = !highlights.is_blind && !subject.look.is_solved(occupant);
    if highlights.followed == Some(occupant) {
        "<"
    } else if highlights.homes.contains(&place) {
        "]"
    } else if highlights.starred == Some(occupant) || is_seen_unsolved {
        "*"
    } else {
        " "
    }
}
