//! The part of the screen that shows a puzzle: its nets and its chip table. Play, review, drills and the catalogue
//! each hand it a [`Scene`].

mod arrange;
mod chips;
mod paint;

use super::theme::{Inks, Theme};
use super::widgets::{Canvas, put};
use crate::catalog::Kit;
use crate::puzzle::{Grip, Level, Piece};
use crate::render::{Figure, Look, Marks, Slot, View};
use arrange::{Arrangement, Room};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use rustc_hash::FxHashSet;

/// A state, and what to make stand out in it.
pub struct Scene<'a> {
    pub kit: &'a Kit,

    pub look: &'a Look,
    pub level: Level,
    pub theme: &'a Theme,
    pub inks: Inks,
    /// Which pieces keep their colours, and which the chip table lists; all if `None`.
    pub lit: Option<Vec<bool>>,
    pub listed: Option<&'a [bool]>,
    /// The type that the user is looking at.
    pub kind: Option<usize>,
    pub followed: Option<Piece>,
    /// Positions to bracket, and pieces to star.
    pub homes: FxHashSet<Piece>,
    pub marked: FxHashSet<Piece>,
    pub cursor: Option<Slot>,
    pub picked: Option<Grip>,
    pub blocked: Vec<Grip>,
    pub blind: bool,
}

impl<'a> Scene<'a> {
    pub fn new(kit: &'a Kit, look: &'a Look, level: Level, theme: &'a Theme) -> Self {
        let (homes, marked, blocked) = Default::default();
        let inks = theme.inks(kit);
        Self {
            kit,

            look,
            level,
            theme,
            inks,
            homes,
            marked,
            blocked,
            lit: None,
            listed: None,
            kind: None,
            followed: None,
            cursor: None,
            picked: None,
            blind: false,
        }
    }

    /// Lights only these pieces, and the centers to steer by.
    pub fn light(&mut self, wanted: impl Fn(Piece) -> bool) {
        let puzzle = self.kit.puzzle();
        let centers: Vec<bool> = puzzle
            .type_infos()
            .iter()
            .map(|kind| puzzle.space().is_none() && puzzle.holds(kind.pieces[0]).len() == 1)
            .collect();
        self.lit = Some(
            puzzle
                .pieces()
                .map(|piece| wanted(piece) || centers[puzzle.type_of(piece).index()])
                .collect(),
        );
    }

    pub fn is_lit(&self, piece: Piece) -> bool {
        !self.blind && self.lit.as_ref().is_none_or(|lit| lit[piece.index()])
    }

    fn style(&self, piece: Piece, colour: Option<usize>) -> Style {
        // Curved pieces are too fine for lines between them, so every other type is shaded instead.
        let shaded = self.kit.model.mesh().is_some_and(|mesh| mesh.is_curved())
            && self.kit.puzzle().type_of(piece).index() % 2 == 1;
        let styles = if shaded {
            &self.inks.shades
        } else {
            &self.inks.styles
        };
        colour
            .filter(|_| self.is_lit(piece))
            .map_or(self.theme.text.bg(self.theme.dimmed), |colour| {
                styles[colour]
            })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    All,
    One(usize),
    Chips,
}

#[derive(Default)]
pub struct Stage {
    pub page: Page,
    pub zoom: isize,
    /// Whether to shrink a figure past reading rather than let it scroll.
    pub is_preview: bool,
    scroll: (usize, usize),
    chip_scroll: (usize, usize),
    /// Whether the last frame had a chip table, and nets too large for their area.
    shows_chips: bool,
    overflows: bool,
    arranged: Option<((Room, Page), Arrangement)>,
    marks: Marks,
}

fn corner_note(text: &str, style: Style, area: Rect, frame: &mut Buffer) {
    let note = Line::styled(text, style);
    let x = area.right().saturating_sub(note.width() as u16).max(area.x);
    put(
        frame,
        Rect {
            x,
            width: area.right() - x,
            ..area
        },
        usize::from(area.height).saturating_sub(1),
        &note,
    );
}

impl Stage {
    pub fn pages(kit: &Kit) -> Vec<Page> {
        let ones = (0..kit.views.len())
            .filter(|_| kit.views.len() > 1 || kit.needs_chips)
            .map(Page::One);
        let mut pages: Vec<Page> = [Page::All].into_iter().chain(ones).collect();
        if !kit.views.is_empty() {
            pages.insert(if kit.needs_chips { 1 } else { pages.len() }, Page::Chips);
        }
        pages
    }

    fn views(kit: &Kit, page: Page) -> Vec<&View> {
        match page {
            Page::All => kit.views.iter().collect(),
            Page::One(index) => Vec::from_iter(kit.views.get(index)),
            Page::Chips => Vec::new(),
        }
    }

