//! How a puzzle is framed: which of its views are shown, how large, and how far they are scrolled.

use super::arrangement::{Arrangement, Wish};
use super::demonstration::Demonstration;
use super::drawings::Drawings;
use super::drawn::Drawn;
use super::placed::Placed;
use super::plane::{Point, Stride};
use super::reel::{Passage, Reel};
use super::room::{Fit, Room};
use super::showing::Showing;
use super::stage::Stage;
use super::stickers::StickerRegions;
use crate::catalog::Kit;
use crate::puzzle::{Piece, PieceType};
use crate::render::space::{Camera, Motion, Rig, Shot};
use crate::render::{Cell, Extent, Grain, Look, Marks, Slot, View, ViewKind};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

const MIN_ZOOM: isize = -4;
const MAX_ZOOM: isize = 10;
/// How much larger a step of zoom makes a puzzle in space.
const ZOOM_RATIO: f64 = 1.15;

/// The degrees by which an arrow key turns the camera.
const KEY_DEGREES: f64 = 15.0;
/// Those by which a drag turns it for each column. A row is twice as far.
const COLUMN_DEGREES: f64 = 3.0;
const ROW_DEGREES: f64 = 2.0 * COLUMN_DEGREES;

/// The cells by which an arrow key scrolls nets.
const SCROLL_COLUMNS: isize = 8;
const SCROLL_ROWS: isize = 4;

/// The cells that are kept in sight on each side of the cursor.
const CURSOR_MARGIN: Extent = Extent {
    columns: 2,
    rows: 1,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Fit,
}

/// What the user is working on, which decides among several nets.
#[derive(Clone, Debug, Default)]
pub struct Interest {
    /// The type that is chosen. Its net is the one to show if not all can be.
    pub type_in_hand: Option<PieceType>,
    /// The types that the stage or the filter is about. Their nets are enlarged.
    pub filtered: Vec<PieceType>,
    /// A type that is chosen as a whole, and not by one of its pieces.
    pub studied: Option<PieceType>,
}

/// Nets in their area.
#[derive(Clone)]
pub struct FramedNets {
    pub arrangement: Rc<Arrangement>,
    /// The point of the arrangement that is at the area's top left.
    pub scroll: Point,
}

/// What is on show in an area of some size.
#[derive(Default)]
pub struct Framing {
    pub nets: Option<FramedNets>,
    /// For a view in space.
    pub shot: Option<Shot>,
    pub has_chips: bool,
}

/// A viewport belongs to one puzzle, and every `kit` below is that one.
#[derive(Default)]
pub struct Viewport {
    showing: Showing,
    zoom: isize,
    fit: Fit,
    camera: Camera,
    reel: Reel,
    demonstration: Option<Demonstration>,
    framing: Framing,
    /// How far the chip table is scrolled: by `x` grips, and by `y` of its runs of rows.
    chip_scroll: Point,
    stage: Stage,
    drawings: Drawings,
    /// A cache of the signs that show how pieces are turned. Like the drawings, it only saves time.
    marks: RefCell<Marks>,
}

impl Viewport {
    pub fn with_fit(fit: Fit) -> Self {
        Self {
            fit,
            ..Self::default()
        }
    }

    pub fn fit(&self) -> Fit {
        self.fit
    }

    pub fn showing(&self) -> Showing {
        self.showing
    }

    pub fn kind(&self) -> ViewKind {
        self.showing.kind()
    }

    /// Shows something else, at the size that fits.
    pub fn show(&mut self, showing: Showing) {
        self.showing = showing;
        self.zoom = 0;
        self.reel.stop();
    }

    /// A fresh viewport in which moves can be seen to turn, if the puzzle has just one figure to turn.
    pub fn in_space(kit: &Kit) -> Self {
        let mut viewport = Self::default();
        if kit.views.len() == 1 && !kit.needs_chips && kit.suits(ViewKind::ThreeD) {
            viewport.show(Showing::Other(ViewKind::ThreeD));
        }
        viewport
    }

    /// A fresh viewport that shows the same, from the same side.
    pub fn like(other: &Self) -> Self {
        Self {
            showing: other.showing,
            camera: other.camera,
            zoom: other.zoom,
            ..Self::default()
        }
    }

