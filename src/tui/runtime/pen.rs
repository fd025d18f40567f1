//! The shortest sequences that change a terminal's style and move its cursor. They are those of the
//! VT100, with codes for more colours.

use crate::store::ColourDepth;
use crate::tui::widgets::PICTURE_SYMBOL;
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use std::fmt::Write;

/// The first of the style codes for a foreground, and for a background.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

const MODIFIER_CODES: [(Modifier, &str); 3] = [
    (Modifier::BOLD, "1;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::REVERSED, "7;"),
];

/// So many line feeds or backspaces are shorter than a sequence.
const MOST_REPEATS: u16 = 3;

/// The style in which the terminal will write next.
#[derive(Clone, Copy)]
pub struct Pen {
    depth: ColourDepth,
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    /// The terminal's default style.
    pub fn new(depth: ColourDepth) -> Self {
        Self {
            depth,
            foreground: Color::Reset,
            background: Color::Reset,
            modifier: Modifier::empty(),
        }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.depth);
    }

    pub fn foreground(self) -> Color {
        self.foreground
    }

    pub fn write(&mut self, cell: &Cell, out: &mut String) {
        let is_ready = cell.fg == self.foreground
            && cell.bg == self.background
            && cell.modifier == self.modifier;
        if !is_ready {
            self.change(cell, out);
        }
        out.push_str(match cell.symbol() {
            PICTURE_SYMBOL => " ",
            symbol => symbol,
        });
    }

    /// Each code is written with a semicolon after it, and the last of those is then replaced.
    fn change(&mut self, cell: &Cell, out: &mut String) {
        let start = out.len();
        out.push_str("\x1b[");
        if !cell.modifier.contains(self.modifier) {
            out.push_str("0;");
            self.reset();
        }
        for (modifier, code) in MODIFIER_CODES {
            if cell.modifier.contains(modifier) && !self.modifier.contains(modifier) {
                out.push_str(code);
            }
        }
        if cell.fg != self.foreground {
            self.write_colour(cell.fg, FOREGROUND, out);
        }
        if cell.bg != self.background {
            self.write_colour(cell.bg, BACKGROUND, out);
        }
        if out.pop() == Some(';') {
            out.push('m');
        } else {
            out.truncate(start);
        }
        self.foreground = cell.fg;
        self.background = cell.bg;
        self.modifier = cell.modifier;
    }

    /// `base` is [`FOREGROUND`] or [`BACKGROUND`]. After it come eight dim colours, the code that
    /// introduces any other, and the default; the eight bright colours are 60 further on.
    fn write_colour(self, colour: Color, base: u8, out: &mut String) {
        let has_sixteen = self.depth == ColourDepth::Sixteen;
        _ = match colour {
            Color::Indexed(dim @ 0..8) if has_sixteen => write!(out, "{};", base + dim),
            Color::Indexed(bright @ 8..16) if has_sixteen => {
                write!(out, "{};", base + 60 + bright - 8)
            }
            Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
            Color::Rgb(red, green, blue) => write!(out, "{};2;{red};{green};{blue};", base + 8),
            _ => write!(out, "{};", base + 9),
        };
    }
}

/// Moves by steps from where the cursor is, if that is known and they are shorter.
pub fn move_cursor(from: Option<Position>, to: Position, out: &mut String) {
    if let Some(from) = from {
        let start = out.len();
        step(from, to, out);
        if out.len() - start <= "\x1b[;H".len() + digits(to.y + 1) + digits(to.x + 1) {
            return;
        }
        out.truncate(start);
    }
    _ = write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1);
}

fn digits(number: u16) -> usize {
    number.ilog10() as usize + 1
}

/// In raw mode a line feed keeps the column.
fn step(from: Position, to: Position, out: &mut String) {
    match to.y.checked_sub(from.y) {
        Some(down @ ..=MOST_REPEATS) => out.extend(std::iter::repeat_n('\n', down.into())),
        Some(down) => write_counted(down, 'B', out),
        None => write_counted(from.y - to.y, 'A', out),
    }
    match from.x.checked_sub(to.x) {
        Some(left @ ..=MOST_REPEATS) => out.extend(std::iter::repeat_n('\x08', left.into())),
        Some(left) => write_counted(left, 'D', out),
        None => write_counted(to.x - from.x, 'C', out),
    }
}

fn write_counted(count: u16, letter: char, out: &mut String) {
    _ = match count {
        1 => write!(out, "\x1b[{letter}"),
        _ => write!(out, "\x1b[{count}{letter}"),
    };
}
