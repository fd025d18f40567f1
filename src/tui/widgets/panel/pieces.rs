//! The Grips panel's table of pieces, with the grips that each holds now.

use crate::puzzle::{Element, Grip, Hold, Level, Piece, Puzzle};
use crate::render::{Chip, Paint, chip_row};
use crate::tui::state::{Focus, Game, ListCursor, Selection, row_of_chosen, table_pieces};
use crate::tui::theme::Theme;
use crate::tui::widgets::ellipsis::clip_words;
use crate::tui::widgets::frame::{Frame, Target};
use crate::tui::widgets::text::pointer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

const LEAST_NAME_WIDTH: usize = 5;
const GREATEST_NAME_WIDTH: usize = 9;
/// Up to this many grips have a column each.
const GRIPS_IN_COLUMNS: usize = 8;
/// With up to this many, there are gaps between the columns.
const GRIPS_WITH_GAPS: usize = 6;
/// With fewer columns than this left in a row, attitudes are left out.
const LEAST_ATTITUDE_WIDTH: usize = 4;
/// The row with the names of the columns.
const HEADER_ROWS: usize = 1;

/// For grips that are on no face, as codes among 256 colours. They lie between the usual colours of
/// stickers, so as not to be taken for those.
const HUES: [u8; 12] = [45, 204, 154, 141, 215, 49, 201, 222, 69, 174, 114, 183];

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

/// Writes the rows that are on show.
struct Writer<'a> {
    game: &'a Game,
    theme: &'a Theme,
    /// For each grip.
    tints: Vec<Style>,
    form: GripsForm,
    name_width: usize,
    width: usize,
    now_width: usize,
    /// They would take the eye, and cost bytes at each twist, so they are shown only while
    /// something is chosen or filtered, and on a super puzzle.
    has_attitudes: bool,
}

impl<'a> Writer<'a> {
    fn new(game: &'a Game, theme: &'a Theme, on_show: &[Piece], width: usize) -> Self {
        let puzzle = game.puzzle();
        let names = on_show.iter().map(|&piece| own_name(puzzle, piece));
        let widths = names.map(|name| name.chars().count());
        let form = GripsForm::of(puzzle);
        let most = match form {
            GripsForm::Columns { .. } => GREATEST_NAME_WIDTH,
            // The name has a pointer before it, and it and the present grips have a blank after.
            GripsForm::Names => (width - 3) / 2,
        };
        let name_width = widths.fold(LEAST_NAME_WIDTH, usize::max).min(most);
        let is_in_use = game.inspector().selection().is_some() || game.toolbox().filter().is_some();
        let paints = puzzle.grips().map(|grip| paint_of(game, grip));
        let mut writer = Self {
            game,
            theme,
            tints: paints.map(|paint| theme.tint(paint)).collect(),
            form,
            name_width,
            width,
            now_width: width - name_width - 3,
            has_attitudes: is_in_use || game.level() == Level::Attitudes,
        };
        if matches!(form, GripsForm::Names) && writer.has_attitudes {
            let widths = on_show
                .iter()
                .map(|&piece| writer.now(piece).chars().count());
            writer.now_width = widths.fold(name_width, usize::max).min(writer.now_width);
        }
        writer
    }

    /// The grips that a piece holds now.
    fn now(&self, piece: Piece) -> String {
        grips_at(
            self.game.puzzle(),
            piece,
            self.game.look().position.attitude(piece),
        )
    }

    fn tint(&self, grip: Grip) -> Style {
        self.tints[grip.index()]
    }

    /// A grip on a face where its piece has no sticker stays grey.
    fn tint_of_chip(&self, chip: &Chip) -> Style {
        let has_face = self.game.puzzle().grip_colour(chip.grip).is_some();
        if has_face && chip.colour.is_none() {
            self.theme.muted
        } else {
            self.tint(chip.grip)
        }
    }

