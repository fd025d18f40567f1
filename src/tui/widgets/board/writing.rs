//! Writing on a picture: its captions, and the inscriptions of its stickers. No text goes where
//! another is, and each keeps off the borders if it can.

use super::colouring::Colouring;
use super::sticker_text::{StickerText, Wording};
use super::subject::{Subject, is_center};
use crate::render::raster::Anchor;
use crate::render::{CELL_WIDTH, Caption, CaptionKind, Cell, Medium};
use crate::tui::state::Drawn;
use crate::tui::widgets::text::rule;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use std::ops::{Range, RangeInclusive};
use unicode_width::UnicodeWidthStr;

/// The rows that text tries, counted from the one that it would like.
const ROWS_TRIED: [isize; 3] = [0, -1, 1];

/// The area in cells of a sticker that is less than a row high, but has cells of its own.
const LOW_STICKER: RangeInclusive<f64> = 0.6..=1.0;
/// That of one which is no larger than a letter.
const TINY_STICKER: RangeInclusive<f64> = 0.25..=0.5;

/// A name may hide this much of a sticker that it does not fit on.
const MOST_HIDDEN: f64 = 0.2;

/// Whether a caption is a name that may give way to other text, as it may unless its grip is picked
/// or blocked.
pub fn is_quiet_name(subject: &Subject, drawn: &Drawn, caption: &Caption) -> bool {
    caption.kind == CaptionKind::Name
        && !is_picked(subject, caption)
        && !is_blocked(subject, caption)
        && !stands_clear_of_pixels(subject, drawn, caption)
}

/// A name with room around it is left to the terminal's own font. Picking its grip then changes only
/// text, and the picture need not be sent again.
fn stands_clear_of_pixels(subject: &Subject, drawn: &Drawn, caption: &Caption) -> bool {
    let theme = subject.theme;
    if theme.medium() != Medium::Fine || theme.is_for_file() || drawn.keeps_to_cells() {
        return false;
    }
    let reach = (caption.text.width() + 1) as f64 * CELL_WIDTH / 2.0;
    let ends = [-reach, 0.0, reach].map(|across| caption.at.moved(across, 0.0));
    !ends
        .into_iter()
        .any(|point| drawn.scene().has_shape_at(point))
}

fn is_picked(subject: &Subject, caption: &Caption) -> bool {
    let picked = subject.highlights.picked;
    picked.is_some_and(|grip| subject.puzzle().grip(grip).name == caption.text)
}

fn is_blocked(subject: &Subject, caption: &Caption) -> bool {
    let mut blocked = subject.highlights.blocked.iter();
    blocked.any(|&grip| subject.puzzle().grip(grip).name == caption.text)
}

/// Which of a sticker's cells may be written in.
#[derive(Clone, Copy)]
enum Reach {
    /// Those that hold none of its border.
    Clear,
    All,
}

/// Cells side by side.
struct Run {
    row: usize,
    columns: Range<usize>,
}

impl Run {
    fn centred(middle: Cell, width: usize) -> Self {
        let start = middle.column.saturating_sub(width.saturating_sub(1) / 2);
        Self {
            row: middle.row,
            columns: start..start + width,
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let row = self.row;
        self.columns.clone().map(move |column| Cell { column, row })
    }

    /// So many cells in its middle, if it has that many.
    fn middle(&self, width: usize) -> Option<Self> {
        let start = self.columns.start + self.columns.len().checked_sub(width)? / 2;
        Some(Self {
            row: self.row,
            columns: start..start + width,
        })
    }
}

/// Writes on a scene that has been painted in an area.
pub struct Writer<'a> {
    subject: &'a Subject<'a>,
    drawn: &'a Drawn,
    colouring: &'a Colouring,
    area: Rect,
    cells: &'a mut Buffer,
    /// For each cell of the area, whether it has text.
    taken: Vec<bool>,
}

impl<'a> Writer<'a> {
    pub fn new(
        subject: &'a Subject<'a>,
        drawn: &'a Drawn,
        colouring: &'a Colouring,
        area: Rect,
        cells: &'a mut Buffer,
    ) -> Self {
        Self {
            subject,
            drawn,
            colouring,
            area,
            cells,
            taken: vec![false; area.area() as usize],
        }
    }

    /// Writes the captions that must be seen.
    pub fn write_captions(&mut self) {
        for caption in &self.drawn.scene().captions {
            if !is_quiet_name(self.subject, self.drawn, caption) {
                self.write_caption(caption);
            }
        }
    }

    /// Writes the stickers' own texts, and then the names that there is still room for.
    pub fn write_on_stickers(&mut self) {
        if StickerText::are_any(self.subject) || !self.subject.theme.has_half_blocks() {
            for anchor in self.drawn.anchors() {
                self.inscribe(anchor);
            }
        }
        for caption in &self.drawn.scene().captions {
            if is_quiet_name(self.subject, self.drawn, caption) {
                self.write_name(caption);
            }
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let width = usize::from(self.area.width);
        let is_inside = cell.column < width && cell.row < self.area.height.into();
        is_inside.then(|| cell.row * width + cell.column)
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| !self.taken[index])
    }

