//! Painting one net's pixels into cells, two to a cell.

use super::canvas::Canvas;
use super::subject::Subject;
use crate::render::{Extent, Pixel, Sheet, Shown};
use crate::tui::state::Point;
use ratatui::style::{Color, Style};

/// A piece that is out of shape is hatched on one diagonal in this many.
const HATCH_PERIOD: usize = 3;

/// What covers a pixel.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    Backdrop,
    Face,
    Sticker(Shown),
    /// Part of a piece that is out of shape.
    Stray(Shown),
}

/// One sheet in a subject.
pub struct NetPainter<'a> {
    pub subject: &'a Subject<'a>,
    pub sheet: &'a Sheet,
    /// Where the sheet lies on the canvas.
    pub corner: Point,
    /// What each slot of the sheet shows.
    pub shown: Vec<Option<Shown>>,
}

impl<'a> NetPainter<'a> {
    pub fn new(subject: &'a Subject<'a>, sheet: &'a Sheet, corner: Point) -> Self {
        let shown = sheet.slots.iter().map(|&slot| subject.look.at(slot));
        Self {
            subject,
            sheet,
            corner,
            shown: shown.collect(),
        }
    }

    /// What covers the upper half of one of the sheet's cells.
    pub fn upper_cover(&self, cell: Point) -> Cover {
        self.cover(cell.x, 2 * cell.y)
    }

    fn lower_cover(&self, cell: Point) -> Cover {
        self.cover(cell.x, 2 * cell.y + 1)
    }

    /// Where no sticker is in its slot, a piece that is out of shape may show instead.
    fn cover(&self, x: usize, y: usize) -> Cover {
        let bare = match self.sheet.pixel(x, y) {
            Pixel::Backdrop => Cover::Backdrop,
            Pixel::Face => Cover::Face,
            Pixel::Sticker(drawn) => match self.shown[drawn.index()] {
                Some(shown) => return Cover::Sticker(shown),
                None => Cover::Face,
            },
            // The line between two slots. It closes up if their pieces are glued together.
            Pixel::Seam { own, other } => {
                match (self.shown[own.index()], self.shown[other.index()]) {
                    (Some(own), Some(other)) if self.are_glued(own, other) => {
                        return Cover::Sticker(own);
                    }
                    (None, None) => Cover::Face,
                    _ => return Cover::Face,
                }
            }
        };
        self.stray_at(x, y).map_or(bare, Cover::Stray)
    }

    fn are_glued(&self, own: Shown, other: Shown) -> bool {
        let puzzle = self.subject.puzzle();
        let block = puzzle.block_of(own.piece);
        block.is_some() && block == puzzle.block_of(other.piece)
    }

    fn stray_at(&self, x: usize, y: usize) -> Option<Shown> {
        self.subject.look.stray_at(self.sheet.point(x, y)?)
    }

    fn colour(&self, cover: Cover) -> Color {
        match cover {
            Cover::Backdrop => self.subject.theme.backdrop,
            Cover::Face => self.subject.theme.face,
            Cover::Sticker(shown) | Cover::Stray(shown) => {
                self.subject.sticker_style(shown).bg.unwrap_or(Color::Reset)
            }
        }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let size = Extent {
            columns: self.sheet.width,
            rows: self.sheet.rows,
        };
        for cell in canvas.visible(self.corner, size) {
            let Glyph { symbol, style } = self.glyph(cell);
            canvas.cell(self.corner + cell, symbol.encode_utf8(&mut [0; 4]), style);
        }
    }

    fn glyph(&self, cell: Point) -> Glyph {
        let subject = self.subject;
        let upper = self.upper_cover(cell);
        let lower = self.lower_cover(cell);
        let upper_colour = self.colour(upper);
        let lower_colour = self.colour(lower);
        let halves_match = upper_colour == lower_colour;
        let can_split = subject.theme.has_half_blocks();
        let is_on_hatch = (cell.x + cell.y).is_multiple_of(HATCH_PERIOD);
        match main_cover(upper, lower) {
            Cover::Sticker(shown) if subject.theme.is_plain() => {
                Glyph::new(self.letter(shown), Style::new())
            }
            Cover::Stray(shown) if (halves_match && is_on_hatch) || !can_split => {
                Glyph::new('/', subject.sticker_style(shown))
            }
            main if halves_match || !can_split => {
                Glyph::new(' ', Style::new().bg(self.colour(main)))
            }
            _ => Glyph::new('▀', Style::new().fg(upper_colour).bg(lower_colour)),
        }
    }

    /// What stands for a sticker's colour where there are no colours.
    fn letter(&self, shown: Shown) -> char {
        if self.subject.is_lit(shown.piece) {
            self.subject.inks.initial(shown.colour)
        } else {
            '·'
        }
    }
}

/// What one cell shows.
struct Glyph {
    symbol: char,
    style: Style,
}

impl Glyph {
    fn new(symbol: char, style: Style) -> Self {
        Self { symbol, style }
    }
}

/// Which half to show in a cell that cannot show both. A sticker wins over a face, and a face over
/// the backdrop.
fn main_cover(upper: Cover, lower: Cover) -> Cover {
    match upper {
        Cover::Backdrop | Cover::Face if lower != Cover::Backdrop => lower,
        _ => upper,
    }
}
