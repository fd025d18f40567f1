//! The `:` line, with history, completion, errors in place, and a preview of what typed moves would do.

use super::app::App;
use super::commands;
use super::terminal::Input;
use super::theme::Theme;
use super::widgets::{put, wrapped};
use crate::analysis::describe_cycles;
use crate::keymap::{Code, Key};
use crate::session::Route;
use crate::text::{Fault, clip, printable};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_textarea::{CursorMove, TextArea};

/// The most characters, and moves times pieces, that are previewed on each key.
const PREVIEWED: (usize, usize) = (2_000, 500_000);

pub struct CommandLine {
    area: TextArea<'static>,
    pub error: Option<String>,
    /// How far back in the history it is.
    recalled: usize,
}

impl CommandLine {
    pub fn new(text: &str) -> Self {
        let mut area = TextArea::new(vec![printable(text).into_owned()]);
        area.set_cursor_line_style(Style::new());
        area.move_cursor(CursorMove::End);
        Self {
            area,
            error: None,
            recalled: 0,
        }
    }

    pub fn pasted(text: &str) -> Self {
        Self::new(&one_line(text))
    }

    pub fn text(&self) -> &str {
        self.area.lines().first().map_or("", String::as_str)
    }

    /// Takes an editing key or a paste.
    pub fn edit(&mut self, input: Input) {
        use tui_textarea::Key as To;
        self.error = None;
        let Key { code, ctrl, alt } = match input {
            Input::Paste(text) => {
                self.area.insert_str(one_line(&text));
                return;
            }
            Input::Key(key) if key == Key::ctrl('u') => {
                self.area.delete_line_by_head();
                return;
            }
            Input::Key(key) => key,
        };
        let key = match code {
            Code::Char(c) if !(ctrl && c == 'm') => To::Char(c),
            Code::Backspace => To::Backspace,
            Code::Delete => To::Delete,
            Code::Left => To::Left,
            Code::Right => To::Right,
            Code::Home => To::Home,
            Code::End => To::End,
            _ => return,
        };
        self.area.input(tui_textarea::Input {
            key,
            ctrl,
            alt,
            shift: false,
        });
    }

    /// Shows an error, and selects the text that it concerns, so that typing replaces it.
    fn point_at(&mut self, fault: Fault) {
        let column = |at: usize| {
            self.text()
                .get(..at)
                .map_or(0, |before| before.chars().count())
                .try_into()
                .unwrap_or(u16::MAX)
        };
        let (start, end) = (column(fault.span.start), column(fault.span.end));
        self.area.cancel_selection();
        self.area.move_cursor(CursorMove::Jump(0, start));
        self.area.start_selection();
        self.area.move_cursor(CursorMove::Jump(0, end));
        self.error = Some(fault.to_string());
    }

    pub fn draw(&mut self, prompt: &str, theme: &Theme, area: Rect, frame: &mut Buffer) {
        let prompt = Line::styled(prompt, theme.accent);
        put(frame, area, 0, &prompt);
        let indent = area.width.min(prompt.width() as u16);
        let area = Rect {
            x: area.x + indent,
            width: area.width - indent,
            ..area
        };
        self.area.set_selection_style(
            theme
                .warning
                .add_modifier(ratatui::style::Modifier::UNDERLINED),
        );
        if !area.is_empty() {
            self.area.render(area, frame);
        }
    }
}

/// Pasted lines as one. A comment would swallow the lines after it, so comments are dropped.
fn one_line(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(|line| {
        if text.contains(['\n', '\r']) {
            line.split("//").next().unwrap_or(line).trim()
        } else {
            line
        }
    });
    printable(
        &lines
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(" "),
    )
    .into_owned()
}

pub fn handle(app: &mut App, input: Input) {
    let Some(mut line) = app.line.take() else {
        return;
    };
    let code = input.code();
    match code {
        Some(Code::Esc) => return,
        Some(Code::Backspace) if line.text().is_empty() => return,
        Some(Code::Enter) => {
            let text = line.text().to_owned();
            if !text.trim().is_empty() {
                app.history.retain(|old| *old != text);
                app.history.push(text.clone());
                app.store.remember(|memory| memory.add_line(&text));
            }
            match enter(app, &text) {
                Ok(()) => return,
                Err(fault) if fault.span.is_empty() => line.error = Some(fault.to_string()),
                Err(fault) => line.point_at(fault),
            }
        }
        Some(Code::Up | Code::Down) => {
            let recalled = line
                .recalled
                .saturating_add_signed(if code == Some(Code::Up) { 1 } else { -1 })
                .min(app.history.len());
            line = CommandLine {
                recalled,
                ..CommandLine::new(
                    app.history
                        .get(app.history.len() - recalled)
                        .map_or("", String::as_str),
                )
            };
        }
        Some(Code::Tab) => {
            line = completed(app, line.text()).map_or(line, |text| CommandLine::new(&text))
        }
        _ => line.edit(input),
    }
    app.line = Some(line);
}

/// Whether a line is the name of a macro, which comes before several moves run together but not before one move.
fn names_macro(app: &App, text: &str) -> bool {
    let name = text.trim().trim_end_matches(['\'', '’']);
    app.game.tools.macros.contains_key(name)
        && app.game.solve.kit().vocabulary().parse_move(name).is_none()
}

