//! From frames to as few bytes as will do: only changed cells, only the colours that change, and short cursor moves.

use crate::store::ColourDepth;
use crate::tui::theme::Theme;
use base64::Engine;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

const MODIFIERS: [(Modifier, &str); 3] = [
    (Modifier::BOLD, "1"),
    (Modifier::UNDERLINED, "4"),
    (Modifier::REVERSED, "7"),
];

pub struct Encoder {
    classic: bool,
    ascii: bool,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    pen: (Color, Color, Modifier),
}

/// The nearest that ASCII has to a symbol.
fn ascii(symbol: &str) -> char {
    const LIKE: [(&str, char); 14] = [
        ("─", '-'),
        ("│", '|'),
        ("·", '.'),
        ("…", '~'),
        ("×", 'x'),
        ("÷", '/'),
        ("▸→", '>'),
        ("←", '<'),
        ("↓▾", 'v'),
        ("↑", '^'),
        ("█▄▀", '#'),
        ("▁", '_'),
        ("✓", '*'),
        ("°", 'd'),
    ];
    LIKE.iter()
        .find(|like| like.0.contains(symbol))
        .map_or('?', |like| like.1)
}

impl Encoder {
    pub fn new(theme: &Theme) -> Self {
        Self {
            classic: theme.depth == ColourDepth::Sixteen,
            ascii: theme.ascii,
            shown: None,
            pen: Default::default(),
        }
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The bytes that turn the last frame into this one, and put some text on the local clipboard.
    pub fn frame(&mut self, mut frame: Buffer, clipboard: Option<String>) -> String {
        let mut out = String::new();
        frame.content.iter_mut().for_each(|cell| self.settle(cell));
        let shown = self
            .shown
            .take()
            .filter(|shown| shown.area == frame.area)
            .unwrap_or_else(|| {
                out.push_str("\x1b[0m\x1b[2J");
                self.pen = Default::default();
                Buffer::empty(frame.area)
            });
        let mut cursor = None;
        for (x, y, cell) in shown.diff_iter(&frame) {
            _ = match cursor {
                Some(at) if at == (x, y) => Ok(()),
                Some((before, row)) if row == y && before + 1 == x => write!(out, "\x1b[C"),
                Some((before, row)) if row == y && before < x => {
                    write!(out, "\x1b[{}C", x - before)
                }
                _ => write!(out, "\x1b[{};{}H", y + 1, x + 1),
            };
            self.put(cell, &mut out);
            cursor =
                Some((x + cell.symbol().width() as u16, y)).filter(|_| cell.symbol().width() == 1);
        }
        if let Some(text) = clipboard {
            _ = write!(
                out,
                "\x1b]52;c;{}\x07",
                base64::engine::general_purpose::STANDARD.encode(text)
            );
        }
        self.shown = Some(frame);
        out
    }

    /// Makes cells that look the same equal, and keeps out what this terminal must not be sent.
    fn settle(&self, cell: &mut Cell) {
        if cell.symbol().contains(char::is_control) {
            cell.set_char('?');
        } else if self.ascii && !cell.symbol().is_ascii() {
            cell.set_char(ascii(cell.symbol()));
        }
        if cell.symbol() == " "
            && !cell
                .modifier
                .intersects(Modifier::REVERSED | Modifier::UNDERLINED)
        {
            (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
        }
    }

    fn put(&mut self, cell: &Cell, out: &mut String) {
        let mut codes: Vec<String> = Vec::new();
        let blank = cell.symbol() == " " && cell.modifier.is_empty();
        if !cell.modifier.contains(self.pen.2) {
            codes.push("0".to_owned());
            self.pen = Default::default();
        }
        let added = MODIFIERS
            .iter()
            .filter(|(modifier, _)| cell.modifier.difference(self.pen.2).contains(*modifier));
        codes.extend(added.map(|(_, code)| (*code).to_owned()));
        let fg = if blank { self.pen.0 } else { cell.fg };
        codes.extend(
            [(fg, self.pen.0, 30), (cell.bg, self.pen.1, 40)]
                .iter()
                .filter(|c| c.0 != c.1)
                .map(|c| self.code(c.0, c.2)),
        );
        if !codes.is_empty() {
            _ = write!(out, "\x1b[{}m", codes.join(";"));
        }
        self.pen = (fg, cell.bg, cell.modifier);
        out.push_str(cell.symbol());
    }

    /// `base` is 30 for the foreground and 40 for the background.
    fn code(&self, colour: Color, base: u8) -> String {
        match colour {
            Color::Indexed(index @ 0..16) if self.classic => {
                (base + index % 8 + index / 8 * 60).to_string()
            }
            Color::Indexed(index) => format!("{};5;{index}", base + 8),
            Color::Rgb(r, g, b) => format!("{};2;{r};{g};{b}", base + 8),
            _ => (base + 9).to_string(),
        }
    }
}

/// A frame as lines of text with colours, to print where the cursor is.
pub fn inline(mut frame: Buffer, theme: &Theme) -> String {
    let (mut out, width) = (String::new(), usize::from(frame.area.width).max(1));
    for row in frame.content.chunks_mut(width) {
        let mut encoder = Encoder::new(theme);
        for cell in row {
            encoder.settle(cell);
            encoder.put(cell, &mut out);
        }
        out.push_str("\x1b[0m\n");
    }
    out
}