    fn put(&mut self, run: &Run, line: &Line) {
        let mut count = 0;
        for cell in run.cells() {
            if let Some(index) = self.index(cell) {
                self.taken[index] = true;
                count += 1;
            }
        }
        if count > 0 {
            let x = self.area.x + run.columns.start as u16;
            let y = self.area.y + run.row as u16;
            self.cells.set_line(x, y, line, count);
        }
    }

    fn on_backdrop(&self, style: Style) -> Style {
        style.bg(self.subject.theme.backdrop)
    }

    /// Writes a caption at its place, whatever lies there.
    fn write_caption(&mut self, caption: &Caption) {
        let theme = self.subject.theme;
        let is_crossed = is_blocked(self.subject, caption);
        let text = format!("{}{}", if is_crossed { "×" } else { "" }, caption.text);
        let cell = Cell::holding(caption.at);
        let style = match caption.kind {
            _ if is_picked(self.subject, caption) => theme.chosen,
            CaptionKind::Name if !is_crossed => self.on_backdrop(theme.text),
            CaptionKind::Name => self
                .style_under(&Run::centred(cell, text.width()))
                .unwrap_or(self.on_backdrop(theme.warning)),
            CaptionKind::Note => self.on_backdrop(theme.muted),
            CaptionKind::Heading { .. } => self.on_backdrop(theme.text),
        };
        let line = match caption.kind {
            CaptionKind::Heading { width } => rule(&text, "", width, style, theme),
            CaptionKind::Name | CaptionKind::Note => Line::styled(text, style),
        };
        self.put(&Run::centred(cell, line.width()), &line);
    }

    /// The style of the sticker that fills some cells, if one does.
    fn style_under(&self, run: &Run) -> Option<Style> {
        let map = self.drawn.map();
        let anchor = self.drawn.anchor_at(run.cells().next()?)?;
        let shown = self.colouring.shown[anchor.shapes.start]?;
        let is_filled = run
            .cells()
            .all(|cell| anchor.cover(map, cell) >= 1.0 - MOST_HIDDEN);
        is_filled.then(|| self.subject.sticker_style(shown))
    }

    /// Writes a name on the sticker at its place, or else on a patch of the backdrop that hides
    /// little. With no room for either it is left out.
    fn write_name(&mut self, name: &Caption) {
        let cell = Cell::holding(name.at);
        let run = Run::centred(cell, name.text.width());
        if let Some(anchor) = self.drawn.anchor_at(cell)
            && run.cells().all(|cell| anchor.owns(self.drawn.map(), cell))
            && self.write_name_on(anchor, name)
        {
            return;
        }
        if run.cells().all(|cell| self.is_free(cell)) && self.hides_little(&run) {
            let style = self.on_backdrop(self.subject.theme.text);
            self.put(&run, &Line::styled(name.text.as_str(), style));
        }
    }

    /// Whether the sticker has dealt with the name, by bearing it or by refusing it.
    fn write_name_on(&mut self, anchor: &Anchor, name: &Caption) -> bool {
        let cell = Cell::holding(name.at);
        let Some(shown) = self.colouring.shown[anchor.shapes.start] else {
            return false;
        };
        // On a sticker, a name could be taken for the letter of its colour.
        if self.subject.inks.has_letters() {
            return true;
        }
        let is_central = cell.row.abs_diff(anchor.cell.row) <= 1
            && cell.column.abs_diff(anchor.cell.column) <= 1;
        if !is_central {
            return false;
        }
        let puzzle = self.subject.puzzle();
        let wording = Wording {
            text: name.text.clone(),
            style: self.subject.sticker_style(shown),
        };
        let is_center = is_center(puzzle, puzzle.type_of(shown.piece));
        if self.spoils_no_border(anchor) {
            self.try_writing(anchor, &wording, Reach::Clear);
        } else if is_center && LOW_STICKER.contains(&anchor.area) {
            self.write_on_low_sticker(anchor, &wording);
        } else if is_center && TINY_STICKER.contains(&anchor.area) {
            self.write_for_tiny_sticker(anchor, &wording);
        }
        true
    }

    /// Text takes the half row of the sticker's border, so an underline stands in for that.
    fn write_on_low_sticker(&mut self, anchor: &Anchor, wording: &Wording) {
        let Some(own) = self.run(anchor, anchor.cell.row, Reach::All) else {
            return;
        };
        if self.try_writing(anchor, wording, Reach::Clear) {
            let border = Style::new()
                .fg(self.subject.theme.backdrop)
                .bold()
                .underlined();
            for cell in own.cells() {
                let position = self.on_screen(cell);
                self.cells[position].set_style(border);
            }
        }
    }