    fn header(&self) -> Line<'static> {
        let puzzle = self.game.puzzle();
        let muted = self.theme.muted;
        let width = self.name_width;
        let mut line = Line::styled(format!(" {:<width$} ", "piece"), muted);
        match self.form {
            GripsForm::Columns { gap } => {
                for grip in puzzle.grips() {
                    let name = format!("{}{gap}", puzzle.grip(grip).name);
                    line.push_span(Span::styled(name, self.tint(grip)));
                }
            }
            GripsForm::Names => line.push_span(format!("{:<1$} ", "now", self.now_width)),
        }
        let mut headings = ["attitude", "turn"].into_iter();
        if let Some(room) = self.room_for_attitude(&line)
            && let Some(heading) = headings.find(|heading| heading.len() <= room)
        {
            line.push_span(format!(" {heading}"));
        }
        line
    }

    /// The columns after the start of a row, if attitudes are shown and worth that room.
    fn room_for_attitude(&self, start: &Line) -> Option<usize> {
        let room = self.width.saturating_sub(start.width() + 2);
        (self.has_attitudes && room >= LEAST_ATTITUDE_WIDTH).then_some(room)
    }

    fn row(&self, piece: Piece, is_pointed: bool) -> Line<'static> {
        let game = self.game;
        let attitude = game.look().position.attitude(piece);
        let style = if is_pointed {
            self.theme.accent
        } else {
            self.theme.muted
        };
        let width = self.name_width;
        let name = clip_words(&own_name(game.puzzle(), piece), width);
        let mut line = Line::styled(format!("{}{name:<width$} ", pointer(is_pointed)), style);
        match self.form {
            GripsForm::Columns { gap } => {
                for chip in chip_row(game.look(), piece) {
                    line.push_span(self.chip_span(chip, gap));
                }
            }
            GripsForm::Names => self.add_now(piece, &mut line),
        }
        if let Some(room) = self.room_for_attitude(&line) {
            let name = game.vocabulary().attitude_name(attitude);
            line.push_span(format!(" {}", clip_words(&name, room)));
        }
        line
    }

    /// The grips that hold a piece now, each in the colour of the sticker that points there.
    fn add_now(&self, piece: Piece, line: &mut Line<'static>) {
        let puzzle = self.game.puzzle();
        let attitude = self.game.look().position.attitude(piece);
        let width = self.now_width;
        let text = format!("{:<width$} ", clip_words(&self.now(piece), width));
        let mut rest = text.as_str();
        for hold in puzzle.block_grips(piece).active {
            let Some(grip) = puzzle.grip_image(hold.grip, attitude) else {
                continue;
            };
            let name = puzzle.layer_name(Hold { grip, ..hold }) + puzzle.map_mark(hold);
            let Some(start) = rest.find(&name) else {
                break;
            };
            let (word, after) = rest.split_at(start + name.len());
            let tint = self.tint(hold.grip);
            line.push_span(Span::styled(word.to_owned(), tint));
            rest = after;
        }
        line.push_span(rest.to_owned());
    }

    fn chip_span(&self, chip: Option<Chip>, gap: &str) -> Span<'static> {
        match chip {
            Some(chip) if chip.bandaged => Span::raw(chip.text.to_lowercase() + gap),
            Some(chip) => Span::styled(format!("{}{gap}", chip.text), self.tint_of_chip(&chip)),
            // Without colours or gaps, the eye needs dots to follow a column.
            None if self.theme.is_plain() || gap.is_empty() => {
                Span::styled(format!("·{gap}"), self.theme.dimmed)
            }
            None => Span::raw(format!(" {gap}")),
        }
    }
}

/// The paint of a grip's face. One at a corner or an edge has a hue by its number.
fn paint_of(game: &Game, grip: Grip) -> Paint {
    match game.puzzle().grip_colour(grip) {
        Some(colour) => game.kit().paints[colour.index()],
        None => Paint::Code(HUES[grip.index() % HUES.len()]),
    }
}

/// A piece's name, with a plus if others are glued to it.
fn own_name(puzzle: &Puzzle, piece: Piece) -> String {
    let mut name = puzzle.piece_name(piece);
    if puzzle.block_of(piece).is_some() {
        name.push('+');
    }
    name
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
        let on_show = &self.pieces[self.cursor().window(self.pieces.len(), self.list_height())];
        let writer = Writer::new(self.game, theme, on_show, self.area.width.into());
        frame.put(self.area, 0, &writer.header());
        let chosen = self.game.pointed().or(self.game.inspector().chosen_piece());
        let pointed = chosen
            .iter()
            .flat_map(|piece| self.game.puzzle().moving_with(piece));
        let pointed: Vec<Piece> = pointed.copied().collect();
        for (y, &piece) in (HEADER_ROWS..).zip(on_show) {
            frame.put(self.area, y, &writer.row(piece, pointed.contains(&piece)));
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