    fn room(&self, area: Rect, theme: &Theme, letters: bool) -> Room {
        Room {
            size: (area.width.into(), area.height.into()),
            zoom: self.zoom,
            whole_cells: letters || !theme.has_half_blocks(),
            must_fit: self.is_preview,
        }
    }

    /// Whether the page reads well in an area, so that the rest of the screen may go to the panel.
    pub fn is_comfortable(&self, scene: &Scene, area: Rect) -> bool {
        let (views, room) = (
            Self::views(scene.kit, self.page),
            self.room(area, scene.theme, scene.inks.letters),
        );
        let with_chips = views.is_empty() || self.page == Page::All && scene.kit.needs_chips;
        room.fits(&views, true) && (!with_chips || area.width >= 70)
    }

    /// Whether narrowing the area to `narrow` leaves the page as good as it was.
    pub fn can_spare(&self, scene: &Scene, narrow: Rect, full: Rect) -> bool {
        let views = Self::views(scene.kit, self.page);
        let small_anyway = views.len() == 1
            && !scene.kit.needs_chips
            && !self.is_comfortable(scene, full)
            && matches!(views[0].figure, Figure::Tiles(_));
        self.is_comfortable(scene, narrow)
            || small_anyway
                && self
                    .room(narrow, scene.theme, scene.inks.letters)
                    .fits(&views, false)
    }

    /// Divides the area between the nets and the chip table: one above the other, side by side, or nets alone.
    fn divide(&self, scene: &Scene, area: Rect) -> (Option<Rect>, Option<Rect>) {
        let views = Self::views(scene.kit, self.page);
        if views.is_empty() {
            return (None, Some(area));
        } else if self.page != Page::All || !scene.kit.needs_chips {
            return (Some(area), None);
        }
        let fits = |nets: &Rect| {
            self.room(*nets, scene.theme, scene.inks.letters)
                .fits(&views, true)
        };
        let block = chips::width(scene) as u16 + 1;
        let beside =
            (area.width / 2..area.width.saturating_sub(block)).map(|width| Rect { width, ..area });
        let above =
            (area.height / 2..area.height.saturating_sub(9)).map(|height| Rect { height, ..area });
        match beside.chain(above).find(fits) {
            Some(nets) if nets.width < area.width => (
                Some(nets),
                Some(Rect {
                    x: nets.right() + 2,
                    width: area.width - nets.width - 2,
                    ..area
                }),
            ),
            Some(nets) => (
                Some(nets),
                Some(Rect {
                    y: nets.bottom(),
                    height: area.height - nets.height,
                    ..area
                }),
            ),
            None if scene.kind.is_some_and(|kind| {
                !scene
                    .kit
                    .is_real(scene.kit.puzzle().type_infos()[kind].pieces[0])
            }) =>
            {
                (None, Some(area))
            }
            None => (Some(area), None),
        }
    }

    pub fn draw(&mut self, scene: &Scene, area: Rect, frame: &mut Buffer) {
        let (nets, table) = self.divide(scene, area);
        (self.shows_chips, self.overflows) = (table.is_some(), false);
        match nets {
            Some(nets) => self.draw_nets(scene, nets, frame),
            None => self.arranged = None,
        }
        if table.is_none() && self.page == Page::All && scene.kit.needs_chips && !self.is_preview {
            // On the title's rule, where it covers no sticker.
            let title = Rect {
                height: 1,
                width: area.width.saturating_sub(14),
                ..area
            };
            corner_note(" Enter: all pieces ", scene.theme.accent, title, frame);
        }
        let Some(mut table) = table else { return };
        let legend = chips::legend(scene);
        let width = legend.iter().map(Line::width).max().unwrap_or(0) as u16;
        if width > 0 && table.width > width + chips::width(scene) as u16 {
            table.width -= width + 1;
            let side = Rect {
                x: table.right() + 1,
                width,
                ..table
            };
            legend
                .iter()
                .enumerate()
                .for_each(|(y, line)| put(frame, side, y + 1, line));
        }
        chips::draw(scene, &mut self.marks, &mut self.chip_scroll, table, frame);
    }

