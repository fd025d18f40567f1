//! The views `quick` and `flat`, read as letters.

use super::session::{LARGE, SMALL, Session};
use crate::catalog::kit;
use crate::model::Slot;
use crate::render::{Grain, ViewKind};
use rustc_hash::FxHashSet;

/// The letters of the board's stickers, row by row. Runs of one letter, and of one row, count once.
fn stickers(session: &mut Session) -> Vec<String> {
    let screen = session.screen();
    let board = screen.lines().skip(1);
    let mut rows = Vec::new();
    for line in board.take_while(|line| !line.contains("Moves")) {
        let mut letters: Vec<char> = line.chars().filter(char::is_ascii_uppercase).collect();
        letters.dedup();
        rows.push(String::from_iter(letters));
    }
    rows.retain(|row| !row.is_empty());
    rows.dedup();
    rows
}

#[test]
fn quick_shows_u_above_f_with_the_strips_around_them() {
    let mut session = Session::new("3x3x3", SMALL);
    session.enter("view quick");
    if session.screen().contains("Orbits") {
        session.enter("panel");
    }
    // Between U and F there are only the tall stickers at the sides.
    assert_eq!(stickers(&mut session), ["B", "LUR", "LR", "LFR"]);
    // R brings D to F, F to U, and U to B.
    assert_eq!(stickers(session.keys("i")), ["BU", "LUFR", "LR", "LFDR"]);
    // After U instead, each strip of the top layer has the colour of the face before it.
    let rows = stickers(session.keys("kj"));
    assert_eq!(rows, ["L", "FUB", "FB", "FRB", "LFR"]);
}

#[test]
fn flat_has_each_sticker_once_and_in_line_with_the_rest_of_its_piece() {
    for id in ["2x2x2", "3x3x3", "3x3x3x3", "4^4", "3^5", "2^6"] {
        let kit = kit(id);
        let figure = &kit.views_of(ViewKind::Flat)[0].figure;
        let slots: FxHashSet<Slot> = figure.slots().into_iter().collect();
        assert_eq!(slots, kit.views[0].figure.slots().into_iter().collect());
        assert_eq!(slots.len(), figure.slots().len(), "{id}");

        // The stickers on the axes that run across are in the piece's row, and the rest in its column.
        let scale = figure.scales(Grain::BLOCKS).comfortable;
        let middles = figure.middles(scale, Grain::BLOCKS);
        let dimensions = kit.puzzle().grip_count() / 2;
        let runs_across = |slot: Slot| (slot.facet.index() % dimensions).is_multiple_of(2);
        for first in &middles {
            for second in middles
                .iter()
                .filter(|own| own.slot.place == first.slot.place)
            {
                match [runs_across(first.slot), runs_across(second.slot)] {
                    [true, true] => assert_eq!(first.at.y, second.at.y, "{id}"),
                    [false, false] => assert_eq!(first.at.x, second.at.x, "{id}"),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn the_flat_hypercubes_fit_their_screens() {
    for (puzzle, size) in [("3x3x3x3", SMALL), ("3x3x3x3", LARGE), ("3^5", LARGE)] {
        let mut session = Session::in_colour(puzzle, size);
        session.enter("view flat").hides("scroll");
    }
}

#[test]
fn each_suits_only_what_it_can_show() {
    let cases = [
        ("7x7x7", [true, true]),
        ("complex-3x3x3", [true, true]),
        ("3x3x3x3", [false, true]),
        ("megaminx", [false, false]),
        ("complex-fano", [false, false]),
    ];
    for (id, suited) in cases {
        let kit = kit(id);
        assert_eq!(
            [ViewKind::Quick, ViewKind::Flat].map(|kind| kit.suits(kind)),
            suited,
            "{id}"
        );
    }
}
