//! A drill's question on the screen: the puzzle, the keyboard, the prompt and the answer.

use super::prompt::prompt_lines;
use super::round::Round;
use crate::keymap::Key;
use crate::puzzle::Level;
use crate::render::Look;
use crate::session::drill::Mode;
use crate::tui::screens::chrome::body_area;
use crate::tui::state::{Framing, State, Viewport};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Board, Frame, Highlights, KeyboardPicture, columns_of, take_bottom, widened, with_centers,
};
use ratatui::layout::Rect;
use ratatui::text::Line;

pub const ANSWER_PROMPT: &str = "> ";

/// A question, laid out.
pub struct QuestionView<'a> {
    round: &'a Round,
    state: &'a State,
    theme: &'a Theme,
    board: Board<'a>,
    board_area: Rect,
    keyboard_area: Option<Rect>,
    prompt: Vec<Line<'static>>,
    prompt_area: Rect,
    pub answer_area: Option<Rect>,
}

impl<'a> QuestionView<'a> {
    pub fn new(
        round: &'a Round,
        viewport: &'a Viewport,
        state: &'a State,
        theme: &'a Theme,
    ) -> Self {
        let mode = round.drill.mode();
        let mut area = body_area(state);
        let answer_area = mode.is_typed().then(|| take_bottom(&mut area, 1));
        let prompt = prompt_lines(round, state.now(), theme, area.width.into());
        let prompt_area = take_bottom(&mut area, prompt.len());

        // The keyboard is always there if the puzzle can spare its rows. Otherwise the puzzle makes
        // way for it during a hint.
        let board = board(round, viewport, theme);
        let mut above_keyboard = area;
        let keyboard_rows = take_bottom(&mut above_keyboard, KeyboardPicture::BARE_HEIGHT);
        let asks_for_keys = matches!(mode, Mode::Read | Mode::Sequence);
        let has_room = asks_for_keys && board.is_comfortable(widened(above_keyboard));
        let shows_keyboard = has_room || (asks_for_keys && round.is_hinted(state.now()));
        Self {
            round,
            state,
            theme,
            board,
            board_area: widened(if shows_keyboard { above_keyboard } else { area }),
            keyboard_area: shows_keyboard.then(|| centred(keyboard_rows)),
            prompt,
            prompt_area,
            answer_area,
        }
    }

    pub fn framing(&self) -> Framing {
        self.board.framing(self.board_area)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let round = self.round;
        if let Some(area) = self.answer_area {
            round.answer.draw(ANSWER_PROMPT, self.theme, area, frame);
        }
        frame.put_all(self.prompt_area, &self.prompt);
        let position = if round.shows_before {
            round.drill.position_before()
        } else {
            round.drill.position()
        };
        let look = Look::new(position, round.drill.level());
        self.board
            .draw(&look, &highlights(round), self.board_area, frame);
        if let Some(area) = self.keyboard_area {
            self.draw_keyboard(area, frame);
        }
    }

    fn draw_keyboard(&self, area: Rect, frame: &mut Frame) {
        let lit: Vec<Key> = match self.round.drill.card() {
            Some(card) if self.round.is_hinted(self.state.now()) => {
                card.keys.iter().map(|key| key.lowercase()).collect()
            }
            _ => Vec::new(),
        };
        let picture = KeyboardPicture {
            bindings: self.state.game().bindings(),
            theme: self.theme,
            highlight: &|key| lit.contains(&key).then_some(self.theme.chosen),
        };
        frame.put_all(area, &picture.bare());
    }
}

/// The questions with typed answers are about where pieces go, so their board leaves out the marks
/// for how pieces are turned.
fn board<'a>(round: &'a Round, viewport: &'a Viewport, theme: &'a Theme) -> Board<'a> {
    let drill = &round.drill;
    let level = if drill.mode().is_typed() {
        Level::Stickers
    } else {
        drill.level()
    };
    let traced = drill.question().piece;
    let traced_type = traced.map(|piece| drill.kit().puzzle().type_of(piece));
    Board::new(drill.kit(), level, viewport, theme).with_type_in_hand(traced_type)
}

/// The traced piece is lit, or the pieces that the move to name has turned.
fn highlights(round: &Round) -> Highlights {
    let drill = &round.drill;
    let puzzle = drill.kit().puzzle();
    let traced = drill.question().piece;
    let lit = match (traced, drill.mode()) {
        (Some(traced), _) => Some(with_centers(puzzle, |piece| piece == traced)),
        (None, Mode::Name) => Some(with_centers(puzzle, |piece| {
            drill.position().attitude(piece) != drill.position_before().attitude(piece)
        })),
        _ => None,
    };
    Highlights {
        lit,
        followed: traced,
        picked: round.hand.picked_grip(),
        ..Highlights::default()
    }
}

/// The middle columns of some rows, for the keyboard.
fn centred(rows: Rect) -> Rect {
    let left = usize::from(rows.width).saturating_sub(KeyboardPicture::BARE_WIDTH) / 2;
    columns_of(rows, left..left + KeyboardPicture::BARE_WIDTH)
}
