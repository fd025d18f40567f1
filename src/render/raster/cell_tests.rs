//! Scenes become the spans, glyphs and anchors that they should.

use super::anchors::anchors;
use super::cells::CellMap;
use super::glyphs::{Area, Glyph, SIDE, best_glyph};
use super::spans::{Ink, Sampling, paint_spans};
use crate::geometry::Point2;
use crate::model::Slot;
use crate::puzzle::{Block, Colour, Facet, Piece};
use crate::render::scene::{Cell, Extent, Glue, Scene, Shape, Surface, Whose};
use crate::render::seams::add_seams;

const BODY: char = '.';

fn sticker(number: usize) -> Surface {
    Surface::Sticker(Whose::Slot(Slot {
        place: Piece::new(number),
        facet: Facet::new(0),
    }))
}

fn rectangle(number: usize, [left, top, width, height]: [f64; 4]) -> Shape {
    Shape::rectangle(Point2::new(left, top), width, height, sticker(number))
}

fn scene(columns: usize, rows: usize, shapes: Vec<Shape>) -> Scene {
    Scene {
        shapes,
        ..Scene::new(Extent { columns, rows })
    }
}

/// A scene of one cell as four rows of eight samples: a digit for a shape, and `#` for a border.
fn sampled(shapes: Vec<Shape>) -> Vec<String> {
    let mut rows = vec![vec![BODY; 8]; 4];
    let sampling = Sampling {
        width: 8,
        height: 4,
    };
    paint_spans(&scene(1, 1, shapes), sampling, |span| {
        let digit = span
            .ink
            .shape()
            .and_then(|shape| char::from_digit(shape as u32, 10));
        rows[span.y][span.xs].fill(digit.unwrap_or('#'));
    });
    rows.into_iter().map(String::from_iter).collect()
}

/// A colour for each ink: the body's, and then one for each shape.
fn colours(of_shapes: &str) -> Vec<char> {
    [BODY, BODY].into_iter().chain(of_shapes.chars()).collect()
}

fn cell(column: usize, row: usize) -> Cell {
    Cell { column, row }
}

#[test]
fn later_shapes_cover_earlier_ones_and_the_page_cuts_them_off() {
    let shapes = vec![
        rectangle(0, [-5.0, -5.0, 10.0, 17.0]),
        rectangle(1, [3.0, 8.0, 50.0, 50.0]),
    ];
    assert_eq!(
        sampled(shapes),
        ["00000...", "00000...", "00011111", "...11111"]
    );
}

#[test]
fn a_second_loop_is_a_hole() {
    let mut ring = rectangle(0, [0.0, 0.0, 8.0, 16.0]);
    ring.loops.extend(rectangle(0, [2.0, 4.0, 4.0, 8.0]).loops);
    assert!(ring.holds(Point2::new(1.0, 8.0)) && !ring.holds(Point2::new(4.0, 8.0)));
    assert_eq!(
        sampled(vec![ring]),
        ["00000000", "00....00", "00....00", "00000000"]
    );
}

#[test]
fn half_of_a_border_lies_inside_its_shape() {
    let shape = Shape {
        border: 2.0,
        ..rectangle(0, [2.0, -9.0, 4.0, 40.0])
    };
    assert_eq!(sampled(vec![shape]), [".##00##."; 4]);
}

#[test]
fn a_cell_that_is_just_a_block_gets_that_block() {
    let bottom_quarter = 0xffff_0000_0000_0000;
    let top_left = 0x0000_0000_0f0f_0f0f;
    let left_three_eighths = 0x0707_0707_0707_0707;
    for (samples, symbol) in [
        (bottom_quarter, '▂'),
        (top_left, '▘'),
        (left_three_eighths, '▍'),
    ] {
        let area = |colour, samples| Area {
            colour,
            samples,
            weight: 1,
        };
        let glyph = best_glyph(&[area('a', !samples), area('b', samples)]);
        assert_eq!(
            (glyph.symbol, glyph.foreground, glyph.background),
            (symbol, 'b', 'a')
        );
    }
}

#[test]
fn a_sticker_is_the_background_of_its_cells_and_its_border_their_foreground() {
    let map = CellMap::new(&scene(2, 2, vec![rectangle(0, [0.0, 0.0, 12.0, 24.0])]));
    let cells = [cell(0, 0), cell(1, 0), cell(0, 1), cell(1, 1)];
    let glyphs = cells.map(|cell| map.glyph(cell, &colours("a")));
    assert_eq!(glyphs.map(|glyph| glyph.symbol), [' ', '▐', '▄', '▟']);
    assert!(glyphs.iter().all(|glyph| glyph.background == 'a'));
    assert_eq!(map.glyph(cell(2, 0), &colours("a")), Glyph::plain(BODY));
}

