//! Dividing a board's area between the nets and the chip table.

use super::chip_blocks::ChipColumns;
use super::chips::ChipTable;
use super::legend::Legend;
use super::nets::{corner_note, draw_nets};
use super::space::{draw_space, picture_size};
use super::subject::{Highlights, Subject, is_center};
use crate::catalog::Kit;
use crate::puzzle::{Level, PieceType};
use crate::render::space::{Camera, Rig, Shot};
use crate::render::{self, Extent, Grain, Look, Slot, View};
use crate::session::Filter;
use crate::tui::state::{
    Fit, FramedNets, Framing, Interest, Legibility, Point, Room, Showing, Viewport,
};
use crate::tui::theme::{Inks, Theme};
use crate::tui::widgets::areas::{indented, take_top};
use crate::tui::widgets::frame::{Frame, Zone};
use ratatui::layout::{Rect, Size};

/// The least width at which a chip table reads well.
const COMFORTABLE_TABLE_WIDTH: u16 = 70;
/// The least area in which a puzzle in space does.
const COMFORTABLE_SPACE: Size = Size::new(56, 16);
/// For the panel to come unasked, a net must keep this part of its area, and a puzzle in space this
/// part of its width.
const LEAST_KEPT_OF_NET: f64 = 0.75;
const LEAST_KEPT_IN_SPACE: f64 = 0.97;
const LEAST_KEPT_OF_BACK: f64 = 0.85;
/// A chip table under the nets has more rows than this.
const TOO_FEW_TABLE_ROWS: u16 = 9;
/// Long messages on a small screen may leave a board fewer rows than this, and then it is left out.
const LEAST_ROWS: u16 = 3;
/// Columns between the nets and a chip table beside them.
const GAP: usize = 2;
/// The columns at the right of a net's title that are left to its count of solved pieces.
const TALLY_WIDTH: u16 = 14;

/// A puzzle as a viewport frames it. Its layout is the same in every position of the puzzle.
pub struct Board<'a> {
    kit: &'a Kit,
    level: Level,
    viewport: &'a Viewport,
    theme: &'a Theme,
    inks: Inks,
    interest: Interest,
    cursor: Option<Slot>,
}

struct Division {
    nets: Option<Rect>,
    chips: Option<Rect>,
}

impl Division {
    fn all_nets(area: Rect) -> Self {
        Self {
            nets: Some(area),
            chips: None,
        }
    }

    fn all_chips(area: Rect) -> Self {
        Self {
            nets: None,
            chips: Some(area),
        }
    }
}

impl<'a> Board<'a> {
    pub fn new(kit: &'a Kit, level: Level, viewport: &'a Viewport, theme: &'a Theme) -> Self {
        Self {
            kit,
            level,
            viewport,
            theme,
            inks: Inks::new(kit, theme),
            interest: Interest::default(),
            cursor: None,
        }
    }

    pub fn with_type_in_hand(mut self, type_in_hand: Option<PieceType>) -> Self {
        self.interest.type_in_hand = type_in_hand;
        self
    }

    /// The same, and its net is on show even if the filter is about other types.
    pub fn with_type_on_show(mut self, wanted: Option<PieceType>) -> Self {
        let filtered = &mut self.interest.filtered;
        if let Some(wanted) = wanted
            && !filtered.is_empty()
            && !filtered.contains(&wanted)
        {
            *filtered = vec![wanted];
        }
        self.with_type_in_hand(wanted)
    }

    /// Enlarges the nets of the types that a filter names. The centers, which most stages name only
    /// to steer by, count only if there are no others.
    pub fn with_filter(mut self, filter: &Filter) -> Self {
        let puzzle = self.kit.puzzle();
        let mut types = filter.named_types();
        if !types.iter().all(|&own| is_center(puzzle, own)) {
            types.retain(|&own| !is_center(puzzle, own));
        }
        self.interest.filtered = types;
        self
    }

    pub fn with_studied_type(mut self, studied: Option<PieceType>) -> Self {
        self.interest.studied = studied;
        self
    }

    pub fn with_cursor(self, cursor: Slot) -> Self {
        Self {
            cursor: Some(cursor),
            ..self
        }
    }

    fn views(&self) -> &[View] {
        self.viewport.views(self.kit)
    }

