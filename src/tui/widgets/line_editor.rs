//! One line of text that is being typed, with what is wrong with it.

use super::areas::indented;
use super::frame::Frame;
use crate::keymap::{Code, Key};
use crate::text::printable;
use crate::tui::input::Input;
use crate::tui::theme::Theme;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use std::fmt::Display;
use std::ops::Range;
use tui_textarea::{CursorMove, TextArea};
use unicode_width::UnicodeWidthStr;

pub struct LineEditor {
    /// It scrolls itself whenever it is rendered, even through `&`.
    field: TextArea<'static>,
    error: Option<String>,
}

impl LineEditor {
    /// An editor with the cursor after some text.
    pub fn new(text: &str) -> Self {
        let mut field = TextArea::new(vec![printable(text).into_owned()]);
        field.set_cursor_line_style(Style::new());
        field.move_cursor(CursorMove::End);
        Self { field, error: None }
    }

    pub fn empty() -> Self {
        Self::new("")
    }

    pub fn pasted(text: &str) -> Self {
        Self::new(&one_line(text))
    }

    pub fn text(&self) -> &str {
        let line = self.field.lines().first();
        line.expect("a text area always has a line")
    }

    /// What was wrong with the text, until it is next edited.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub fn set_error(&mut self, error: impl Display) {
        self.error = Some(error.to_string());
    }

    /// Takes an editing key or a paste.
    pub fn edit(&mut self, input: Input) {
        self.error = None;
        match input {
            Input::Paste(text) => _ = self.field.insert_str(one_line(&text)),
            Input::Key(key) if key == Key::ctrl('u') => _ = self.field.delete_line_by_head(),
            Input::Key(key) => {
                if let Some(input) = editing_input(key) {
                    self.field.input(input);
                }
            }
        }
    }

    /// Selects some bytes of the text, so that typing replaces them.
    pub fn select(&mut self, bytes: Range<usize>) {
        let start = self.column_of(bytes.start);
        let end = self.column_of(bytes.end);
        self.field.cancel_selection();
        self.field.move_cursor(CursorMove::Jump(0, start));
        self.field.start_selection();
        self.field.move_cursor(CursorMove::Jump(0, end));
    }

    fn column_of(&self, byte: usize) -> u16 {
        let Some(before) = self.text().get(..byte) else {
            return 0;
        };
        before.chars().count().min(u16::MAX.into()) as u16
    }

    /// Scrolls so that the cursor will show, when the line is drawn after this prompt in this area.
    pub fn settle(&mut self, prompt: &str, area: Rect) {
        let area = indented(area, prompt.width());
        if !area.is_empty() {
            self.field.render(area, &mut Buffer::empty(area));
        }
    }

    pub fn draw(&self, prompt: &str, theme: &Theme, area: Rect, frame: &mut Frame) {
        frame.put(area, 0, &Line::styled(prompt, theme.accent));
        let area = indented(area, prompt.width());
        if area.is_empty() {
            return;
        }
        // A copy is rendered, so that drawing cannot scroll the line itself.
        let mut copy = self.field.clone();
        copy.set_selection_style(theme.warning.add_modifier(Modifier::UNDERLINED));
        copy.render(area, frame.cells_mut());
    }
}

/// A key as the text area knows it, unless it would start a second line or means nothing on one.
fn editing_input(Key { code, ctrl, alt }: Key) -> Option<tui_textarea::Input> {
    let key = match code {
        // The text area takes Ctrl+M for Enter.
        Code::Char('m') if ctrl => return None,
        Code::Char(character) => tui_textarea::Key::Char(character),
        Code::Backspace => tui_textarea::Key::Backspace,
        Code::Delete => tui_textarea::Key::Delete,
        Code::Left => tui_textarea::Key::Left,
        Code::Right => tui_textarea::Key::Right,
        Code::Home => tui_textarea::Key::Home,
        Code::End => tui_textarea::Key::End,
        _ => return None,
    };
    Some(tui_textarea::Input {
        key,
        ctrl,
        alt,
        shift: false,
    })
}

/// Pasted lines as one. A comment would swallow the lines after it, so comments are dropped.
fn one_line(text: &str) -> String {
    const BREAKS: [char; 2] = ['\n', '\r'];
    if !text.contains(BREAKS) {
        return printable(text).into_owned();
    }
    let lines: Vec<&str> = text
        .split(BREAKS)
        .map(without_comment)
        .filter(|line| !line.is_empty())
        .collect();
    printable(&lines.join(" ")).into_owned()
}

fn without_comment(line: &str) -> &str {
    match line.split_once("//") {
        Some((moves, _)) => moves.trim(),
        None => line.trim(),
    }
}