#[test]
fn shapes_with_no_border_merge_when_they_have_one_colour() {
    let halves = vec![
        rectangle(0, [0.0, 0.0, 8.0, 8.0]),
        rectangle(1, [0.0, 8.0, 8.0, 8.0]),
    ];
    let map = CellMap::new(&scene(1, 1, halves));
    assert_eq!(map.glyph(cell(0, 0), &colours("aa")), Glyph::plain('a'));
    assert_eq!(map.glyph(cell(0, 0), &colours("ab")).symbol, '▄');
}

/// The colour that the glyphs show at a sample of the page.
fn shown(map: &CellMap, colours: &[char], x: usize, y: usize) -> char {
    let glyph = map.glyph(cell(x / SIDE, y / SIDE), colours);
    match glyph.inked >> (y % SIDE * SIDE + x % SIDE) & 1 {
        0 => glyph.background,
        _ => glyph.foreground,
    }
}

/// Two shapes that fill a page of 10x4 cells, with a thin border whose slant depends on `shift`.
fn slanted(shift: i32) -> Scene {
    let top = Point2::new(12.0 + f64::from(shift) * 1.3, 0.0);
    let foot = Point2::new(70.0 - f64::from(shift) * 1.4, 64.0);
    let side = |number, x| {
        let corners = vec![Point2::new(x, 0.0), top, foot, Point2::new(x, 64.0)];
        Shape::new(corners, sticker(number), 1.0)
    };
    scene(10, 4, vec![side(0, 0.0), side(1, 80.0)])
}

fn assert_parted(map: &CellMap, colours: &[char], shift: i32) {
    for y in 1..4 * SIDE {
        for x in 1..10 * SIDE {
            let own = shown(map, colours, x, y);
            for other in [shown(map, colours, x - 1, y), shown(map, colours, x, y - 1)] {
                assert!(
                    own == other || own == BODY || other == BODY,
                    "{shift}: {x}, {y}"
                );
            }
        }
    }
}

#[test]
fn a_thin_border_parts_two_shapes_at_any_slant() {
    for shift in 0..40 {
        assert_parted(&CellMap::new(&slanted(shift)), &colours("ab"), shift);
    }
}

#[test]
fn an_open_seam_parts_two_shapes_and_a_closed_one_joins_them() {
    for shift in 0..40 {
        let mut scene = slanted(shift);
        add_seams(&mut scene);
        let map = CellMap::new(&scene);
        assert_parted(&map, &colours("ab."), shift);
        for row in 1..3 {
            for column in 1..9 {
                let glyph = map.glyph(cell(column, row), &colours("aaa"));
                assert_eq!(glyph, Glyph::plain('a'), "{shift}: {column}, {row}");
            }
        }
    }
}

/// The colours down the middle of a page that is one cell wide, each once for each run of it.
fn runs_down(scene: &Scene, colours: &[char]) -> String {
    let map = CellMap::new(scene);
    let samples = (0..scene.size.rows * SIDE).map(|y| shown(&map, colours, SIDE / 2, y));
    let mut runs: Vec<char> = samples.collect();
    runs.dedup();
    runs.into_iter().collect()
}

#[test]
fn a_thin_sticker_takes_a_cell_from_a_large_one_and_keeps_its_border() {
    let bordered = |number, place| Shape {
        border: 1.0,
        ..rectangle(number, place)
    };
    let shapes = vec![
        bordered(0, [-8.0, -8.0, 40.0, 66.0]),
        bordered(1, [-8.0, 58.0, 40.0, 30.0]),
    ];
    let scene = scene(1, 4, shapes);
    assert_eq!(runs_down(&scene, &colours("ab")), "a.b");
    let clicked = CellMap::new(&scene).main_sticker(cell(0, 3)).unwrap();
    assert_eq!(clicked.ink, Ink::of_shape(1));
}

#[test]
fn glued_stickers_run_together_but_stay_apart_from_other_blocks() {
    let glued = |number: usize, block| Shape {
        glue: Some(Glue {
            block: Block::new(block),
            colour: Colour::new(0),
        }),
        ..rectangle(number, [0.0, 22.0 * number as f64, 8.0, 22.0])
    };
    let scene = scene(1, 4, vec![glued(0, 0), glued(1, 0), glued(2, 1)]);
    assert_eq!(runs_down(&scene, &colours("aaa")), "a.a");
}

#[test]
fn an_anchor_is_in_the_middle_of_what_can_be_seen() {
    let shapes = vec![
        rectangle(0, [0.0, 0.0, 40.0, 48.0]),
        rectangle(1, [24.0, 0.0, 8.0, 8.0]),
        rectangle(2, [24.0, 0.0, 16.0, 48.0]),
    ];
    let scene = scene(5, 3, shapes);
    let map = CellMap::new(&scene);
    let found = anchors(&scene, &map);
    assert_eq!(found.len(), 2, "a hidden sticker has none");
    assert_eq!(found[0].cell, cell(1, 1));
    assert_eq!(found[0].middle, Point2::new(12.0, 24.0));
    let main = map.main_sticker(cell(4, 2)).unwrap();
    assert_eq!(main.ink, Ink::of_shape(2));
}