    fn draw_nets(&mut self, scene: &Scene, area: Rect, frame: &mut Buffer) {
        let (room, views) = (
            self.room(area, scene.theme, scene.inks.letters),
            Self::views(scene.kit, self.page),
        );
        let crowded = views.len() > 1 && !room.fits(&views, true);
        let strip = || room.strip(&views).filter(|_| crowded && self.zoom == 0);
        // With no room for them all, the view is the one that shows the type in hand.
        let shows = |view: &&View| {
            scene.kind.is_some_and(|kind| {
                view.figure
                    .slots()
                    .iter()
                    .any(|slot| scene.kit.puzzle().type_of(slot.place).index() == kind)
            })
        };
        let known = self.arranged.as_ref().is_some_and(|(key, arranged)| {
            *key == (room, self.page) && !arranged.columns.is_empty()
        });
        let page = if crowded && !known && strip().is_none() {
            Page::One(views.iter().position(shows).unwrap_or(0))
        } else {
            self.page
        };
        if self
            .arranged
            .as_ref()
            .is_none_or(|(key, _)| *key != (room, page))
        {
            let arranged = strip().unwrap_or_else(|| room.packed(&Self::views(scene.kit, page)));
            if self
                .arranged
                .as_ref()
                .is_none_or(|(_, old)| old.size != arranged.size)
            {
                self.scroll = arranged.first_scroll(room);
            }
            self.arranged = Some(((room, page), arranged));
        }
        if let Some((x, y)) = scene
            .cursor
            .and_then(|cursor| self.spots().find(|spot| spot.0 == cursor))
            .map(|spot| spot.1)
        {
            self.scroll.0 = self
                .scroll
                .0
                .min(x.saturating_sub(2))
                .max((x + 3).saturating_sub(room.size.0));
            self.scroll.1 = self
                .scroll
                .1
                .min(y.saturating_sub(1))
                .max((y + 2).saturating_sub(room.size.1));
        }
        let Some((_, arranged)) = &self.arranged else {
            return;
        };
        let most = (arranged.size.0 - room.size.0, arranged.size.1 - room.size.1);
        (self.scroll, self.overflows) = (
            (self.scroll.0.min(most.0), self.scroll.1.min(most.1)),
            most != (0, 0),
        );
        let mut canvas = Canvas {
            frame,
            area,
            scroll: self.scroll,
        };
        for placed in &arranged.placed {
            paint::Painter::new(scene, placed).paint(&mut canvas, &mut self.marks);
        }
        for (name, x) in &arranged.columns {
            canvas.line((*x, 0), &Line::styled(name.as_str(), scene.theme.text));
        }
        let more = [
            ("←", self.scroll.0 > 0),
            ("↑", self.scroll.1 > 0),
            ("↓", self.scroll.1 < most.1),
            ("→", self.scroll.0 < most.0),
        ];
        let arrows: String = more.iter().filter(|way| way.1).map(|way| way.0).collect();
        if self.overflows && !self.is_preview {
            corner_note(
                &format!(" {arrows} scroll "),
                scene.theme.chosen,
                area,
                frame,
            );
        }
    }

    /// Scrolls whatever there is to scroll, and tells whether there was anything.
    pub fn scroll_by(&mut self, (x, y): (isize, isize)) -> bool {
        let (scroll, step) = if self.overflows {
            (&mut self.scroll, (8, 4))
        } else {
            (&mut self.chip_scroll, (1, 1))
        };
        *scroll = (
            scroll.0.saturating_add_signed(x * step.0),
            scroll.1.saturating_add_signed(y * step.1),
        );
        self.overflows || self.shows_chips
    }

    /// Each slot on show, with its place on the canvas.
    fn spots(&self) -> impl Iterator<Item = (Slot, (usize, usize))> {
        self.arranged
            .iter()
            .flat_map(|(_, arranged)| &arranged.placed)
            .flat_map(|placed| {
                let drawn = placed
                    .sheet
                    .slots
                    .iter()
                    .zip(&placed.sheet.anchors)
                    .filter(|(_, anchor)| anchor.width > 0);
                drawn.map(|(&slot, anchor)| {
                    (
                        slot,
                        (
                            placed.corner.0 + anchor.column,
                            placed.corner.1 + anchor.row,
                        ),
                    )
                })
            })
    }

    /// The slot that a cursor comes to, going one way from a place; the first one if it was nowhere.
    pub fn step(
        &self,
        from: Option<(usize, usize)>,
        (dx, dy): (isize, isize),
    ) -> Option<(Slot, (usize, usize))> {
        let Some((x, y)) = from else {
            return self.spots().next();
        };
        let cost = |(_, to): &(Slot, (usize, usize))| {
            let (across, down) = (to.0 as isize - x as isize, 2 * (to.1 as isize - y as isize));
            let (ahead, aside) = (across * dx + down * dy, (across * dy + down * dx).abs());
            (ahead > 0 || (dx, dy) == (0, 0)).then_some(if (dx, dy) == (0, 0) {
                across.abs() + down.abs()
            } else {
                ahead + 3 * aside
            })
        };
        self.spots()
            .filter_map(|spot| Some((cost(&spot)?, spot)))
            .min_by_key(|found| found.0)
            .map(|found| found.1)
    }
}
