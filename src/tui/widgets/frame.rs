//! One picture of the screen: its cells, and what lies at each.

use crate::keymap::Key;
use crate::render::raster::Artwork;
use crate::render::{self, Whose};
use crate::tui::state::{Drawn, Point, Selection, StickerRegions};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use std::rc::Rc;

/// Something on the screen that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Sticker(Whose),
    /// A row of the side panel.
    PanelRow(Selection),
    /// A page's tab, counted from the left.
    Tab(usize),
    /// The hint for a key.
    Key(Key),
}

enum Contents {
    Nothing,
    Target(Target),
    /// A scene, whose top left is the region's.
    Scene(Rc<Drawn>),
    /// Nets, of which the region shows the part that starts at `scroll`.
    Stickers {
        stickers: StickerRegions,
        scroll: Point,
    },
}

struct Region {
    area: Rect,
    contents: Contents,
}

/// What a cell holds while it shows part of a picture, and nothing has been written on it.
const PICTURE_SYMBOL: &str = "\u{fffc}";

/// Pixels that lie on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub area: Rect,
    /// The cell of the scene's page that is at the area's top left.
    pub scroll: Point,
    pub artwork: Artwork,
}

/// What widgets draw on. Whatever falls outside it is left out.
pub struct Frame {
    cells: Buffer,
    /// Later ones lie over earlier ones.
    regions: Vec<Region>,
    pictures: Vec<Picture>,
}

impl Frame {
    /// A frame that is blank, in a style.
    pub fn new(area: Rect, style: Style) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        Self {
            cells: Buffer::filled(area, blank),
            regions: Vec::new(),
            pictures: Vec::new(),
        }
    }

    pub fn into_cells(self) -> Buffer {
        self.cells
    }

    pub fn cells_mut(&mut self) -> &mut Buffer {
        &mut self.cells
    }

    /// Draws a line on one row of an area, if the area has that row.
    pub fn put(&mut self, area: Rect, row: usize, line: &Line) {
        let area = area.intersection(self.cells.area);
        if row < usize::from(area.height) {
            let y = area.y + row as u16;
            self.cells.set_line(area.x, y, line, area.width);
        }
    }

    /// Draws lines from the top of an area.
    pub fn put_all(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in lines.iter().enumerate() {
            self.put(area, row, line);
        }
    }

    /// Blanks an area in a style, hiding what was there.
    pub fn fill(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.cells.area).positions() {
            self.cells[position].reset();
            self.cells[position].set_style(style);
        }
        self.add_region(area, Contents::Nothing);
    }

    /// Shows an artwork in pixels, from the cell `scroll` of its page. Cells that are written or
    /// filled afterwards cover it, each with its own background. Pictures must not overlap.
    pub fn add_picture(&mut self, area: Rect, scroll: Point, artwork: Artwork) {
        let area = area.intersection(self.cells.area);
        for position in area.positions() {
            self.cells[position].set_symbol(PICTURE_SYMBOL);
        }
        self.pictures.push(Picture {
            area,
            scroll,
            artwork,
        });
    }

    /// Notes what has been drawn in an area.
    pub fn mark(&mut self, area: Rect, target: Target) {
        self.add_region(area, Contents::Target(target));
    }

    /// Notes what has been drawn on one row of an area.
    pub fn mark_row(&mut self, area: Rect, row: usize, target: Target) {
        if let Some(row) = area.rows().nth(row) {
            self.mark(row, target);
        }
    }

    /// Notes that an area shows nets, from the point `scroll` of their plane.
    pub fn mark_stickers(&mut self, area: Rect, stickers: StickerRegions, scroll: Point) {
        self.add_region(area, Contents::Stickers { stickers, scroll });
    }

    /// Notes that an area shows a scene.
    pub fn mark_scene(&mut self, area: Rect, drawn: Rc<Drawn>) {
        self.add_region(area, Contents::Scene(drawn));
    }

    fn add_region(&mut self, area: Rect, contents: Contents) {
        self.regions.push(Region { area, contents });
    }

    /// What the user sees at a cell.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "only a mouse points at a cell of the screen")
    )]
    pub fn target_at(&self, cell: Position) -> Option<Target> {
        let mut topmost_first = self.regions.iter().rev();
        let region = topmost_first.find(|region| region.area.contains(cell))?;
        match &region.contents {
            Contents::Nothing => None,
            Contents::Target(target) => Some(*target),
            Contents::Scene(drawn) => {
                let on_page = render::Cell {
                    column: usize::from(cell.x - region.area.x),
                    row: usize::from(cell.y - region.area.y),
                };
                drawn.sticker_at(on_page).map(Target::Sticker)
            }
            Contents::Stickers { stickers, scroll } => {
                let x = usize::from(cell.x - region.area.x);
                let y = usize::from(cell.y - region.area.y);
                let slot = stickers.slot_at(*scroll + Point::new(x, y))?;
                Some(Target::Sticker(Whose::Slot(slot)))
            }
        }
    }
}