    /// The text takes the sticker's place and its colour, and so keeps its border.
    fn write_for_tiny_sticker(&mut self, anchor: &Anchor, wording: &Wording) {
        let Some(own) = self.run(anchor, anchor.cell.row, Reach::All) else {
            return;
        };
        let width = own.columns.len();
        if let Some(colour) = wording.style.bg
            && wording.text.width() <= width
        {
            let style = self.on_backdrop(Style::new().fg(colour).bold());
            self.put(
                &own,
                &Line::styled(format!("{:width$}", wording.text), style),
            );
        }
    }

    /// Whether a sticker has a cell that is nearly all its own.
    fn spoils_no_border(&self, anchor: &Anchor) -> bool {
        anchor.cover(self.drawn.map(), anchor.cell) >= 1.0 - MOST_HIDDEN
    }

    fn hides_little(&self, run: &Run) -> bool {
        let map = self.drawn.map();
        let mut anchors = run.cells().filter_map(|cell| self.drawn.anchor_at(cell));
        anchors.all(|anchor| {
            let hidden: f64 = run.cells().map(|cell| anchor.cover(map, cell)).sum();
            !self.subject.theme.is_plain() && hidden <= MOST_HIDDEN * anchor.area
        })
    }

    fn inscribe(&mut self, anchor: &Anchor) {
        let shown = self.colouring.shown[anchor.shapes.start];
        let Some(inscription) = StickerText::of(self.subject, anchor.whose, shown) else {
            return;
        };
        let [named, lettered] = inscription.whole();
        let is_written = self.try_writing(anchor, &named, Reach::Clear)
            || self.try_writing(anchor, &lettered, Reach::Clear)
            || self.try_writing(anchor, &lettered, Reach::All);
        if is_written {
            return;
        }
        let widths = self.runs(anchor, Reach::All).map(|run| run.columns.len());
        if let Some(width) = widths.max() {
            self.try_writing(
                anchor,
                &inscription.squeezed(self.subject, width),
                Reach::All,
            );
        }
    }

    /// Writes on the first row of a sticker that has room, and says whether one had.
    fn try_writing(&mut self, anchor: &Anchor, wording: &Wording, reach: Reach) -> bool {
        let width = wording.text.width();
        let Some(run) = self.runs(anchor, reach).find_map(|run| run.middle(width)) else {
            return false;
        };
        self.square_off(anchor, &run);
        self.put(&run, &Line::styled(wording.text.as_str(), wording.style));
        true
    }

    /// Text takes the whole height of its row. If that is more than its sticker has there, the rest
    /// of the sticker is made as high, so that no stub is left.
    fn square_off(&mut self, anchor: &Anchor, text: &Run) {
        let is_halved = |cell| matches!(self.cells[self.on_screen(cell)].symbol(), "▄" | "▀");
        let Some(own) = self.run(anchor, text.row, Reach::All) else {
            return;
        };
        if self.subject.viewport.has_camera() || !text.cells().any(is_halved) {
            return;
        }
        for cell in own.cells() {
            let position = self.on_screen(cell);
            let target = &mut self.cells[position];
            let symbol = match target.symbol() {
                _ if target.fg != self.subject.theme.backdrop => continue,
                "▄" | "▀" => ' ',
                "▟" | "▜" => '▐',
                "▙" | "▛" => '▌',
                _ => continue,
            };
            target.set_char(symbol);
        }
    }

    /// For a cell of the area.
    fn on_screen(&self, cell: Cell) -> Position {
        Position::new(
            self.area.x + cell.column as u16,
            self.area.y + cell.row as u16,
        )
    }

    /// The free cells of a sticker through its anchor, and just above and below that.
    fn runs(&self, anchor: &Anchor, reach: Reach) -> impl Iterator<Item = Run> {
        let rows = ROWS_TRIED.iter();
        rows.filter_map(move |&down| {
            let row = anchor.cell.row.checked_add_signed(down)?;
            self.run(anchor, row, reach)
        })
    }

    fn run(&self, anchor: &Anchor, row: usize, reach: Reach) -> Option<Run> {
        let map = self.drawn.map();
        let is_open = |column: &usize| {
            let cell = Cell {
                column: *column,
                row,
            };
            let is_in_reach = match reach {
                Reach::Clear => anchor.is_clear(map, cell),
                Reach::All => anchor.owns(map, cell),
            };
            is_in_reach && self.is_free(cell)
        };
        let middle = anchor.cell.column;
        let after = (middle..usize::MAX).take_while(is_open).count();
        let before = (0..middle).rev().take_while(is_open).count();
        let columns = middle - before..middle + after;
        (!columns.is_empty()).then_some(Run { row, columns })
    }
}
