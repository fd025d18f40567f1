//! Random keys, commands and reports of the mouse, at sizes down to nothing, on puzzles of every kind.

use super::session::{LARGE, SMALL, Session, keys_in};
use crate::group::Random;
use crate::tui::action::Action;
use crate::tui::input::{Button, Gesture};
use crate::tui::state::{Point, Stride, TerminalSize};

const PUZZLES: [&str; 8] = [
    "complex-3x3x3",
    "2x2x2",
    "3x3x3x3",
    "pyraminx",
    "rashkey",
    "bandaged-pair",
    "complex-fano",
    "triplex-tetrahedron",
];

/// Keys that move about, open screens, make macros and set-ups, twist, zoom, or mean nothing.
const KEYS: &str = "<Tab><Enter><Esc><Up><Down><Left><Right><Home><End><Backspace>\
    <ctrl+t><ctrl+o><ctrl+w><ctrl+e><ctrl+u><ctrl+r><ctrl+p>?qijx2u=-\\]é";

const LINES: [&str; 20] = [
    "view 3d",
    "view quick",
    "view flat",
    "view cell",
    "set click twist",
    "set color 16",
    "super",
    "orbits",
    "review",
    "macros",
    "solves",
    "blindfold",
    "letters",
    "map anti",
    "map 1",
    "tour",
    "drill trace",
    "drill name",
    "filter unsolved",
    "scramble! 1 plain",
];

const SIZES: [TerminalSize; 7] = [
    TerminalSize::new(0, 0),
    TerminalSize::new(1, 1),
    TerminalSize::LEAST,
    TerminalSize::new(41, 13),
    TerminalSize::new(60, 18),
    SMALL,
    LARGE,
];

/// In any order, whether or not a mouse could send them so.
const GESTURES: [Gesture; 9] = [
    Gesture::Press(Button::Left),
    Gesture::Drag(Button::Left),
    Gesture::Release(Button::Left),
    Gesture::Press(Button::Right),
    Gesture::Release(Button::Right),
    Gesture::Hover,
    Gesture::Wheel(Stride { across: 0, down: 1 }),
    Gesture::Wheel(Stride {
        across: 0,
        down: -1,
    }),
    Gesture::Wheel(Stride { across: 1, down: 0 }),
];

const STEPS: usize = 350;
/// Of this many steps, on average one enters a line, one resizes, two click, one drags, two are
/// any report of the mouse, and the rest press a key.
const STEP_ODDS: usize = 16;

/// A cell of the screen, or one just beyond it.
fn any_cell(session: &Session, random: &mut Random) -> Point {
    let size = session.app().state().size();
    Point::new(
        random.below(usize::from(size.columns) + 2),
        random.below(usize::from(size.rows) + 2),
    )
}

#[test]
fn no_input_panics_and_the_help_is_always_offered() {
    let keys = keys_in(KEYS);
    let mut random = Random::new(1);
    for puzzle in PUZZLES {
        let mut session = Session::new(puzzle, SMALL);
        for _ in 0..STEPS {
            let at = any_cell(&session, &mut random);
            let other = any_cell(&session, &mut random);
            match random.below(STEP_ODDS) {
                0 => session
                    .keys("<Esc><Esc>")
                    .enter(random.pick(&LINES).unwrap()),
                1 => session.dispatch(Action::Resize(*random.pick(&SIZES).unwrap())),
                2 | 3 => session.click(at),
                4 => session.drag(at, at.stride_to(other)),
                5 | 6 => session.mouse(*random.pick(&GESTURES).unwrap(), at),
                _ => session.press(*random.pick(&keys).unwrap()),
            };
            let screen = session.screen();
            let is_too_small = session.app().state().size().is_too_small();
            assert!(is_too_small || screen.contains("? help"), "{screen}");
        }
    }
}

/// The Bridge net, which satisfies the tour's last two steps, is shown from the start. Each key
/// advances one step, so after the eighth step any two keys end the tour and take its game away.
#[test]
fn the_tour_may_end_with_the_key_that_opens_a_page_about_its_puzzle() {
    let mut session = Session::new("2x2x2", SMALL);
    session.enter("tour").enter("view bridge");
    // Steps 1 to 4: R, R', a typed line and an undo.
    session.keys("ik").enter("[R, U]").keys("<Backspace>");
    // Steps 5 to 8: a piece and U, then another piece and D.
    session
        .enter("piece UR")
        .keys("j")
        .enter("piece UDR")
        .keys("s");
    // Tab goes to the Orbits panel, where `f` opens the page of a search for cycles.
    session.keys("<Tab>f").shows("That was the tour");
    session.keys("<Enter><Esc>").shows("2x2x2 · Solved");
}
