//! The Grips panel's table of pieces, with the grips that each holds now.

use crate::puzzle::{Element, Hold, Piece, Puzzle};
use crate::render::{Chip, chip_row};
use crate::text::clip;
use crate::tui::state::{Focus, Game, ListCursor, Selection, row_of_chosen, table_pieces};
use crate::tui::theme::Theme;
use crate::tui::widgets::frame::{Frame, Target};
use crate::tui::widgets::text::pointer;
use ratatui::layout::Rect;
use ratatui::text::Line;

const LEAST_NAME_WIDTH: usize = 5;
const GREATEST_NAME_WIDTH: usize = 9;
/// Up to this many grips have a column each.
const GRIPS_IN_COLUMNS: usize = 8;
/// With up to this many, there are gaps between the columns.
const GRIPS_WITH_GAPS: usize = 6;
/// The columns that the header needs besides the name and the grips, to spell out `attitude`.
const ATTITUDE_WIDTH: usize = 13;
/// The row with the names of the columns.
const HEADER_ROWS: usize = 1;

/// How a piece's grips are written.
#[derive(Clone, Copy)]
enum GripsForm {
    /// Each grip has a column, with the solved grip that now points there; in lower case if it is
    /// bandaged.
    Columns { gap: &'static str },
    /// The active grips, which turn the piece, are written out. The bandaged ones, whose cuts its
    /// block lies across, follow in brackets.
    Names,
}

impl GripsForm {
    /// Columns need few grips, each with one letter and one layer, and no multiplex maps.
    fn of(puzzle: &Puzzle) -> Self {
        let mut grips = puzzle.grips().map(|grip| puzzle.grip(grip));
        let are_simple = grips.all(|grip| grip.name.chars().count() == 1 && grip.shallow == 1);
        match puzzle.grip_count() {
            _ if !are_simple || !puzzle.maps().is_empty() => Self::Names,
            count if count <= GRIPS_WITH_GAPS => Self::Columns { gap: " " },
            count if count <= GRIPS_IN_COLUMNS => Self::Columns { gap: "" },
            _ => Self::Names,
        }
    }
}

/// The widths of the columns, for the rows that are on show.
struct Columns {
    name_width: usize,
    width: usize,
    form: GripsForm,
}

impl Columns {
    fn text(&self, pointer: &str, name: &str, grips: &str, attitude: &str) -> String {
        let name_width = self.name_width;
        let name = clip(name, name_width);
        let text = format!("{pointer}{name:<name_width$} {grips}  {attitude}");
        clip(&text, self.width - 1)
    }

    fn header(&self, puzzle: &Puzzle) -> String {
        let grips = match self.form {
            GripsForm::Columns { gap } => Vec::from_iter(puzzle.grip_names()).join(gap),
            GripsForm::Names => format!("{:<1$}", "now", self.name_width),
        };
        let has_room = self.name_width + grips.len() + ATTITUDE_WIDTH <= self.width;
        let attitude = if has_room { "attitude" } else { "att." };
        self.text(" ", "piece", &grips, attitude)
    }

    fn row(&self, game: &Game, piece: Piece, pointer: &str) -> String {
        let puzzle = game.puzzle();
        let attitude = game.look().position.attitude(piece);
        let grips = match self.form {
            GripsForm::Columns { gap } => {
                let chips = chip_row(game.look(), piece).into_iter();
                Vec::from_iter(chips.map(chip_letter)).join(gap)
            }
            GripsForm::Names => {
                format!("{:<1$}", grips_at(puzzle, piece, attitude), self.name_width)
            }
        };
        let mut name = puzzle.piece_name(piece);
        if puzzle.block_of(piece).is_some() {
            name.push('+');
        }
        let attitude = game.vocabulary().attitude_name(attitude);
        self.text(pointer, &name, &grips, &attitude)
    }
}

fn chip_letter(chip: Option<Chip>) -> String {
    match chip {
        Some(chip) if chip.bandaged => chip.text.to_lowercase(),
        Some(chip) => chip.text,
        None => "·".to_owned(),
    }
}

pub struct PieceTable<'a> {
    game: &'a Game,
    pieces: Vec<Piece>,
    /// Its first row is for the header.
    area: Rect,
}

impl<'a> PieceTable<'a> {
    pub fn new(game: &'a Game, area: Rect) -> Self {
        Self {
            game,
            pieces: table_pieces(game),
            area,
        }
    }

    fn list_height(&self) -> usize {
        usize::from(self.area.height) - HEADER_ROWS
    }

    /// Without the focus, the cursor keeps to what is chosen.
    pub fn cursor(&self) -> ListCursor {
        let inspector = self.game.inspector();
        let mut cursor = inspector.table_cursor();
        if inspector.focus() != Focus::Grips {
            cursor = cursor.on_row(row_of_chosen(self.game, &self.pieces));
        }
        cursor.in_view(self.pieces.len(), self.list_height())
    }

    pub fn draw(&self, theme: &Theme, frame: &mut Frame) {
        let puzzle = self.game.puzzle();
        let on_show = &self.pieces[self.cursor().window(self.pieces.len(), self.list_height())];
        let name_widths = on_show
            .iter()
            .map(|&piece| puzzle.piece_name(piece).chars().count());
        let longest = name_widths.fold(LEAST_NAME_WIDTH, usize::max);
        let columns = Columns {
            name_width: longest.min(GREATEST_NAME_WIDTH),
            width: self.area.width.into(),
            form: GripsForm::of(puzzle),
        };
        let header = Line::styled(columns.header(puzzle), theme.muted);
        frame.put(self.area, 0, &header);

        let chosen = self.game.chosen_pieces();
        for (y, &piece) in (HEADER_ROWS..).zip(on_show) {
            let is_chosen = chosen.contains(&piece);
            let text = columns.row(self.game, piece, pointer(chosen == [piece]));
            let style = if is_chosen { theme.accent } else { theme.text };
            frame.put(self.area, y, &Line::styled(text, style));
            frame.mark_row(self.area, y, Target::PanelRow(Selection::Piece(piece)));
        }
    }
}

/// The active grips of a piece at an attitude, then its bandaged ones in brackets.
pub fn grips_at(puzzle: &Puzzle, piece: Piece, attitude: &Element) -> String {
    let grips = puzzle.block_grips(piece);
    let active = holds_at(puzzle, &grips.active, attitude);
    if grips.bandaged.is_empty() {
        return active;
    }
    format!("{active}[{}]", holds_at(puzzle, &grips.bandaged, attitude))
}

/// A grip that has been turned to where none has a name is a question mark.
fn holds_at(puzzle: &Puzzle, holds: &[Hold], attitude: &Element) -> String {
    let mut named = Vec::new();
    for &hold in holds {
        if let Some(grip) = puzzle.grip_image(hold.grip, attitude) {
            named.push(Hold { grip, ..hold });
        }
    }
    puzzle.holds_name(&named) + &".?".repeat(holds.len() - named.len())
}
