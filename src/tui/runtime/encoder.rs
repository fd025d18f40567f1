//! From frames to as few bytes as will do: only changed cells, only the colours that change, and
//! short cursor moves.

use crate::store::ColourDepth;
use crate::tui::theme::Theme;
use crate::tui::widgets::PICTURE_SYMBOL;
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

const RESET: &str = "\x1b[0m";
const CLEAR: &str = "\x1b[2J";

/// The first of the style codes for a foreground, and for a background.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// The style in which the terminal will write next.
#[derive(Clone, Copy, Default)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

/// Remembers what it has sent, so that it can send only differences.
pub struct Encoder {
    depth: ColourDepth,
    is_ascii: bool,
    beneath_pictures: Style,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    pen: Pen,
}

impl Encoder {
    pub fn new(theme: &Theme) -> Self {
        Self {
            depth: theme.depth(),
            is_ascii: theme.is_ascii(),
            beneath_pictures: theme.blank(),
            shown: None,
            pen: Pen::default(),
        }
    }

    /// The bytes that turn the last frame into this one, and put some text on the local clipboard.
    pub fn frame(&mut self, mut frame: Buffer, clipboard: Option<String>) -> String {
        let mut out = String::new();
        for cell in &mut frame.content {
            self.normalise(cell);
        }
        choose_foregrounds_of_blanks(&mut frame);
        let shown = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                out.push_str(RESET);
                out.push_str(CLEAR);
                self.pen = Pen::default();
                Buffer::empty(frame.area)
            }
        };
        self.write_difference(&shown, &frame, &mut out);
        if let Some(text) = clipboard {
            _ = write!(out, "\x1b]52;c;{}\x07", BASE64.encode(text));
        }
        self.shown = Some(frame);
        out
    }

    /// The bytes that write some runs of the last frame's cells again.
    pub fn rewrite(&mut self, runs: &[Rect]) -> String {
        let mut out = String::new();
        let Some(shown) = self.shown.take() else {
            return out;
        };
        for run in runs {
            move_cursor(None, run.as_position(), &mut out);
            let mut x = run.x;
            while x < run.right() {
                let cell = &shown[(x, run.y)];
                self.write_cell(cell, &mut out);
                x += cell.symbol().width().max(1) as u16;
            }
        }
        self.shown = Some(shown);
        out
    }

    fn write_difference(&mut self, shown: &Buffer, frame: &Buffer, out: &mut String) {
        let mut cursor = None;
        for (x, y, cell) in shown.diff_iter(frame) {
            move_cursor(cursor, Position::new(x, y), out);
            self.write_cell(cell, out);
            // Terminals disagree on how far any other symbol moves the cursor.
            cursor = match cell.symbol().width() {
                1 => Some(Position::new(x + 1, y)),
                _ => None,
            };
        }
    }

    /// Drops a weight that cannot be seen, and keeps out what this terminal must not be sent.
    fn normalise(&self, cell: &mut Cell) {
        if is_blank(cell) {
            cell.modifier = Modifier::empty();
        } else if cell.symbol() == PICTURE_SYMBOL {
            // Writing such a cell again would wipe out the picture there, so it must never differ.
            cell.set_style(self.beneath_pictures);
            cell.modifier = Modifier::empty();
        } else if cell.symbol().contains(char::is_control) {
            cell.set_char('?');
        } else if self.is_ascii && !cell.symbol().is_ascii() {
            cell.set_char(nearest_ascii(cell.symbol()));
        }
    }

    fn write_cell(&mut self, cell: &Cell, out: &mut String) {
        let mut codes = Vec::new();
        if !cell.modifier.contains(self.pen.modifier) {
            codes.push("0".to_owned());
            self.pen = Pen::default();
        }
        let added = cell.modifier.difference(self.pen.modifier);
        codes.extend(added.iter().filter_map(modifier_code).map(str::to_owned));

        if cell.fg != self.pen.foreground {
            codes.push(self.colour_code(cell.fg, FOREGROUND));
            self.pen.foreground = cell.fg;
        }
        if cell.bg != self.pen.background {
            codes.push(self.colour_code(cell.bg, BACKGROUND));
            self.pen.background = cell.bg;
        }
        self.pen.modifier = cell.modifier;

        if !codes.is_empty() {
            _ = write!(out, "\x1b[{}m", codes.join(";"));
        }
        out.push_str(match cell.symbol() {
            PICTURE_SYMBOL => " ",
            symbol => symbol,
        });
    }

    /// `base` is [`FOREGROUND`] or [`BACKGROUND`]. After it come eight dim colours, the code that
    /// introduces any other, and the default; the eight bright colours are 60 further on.
    fn colour_code(&self, colour: Color, base: u8) -> String {
        let has_sixteen = self.depth == ColourDepth::Sixteen;
        match colour {
            Color::Indexed(dim @ 0..8) if has_sixteen => (base + dim).to_string(),
            Color::Indexed(bright @ 8..16) if has_sixteen => (base + 60 + bright - 8).to_string(),
            Color::Indexed(index) => format!("{};5;{index}", base + 8),
            Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
            _ => (base + 9).to_string(),
        }
    }
}

