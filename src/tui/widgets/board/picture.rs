//! Drawing a scene on the board. Every view goes through here.

use super::colouring::Colouring;
use super::engraving::inscriptions;
use super::subject::Subject;
use super::writing::Writer;
use crate::render::raster::{Artwork, Ink};
use crate::render::{Cell, Medium};
use crate::tui::state::Drawn;
use crate::tui::widgets::frame::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use std::cmp::Ordering;
use std::rc::Rc;

/// Where a cell cannot be divided, a sticker gets those of which it covers at least this much.
const LEAST_COVER: f64 = 0.4;

/// Draws a scene with its top left at that of an area. What lies beyond the area is cut off.
pub fn draw_picture(subject: &Subject, drawn: &Rc<Drawn>, area: Rect, frame: &mut Frame) {
    let drawn = &drawn.fitted(subject.theme.display().tallness);
    let scene = drawn.scene();
    let area = Rect {
        width: scene.size.columns.min(area.width.into()) as u16,
        height: scene.size.rows.min(area.height.into()) as u16,
        ..area
    }
    .intersection(frame.cells_mut().area);
    let colouring = Colouring::new(subject, scene);
    let is_in_pixels = subject.theme.medium() != Medium::Cells && !drawn.keeps_to_cells();
    if is_in_pixels {
        let artwork = Artwork {
            scene: scene.clone(),
            colours: colouring.in_pixels(scene),
            inscriptions: inscriptions(subject, drawn, &colouring),
        };
        frame.add_picture(area, artwork);
    } else {
        let painter = Painter {
            subject,
            drawn,
            colours: colouring.in_cells(subject, scene),
            colouring: &colouring,
        };
        painter.paint(area, frame.cells_mut());
    }
    let mut writer = Writer::new(subject, drawn, &colouring, area, frame.cells_mut());
    writer.write_captions();
    if !is_in_pixels {
        writer.write_on_stickers();
    }
    frame.mark_scene(area, drawn.clone());
}

/// What one cell shows.
struct Painted {
    symbol: char,
    foreground: Color,
    background: Color,
}

struct Painter<'a> {
    subject: &'a Subject<'a>,
    drawn: &'a Drawn,
    colouring: &'a Colouring,
    /// The colour of each ink.
    colours: Vec<Color>,
}

impl Painter<'_> {
    fn paint(&self, area: Rect, cells: &mut Buffer) {
        let theme = self.subject.theme;
        for position in area.positions() {
            let cell = Cell {
                column: usize::from(position.x - area.x),
                row: usize::from(position.y - area.y),
            };
            let painted = if theme.is_plain() {
                self.in_letters(cell)
            } else if theme.is_ascii() {
                self.in_ascii(cell)
            } else {
                self.in_blocks(cell)
            };
            let target = &mut cells[position];
            target.set_char(painted.symbol);
            target.fg = painted.foreground;
            target.bg = painted.background;
        }
    }

    fn in_blocks(&self, cell: Cell) -> Painted {
        let glyph = self.drawn.map().glyph(cell, &self.colours);
        Painted {
            symbol: glyph.symbol,
            foreground: glyph.foreground,
            background: glyph.background,
        }
    }

    /// The cell has one colour, and a thin border at its edge is a stroke.
    fn in_ascii(&self, cell: Cell) -> Painted {
        let body = self.colours[Ink::BORDER.index()];
        let glyph = self.drawn.map().glyph(cell, &self.colours);
        let inked = glyph.inked.count_ones();
        let is_mostly_inked = match inked.cmp(&(u64::BITS / 2)) {
            Ordering::Greater => true,
            Ordering::Equal => glyph.background == body,
            Ordering::Less => false,
        };
        let symbol = match glyph.symbol {
            _ if glyph.foreground != body => ' ',
            '▁' | '▂' | '▃' => '_',
            '▏' | '▎' | '▍' | '▕' => '|',
            _ => ' ',
        };
        Painted {
            symbol,
            foreground: body,
            background: if is_mostly_inked {
                glyph.foreground
            } else {
                glyph.background
            },
        }
    }

    /// With no colours, each cell of a sticker bears its letter.
    fn in_letters(&self, cell: Cell) -> Painted {
        let share = self.drawn.map().main_sticker(cell);
        let shape = share
            .filter(|share| share.of_cell() >= LEAST_COVER)
            .and_then(|share| share.ink.shape());
        let symbol = match shape.and_then(|shape| self.colouring.shown[shape]) {
            Some(shown) if self.subject.is_lit(shown.piece) => {
                self.subject.inks.initial(shown.colour)
            }
            Some(_) => '·',
            None => ' ',
        };
        Painted {
            symbol,
            foreground: Color::Reset,
            background: Color::Reset,
        }
    }
}