    pub fn has_camera(&self) -> bool {
        matches!(self.kind(), ViewKind::ThreeD | ViewKind::Cell)
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// How much larger than it fits a puzzle in space is shown.
    pub fn magnification(&self) -> f64 {
        ZOOM_RATIO.powi(self.zoom as i32)
    }

    /// Takes the camera some keys' worth round the puzzle, or in a flat view scrolls.
    pub fn look_towards(&mut self, stride: Stride) {
        if !self.has_camera() {
            return self.scroll_by(stride);
        }
        // To see more of the right side is to push the near side to the left.
        self.camera = self.camera.turned(
            -KEY_DEGREES * stride.across as f64,
            -KEY_DEGREES * stride.down as f64,
        );
    }

    /// Moves what is on show with a pointer that has gone some cells.
    pub fn drag(&mut self, cells: Stride) {
        if self.has_camera() {
            self.camera = self.camera.turned(
                COLUMN_DEGREES * cells.across as f64,
                ROW_DEGREES * cells.down as f64,
            );
        } else if let Some(nets) = &mut self.framing.nets {
            nets.scroll = nets.scroll.moved(Stride {
                across: -cells.across,
                down: -cells.down,
            });
        }
    }

    pub fn look_home(&mut self) {
        self.camera = Camera::default();
        self.zoom = 0;
        self.chip_scroll = Point::ORIGIN;
    }

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    pub fn reel_mut(&mut self) -> &mut Reel {
        &mut self.reel
    }

    pub fn demonstration(&self) -> Option<&Demonstration> {
        self.demonstration.as_ref().filter(|_| self.has_camera())
    }

    pub fn demonstrate(&mut self, demonstration: Option<Demonstration>) {
        self.demonstration = demonstration;
    }

    /// Whether each frame is another.
    pub fn is_moving(&self) -> bool {
        self.reel.is_running() || self.demonstration().is_some_and(Demonstration::is_running)
    }

    pub fn advance(&mut self, now: u64) {
        self.reel.advance(now);
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.advance(now);
        }
    }

    /// Has the picture go through some moves, of which a quarter turn alone takes `millis`.
    pub fn animate(&mut self, kit: &Kit, passage: &Passage, millis: u64, now: u64) {
        self.reel.add(passage, millis, now);
        if let Some(rig) = kit.rig(self.kind()) {
            self.reel.allow_for_angle(rig);
        }
    }

    /// The picture of a position at rest. `rig` is that of the kind on show.
    pub fn still(&self, rig: &Rig, look: &Look, shot: Shot) -> Rc<Drawn> {
        self.stage.still(self.kind(), rig, look, shot)
    }

    /// The move that the picture is part of the way through.
    pub fn motion(&self, kit: &Kit) -> Option<Motion> {
        self.reel.motion(kit.rig(self.kind())?)
    }

