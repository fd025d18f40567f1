//! Where each part of the playing screen goes: a function of the size and the state.

use super::board::play_board;
use super::hints::{play_hints, tour_lines};
use super::timer::TimerLayout;
use crate::puzzle::Grip;
use crate::tui::state::{Focus, State};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Height, HintRows, columns_of, indented, padded, screen_area, take_bottom, take_top, widened,
};
use ratatui::layout::Rect;
use ratatui::text::Line;

/// With this many rows, the log has two of them and the main keys have one.
const TALL: u16 = 30;
/// With this many columns between the margins, the panel is wider, and comes unasked when something
/// is chosen.
const WIDE: u16 = 108;
const PANEL_WIDTH: usize = 26;
const WIDE_PANEL_WIDTH: usize = 29;
/// Columns between the board and the panel.
const GAP: usize = 2;
/// A board no wider than this also takes the blank column at its right.
const CRAMPED_BOARD: u16 = 50;

/// Where messages end.
#[derive(Clone, Copy)]
pub enum Footing {
    /// So far as there is room.
    AboveLog,
    /// On the last row, so that the `:` line stays put as its notes come and go.
    InPlaceOfLog,
}

pub struct PlayLayout {
    pub status_bar: Rect,
    pub log: Rect,
    /// Empty until [`Self::make_room`] is called.
    pub messages: Rect,
    pub tour: Vec<Line<'static>>,
    pub tour_area: Rect,
    pub hints: HintRows,
    pub hints_area: Rect,
    pub board: Rect,
    pub panel: Option<Rect>,
    pub timer: Option<TimerLayout>,
    /// What the board and the panel share.
    main: Rect,
}

impl PlayLayout {
    pub fn new(state: &State, theme: &Theme) -> Self {
        Self::with_blocked(state, theme, &[])
    }

    /// Blocked axes change how the hints look, but not how much room they take.
    pub fn with_blocked(state: &State, theme: &Theme, blocked: &[Grip]) -> Self {
        let mut area = screen_area(state.size());
        let height = if area.height >= TALL {
            Height::Tall
        } else {
            Height::Short
        };
        let log_rows = match height {
            Height::Tall => 2,
            Height::Short => 1,
        };
        let status_bar = take_bottom(&mut area, 1);
        let log = padded(take_bottom(&mut area, log_rows));
        let mut main = padded(area);
        let hints = play_hints(state, blocked, main.width.into(), height, theme);
        let hints_area = take_bottom(&mut main, hints.height());
        let tour = tour_lines(state, main.width.into(), theme);
        let tour_area = take_bottom(&mut main, tour.len());
        let game = state.game();
        let has_timer = !game.racing().timer.is_off();
        let mut timer = has_timer.then(|| TimerLayout::new(game, &mut main, height, theme));
        let mut board = if state.shows_panel() {
            beside_panel(main)
        } else {
            main
        };
        if let Some(timer) = &mut timer {
            timer.place_clock(game, &mut board, height, theme);
        }
        Self {
            status_bar,
            log,
            messages: Rect::ZERO,
            tour,
            tour_area,
            hints,
            hints_area,
            board: widened_if_cramped(board),
            panel: state.shows_panel().then(|| panel_area(main)),
            timer,
            main,
        }
    }

    /// The board's area, without any blank rows that messages have taken.
    pub fn board_above_messages(&self) -> Rect {
        above(self.board, self.tour_area.y)
    }

    /// The columns for a line of text under the puzzle.
    pub fn text_width(&self) -> usize {
        self.main.width.into()
    }

    /// The rows that messages can have while the puzzle stays as it is.
    pub fn free_rows(&self, state: &State, theme: &Theme) -> usize {
        usize::from(self.hints_area.height + self.log.height + self.spare_rows(state, theme))
    }

    /// The rows at the foot of the board that the puzzle leaves blank, and any for a result.
    fn spare_rows(&self, state: &State, theme: &Theme) -> u16 {
        let of_result = self.timer.as_ref().map_or(0, TimerLayout::result_rows);
        play_board(state.game(), theme).spare_rows(self.board) + of_result
    }

    /// Gives rows to messages: those of the hints, then what the puzzle leaves blank, then the
    /// log's, and last the puzzle's own.
    pub fn make_room(&mut self, rows: usize, footing: Footing, state: &State, theme: &Theme) {
        let rows = rows.min(usize::from(self.status_bar.y)) as u16;
        if rows == 0 {
            return;
        }
        let spare = self.spare_rows(state, theme);
        let of_log = match footing {
            Footing::AboveLog => rows.saturating_sub(self.hints_area.height + spare),
            Footing::InPlaceOfLog => self.log.height,
        };
        take_top(&mut self.log, of_log.into());
        self.messages = Rect {
            y: self.log.y.saturating_sub(rows),
            height: rows,
            ..self.main
        };
        let top = self.messages.y;
        self.hints_area = above(self.hints_area, top);
        self.tour_area.y = top
            .saturating_sub(self.tour_area.height)
            .min(self.tour_area.y);
        self.tour_area = above(self.tour_area, top);
        let floor = self.tour_area.y;
        self.panel = self.panel.map(|panel| above(panel, floor));
        if floor + spare
            < self.main.bottom() + self.timer.as_ref().map_or(0, TimerLayout::result_rows)
        {
            self.board = above(self.board, floor);
        }
    }

    /// Whether the panel should be on show: when it has the focus or the times, or the user has said so, or
    /// there is room.
    pub fn calls_for_panel(&self, state: &State, theme: &Theme) -> bool {
        let inspector = state.game().inspector();
        if matches!(inspector.focus(), Focus::Orbits | Focus::Grips) || self.timer.is_some() {
            return true;
        }
        if let Some(wanted) = state.settings().wants_panel {
            return wanted;
        }
        let has_details = inspector.selection().is_some() && self.main.width >= WIDE;
        let narrow = widened(beside_panel(self.main));
        has_details || play_board(state.game(), theme).can_spare(narrow, self.main)
    }
}

/// The part of an area that is above a row of the screen.
fn above(area: Rect, row: u16) -> Rect {
    Rect {
        height: area.height.min(row.saturating_sub(area.y)),
        ..area
    }
}

/// The column at which the panel starts.
fn panel_start(main: Rect) -> usize {
    let width = if main.width >= WIDE {
        WIDE_PANEL_WIDTH
    } else {
        PANEL_WIDTH
    };
    usize::from(main.width) - width
}

fn beside_panel(main: Rect) -> Rect {
    columns_of(main, 0..panel_start(main) - GAP)
}

/// The panel runs to the edge of the screen.
fn panel_area(main: Rect) -> Rect {
    widened(indented(main, panel_start(main)))
}

fn widened_if_cramped(board: Rect) -> Rect {
    if board.width <= CRAMPED_BOARD {
        widened(board)
    } else {
        board
    }
}