/// Whether a cell shows nothing but its background.
fn is_blank(cell: &Cell) -> bool {
    let shows_on_a_space = Modifier::REVERSED | Modifier::UNDERLINED;
    cell.symbol() == " " && !cell.modifier.intersects(shows_on_a_space)
}

/// A blank's foreground cannot be seen, but the terminal keeps it. It is chosen from the frame
/// alone, so that what the terminal holds does not depend on the frames before; and to be cheap:
/// along one background it stays as it is, and after that it is the default, whose code is short.
fn choose_foregrounds_of_blanks(frame: &mut Buffer) {
    for row in rows_mut(frame) {
        let mut before = Pen::default();
        for cell in row {
            if is_blank(cell) {
                let is_same_run = cell.bg == before.background;
                cell.fg = if is_same_run {
                    before.foreground
                } else {
                    Color::Reset
                };
            }
            before.foreground = cell.fg;
            before.background = cell.bg;
        }
    }
}

fn rows_mut(frame: &mut Buffer) -> impl Iterator<Item = &mut [Cell]> {
    let width = usize::from(frame.area.width).max(1);
    frame.content.chunks_mut(width)
}

fn move_cursor(from: Option<Position>, to: Position, out: &mut String) {
    let ahead = match from {
        Some(from) if from.y == to.y => to.x.checked_sub(from.x),
        _ => None,
    };
    match ahead {
        Some(0) => {}
        Some(1) => out.push_str("\x1b[C"),
        Some(columns) => _ = write!(out, "\x1b[{columns}C"),
        None => _ = write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1),
    }
}

fn modifier_code(modifier: Modifier) -> Option<&'static str> {
    match modifier {
        Modifier::BOLD => Some("1"),
        Modifier::UNDERLINED => Some("4"),
        Modifier::REVERSED => Some("7"),
        _ => None,
    }
}

fn nearest_ascii(symbol: &str) -> char {
    match symbol {
        "─" => '-',
        "│" => '|',
        "·" => '.',
        "…" => '~',
        "×" => 'x',
        "÷" => '/',
        "▸" | "→" => '>',
        "←" => '<',
        "↓" | "▾" => 'v',
        "↑" => '^',
        "█" | "▄" | "▀" => '#',
        "▁" => '_',
        "✓" => '*',
        "°" => 'd',
        _ => '?',
    }
}

/// A frame as lines of text with colours, to print where the cursor is.
pub fn inline(mut frame: Buffer, theme: &Theme) -> String {
    let mut out = String::new();
    for row in rows_mut(&mut frame) {
        let mut encoder = Encoder::new(theme);
        for cell in row {
            encoder.normalise(cell);
            // Nothing is ever drawn over these lines, so any foreground will do for a blank.
            if is_blank(cell) {
                cell.fg = encoder.pen.foreground;
            }
            encoder.write_cell(cell, &mut out);
        }
        out.push_str(RESET);
        out.push('\n');
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Config;
    use crate::tui::theme::Environment;
    use ratatui::text::{Line, Span};

    /// What each cell of a one-row terminal holds after some frames.
    fn cells_after(frames: &[Line<'static>]) -> Vec<vt100::Cell> {
        let environment = Environment {
            depth: ColourDepth::Indexed,
            is_utf8: true,
        };
        let theme = Theme::new(ColourDepth::Auto, &Config::default(), environment);
        let mut encoder = Encoder::new(&theme);
        let mut terminal = vt100::Parser::new(1, 10, 0);
        for line in frames {
            let bytes = encoder.frame(Buffer::with_lines([line.clone()]), None);
            terminal.process(bytes.as_bytes());
        }
        let cells = (0..10).map(|x| terminal.screen().cell(0, x).unwrap().clone());
        cells.collect()
    }

    fn coloured(text: &'static str, code: u8) -> Span<'static> {
        Span::styled(text, (Color::Indexed(code), Color::Indexed(233)))
    }

    #[test]
    fn the_terminal_ends_the_same_whatever_frames_came_before() {
        let earlier = Line::from(vec![coloured("a", 1), coloured("bc", 2)]);
        let last = Line::from(vec![coloured("x", 3), coloured("b ", 2)]);
        let alone = cells_after(std::slice::from_ref(&last));
        assert_eq!(cells_after(&[earlier, last]), alone);
    }
}
