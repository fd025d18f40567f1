//! One piece alone: its stickers on a small unfolded puzzle, as it lies and as it belongs.

use super::board::chip_width;
use super::ellipsis::clip_words;
use super::frame::Frame;
use crate::catalog::Kit;
use crate::puzzle::{Element, Grip, Piece};
use crate::render::{Chip, GripMap, Look, chip_at};
use crate::tui::theme::{Inks, Theme};
use ratatui::layout::{self, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// Columns between the two pictures.
const GAP: usize = 2;
/// The width of a face that is one row high, and so square.
const SMALL_FACE: usize = 2;
/// A face's lower half row, and a face with a line above it.
const HALF_FACE: &str = "▀";
const LINED_FACE: &str = "▇";

const CUBE_FACES: usize = 6;

type Lines = Vec<Line<'static>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Small,
    /// A column wider, and half a row higher.
    Large,
}

pub struct PieceCard<'a> {
    kit: &'a Kit,
    look: &'a Look,
    theme: &'a Theme,
    inks: Inks,
    piece: Piece,
}

impl<'a> PieceCard<'a> {
    pub fn new(kit: &'a Kit, look: &'a Look, piece: Piece, theme: &'a Theme) -> Self {
        Self {
            kit,
            look,
            theme,
            inks: Inks::new(kit, theme),
            piece,
        }
    }

    /// The most that fits in some room of the panel. It may be nothing.
    pub fn lines(&self, columns: usize, rows: usize) -> Lines {
        let mut pictures = self.pictures().into_iter();
        let fitting = pictures.find(|lines| width_of(lines) <= columns && lines.len() <= rows);
        fitting.unwrap_or_default()
    }

    /// Draws the most that fits where `board` is blank; or else one line, which may also go in the
    /// `foot` under it.
    pub fn draw_in_blank(&self, board: Rect, foot: Rect, frame: &mut Frame) {
        let pictures = self.pictures();
        let Some(least) = pictures.last().cloned() else {
            return;
        };
        for mut lines in pictures {
            lines.insert(0, self.title(width_of(&lines)));
            if self.draw_if_room(&lines, board, frame) {
                return;
            }
        }
        if !self.draw_if_room(&least, board, frame) {
            self.draw_if_room(&[self.in_one_line()], board.union(foot), frame);
        }
    }

    /// A card has a margin where there is room for one.
    fn draw_if_room(&self, lines: &[Line], area: Rect, frame: &mut Frame) -> bool {
        let width = width_of(lines) as u16;
        for margin in [1, 0] {
            let size = layout::Size::new(width + 2 * margin, lines.len() as u16);
            if let Some(card) = frame.blank_at_side(area, size, self.theme.backdrop) {
                frame.fill(card, self.theme.text.bg(self.theme.card()));
                frame.put_all(card.inner(Margin::new(margin, 0)), lines);
                return true;
            }
        }
        false
    }

