//! Sharing the panel's rows among its parts.

use super::details::detail_lines;
use super::grips::grip_lines;
use super::orbits::{self, OrbitList};
use super::pieces::PieceTable;
use crate::puzzle::Grip;
use crate::tui::state::{Focus, Game, GripTable, ListCursor, tree_rows};
use crate::tui::theme::Theme;
use crate::tui::widgets::areas::take_top;
use crate::tui::widgets::frame::Frame;
use crate::tui::widgets::text::{rule, wrapped};
use ratatui::layout::Rect;
use ratatui::text::Line;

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

/// A game's panel in an area.
pub struct Panel<'a> {
    game: &'a Game,
    theme: &'a Theme,
    orbits: OrbitList<'a>,
    details: Vec<Line<'static>>,
    details_area: Rect,
    grips_area: Option<Rect>,
}

impl<'a> Panel<'a> {
    pub fn new(game: &'a Game, theme: &'a Theme, mut area: Rect) -> Self {
        let details = detail_lines(game, theme, area.width.into());
        let rows = tree_rows(game);
        let most = most_for_orbits(game.inspector().focus(), area.height.into(), details.len());
        let orbits_area = take_section(&mut area, most.min(rows.len() + orbits::HEADER_ROWS));
        let details_area = take_section(&mut area, details.len());
        Self {
            game,
            theme,
            orbits: OrbitList::new(game, rows, orbits_area),
            details,
            details_area,
            grips_area: (area.height >= LEAST_GRIPS_HEIGHT).then_some(area),
        }
    }

    /// What stands in the panel's place while the stickers are hidden.
    pub fn draw_blindfold(theme: &Theme, area: Rect, frame: &mut Frame) {
        let text = "Blindfold. Type :blindfold to look.";
        frame.put_all(area, &wrapped(text, area.width.into(), theme.muted));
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
        let body = body(area);
        match self.game.inspector().table() {
            GripTable::Pieces => PieceTable::new(self.game, body).draw(self.theme, frame),
            GripTable::Grips => {
                frame.put_all(body, &grip_lines(self.game, blocked, self.theme, body));
            }
        }
    }

    /// The title names the type, if the table has only that one's pieces.
    fn grips_title(&self, width: usize) -> Line<'static> {
        let inspector = self.game.inspector();
        let has_focus = inspector.focus() == Focus::Grips;
        let note = match (self.game.chosen_type(), inspector.table()) {
            (Some(piece_type), GripTable::Pieces) if !has_focus => {
                self.game.puzzle().type_name(piece_type)
            }
            _ => "",
        };
        rule(
            "Grips",
            note,
            width,
            self.theme.title(has_focus),
            self.theme,
        )
    }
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
            left_by_details.min(share)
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
