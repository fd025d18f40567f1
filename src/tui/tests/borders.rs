//! In cells no sticker touches another, in any view of any puzzle, and borders hide none in a net.

use super::session::{LARGE, SMALL, Session};
use crate::catalog::builtin_ids;
use crate::render::raster::Ink;
use crate::render::{Cell, Look, ViewKind, Whose};
use crate::tui::state::{Drawn, Point, TerminalSize};
use ratatui::style::Modifier;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// Samples along a side of a cell.
const SIDE: usize = 8;

/// Grids that take the low packing, or scroll, at one size or the other.
const LARGE_GRIDS: [&str; 6] = ["8x8x8", "10x10x10", "17x17x17", "5^4", "2^5", "3^6"];

/// A place on a page, in samples.
type Sample = (usize, usize);

/// The sticker that the glyphs show at each sample that has one.
fn stickers_shown(drawn: &Drawn) -> FxHashMap<Sample, Whose> {
    let scene = drawn.scene();
    let mut of_inks = vec![None; Ink::count(scene)];
    for (index, shape) in scene.shapes.iter().enumerate() {
        of_inks[Ink::of_shape(index).index()] = shape.whose();
    }
    let mut shown = FxHashMap::default();
    for row in 0..scene.size.rows {
        for column in 0..scene.size.columns {
            let glyph = drawn.map().glyph(Cell { column, row }, &of_inks);
            for bit in 0..SIDE * SIDE {
                let sticker = match glyph.inked >> bit & 1 {
                    0 => glyph.background,
                    _ => glyph.foreground,
                };
                let sample = (column * SIDE + bit % SIDE, row * SIDE + bit / SIDE);
                shown.extend(sticker.map(|sticker| (sample, sticker)));
            }
        }
    }
    shown
}

fn are_glued(look: &Look, first: Whose, second: Whose) -> bool {
    let block_of = |whose| look.puzzle().block_of(look.shown(whose)?.piece);
    block_of(first).is_some() && block_of(first) == block_of(second)
}

impl Session {
    fn pictures(&self) -> Vec<Rc<Drawn>> {
        let frame = self.app().draw();
        let size = self.app().state().size();
        let mut pictures: Vec<Rc<Drawn>> = Vec::new();
        for y in 0..size.rows.into() {
            for x in 0..size.columns.into() {
                if let Some(drawn) = frame.hit(Point::new(x, y)).drawn
                    && !pictures.iter().any(|known| Rc::ptr_eq(known, &drawn))
                {
                    pictures.push(drawn);
                }
            }
        }
        pictures
    }

    /// How many stickers touch one that they are not glued to.
    fn touching_stickers(&self) -> usize {
        let mut touching = FxHashSet::default();
        for drawn in self.pictures() {
            let shown = stickers_shown(&drawn);
            for (&(x, y), &own) in &shown {
                for near in [(x + 1, y), (x, y + 1)] {
                    if let Some(&other) = shown.get(&near)
                        && other != own
                        && !are_glued(self.game().look(), own, other)
                    {
                        touching.extend([own, other]);
                    }
                }
            }
        }
        touching.len()
    }

    fn stickers_in_sight(&self) -> usize {
        let mut in_sight = FxHashSet::default();
        for drawn in self.pictures() {
            in_sight.extend(stickers_shown(&drawn).into_values());
        }
        in_sight.len()
    }
}

fn assert_no_stickers_touch(size: TerminalSize) {
    for id in builtin_ids().chain(LARGE_GRIDS) {
        let mut session = Session::in_colour(id, size);
        for kind in ViewKind::ALL {
            if session.game().kit().suits(kind) {
                session.enter(&format!("view {}", kind.name()));
                assert_eq!(session.touching_stickers(), 0, "{id}, {}", kind.name());
            }
        }
    }
}

#[test]
fn no_stickers_touch_in_a_small_window() {
    assert_no_stickers_touch(SMALL);
}

#[test]
fn no_stickers_touch_in_a_large_window() {
    assert_no_stickers_touch(LARGE);
}

#[test]
fn no_stickers_touch_out_of_shape() {
    for (id, moves) in [("curvy-copter", "UFj"), ("square-1", "(1,0) / (3,0) /")] {
        let mut session = Session::in_colour(id, SMALL);
        session.enter(moves).hides("Solved");
        for view in ["view net", "view 3d"] {
            assert_eq!(session.enter(view).touching_stickers(), 0, "{id}, {view}");
        }
    }
}

#[test]
fn crowded_pictures_show_every_sticker_without_scrolling() {
    for (id, view, size, stickers) in [
        ("8x8x8", "net", SMALL, 6 * 8 * 8),
        ("10x10x10", "net", SMALL, 6 * 10 * 10),
        ("10x10x10", "quick", SMALL, 2 * 10 * 10 + 10 + 2 * 19),
        ("17x17x17", "net", LARGE, 6 * 17 * 17),
        ("4^4", "net", SMALL, 8 * 4 * 4 * 4),
        ("5^4", "net", LARGE, 8 * 5 * 5 * 5),
        ("3^5", "net", SMALL, 10 * 81),
        ("3^5", "flat", LARGE, 10 * 81),
        ("3^4", "3d", SMALL, 7 * 27),
        ("emperor-pyraminx", "net", SMALL, 4 * 7 * 7),
        ("gigaminx", "net", LARGE, 12 * 31),
    ] {
        let mut session = Session::in_colour(id, size);
        session.enter(&format!("view {view}")).hides("scroll");
        assert_eq!(session.stickers_in_sight(), stickers, "{id}, {view}");
    }
}

#[test]
fn a_net_too_large_for_borders_scrolls_and_offers_to_zoom_out() {
    let mut session = Session::in_colour("12x12x12", SMALL);
    session.shows("scroll");
    assert!(session.stickers_in_sight() < 6 * 12 * 12);
    session
        .click_on("zoom out")
        .hides("scroll")
        .hides("zoom out");
    assert_eq!(session.stickers_in_sight(), 6 * 12 * 12);
}

#[test]
fn a_click_on_an_arrow_of_the_scroll_note_scrolls() {
    let mut session = Session::in_colour("3^6", SMALL);
    session.hides("↑").click_on("↓").shows("↑↓");
}

#[test]
fn a_name_on_a_low_center_is_underlined_in_place_of_its_border() {
    let mut session = Session::in_colour("7x7x7", SMALL);
    let mut names = String::new();
    for cell in session.cells().content {
        if cell.modifier.contains(Modifier::UNDERLINED) {
            names.extend(cell.symbol().chars().filter(char::is_ascii_uppercase));
        }
    }
    assert_eq!(names, "ULFRBD");
}
