//! How a puzzle is framed: which of its views are shown, how large, and how far they are scrolled.

use super::arrangement::{Arrangement, Placed};
use super::drawn::Drawn;
use super::plane::{Point, Stride};
use super::reel::Reel;
use super::room::{Fit, Legibility, Room};
use super::sheets::{Raster, Sheets};
use super::stage::Stage;
use super::stickers::StickerRegions;
use crate::catalog::Kit;
use crate::puzzle::{Piece, PieceType};
use crate::render::space::{Camera, Motion, Rig, Shot};
use crate::render::{Extent, Look, Marks, Slot, View, ViewKind};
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

/// What a viewport shows of its puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// Every net, and the chip table if some sticker is on none.
    #[default]
    All,
    /// The view with this index.
    Net(usize),
    /// The chip table, which lists the stickers of each piece in a row.
    Chips,
    /// A view of any kind but the net.
    Other(ViewKind),
}

impl Showing {
    pub fn of_kind(kind: ViewKind) -> Self {
        match kind {
            ViewKind::Net => Self::All,
            _ => Self::Other(kind),
        }
    }

    pub fn kind(self) -> ViewKind {
        match self {
            Self::Other(kind) => kind,
            Self::All | Self::Net(_) | Self::Chips => ViewKind::Net,
        }
    }

    /// Each choice that looks different on a puzzle, in the order in which they are stepped
    /// through.
    pub fn choices(kit: &Kit) -> Vec<Self> {
        let nets = (0..kit.views.len()).map(Self::Net);
        let kinds = ViewKind::ALL.into_iter().filter(|&kind| kit.suits(kind));
        let mut choices: Vec<Self> = kinds.map(Self::of_kind).collect();
        match kit.views.len() {
            // `All` is already the chip table alone.
            0 => {}
            _ if kit.needs_chips => {
                choices.push(Self::Chips);
                choices.extend(nets);
            }
            // `All` is already the one net alone.
            1 => choices.push(Self::Chips),
            _ => {
                choices.extend(nets);
                choices.push(Self::Chips);
            }
        }
        choices
    }

    /// What `:view` and the memory call it.
    pub fn word(self, kit: &Kit) -> String {
        match self {
            Self::All | Self::Other(_) => self.kind().name().to_owned(),
            Self::Net(index) => kit.views[index].title.to_lowercase(),
            Self::Chips => "pieces".to_owned(),
        }
    }

    /// The indices of the views that it shows.
    fn view_range(self, kit: &Kit) -> Range<usize> {
        match self {
            Self::All | Self::Other(_) => 0..kit.views.len(),
            Self::Net(index) => index..index + 1,
            Self::Chips => 0..0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Fit,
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
    framing: Framing,
    /// How far the chip table is scrolled: by `x` grips, and by `y` of its runs of rows.
    chip_scroll: Point,
    sheets: Sheets,
    stage: Stage,
    /// A cache of the signs that show how pieces are turned. Like the sheets, it only saves time.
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

    /// The picture of a position at rest. `rig` is that of the kind on show.
    pub fn still(&self, rig: &Rig, look: &Look, shot: Shot) -> Rc<Drawn> {
        self.stage.still(self.kind(), rig, look, shot)
    }

    /// The move that the picture is part of the way through.
    pub fn motion(&self, kit: &Kit) -> Option<Motion> {
        self.reel.motion(kit.rig(self.kind())?)
    }

    pub fn views<'a>(&self, kit: &'a Kit) -> &'a [View] {
        &kit.views[self.showing.view_range(kit)]
    }

    pub fn zoom(&mut self, way: Zoom) {
        self.zoom = match way {
            Zoom::In => (self.zoom + 1).min(MAX_ZOOM),
            Zoom::Out => (self.zoom - 1).max(MIN_ZOOM),
            Zoom::Fit => 0,
        };
    }

