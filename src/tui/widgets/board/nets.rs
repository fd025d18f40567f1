//! Drawing the nets of an arrangement, with their titles.

use super::canvas::Canvas;
use super::lettering::{draw_labels, draw_sticker_texts};
use super::pixels::NetPainter;
use super::subject::Subject;
use crate::tui::state::{Fit, FramedNets, Placed, Point, Raster};
use crate::tui::widgets::areas::{indented, take_bottom};
use crate::tui::widgets::frame::Frame;
use crate::tui::widgets::text::rule;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

pub fn draw_nets(subject: &Subject, nets: &FramedNets, area: Rect, frame: &mut Frame) {
    let arrangement = &nets.arrangement;
    let mut canvas = Canvas {
        cells: frame.cells_mut(),
        area,
        scroll: nets.scroll,
    };
    for placed in &arrangement.placed {
        let raster = subject.viewport.raster(subject.kit, placed);
        let painter = NetPainter::new(subject, &raster.sheet, placed.corner);
        painter.paint(&mut canvas);
        draw_title(subject, placed, &raster, &mut canvas);
        draw_labels(&painter, &mut canvas);
        draw_sticker_texts(&painter, &mut canvas);
    }
    for column in &arrangement.columns {
        let name = Line::styled(column.name.as_str(), subject.theme.text);
        canvas.line(Point::new(column.x, 0), &name);
    }
    let stickers = subject.viewport.stickers_of(subject.kit, arrangement);
    frame.mark_stickers(area, stickers, nets.scroll);
    if arrangement.overflows() && subject.viewport.fit() == Fit::Scroll {
        let note = format!(" {} scroll ", scroll_arrows(nets));
        corner_note(&note, subject.theme.chosen, area, frame);
    }
}

fn draw_title(subject: &Subject, placed: &Placed, raster: &Raster, canvas: &mut Canvas) {
    let theme = subject.theme;
    let title = &subject.kit.views[placed.drawing.view].title;
    let tally = tally(subject, raster);
    if let Some(width) = placed.rule_width {
        let line = rule(title, &tally, width, theme.text, theme);
        return canvas.line(placed.title_at, &line);
    }
    canvas.line(placed.title_at, &Line::styled(title.as_str(), theme.text));
    if raster.sheet.rows > 1 {
        let below = placed.title_at + Point::new(0, 1);
        canvas.line(below, &Line::styled(tally, theme.muted));
    }
}

/// How many of a net's places hold a solved piece, out of how many.
fn tally(subject: &Subject, raster: &Raster) -> String {
    if subject.highlights.is_blind {
        return String::new();
    }
    let look = subject.look;
    let occupants = raster
        .places
        .iter()
        .filter_map(|&place| look.occupant(place));
    let solved = occupants.filter(|&piece| look.is_solved(piece)).count();
    format!("{solved}/{}", raster.places.len())
}

/// An arrow for each way in which there is more to see.
fn scroll_arrows(
    FramedNets {
        arrangement,
        scroll,
    }: &FramedNets,
) -> String {
    let most = arrangement.most_scroll();
    let mut arrows = String::new();
    if scroll.x > 0 {
        arrows.push('←');
    }
    if scroll.y > 0 {
        arrows.push('↑');
    }
    if scroll.y < most.y {
        arrows.push('↓');
    }
    if scroll.x < most.x {
        arrows.push('→');
    }
    arrows
}

/// Writes in the bottom right corner of an area.
pub fn corner_note(text: &str, style: Style, mut area: Rect, frame: &mut Frame) {
    let note = Line::styled(text, style);
    let row = take_bottom(&mut area, 1);
    let indent = usize::from(row.width).saturating_sub(note.width());
    frame.put(indented(row, indent), 0, &note);
}