    fn room(&self, area: Rect) -> Room {
        let size = Extent {
            columns: area.width.into(),
            rows: area.height.into(),
        };
        let grain = Grain {
            medium: self.theme.medium(),
            division: self.division_of_cells(),
        };
        self.viewport.room(size, grain)
    }

    fn division_of_cells(&self) -> render::Division {
        if self.theme.is_for_file() {
            render::Division::Free
        } else if !self.theme.has_half_blocks() {
            render::Division::WholeCells
        } else if self.inks.has_letters() {
            render::Division::Lettered
        } else {
            render::Division::Blocks
        }
    }

    fn nets_fit(&self, area: Rect, legibility: Legibility) -> bool {
        self.room(area).fits(self.views(), legibility)
    }

    /// Whether it takes the chip table as well as the nets to show what is asked for.
    fn wants_both(&self) -> bool {
        self.viewport.showing() == Showing::All && self.kit.needs_chips && !self.theme.is_for_file()
    }

    /// Whether the board can show a whole net in an area. A puzzle in space always fits.
    pub fn fits(&self, area: Rect) -> bool {
        let first = self.views().get(..1).filter(|_| self.rig().is_none());
        first.is_none_or(|net| self.room(area).fits(net, Legibility::Readable))
    }

    /// Whether the board reads well in an area, so that the rest of the screen may go to something
    /// else.
    pub fn is_comfortable(&self, area: Rect) -> bool {
        if self.rig().is_some() {
            return area.width >= COMFORTABLE_SPACE.width
                && area.height >= COMFORTABLE_SPACE.height;
        }
        let has_chips = self.views().is_empty() || self.wants_both();
        let chips_fit = !has_chips || area.width >= COMFORTABLE_TABLE_WIDTH;
        chips_fit && self.nets_fit(area, Legibility::Comfortable)
    }

    /// Whether narrowing the area from `full` to `narrow` leaves the puzzle about as large as it
    /// was, and as much of it in sight. Several nets, or a chip table, need only read well: there
    /// the panel is needed to find one's way.
    pub fn can_spare(&self, narrow: Rect, full: Rect) -> bool {
        if let Some(rig) = self.rig() {
            let narrow = rig.stature(self.shot_from_home(narrow));
            let full = rig.stature(self.shot_from_home(full));
            let keeps_back = match (narrow.back_scale, full.back_scale) {
                (Some(kept), Some(whole)) => kept >= LEAST_KEPT_OF_BACK * whole,
                (Some(_), None) => true,
                (None, Some(_)) => false,
                // Several cubes that have no room for their backs have none to spare.
                (None, None) => self.kit.views.len() == 1,
            };
            return keeps_back && narrow.scale >= LEAST_KEPT_IN_SPACE * full.scale;
        }
        if self.views().len() != 1 || self.wants_both() {
            return self.is_comfortable(narrow);
        }
        let kept = self.room(narrow).coverage(self.views()) as f64;
        let whole = self.room(full).coverage(self.views()) as f64;
        self.nets_fit(narrow, Legibility::Readable) && kept >= LEAST_KEPT_OF_NET * whole
    }

    fn rig(&self) -> Option<&Rig> {
        self.kit.rig(self.viewport.kind())
    }

    fn shot(&self, area: Rect) -> Shot {
        Shot {
            camera: self.viewport.camera(),
            zoom: self.viewport.magnification(),
            size: picture_size(area),
            medium: self.theme.medium(),
            favoured: self.viewport.favoured_in_space(self.kit, &self.interest),
        }
    }

    /// Neither the camera nor the zoom may make the panel come and go.
    fn shot_from_home(&self, area: Rect) -> Shot {
        Shot {
            camera: Camera::default(),
            zoom: 1.0,
            favoured: None,
            ..self.shot(area)
        }
    }

    /// The nets and the chip table side by side, or one above the other, or else only one of them.
    fn divide(&self, area: Rect) -> Division {
        if self.views().is_empty() {
            return Division::all_chips(area);
        }
        if !self.wants_both() {
            return Division::all_nets(area);
        }
        if let Some(both) = self.side_by_side(area).or_else(|| self.stacked(area)) {
            return both;
        }
        // There is room for only one. An imaginary piece may be on no net, so it gets the table.
        let puzzle = self.kit.puzzle();
        match self.interest.type_in_hand {
            Some(piece_type) if !self.kit.is_real(puzzle.example_of(piece_type)) => {
                Division::all_chips(area)
            }
            _ => Division::all_nets(area),
        }
    }

