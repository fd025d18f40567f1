//! The trainer's screen: a question while the drill lasts, and then the summary.

use super::question::{ANSWER_PROMPT, QuestionView};
use super::round::Round;
use super::summary::summary;
use crate::keymap::Code;
use crate::session::drill::{Drill, Mode};
use crate::tui::action::{Action, DrillChoice, ScreenAction};
use crate::tui::input::Input;
use crate::tui::refusal::Refusal;
use crate::tui::screens::chrome::{Footer, body_area};
use crate::tui::state::{State, Viewport};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Frame, Hint};

pub struct Trainer {
    choice: DrillChoice,
    round: Round,
    viewport: Viewport,
}

impl Trainer {
    pub fn new(state: &State, choice: DrillChoice, seed: u64) -> Result<Self, Refusal> {
        Ok(Self {
            choice,
            round: Round::new(state, choice, seed)?,
            viewport: Viewport::default(),
        })
    }

    pub fn drill(&self) -> &Drill {
        &self.round.drill
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    /// When the keys of the prompt light up unasked.
    pub fn hint_at(&self) -> u64 {
        self.round.hint_at()
    }

    pub fn handle(&mut self, input: Input, state: &State) -> Action {
        match input.code() {
            Some(Code::Esc) => ScreenAction::OpenDrills.into(),
            Some(Code::Enter) if self.drill().is_over() => {
                let again = DrillChoice {
                    seed: None,
                    ..self.choice
                };
                Action::from(ScreenAction::BackToPlay).then(ScreenAction::StartDrill(again))
            }
            _ if self.drill().is_over() => Action::Nothing,
            _ => {
                self.round.take(input, state);
                let answers = self.round.drill.take_unsaved();
                ScreenAction::SaveAnswers(self.drill().kit().clone(), answers).into()
            }
        }
    }

    pub fn settle(&mut self, state: &State, theme: &Theme) {
        if self.drill().is_over() {
            return;
        }
        let view = QuestionView::new(&self.round, &self.viewport, state, theme);
        let framing = view.framing();
        if let Some(area) = view.answer_area {
            self.round.answer.settle(ANSWER_PROMPT, area);
        }
        self.viewport.set_framing(framing);
    }

    pub fn draw(&self, state: &State, theme: &Theme, frame: &mut Frame) {
        if self.drill().is_over() {
            let area = body_area(state);
            let lines = summary(
                self.drill(),
                state.game().bindings(),
                theme,
                area.width.into(),
            );
            frame.put_all(area, &lines);
        } else {
            QuestionView::new(&self.round, &self.viewport, state, theme).draw(frame);
        }
        Footer::new(self.title(), self.hints(theme)).draw(state, theme, frame);
    }

    fn title(&self) -> String {
        let drill = self.drill();
        let mode = drill.mode().name();
        let lesson = &drill.lesson().name;
        let number = (drill.asked() + 1).min(drill.count());
        format!("{mode} · {lesson} · {number} of {}", drill.count())
    }

    fn hints(&self, theme: &Theme) -> Vec<Hint> {
        let mut hints = match self.drill().mode() {
            _ if self.drill().is_over() => vec![Hint::for_key(Code::Enter, "again", theme)],
            Mode::Name => vec![
                Hint::for_key(Code::Enter, "answer, or show it", theme),
                Hint::for_key(Code::Tab, "before and after", theme),
            ],
            Mode::Trace => vec![Hint::for_key(
                Code::Enter,
                "answer with its grips, or show it",
                theme,
            )],
            Mode::Algorithms => vec![
                Hint::for_key(Code::Backspace, "undo", theme),
                Hint::for_key(Code::Enter, "show the moves, then skip", theme),
            ],
            Mode::Read | Mode::Sequence => Vec::new(),
        };
        hints.push(Hint::for_key(Code::Esc, "other drills", theme));
        hints
    }
}
