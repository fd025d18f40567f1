//! Keys and reports of the mouse that arrive together, as over a slow link, end on the same screen as
//! those that are each followed by a frame.

use super::picture::coloured_text_of;
use super::pointing::{report, stroke};
use super::session::{KEY_INTERVAL, LARGE, SMALL, Session, keys_in};
use crate::tui::action::Action;
use crate::tui::input::{Gesture, Input, Mouse};
use crate::tui::state::{Point, Stride, TerminalSize};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;

/// Tiles, strips, polygons, a figure that scrolls, glued blocks and a chip table.
const PUZZLES: &[&str] = &[
    "3x3x3",
    "complex-3x3x3",
    "pyraminx",
    "2x2x2x2",
    "9x9x9",
    "bandaged-pair",
    "complex-fano",
];

const SIZES: &[TerminalSize] = &[
    TerminalSize::new(30, 8),
    TerminalSize::new(40, 12),
    TerminalSize::new(60, 18),
    SMALL,
    LARGE,
];

/// Keys that turn, move a cursor, scroll, or change the layout.
const KEYS: &[&str] = &[
    "<Tab>",
    "<Tab><Tab><Tab>",
    "<Shift+Tab>",
    "<Enter>",
    "<Esc>",
    "<Up>",
    "<Down>",
    "<Left>",
    "<Right>",
    "<PageDown>",
    "<End><Up>",
    "<Home>",
    "<Backspace>",
    // The panel, zooming in and out, and the next stage.
    "\\",
    "=",
    "-",
    "]",
    // Twists. Where a grip must be picked first, `q` picks one.
    "i",
    "j",
    "qi",
    "u",
    "s",
];

/// Keys that go to each of the other screens, and fill the line past its width.
const VISITS: &[&str] = &[
    // The help.
    "?",
    "?<Right>",
    // The catalogue.
    "<ctrl+o>",
    "<ctrl+o>cu<Tab>",
    // The drills.
    "<ctrl+t>",
    "<ctrl+t><Enter>",
    ":drill name<Enter>",
    ":drill sequence<Enter>",
    ":review<Enter>",
    ":define m R<Enter><Esc>:macros<Enter>",
    ":scramble! 1<Enter>",
    ":tour<Enter>",
    ":unsolved<Enter>",
    ":view 3d<Enter>",
    ":view 3d<Enter>:review<Enter>",
    ":set click twist<Enter>",
    ":(R U F)2 (R U F)3 (R U F)4 (R U F)5 (R U F)6 (R U F)7 (R U F)8 (R U F)9 \
     (R U F)10 (R U F)11<Left><Left>",
];

/// What arrives together: perhaps a new size, perhaps the way to another screen, and then keys
/// and the mouse.
#[derive(Clone, Debug)]
struct Packet {
    size: Option<TerminalSize>,
    visit: Option<&'static str>,
    keys: Vec<&'static str>,
    reports: Vec<Vec<Mouse>>,
}

prop_compose! {
    fn cell()(x in 0..usize::from(LARGE.columns), y in 0..usize::from(SMALL.rows)) -> Point {
        Point::new(x, y)
    }
}

/// A click, a drag, a hover or a notch of the wheel.
fn use_of_mouse() -> impl Strategy<Value = Vec<Mouse>> {
    let gestures = vec![
        Gesture::Hover,
        Gesture::Wheel(Stride::down(1)),
        Gesture::Wheel(Stride::down(-1)),
    ];
    let ways = vec![Stride::across(0), Stride::across(6), Stride::down(-3)];
    prop_oneof![
        (cell(), select(ways)).prop_map(|(at, way)| stroke(at, way)),
        (cell(), select(gestures)).prop_map(|(at, gesture)| vec![report(gesture, at)]),
    ]
}

prop_compose! {
    fn packet()(
        size in proptest::option::weighted(0.15, select(SIZES)),
        visit in proptest::option::weighted(0.5, select(VISITS)),
        keys in proptest::collection::vec(select(KEYS), 1..6),
        reports in proptest::collection::vec(use_of_mouse(), 0..4),
    ) -> Packet {
        Packet { size, visit, keys, reports }
    }
}

impl Packet {
    fn actions(&self) -> Vec<Action> {
        let mut text = self.keys.concat();
        if let Some(visit) = self.visit {
            text = format!("<Esc><Esc>{visit}{text}");
        }
        let mut actions = Vec::from_iter(self.size.map(Action::Resize));
        for key in keys_in(&text) {
            actions.push(Action::Input(Input::Key(key)));
        }
        for &report in self.reports.iter().flatten() {
            actions.push(Action::Input(Input::Mouse(report)));
        }
        actions
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Burst,
    OneByOne,
}

/// Jobs end at the same points at either pace, so that only the frames differ. Those of the slow
/// pace include some in the middle of a twist.
fn screen_after(session: &mut Session, packet: &Packet, pace: Pace) -> Buffer {
    for action in packet.actions() {
        session.wait(KEY_INTERVAL).dispatch(action).finish_jobs();
        if pace == Pace::OneByOne {
            session.cells();
        }
    }
    session.cells()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_inputs_give_the_same_screen_in_a_burst_as_one_by_one(
        puzzle in select(PUZZLES),
        size in select(SIZES),
        packets in proptest::collection::vec(packet(), 1..10),
    ) {
        let mut fast = Session::in_colour(puzzle, size);
        let mut slow = Session::in_colour(puzzle, size);
        for packet in &packets {
            let burst = screen_after(&mut fast, packet, Pace::Burst);
            let one_by_one = screen_after(&mut slow, packet, Pace::OneByOne);
            prop_assert!(
                burst == one_by_one,
                "in a burst:\n{}\n\none by one:\n{}",
                coloured_text_of(&burst),
                coloured_text_of(&one_by_one),
            );
        }
    }
}

#[test]
fn hiding_and_showing_the_panel_in_one_burst_leaves_it_shown() {
    let mut session = Session::new("3x3x3", SMALL);
    let toggle_panel = "\\";
    session.keys(&toggle_panel.repeat(2)).shows("Orbits");
    session.keys(&toggle_panel.repeat(3)).hides("Orbits");
}

#[test]
fn the_cursor_moves_from_the_first_sticker_within_the_burst_that_brings_it_out() {
    let mut session = Session::new("3x3x3", SMALL);
    // Tab goes through the two panels to the cursor.
    session
        .keys("<Tab><Tab><Tab><Down><Right>")
        .shows("<> U is solved here");
}

#[test]
fn a_page_that_was_scrolled_past_its_end_goes_back_at_once() {
    let mut session = Session::new("3x3x3", SMALL);
    // The help's second tab, which lists the commands, is longer than the screen.
    let at_the_end = session.keys("?<Right><End>").screen();
    assert_ne!(session.keys("<End><Down><Up>").screen(), at_the_end);
}

#[test]
fn a_long_line_stays_scrolled_when_the_cursor_goes_back() {
    let mut session = Session::new("3x3x3", SMALL);
    session.keys(&format!(":{}end", "R U ".repeat(30)));
    session.keys("<Left><Left><Left><Left>").shows("R U end");
}
