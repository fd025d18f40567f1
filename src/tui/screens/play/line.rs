//! The `:` line, with history, completion, and errors in place.

use crate::keymap::Code;
use crate::limits::LINE_BYTES;
use crate::tui::commands::completed;
use crate::tui::input::Input;
use crate::tui::refusal::Refusal;
use crate::tui::state::State;
use crate::tui::widgets::LineEditor;

pub struct CommandLine {
    editor: LineEditor,
    /// How many lines back in the history it is.
    recalled: usize,
}

impl CommandLine {
    pub fn new(text: &str) -> Self {
        let mut editor = LineEditor::empty(LINE_BYTES);
        editor.set_text(text);
        Self {
            editor,
            recalled: 0,
        }
    }

    pub fn editor(&self) -> &LineEditor {
        &self.editor
    }

    pub fn editor_mut(&mut self) -> &mut LineEditor {
        &mut self.editor
    }

    /// Takes any input that leaves the line open.
    pub fn edit(&mut self, input: Input, state: &State) {
        match input.code() {
            Some(Code::Up) => self.recall(self.recalled + 1, state.history()),
            Some(Code::Down) => self.recall(self.recalled.saturating_sub(1), state.history()),
            Some(Code::Tab) => {
                if let Some(text) = completed(self.editor.text(), state) {
                    self.editor.set_text(&text);
                    self.recalled = 0;
                }
            }
            _ => self.editor.edit(input),
        }
    }

    /// Shows an earlier line: the latest for 1, and an empty one for 0.
    fn recall(&mut self, lines_back: usize, history: &[String]) {
        self.recalled = lines_back.min(history.len());
        self.editor.set_text(match self.recalled {
            0 => "",
            back => &history[history.len() - back],
        });
    }

    /// Shows why the line was refused, and selects the text that is at fault, so that typing
    /// replaces it.
    pub fn show(&mut self, refusal: &Refusal) {
        if let Refusal::TypedMoves(fault) = refusal
            && !fault.span.is_empty()
        {
            self.editor.select(fault.span.clone());
        }
        self.editor.set_error(refusal);
    }
}