    pub fn views<'a>(&self, kit: &'a Kit) -> &'a [View] {
        &self.all_views(kit)[self.showing.view_range(kit)]
    }

    /// The kind of the flat views. A view in space takes the room that the net would.
    fn flat_kind(&self) -> ViewKind {
        if self.has_camera() {
            ViewKind::Net
        } else {
            self.kind()
        }
    }

    /// The flat views of the kind that is on show.
    pub fn all_views<'a>(&self, kit: &'a Kit) -> &'a [View] {
        kit.views_of(self.flat_kind())
    }

    pub fn zoom(&mut self, way: Zoom) {
        self.zoom = match way {
            Zoom::In => (self.zoom + 1).min(MAX_ZOOM),
            Zoom::Out => (self.zoom - 1).max(MIN_ZOOM),
            Zoom::Fit => 0,
        };
    }

    pub fn room(&self, size: Extent, grain: Grain) -> Room {
        Room {
            size,
            zoom: self.zoom,
            grain,
            fit: self.fit,
        }
    }

    pub fn set_framing(&mut self, framing: Framing) {
        self.framing = framing;
    }

    pub fn chip_scroll(&self) -> Point {
        self.chip_scroll
    }

    pub fn set_chip_scroll(&mut self, scroll: Point) {
        self.chip_scroll = scroll;
    }

    pub fn scroll_chips(&mut self, stride: Stride) {
        self.chip_scroll = self.chip_scroll.moved(stride);
    }

    /// Whether a chip table is on show, and not from its start.
    pub fn has_scrolled_chips(&self) -> bool {
        self.framing.has_chips && self.chip_scroll != Point::ORIGIN
    }

    pub fn can_scroll(&self) -> bool {
        let nets = self.framing.nets.as_ref();
        self.framing.has_chips || nets.is_some_and(|nets| nets.arrangement.overflows())
    }

    /// Whether the nets overflow, and zooming out would show more of them.
    pub fn could_show_more(&self, kit: &Kit) -> bool {
        let Some(FramedNets { arrangement, .. }) = &self.framing.nets else {
            return false;
        };
        if !arrangement.overflows() || self.zoom == MIN_ZOOM {
            return false;
        }
        let drawing = arrangement.placed[0].drawing;
        let figure = &self.all_views(kit)[drawing.view].figure;
        let smaller = figure.zoomed(drawing.scale, -1, drawing.grain);
        smaller.area() < drawing.scale.area()
    }

    /// Scrolls the nets if they overflow, and otherwise the chip table.
    pub fn scroll_by(&mut self, stride: Stride) {
        match &mut self.framing.nets {
            Some(nets) if nets.arrangement.overflows() => {
                nets.scroll = nets.scroll.moved(Stride {
                    across: stride.across * SCROLL_COLUMNS,
                    down: stride.down * SCROLL_ROWS,
                });
            }
            _ => self.scroll_chips(stride),
        }
    }

    /// The nets as they would be in a room: scrolled as they are, so far as that is possible and
    /// shows the cursor.
    pub fn frame_nets(
        &self,
        kit: &Kit,
        room: Room,
        interest: &Interest,
        cursor: Option<Slot>,
    ) -> FramedNets {
        let arrangement = self.arrange(kit, room, interest);
        let mut scroll = match &self.framing.nets {
            _ if !arrangement.overflows() => Point::ORIGIN,
            Some(old) if old.arrangement.size == arrangement.size => old.scroll,
            _ => self.first_scroll(kit, &arrangement),
        };
        if let Some(cursor) = cursor
            && let stickers = self.stickers_of(kit, &arrangement)
            && let Some(spot) = stickers.spots().find(|spot| spot.slot == cursor)
        {
            scroll.x = scrolled_to(
                scroll.x,
                spot.at.x,
                CURSOR_MARGIN.columns,
                room.size.columns,
            );
            scroll.y = scrolled_to(scroll.y, spot.at.y, CURSOR_MARGIN.rows, room.size.rows);
        }
        FramedNets {
            scroll: scroll.at_most(arrangement.most_scroll()),
            arrangement,
        }
    }

    fn arrange(&self, kit: &Kit, room: Room, interest: &Interest) -> Rc<Arrangement> {
        let views = self.showing.view_range(kit);
        let wish = Wish {
            room,
            kind: self.flat_kind(),
            favoured: self.views_showing(kit, views.clone(), &interest.filtered),
            fallback: self.view_for(kit, views.clone(), interest.type_in_hand),
            views,
        };
        match &self.framing.nets {
            Some(present) if present.arrangement.wish == wish => present.arrangement.clone(),
            _ => Rc::new(Arrangement::new(self.all_views(kit), wish)),
        }
    }

    /// Those of several views that show a piece of one of some types.
    fn views_showing(&self, kit: &Kit, views: Range<usize>, types: &[PieceType]) -> Vec<usize> {
        if views.len() == 1 || types.is_empty() {
            return Vec::new();
        }
        let showing = views.filter(|&index| {
            let places = self.places(kit, index);
            let mut own_types = places.iter().map(|&place| kit.puzzle().type_of(place));
            own_types.any(|own| types.contains(&own))
        });
        showing.collect()
    }

    /// The net whose cube is shown large in space: that of the type being studied, or else the one
    /// that the stage is about.
    pub fn favoured_in_space(&self, kit: &Kit, interest: &Interest) -> Option<usize> {
        let all = 0..kit.views.len();
        let studied = self.views_showing(kit, all.clone(), interest.studied.as_slice());
        let filtered = self.views_showing(kit, all, &interest.filtered);
        studied.first().or(filtered.last()).copied()
    }

    /// The first of some views that shows a type, or else the very first.
    fn view_for(&self, kit: &Kit, views: Range<usize>, piece_type: Option<PieceType>) -> usize {
        let showing = self.views_showing(kit, views.clone(), piece_type.as_slice());
        showing.first().copied().unwrap_or(views.start)
    }

    /// Where to start looking: with the focus of the first figure in the middle.
    fn first_scroll(&self, kit: &Kit, arrangement: &Arrangement) -> Point {
        let Placed {
            drawing, corner, ..
        } = arrangement.placed[0];
        let figure = &self.all_views(kit)[drawing.view].figure;
        let focus = Cell::holding(figure.focus(drawing.scale));
        let room = arrangement.wish.room.size;
        Point::new(
            (corner.x + focus.column).saturating_sub(room.columns / 2),
            (corner.y + focus.row).saturating_sub(room.rows / 2),
        )
    }

    pub fn drawings(&self) -> &Drawings {
        &self.drawings
    }

    /// The places that a view shows, each once.
    pub fn places(&self, kit: &Kit, view: usize) -> Rc<[Piece]> {
        self.drawings
            .places(self.all_views(kit), self.flat_kind(), view)
    }

    /// The stickers on show.
    pub fn stickers(&self, kit: &Kit, look: &Look) -> StickerRegions {
        if let Some(shot) = self.framing.shot
            && let Some(rig) = kit.rig(self.kind())
        {
            return StickerRegions::of_picture(&self.still(rig, look, shot), look);
        }
        match &self.framing.nets {
            Some(nets) => self.stickers_of(kit, &nets.arrangement),
            None => StickerRegions::default(),
        }
    }

    pub fn stickers_of(&self, kit: &Kit, arrangement: &Arrangement) -> StickerRegions {
        let mut stickers = StickerRegions::default();
        for placed in &arrangement.placed {
            let middles = self.drawings.middles(self.all_views(kit), placed.drawing);
            stickers.add(placed.corner, middles);
        }
        stickers
    }

    /// The mark for what a piece's stickers cannot show of its attitude.
    pub fn mark(&self, kit: &Kit, look: &Look, piece: Piece) -> String {
        self.marks.borrow_mut().mark(kit.vocabulary(), look, piece)
    }
}

/// The scroll nearest to this one at which a window of some length shows a cell, with a margin on
/// each side.
fn scrolled_to(scroll: usize, cell: usize, margin: usize, window: usize) -> usize {
    let most = cell.saturating_sub(margin);
    let least = (cell + margin + 1).saturating_sub(window);
    scroll.min(most).max(least)
}
