//! Sharing the panel's rows among its parts.

use super::details::detail_lines;
use super::grips::grip_lines;
use super::orbits::{self, OrbitList};
use super::pieces::PieceTable;
use crate::puzzle::{Grip, Piece};
use crate::tui::state::{Focus, Game, GripTable, ListCursor, tree_rows};
use crate::tui::theme::Theme;
use crate::tui::widgets::areas::take_top;
use crate::tui::widgets::ellipsis::clip_words;
use crate::tui::widgets::frame::{Frame, Target, Zone};
use crate::tui::widgets::piece_card::PieceCard;
use crate::tui::widgets::play_status::filter_name;
use crate::tui::widgets::text::{prefixed, rule, wrapped};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

/// The rows that are kept for details while Orbits has the focus, so that the list keeps its height
/// from row to row.
const USUAL_DETAILS_HEIGHT: usize = 9;
/// Without the focus, Orbits gets two fifths of the panel, but at least this.
const LEAST_ORBITS_HEIGHT: usize = 12;
/// In a panel with fewer rows than this, Orbits makes way while Grips has the focus.
const HEIGHT_FOR_BOTH: usize = 30;
/// The blank rows between the panel's parts.
const SECTION_GAP: usize = 1;
/// With fewer rows than this, Grips is left out.
const LEAST_GRIPS_HEIGHT: u16 = 4;

/// The rows that a list needs to be of use.
const LEAST_LIST_HEIGHT: usize = 8;
/// The columns of the title of Grips that are not for its note.
const GRIPS_TITLE_WIDTH: usize = 8;

/// A game's panel in an area.
pub struct Panel<'a> {
    game: &'a Game,
    theme: &'a Theme,
    orbits: OrbitList<'a>,
    details: Vec<Line<'static>>,
    /// Whether the details end with a picture of the chosen piece.
    has_picture: bool,
    details_area: Rect,
    grips_area: Option<Rect>,
}

impl<'a> Panel<'a> {
    pub fn new(game: &'a Game, theme: &'a Theme, mut area: Rect) -> Self {
        let mut details = detail_lines(game, theme, area.width.into());
        let picture = piece_picture(game, theme, area, details.len());
        let has_picture = !picture.is_empty();
        details.extend(picture);
        let rows = tree_rows(game);
        let most = most_for_orbits(game.inspector().focus(), area.height.into(), details.len());
        let orbits_area = take_section(&mut area, most.min(rows.len() + orbits::HEADER_ROWS));
        let details_area = take_section(&mut area, details.len());
        Self {
            game,
            theme,
            orbits: OrbitList::new(game, rows, orbits_area),
            details,
            has_picture,
            details_area,
            grips_area: (area.height >= LEAST_GRIPS_HEIGHT).then_some(area),
        }
    }

    /// What stands in the panel's place while the stickers are hidden.
    pub fn draw_blindfold(theme: &Theme, area: Rect, frame: &mut Frame) {
        let text = "Blindfold. Type :blindfold to look.";
        frame.put_all(area, &wrapped(text, area.width.into(), theme.muted));
    }

    /// The piece that it shows alone.
    pub fn pictured_piece(&self) -> Option<Piece> {
        self.game
            .inspector()
            .chosen_piece()
            .filter(|_| self.has_picture)
    }

    /// The cursor of Orbits: on what is chosen, and in view.
    pub fn tree_cursor(&self) -> ListCursor {
        self.orbits.cursor()
    }

    /// The cursor of Grips, likewise.
    pub fn table_cursor(&self) -> ListCursor {
        let inspector = self.game.inspector();
        match (self.grips_area, inspector.table()) {
            (Some(area), GripTable::Pieces) => PieceTable::new(self.game, body(area)).cursor(),
            _ => inspector.table_cursor(),
        }
    }

    pub fn draw(&self, blocked: &[Grip], frame: &mut Frame) {
        self.orbits.draw(self.theme, frame);
        frame.put_all(self.details_area, &self.details);
        let Some(area) = self.grips_area else {
            return;
        };
        frame.put(area, 0, &self.grips_title(usize::from(area.width) - 1));
        frame.mark_zone(area, Zone::Grips);
        frame.mark_row(area, 0, Target::Title(Focus::Grips));
        let body = body(area);
        match self.game.inspector().table() {
            GripTable::Pieces => PieceTable::new(self.game, body).draw(self.theme, frame),
            GripTable::Grips => {
                frame.put_all(body, &grip_lines(self.game, blocked, self.theme, body));
            }
        }
    }

    /// The title names what narrows the table: a type, or else the stage or the filter.
    fn grips_title(&self, width: usize) -> Line<'static> {
        let inspector = self.game.inspector();
        let has_focus = inspector.focus() == Focus::Grips;
        let note = match (self.game.chosen_type(), inspector.table()) {
            (Some(piece_type), GripTable::Pieces) if !has_focus => {
                self.game.puzzle().type_name(piece_type).to_owned()
            }
            (_, GripTable::Pieces) => filter_name(self.game).unwrap_or_default(),
            (_, GripTable::Grips) => String::new(),
        };
        let note = clip_words(&note, width.saturating_sub(GRIPS_TITLE_WIDTH));
        let style = self.theme.title(has_focus);
        rule("Grips", &note, width, style, self.theme)
    }
}

/// The chosen piece alone, as large as leaves the list with the focus some rows.
fn piece_picture(game: &Game, theme: &Theme, area: Rect, taken: usize) -> Vec<Line<'static>> {
    let Some(piece) = game.inspector().chosen_piece() else {
        return Vec::new();
    };
    let height = usize::from(area.height);
    let for_lists = (height * 2 / 5).max(LEAST_LIST_HEIGHT);
    let rows = height.saturating_sub(taken + for_lists);
    let card = PieceCard::new(game.kit(), game.look(), piece, theme);
    let picture = card.lines(usize::from(area.width) - 1, rows);
    let mut lines = Vec::new();
    if (1..rows).contains(&picture.len()) {
        lines.push(Line::default());
    }
    lines.extend(
        picture
            .into_iter()
            .map(|line| prefixed(Span::raw(" "), line)),
    );
    lines
}

/// The most rows that Orbits may take of the panel's `height`.
fn most_for_orbits(focus: Focus, height: usize, details_height: usize) -> usize {
    match focus {
        Focus::Orbits => {
            let kept = details_height.max(USUAL_DETAILS_HEIGHT) + SECTION_GAP;
            height.saturating_sub(kept).max(height / 2)
        }
        Focus::Grips if height < HEIGHT_FOR_BOTH => 0,
        _ => {
            let share = (height * 2 / 5).max(LEAST_ORBITS_HEIGHT);
            let left_by_details = height.saturating_sub(details_height + SECTION_GAP);
            let left_by_grips = left_by_details.saturating_sub(LEAST_LIST_HEIGHT);
            if left_by_grips >= LEAST_LIST_HEIGHT {
                left_by_grips.min(share)
            } else {
                left_by_details.min(share)
            }
        }
    }
}

/// Takes rows from the top of an area, and a blank one after them.
fn take_section(area: &mut Rect, rows: usize) -> Rect {
    let section = take_top(area, rows);
    if rows > 0 {
        take_top(area, SECTION_GAP);
    }
    section
}

/// An area without the row of its title.
fn body(mut area: Rect) -> Rect {
    take_top(&mut area, 1);
    area
}
