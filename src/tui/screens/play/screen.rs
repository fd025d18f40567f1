//! The playing screen's own state: the `:` line, or a question.

use super::board::{play_board, play_highlights, pointed_piece};
use super::hints::view_hints;
use super::keys::key_action;
use super::layout::PlayLayout;
use super::line::CommandLine;
use super::messages::{Messages, PROMPT};
use super::question::{Answer, Question, Topic};
use crate::keymap::{Code, Key};
use crate::puzzle::Grip;
use crate::tui::action::{Action, ScreenAction, ViewAction};
use crate::tui::commands::{interpret, pasted_moves, pasted_reconstruction};
use crate::tui::input::Input;
use crate::tui::refusal::Refusal;
use crate::tui::state::{Focus, State};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Frame, Panel, PieceCard, draw_move_log, draw_on_rule, padded, play_status, screen_area,
    take_bottom,
};
use ratatui::layout::Rect;

#[derive(Default)]
pub struct PlayScreen {
    line: Option<CommandLine>,
    /// The line that has just been entered. It is kept until all that it asked for is done, so that
    /// a refusal can bring it back.
    entered: Option<CommandLine>,
    question: Option<Question>,
    /// The binding that the next key is to get.
    awaited: Option<String>,
}

impl PlayScreen {
    pub fn has_line(&self) -> bool {
        self.line.is_some()
    }

    pub fn open_line(&mut self, text: &str) {
        self.line = Some(CommandLine::new(text));
    }

    pub fn await_key(&mut self, binding: String) {
        self.awaited = Some(binding);
    }

    pub fn ask(&mut self, question: Question) {
        self.line = None;
        self.awaited = None;
        self.question = Some(question);
    }

    pub fn is_asking(&self, topic: Topic) -> bool {
        self.question.as_ref().is_some_and(|own| own.topic == topic)
    }

    pub fn has_question(&self) -> bool {
        self.question.is_some()
    }

    pub fn dismiss_question(&mut self) {
        self.awaited = None;
        self.question = None;
    }

    /// Gives the question that is being asked other words.
    pub fn reword(&mut self, text: &str) {
        if let Some(question) = &mut self.question {
            question.text = text.to_owned();
        }
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.question.take_if(|own| own.topic == topic);
    }

    /// Whether an input would say yes to a risky question. The runtime drops one that no person typed.
    pub fn is_yes(&self, input: &Input) -> bool {
        match (&self.question, input.key()) {
            (Some(question), Some(key)) => {
                question.is_risky() && question.answer(key) == Answer::Yes
            }
            _ => false,
        }
    }

    /// Shows a refusal on the line that led to it, or gives it back if none did.
    pub fn reopen_line_with(&mut self, refusal: Refusal) -> Result<(), Refusal> {
        let Some(mut line) = self.entered.take() else {
            return Err(refusal);
        };
        line.show(&refusal);
        self.line = Some(line);
        Ok(())
    }

    pub fn forget_entered_line(&mut self) {
        self.entered = None;
    }

    pub fn handle(&mut self, input: Input, state: &State) -> Action {
        let input = match input {
            Input::Paste(text) => {
                let is_line_empty = self
                    .line
                    .as_ref()
                    .is_none_or(|line| line.editor().text().is_empty());
                if is_line_empty && let Some(review) = pasted_reconstruction(&text, state) {
                    self.line = None;
                    self.dismiss_question();
                    return review;
                }
                Input::Paste(pasted_moves(text, state))
            }
            other => other,
        };
        match (self.line.take(), input) {
            (Some(line), input) => self.handle_on_line(line, input, state),
            (None, Input::Key(key)) => self.press(key, state),
            (None, Input::Mouse(_)) => Action::Nothing,
            (None, paste @ Input::Paste(_)) => {
                self.dismiss_question();
                self.handle_on_line(CommandLine::new(""), paste, state)
            }
        }
    }

    fn handle_on_line(&mut self, mut line: CommandLine, input: Input, state: &State) -> Action {
        // The line has been taken out of `self`, so an arm that does not put it back closes it.
        match input.code() {
            Some(Code::Esc) => {}
            Some(Code::Backspace) if line.editor().text().is_empty() => {}
            Some(Code::Enter) => {
                let text = line.editor().text().to_owned();
                self.entered = Some(line);
                let action = interpret(&text, state);
                return Action::from(ScreenAction::RememberLine(text)).then(action);
            }
            _ => {
                line.edit(input, state);
                self.line = Some(line);
            }
        }
        Action::Nothing
    }

    fn press(&mut self, key: Key, state: &State) -> Action {
        match self.awaited.take() {
            Some(_) if key == Code::Esc.into() => return Action::Nothing,
            Some(binding) => return ViewAction::Rebind(key, binding).into(),
            None => {}
        }
        let Some(question) = self.question.take() else {
            return key_action(key, state);
        };
        match question.answer(key) {
            Answer::Yes => question.action,
            Answer::No => Action::Nothing,
            Answer::Other => key_action(key, state),
        }
    }

    pub fn settle(&mut self, state: &State) {
        if let Some(line) = &mut self.line {
            let row = take_bottom(&mut screen_area(state.size()), 1);
            line.editor_mut().settle(PROMPT, padded(row));
        }
    }

    pub fn draw(&self, state: &State, theme: &Theme, frame: &mut Frame) {
        let game = state.game();
        let blocked = game.solve().position().blocked_axes();
        let mut layout = PlayLayout::with_blocked(state, theme, &blocked);
        let editor = self.line.as_ref().map(CommandLine::editor);
        let messages = Messages::new(self.question.as_ref(), editor, &layout, state, theme);
        layout.make_room(messages.height(), messages.footing(), state, theme);

        play_status(state, &blocked, theme).draw(theme, layout.status_bar, frame);
        draw_move_log(state, theme, layout.log, frame);
        layout.hints.draw(layout.hints_area, frame);
        draw_board(state, &blocked, theme, layout.board, frame);
        let mut piece_in_panel = None;
        let has_times =
            game.inspector().focus() == Focus::Puzzle && messages.panel_preview.is_none();
        if let Some(timer) = &layout.timer {
            timer.draw(state, theme, layout.panel.filter(|_| has_times), frame);
        }
        match (layout.panel, &messages.panel_preview) {
            _ if has_times && layout.timer.is_some() => {}
            (Some(area), Some(preview)) => preview.draw_in_panel(theme, area, frame),
            (Some(area), None) if game.is_blind() => Panel::draw_blindfold(theme, area, frame),
            (Some(area), None) => {
                let panel = Panel::new(game, theme, area);
                panel.draw(&blocked, frame);
                piece_in_panel = panel.pictured_piece();
            }
            (None, _) => {}
        }
        frame.fill(layout.tour_area, theme.blank());
        frame.put_all(layout.tour_area, &layout.tour);
        messages.draw(&layout, state, theme, frame);
        if let Some(piece) = pointed_piece(game)
            && piece_in_panel != Some(piece)
            && !game.is_blind()
        {
            let card = PieceCard::new(game.kit(), game.look(), piece, theme);
            card.draw_in_blank(layout.board_above_messages(), layout.log, frame);
        }
    }
}

fn draw_board(state: &State, blocked: &[Grip], theme: &Theme, area: Rect, frame: &mut Frame) {
    let game = state.game();
    let highlights = play_highlights(game, blocked);
    play_board(game, theme).draw(game.look_on_board(), &highlights, area, frame);
    draw_on_rule(&view_hints(game, theme), theme, area, frame);
}