    /// The nets take the least that is comfortable for them, but at least half.
    fn side_by_side(&self, area: Rect) -> Option<Division> {
        let block = ChipColumns::new(self.kit.puzzle(), self.level).block_width() as u16;
        // At this width the nets would leave less than the gap and one block of the table.
        let too_wide = area.width.saturating_sub(block + 1);
        let nets = (area.width / 2..too_wide)
            .map(|width| Rect { width, ..area })
            .find(|&nets| self.nets_fit(nets, Legibility::Comfortable))?;
        Some(Division {
            nets: Some(nets),
            chips: Some(indented(area, usize::from(nets.width) + GAP)),
        })
    }

    /// The nets take the fewest rows that are comfortable for them, but at least half.
    fn stacked(&self, mut area: Rect) -> Option<Division> {
        let height = (area.height / 2..area.height.saturating_sub(TOO_FEW_TABLE_ROWS))
            .find(|&height| self.nets_fit(Rect { height, ..area }, Legibility::Comfortable))?;
        let nets = take_top(&mut area, height.into());
        Some(Division {
            nets: Some(nets),
            chips: Some(area),
        })
    }

    fn frame_nets(&self, area: Rect) -> FramedNets {
        self.viewport
            .frame_nets(self.kit, self.room(area), &self.interest, self.cursor)
    }

    /// What the viewport has on show when the board is in an area.
    pub fn framing(&self, area: Rect) -> Framing {
        if self.rig().is_some() {
            return Framing {
                shot: Some(self.shot(area)),
                ..Framing::default()
            };
        }
        let division = self.divide(area);
        Framing {
            shot: None,
            nets: division.nets.map(|nets| self.frame_nets(nets)),
            has_chips: division.chips.is_some(),
        }
    }

    /// The rows at the foot of an area that the board leaves blank.
    pub fn spare_rows(&self, area: Rect) -> u16 {
        if self.rig().is_some() || self.divide(area).chips.is_some() {
            return 0;
        }
        let mut bottom = 0;
        for placed in &self.frame_nets(area).arrangement.placed {
            bottom = bottom.max(placed.corner.y + placed.size.rows);
        }
        usize::from(area.height).saturating_sub(bottom) as u16
    }

    /// The viewport's chip scroll, within what the table in this area has to show.
    pub fn chip_scroll(&self, look: &Look, highlights: &Highlights, area: Rect) -> Point {
        let Some(area) = self.divide(area).chips else {
            return self.viewport.chip_scroll();
        };
        let subject = self.subject(look, highlights);
        ChipTable::new(&subject, Legend::new(&subject, area).table_area()).scroll()
    }

    fn subject<'b>(&'b self, look: &'b Look, highlights: &'b Highlights) -> Subject<'b> {
        Subject {
            kit: self.kit,
            level: self.level,
            viewport: self.viewport,
            theme: self.theme,
            inks: &self.inks,
            type_in_hand: self.interest.type_in_hand,
            cursor: self.cursor,
            look,
            highlights,
        }
    }

    pub fn draw(&self, look: &Look, highlights: &Highlights, area: Rect, frame: &mut Frame) {
        frame.mark_zone(area, Zone::Puzzle);
        let look = self.viewport.reel().look().unwrap_or(look);
        if area.height < LEAST_ROWS {
            return;
        }
        let subject = self.subject(look, highlights);
        if let Some(rig) = self.rig() {
            return draw_space(&subject, rig, self.shot(area), area, frame);
        }
        let division = self.divide(area);
        if let Some(nets) = division.nets {
            draw_nets(&subject, &self.frame_nets(nets), nets, frame);
        }
        if let Some(chips) = division.chips {
            frame.mark_zone(chips, Zone::Chips);
            let legend = Legend::new(&subject, chips);
            legend.draw(frame);
            ChipTable::new(&subject, legend.table_area()).draw(frame);
        } else if self.wants_both() && self.viewport.fit() == Fit::Scroll {
            // On the title's rule, where it covers no sticker.
            let title = Rect {
                height: 1,
                width: area.width.saturating_sub(TALLY_WIDTH),
                ..area
            };
            corner_note(" :view pieces shows all ", self.theme.accent, title, frame);
        }
    }
}