    pub fn room(&self, size: Extent, needs_whole_cells: bool) -> Room {
        Room {
            size,
            zoom: self.zoom,
            needs_whole_cells,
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
        type_in_hand: Option<PieceType>,
        cursor: Option<Slot>,
    ) -> FramedNets {
        let arrangement = self.arrange(kit, room, type_in_hand);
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

    /// The views in rows. With no room for that they are strips, or else there is only the view
    /// that shows `type_in_hand`, the type that the user is looking at.
    fn arrange(&self, kit: &Kit, room: Room, type_in_hand: Option<PieceType>) -> Rc<Arrangement> {
        let mut views = self.showing.view_range(kit);
        if let Some(known) = self.arrangement_for(room, &views) {
            return known;
        }
        if views.len() > 1 && !room.fits(&kit.views, Legibility::Comfortable) {
            if self.zoom == 0
                && let Some(strips) = Arrangement::strips(&kit.views, room)
            {
                return Rc::new(strips);
            }
            views = Showing::Net(view_for(kit, type_in_hand)).view_range(kit);
        }
        self.arrangement_for(room, &views)
            .unwrap_or_else(|| Rc::new(Arrangement::packed(&kit.views, views, room)))
    }

    /// The present arrangement, if it is of these views in this room.
    fn arrangement_for(&self, room: Room, views: &Range<usize>) -> Option<Rc<Arrangement>> {
        let present = &self.framing.nets.as_ref()?.arrangement;
        (present.room == room && present.views == *views).then(|| present.clone())
    }

    /// Where to start looking: at the top left, unless that is empty, as it is in a cube's cross.
    /// Then at the front face, which is the second of four across and the middle one down.
    fn first_scroll(&self, kit: &Kit, arrangement: &Arrangement) -> Point {
        let raster = self.raster(kit, &arrangement.placed[0]);
        let first_column = raster
            .sheet
            .anchors
            .first()
            .map_or(0, |anchor| anchor.column);
        let width = arrangement.size.columns;
        // A cross starts a quarter of the way across, so anything within a fifth is no cross.
        if first_column < width / 5 {
            return Point::ORIGIN;
        }
        let middle_of_front = width * 3 / 8;
        Point::new(
            middle_of_front.saturating_sub(arrangement.room.size.columns / 2),
            arrangement.most_scroll().y / 2,
        )
    }

    pub fn raster(&self, kit: &Kit, placed: &Placed) -> Rc<Raster> {
        self.sheets.raster(&kit.views, placed.drawing)
    }

    /// The stickers on show.
    pub fn stickers(&self, kit: &Kit) -> StickerRegions {
        match &self.framing.nets {
            Some(nets) => self.stickers_of(kit, &nets.arrangement),
            None => StickerRegions::default(),
        }
    }

    pub fn stickers_of(&self, kit: &Kit, arrangement: &Arrangement) -> StickerRegions {
        let mut stickers = StickerRegions::default();
        for placed in &arrangement.placed {
            stickers.add(placed.corner, self.raster(kit, placed));
        }
        stickers
    }

    /// The mark for what a piece's stickers cannot show of its attitude.
    pub fn mark(&self, kit: &Kit, look: &Look, piece: Piece) -> String {
        self.marks.borrow_mut().mark(kit.vocabulary(), look, piece)
    }
}

/// The index of the first view that shows a type, or else of the very first.
fn view_for(kit: &Kit, piece_type: Option<PieceType>) -> usize {
    let Some(piece_type) = piece_type else {
        return 0;
    };
    let found = kit.views.iter().position(|view| {
        let mut places = view.figure.slots().into_iter().map(|slot| slot.place);
        places.any(|place| kit.puzzle().type_of(place) == piece_type)
    });
    found.unwrap_or(0)
}

/// The scroll nearest to this one at which a window of some length shows a cell, with a margin on
/// each side.
fn scrolled_to(scroll: usize, cell: usize, margin: usize, window: usize) -> usize {
    let most = cell.saturating_sub(margin);
    let least = (cell + margin + 1).saturating_sub(window);
    scroll.min(most).max(least)
}