    fn title(&self, width: usize) -> Line<'static> {
        let puzzle = self.kit.puzzle();
        let name = clip_words(&puzzle.piece_name(self.piece), width);
        let mut title = Line::from(Span::styled(name, self.theme.accent));
        let type_name = format!(" {}", puzzle.type_name(puzzle.type_of(self.piece)));
        let type_name = Span::styled(type_name, self.theme.muted);
        if title.width() + type_name.width() <= width {
            title.push_span(type_name);
        }
        title
    }

    /// From the fullest to the least.
    fn pictures(&self) -> Vec<Lines> {
        let now = self.look.position.attitude(self.piece);
        let Some(small) = self.picture(now, Size::Small) else {
            return Vec::new();
        };
        let is_cube = self.kit.puzzle().grip_count() == CUBE_FACES;
        let has_large = is_cube && self.theme.has_half_blocks();
        let large = has_large.then(|| self.picture(now, Size::Large)).flatten();
        let home = self.picture(&self.look.frame, Size::Small);
        let mut pictures = Vec::new();
        if let Some(home) = &home {
            pictures.extend(large.map(|large| self.side_by_side(&large, home)));
            pictures.push(self.side_by_side(&small, home));
        }
        pictures.push(small);
        pictures
    }

    fn side_by_side(&self, now: &[Line<'static>], home: &[Line<'static>]) -> Lines {
        let width = width_of(now) + GAP;
        let heading = format!("{:<width$}{}", "as it is", "at home");
        let mut lines = vec![Span::styled(heading, self.theme.muted).into()];
        let lower = now.len().saturating_sub(home.len()) / 2;
        for (row, left) in now.iter().enumerate() {
            let mut line = left.clone();
            if let Some(right) = row.checked_sub(lower).and_then(|row| home.get(row)) {
                line.push_span(" ".repeat(width - left.width()));
                line.extend(right.spans.iter().cloned());
            }
            lines.push(line);
        }
        lines
    }

    /// Without a shape whose faces are the grips, only an imaginary piece is worth a picture: a
    /// real one can be seen on the puzzle.
    fn map(&self, pitch: usize) -> Option<GripMap> {
        let unfolded = GripMap::unfolded(&self.kit.model, pitch);
        if unfolded.is_some() || !self.kit.needs_chips {
            return unfolded;
        }
        GripMap::listed(self.kit.puzzle(), pitch)
    }

    fn picture(&self, attitude: &Element, size: Size) -> Option<Lines> {
        let mut width = chip_width(self.kit.puzzle()).max(SMALL_FACE);
        if size == Size::Large {
            width += 1;
        }
        let map = self.map(width + 1)?;
        let mut lines = Vec::new();
        for row in 0..map.rows() {
            let mut upper = Line::default();
            let mut lower = Line::default();
            for spot in map.row(row) {
                let indent = " ".repeat(spot.column - upper.width());
                let face = self.face(attitude, spot.grip, width, size);
                let colour = face.style.bg.unwrap_or_default();
                upper.extend([Span::raw(indent.clone()), face]);
                lower.push_span(indent);
                lower.push_span(Span::styled(HALF_FACE.repeat(width), colour));
            }
            lines.push(upper);
            if size == Size::Large {
                lines.push(lower);
            }
        }
        Some(lines)
    }

    fn face(&self, attitude: &Element, grip: Grip, width: usize, size: Size) -> Span<'static> {
        let theme = self.theme;
        if let Some(chip) = chip_at(self.kit.puzzle(), self.piece, attitude, grip) {
            return self.chip_span(&chip, width);
        }
        // Only a cube's faces are known by where they lie.
        let puzzle = self.kit.puzzle();
        if puzzle.grip_count() != CUBE_FACES && !theme.is_plain() {
            let name = format!("{:^width$}", puzzle.grip(grip).name);
            return Span::styled(name, theme.bar.patch(theme.muted));
        }
        if !theme.has_half_blocks() {
            return Span::styled(format!("{:^width$}", "·"), theme.muted.bg(theme.face));
        }
        match size {
            Size::Small => Span::styled(LINED_FACE.repeat(width), Style::new().fg(theme.dimmed)),
            Size::Large => Span::styled(" ".repeat(width), Style::new().bg(theme.dimmed)),
        }
    }

    fn chip_span(&self, chip: &Chip, width: usize) -> Span<'static> {
        let theme = self.theme;
        if chip.bandaged {
            let text = format!("{:^width$}", chip.text.to_lowercase());
            return Span::styled(text, theme.warning.bg(theme.face));
        }
        let style = chip.colour.map_or(theme.bar, |own| self.inks.style(own));
        Span::styled(format!("{:^width$}", chip.text), style)
    }

    /// Each sticker, and the grip where it points.
    fn in_one_line(&self) -> Line<'static> {
        let puzzle = self.kit.puzzle();
        let attitude = self.look.position.attitude(self.piece);
        let mut line = Line::default();
        for grip in puzzle.grips() {
            if let Some(chip) = chip_at(puzzle, self.piece, attitude, grip) {
                line.push_span(self.chip_span(&chip, 1));
                let place = format!("→{} ", puzzle.grip(grip).name);
                line.push_span(Span::styled(place, self.theme.muted));
            }
        }
        line
    }
}

fn width_of(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).fold(0, usize::max)
}
