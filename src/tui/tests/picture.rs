//! A screen as text that can be read in a diff, colours included.

use indexmap::IndexSet;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// The symbol whose upper half has the foreground colour.
const HALF_BLOCK: &str = "▀";
/// The letter for each colour, in the order in which the colours first appear. The first is the
/// backdrop's.
const LETTERS: &str = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

fn rows(cells: &Buffer) -> impl Iterator<Item = &[Cell]> {
    cells.content.chunks(usize::from(cells.area.width).max(1))
}

pub fn text_of(cells: &Buffer) -> String {
    let mut lines = Vec::new();
    for row in rows(cells) {
        let line: String = row.iter().map(Cell::symbol).collect();
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

#[derive(PartialEq, Eq, Hash)]
struct Ink {
    colour: Color,
    modifier: Modifier,
}

#[derive(Default)]
struct Legend {
    inks: IndexSet<Ink>,
}

impl Legend {
    fn letter(&mut self, colour: Color, modifier: Modifier) -> char {
        let (index, _) = self.inks.insert_full(Ink { colour, modifier });
        LETTERS.chars().nth(index).unwrap()
    }

    fn line_of_colours(&mut self, colours: impl Iterator<Item = Color>) -> String {
        let letters = colours.map(|colour| self.letter(colour, Modifier::empty()));
        letters.collect()
    }

    fn line_of_text(&mut self, row: &[Cell]) -> String {
        let letters = row.iter().map(|cell| match cell.symbol() {
            " " | HALF_BLOCK if cell.modifier.is_empty() => ' ',
            _ => self.letter(cell.fg, cell.modifier),
        });
        letters.collect::<String>().trim_end().to_owned()
    }

    fn entries(&self) -> impl Iterator<Item = String> {
        std::iter::zip(LETTERS.chars(), &self.inks).map(|(letter, ink)| {
            if ink.modifier.is_empty() {
                format!("{letter} = {}", ink.colour)
            } else {
                format!("{letter} = {} {:?}", ink.colour, ink.modifier)
            }
        })
    }
}

fn upper_colour(cell: &Cell) -> Color {
    if cell.symbol() == HALF_BLOCK {
        cell.fg
    } else {
        cell.bg
    }
}

/// The text; then the picture behind it, as a letter for each half of a cell; then a letter for the
/// colour of each character; and what the letters stand for.
pub fn coloured_text_of(cells: &Buffer) -> String {
    let mut legend = Legend::default();
    let mut lines = vec![text_of(cells)];
    lines.push("\n== behind the text, two lines to a row ==".to_owned());
    for row in rows(cells) {
        lines.push(legend.line_of_colours(row.iter().map(upper_colour)));
        lines.push(legend.line_of_colours(row.iter().map(|cell| cell.bg)));
    }
    lines.push("\n== the colours of the text ==".to_owned());
    for row in rows(cells) {
        lines.push(legend.line_of_text(row));
    }
    lines.push("\n== the colours, among 256 ==".to_owned());
    lines.extend(legend.entries());
    lines.join("\n")
}
