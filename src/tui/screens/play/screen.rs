//! The playing screen's own state, which is what lies over the puzzle: the `:` line, or a question.

use super::board::{play_board, play_highlights};
use super::keys::key_action;
use super::layout::PlayLayout;
use super::line::CommandLine;
use super::notes::line_notes;
use super::question::{Answer, Question, Topic};
use crate::keymap::{Code, Key};
use crate::tui::action::{Action, ScreenAction};
use crate::tui::commands::interpret;
use crate::tui::input::Input;
use crate::tui::refusal::Refusal;
use crate::tui::screens::chrome::{draw_over, notice_lines};
use crate::tui::state::State;
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    Frame, Panel, draw_move_log, padded, play_status, screen_area, take_bottom, wrapped,
};
use ratatui::layout::Rect;

const PROMPT: &str = ":";

#[derive(Default)]
pub struct PlayScreen {
    line: Option<CommandLine>,
    /// The line that has just been entered. It is kept until all that it asked for is done, so that
    /// a refusal can bring it back.
    entered: Option<CommandLine>,
    question: Option<Question>,
}

impl PlayScreen {
    pub fn has_line(&self) -> bool {
        self.line.is_some()
    }

    pub fn open_line(&mut self, text: &str) {
        self.line = Some(CommandLine::new(text));
    }

    pub fn ask(&mut self, question: Question) {
        self.line = None;
        self.question = Some(question);
    }

    pub fn is_asking(&self, topic: Topic) -> bool {
        self.question.as_ref().is_some_and(|own| own.topic == topic)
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
        match (self.line.take(), input) {
            (Some(line), input) => self.handle_on_line(line, input, state),
            (None, Input::Key(key)) => self.press(key, state),
            (None, Input::Mouse(_)) => Action::Nothing,
            (None, paste @ Input::Paste(_)) => {
                self.question = None;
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
        let layout = PlayLayout::with_blocked(state, theme, &blocked);
        play_status(state, &blocked, theme).draw(theme, layout.status_bar, frame);
        draw_move_log(game, theme, layout.log, frame);
        layout.hints.draw(layout.hints_area, frame);
        let highlights = play_highlights(game, &blocked);
        play_board(game, theme).draw(game.look(), &highlights, layout.board, frame);
        match layout.panel {
            Some(area) if game.is_blind() => Panel::draw_blindfold(theme, area, frame),
            Some(area) => Panel::new(game, theme, area).draw(&blocked, frame),
            None => {}
        }
        self.draw_overlay(state, theme, layout.above_log, frame);
    }

    /// Notices, a question, and the `:` line with its notes, over the bottom of an area.
    fn draw_overlay(&self, state: &State, theme: &Theme, mut area: Rect, frame: &mut Frame) {
        let width = usize::from(padded(area).width);
        let mut lines = notice_lines(state, theme, width);
        for paragraph in self.question.iter().flat_map(Question::paragraphs) {
            lines.extend(wrapped(&paragraph, width, theme.warning));
        }
        if let Some(line) = &self.line {
            lines.extend(line_notes(line.editor(), state, theme, width));
            let row = take_bottom(&mut area, 1);
            frame.fill(row, theme.blank());
            line.editor().draw(PROMPT, theme, padded(row), frame);
        }
        draw_over(&lines, theme, area, frame);
    }
}
