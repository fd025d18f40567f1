//! Drawing the nets of an arrangement, with their titles.

use super::canvas::Canvas;
use super::picture::draw_picture;
use super::subject::Subject;
use crate::render::Cell;
use crate::tui::state::{Fit, FramedNets, Placed, Point};
use crate::tui::widgets::areas::{columns_of, indented, take_bottom, take_top};
use crate::tui::widgets::frame::{Frame, Target};
use crate::tui::widgets::hints::key_of_sign;
use crate::tui::widgets::text::rule;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub fn draw_nets(subject: &Subject, nets: &FramedNets, area: Rect, frame: &mut Frame) {
    let arrangement = &nets.arrangement;
    let scroll = nets.scroll;
    // The top row is kept for titles, however far the nets are scrolled.
    let mut below = area;
    let top_row = take_top(&mut below, 1);
    for placed in &arrangement.placed {
        draw_net(subject, placed, scroll + Point::new(0, 1), below, frame);
    }
    let cells = frame.cells_mut();
    let mut canvas = Canvas {
        cells,
        area,
        scroll,
    };
    for placed in &arrangement.placed {
        draw_title(subject, placed, &mut canvas);
        draw_stranded_cursor(subject, placed, &mut canvas);
    }
    for column in &arrangement.columns {
        let name = Span::styled(column.name.as_str(), subject.theme.text);
        canvas.centred(Point::new(column.x, 0), name);
    }
    if arrangement.overflows() && subject.viewport.fit() == Fit::Scroll {
        draw_scrolling_title(subject, nets, top_row, frame);
    }
}

/// The ways that there are to scroll. A lone net's title stays in view beside them.
fn draw_scrolling_title(subject: &Subject, nets: &FramedNets, row: Rect, frame: &mut Frame) {
    let theme = subject.theme;
    let arrows = scroll_arrows(nets);
    let note = format!(" {arrows} scroll ");
    if let [only] = nets.arrangement.placed.as_slice() {
        let view = only.drawing.view;
        let title = &subject.viewport.all_views(subject.kit)[view].title;
        let width = usize::from(row.width).saturating_sub(note.width() + 1);
        frame.fill(row, theme.blank());
        frame.put(
            row,
            0,
            &rule(title, &tally(subject, view), width, theme.text, theme),
        );
    }
    corner_note(&note, theme.chosen, row, frame);
    let first = usize::from(row.width).saturating_sub(note.width()) + 1;
    for (column, arrow) in (first..).zip(arrows.chars()) {
        let target = Target::Key(key_of_sign(arrow));
        frame.mark(columns_of(row, column..column + 1), target);
    }
}

/// Only the part that is in view is ever made into a scene.
fn draw_net(subject: &Subject, placed: &Placed, scroll: Point, area: Rect, frame: &mut Frame) {
    let cells = frame.cells_mut();
    let canvas = Canvas {
        cells,
        area,
        scroll,
    };
    let Some(seen) = canvas.seen(placed.corner, placed.size) else {
        return;
    };
    let viewport = subject.viewport;
    let views = viewport.all_views(subject.kit);
    let drawn = viewport
        .drawings()
        .drawn(views, placed.drawing, seen.window, subject.look);
    draw_picture(subject, &drawn, seen.area, frame);
}

/// Where pieces are out of shape, the cursor may be on a slot that has no sticker to bear it.
fn draw_stranded_cursor(subject: &Subject, placed: &Placed, canvas: &mut Canvas) {
    let Some(cursor) = subject
        .cursor
        .filter(|&slot| subject.look.at(slot).is_none())
    else {
        return;
    };
    let viewport = subject.viewport;
    let middles = viewport
        .drawings()
        .middles(viewport.all_views(subject.kit), placed.drawing);
    for middle in middles.iter().filter(|middle| middle.slot == cursor) {
        let Cell { column, row } = Cell::holding(middle.at);
        let brackets = Span::styled("<>", subject.theme.chosen);
        canvas.centred(placed.corner + Point::new(column, row), brackets);
    }
}

fn draw_title(subject: &Subject, placed: &Placed, canvas: &mut Canvas) {
    let theme = subject.theme;
    let view = placed.drawing.view;
    let title = &subject.viewport.all_views(subject.kit)[view].title;
    let tally = tally(subject, view);
    if let Some(width) = placed.rule_width {
        let line = rule(title, &tally, width, theme.text, theme);
        return canvas.line(placed.title_at, &line);
    }
    canvas.line(placed.title_at, &Line::styled(title.as_str(), theme.text));
    if placed.size.rows > 1 {
        let below = placed.title_at + Point::new(0, 1);
        canvas.line(below, &Line::styled(tally, theme.muted));
    }
}

/// How many of a view's places hold a solved piece, out of how many.
fn tally(subject: &Subject, view: usize) -> String {
    if subject.highlights.is_blind {
        return String::new();
    }
    let look = subject.look;
    let places = subject.viewport.places(subject.kit, view);
    let occupants = places.iter().filter_map(|&place| look.occupant(place));
    let solved = occupants.filter(|&piece| look.is_solved(piece)).count();
    format!("{solved}/{}", places.len())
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