fn enter(app: &mut App, text: &str) -> Result<(), Fault> {
    let placeless = |cause: String| Fault::new(0..0, cause);
    let command = text.trim_start_matches([':', ' ']);
    if commands::find(command).is_some() {
        return commands::run(app, command).map_err(placeless);
    } else if names_macro(app, command) {
        return commands::run(app, &format!("macro {command}")).map_err(placeless);
    }
    match app.game.solve.kit().vocabulary().parse(text) {
        Ok(moves) if moves.is_empty() => Ok(()),
        Ok(moves) => app.play(Route::Typed, moves).map_err(placeless),
        Err(fault) => Err(commands::misspelt(command).map_or(fault, placeless)),
    }
}

/// The words that could finish the last one, and the text before it.
fn candidates<'a>(app: &App, text: &'a str) -> (&'a str, Vec<String>) {
    let command = commands::find(text).filter(|_| text.contains(' '));
    let start = match command {
        Some((command, argument)) if command.takes_path() => {
            text.trim_end().len() - argument.len() + usize::from(argument.is_empty())
        }
        _ => text.rfind([' ', '(', '[']).map_or(0, |at| at + 1),
    };
    let (before, word) = text.split_at(start);
    let mut words = match command {
        Some((command, _)) => (command.words)(app, word),
        None => commands::all()
            .map(|command| command.name)
            .filter(|_| start == 0)
            .chain(app.game.solve.kit().vocabulary().names())
            .map(String::from)
            .collect(),
    };
    words.retain(|candidate| candidate.starts_with(word));
    (before, words)
}

fn completed(app: &App, text: &str) -> Option<String> {
    let (before, words) = candidates(app, text);
    let shared = |a: String, b: &String| {
        a.chars()
            .zip(b.chars())
            .take_while(|pair| pair.0 == pair.1)
            .map(|pair| pair.0)
            .collect()
    };
    let common: String = words.iter().fold(words.first()?.clone(), shared);
    Some(format!(
        "{before}{common}{}",
        if words.len() == 1 && before.is_empty() {
            " "
        } else {
            ""
        }
    ))
}

/// The lines above the `:` line: its error, or help for its command, or what its moves would do.
pub fn notes(app: &mut App, width: usize) -> Vec<Line<'static>> {
    let Some(line) = &app.line else {
        return Vec::new();
    };
    let (text, theme) = (line.text().to_owned(), app.theme.clone());
    if let Some(error) = &line.error {
        return wrapped(&printable(error), width, theme.warning);
    }
    let choices = |app: &App| {
        Line::styled(
            clip(&printable(&candidates(app, &text).1.join("  ")), width),
            theme.muted,
        )
    };
    match commands::find(&text) {
        Some((command, _)) => {
            let usage = wrapped(
                &format!(":{}  {}", command.usage(), command.help),
                width,
                theme.text,
            );
            usage
                .into_iter()
                .chain(
                    text.contains(' ')
                        .then(|| choices(app))
                        .filter(|line| line.width() > 0),
                )
                .collect()
        }
        None if text.trim().is_empty() => {
            vec![Line::styled(
                "Type moves or a command. Tab completes, Up recalls, Esc closes.",
                theme.muted,
            )]
        }
        None if names_macro(app, &text) => {
            vec![Line::styled("Enter plays this macro.", theme.muted)]
        }
        None => preview(app, &text, width)
            .unwrap_or_else(|| Vec::from_iter(Some(choices(app)).filter(|line| line.width() > 0))),
    }
}

fn preview(app: &mut App, text: &str, width: usize) -> Option<Vec<Line<'static>>> {
    let (kit, level, solve) = (app.game.kit(), app.game.solve.level(), &mut app.game.solve);
    let small = |moves: &crate::notation::Sequence| {
        (moves.len() + 20) * kit.puzzle().piece_count() <= PREVIEWED.1
    };
    let moves = kit
        .vocabulary()
        .parse(Some(text).filter(|text| text.len() <= PREVIEWED.0)?)
        .ok()
        .filter(small)?;

    if let Err(refusal) = moves.play(solve.position()) {
        return Some(wrapped(&refusal.to_string(), width, app.theme.warning));
    }
    let effect = moves.play(kit.solved()).ok()?;
    let order = effect.order(level);
    let mut lines = vec![
        crate::text::counted(moves.len(), "move")
            + &order.map_or(String::new(), |order| {
                format!(", order {}", crate::text::magnitude(order))
            }),
    ];
    if effect.upright(level) != effect {
        lines[0] += "; rotates the puzzle, which the cycles leave out";
    }
    let cycles = describe_cycles(kit.vocabulary(), &effect, level)?;
    lines.extend(cycles.iter().take(5).map(
        |crate::analysis::TypeCycles { piece_type, cycles }| {
            format!(
                "{:<12} {}",
                kit.puzzle().type_name(*piece_type),
                cycles.join("")
            )
        },
    ));
    if cycles.len() > 5 {
        lines[0] += &format!(
            "; also moves {}",
            crate::text::counted(cycles.len() - 5, "other type")
        );
    }
    Some(
        lines
            .iter()
            .map(|line| Line::styled(clip(line, width), app.theme.muted))
            .collect(),
    )
}
