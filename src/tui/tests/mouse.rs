//! The mouse on the puzzle: choosing, twisting, looking around and pointing.

use super::session::{LARGE, SMALL, Session};
use crate::render::space::Camera;
use crate::tui::input::{Button, Gesture, Tracking};
use crate::tui::state::{Point, Stride, TerminalSize};

/// A cell of the board that no view fills.
const BACKGROUND: Point = Point::new(2, 2);
/// Long enough for any motion to end.
const REST: u64 = 5_000;

fn cube_in(view: &str) -> Session {
    let mut session = Session::in_colour("3x3x3", LARGE);
    session.enter(&format!("view {view}"));
    session
}

#[test]
fn a_click_chooses_a_piece_in_every_view_and_one_on_the_background_lets_go() {
    for view in ["net", "3d", "quick"] {
        let mut session = cube_in(view);
        let at = session.keys("i").wait(REST).sticker("UF", "F");
        assert_eq!(session.click(at).chosen().unwrap(), "UF", "{view}");
        assert_eq!(session.click(BACKGROUND).chosen(), None, "{view}");
        assert_eq!(session.log(), "R");
    }
}

#[test]
fn a_click_during_a_twist_finds_what_will_be_there() {
    let mut session = cube_in("3d");
    let at = session.sticker("UF", "F");
    session.keys("j");
    assert!(session.app().is_moving());
    assert_eq!(session.click(at).chosen().unwrap(), "UR");
}

#[test]
fn a_sticker_that_is_dragged_twists_its_layer_once() {
    let drags = [
        ("UF", Stride::across(-9), "U"),
        ("UF", Stride::across(9), "U'"),
        ("FR", Stride::down(-5), "R"),
        ("FL", Stride::down(5), "L"),
    ];
    for view in ["net", "3d"] {
        for (piece, way, twist) in drags {
            let mut session = cube_in(view);
            let at = session.sticker(piece, "F");
            session.mouse(Gesture::Press(Button::Left), at);
            session.mouse(Gesture::Drag(Button::Left), at.moved(way));
            assert_eq!(session.log(), twist, "{view}");
            let further = at.moved(way).moved(way);
            session.mouse(Gesture::Drag(Button::Left), further);
            session.mouse(Gesture::Release(Button::Left), further);
            assert_eq!(session.chosen(), None);
            assert_eq!(session.reopened().log(), twist, "{view}");
        }
    }
}

#[test]
fn in_five_dimensions_a_sticker_is_dropped_where_it_is_to_go() {
    let mut session = Session::in_colour("3^5", TerminalSize::new(240, 70));
    let from = session.sticker("RUF", "R");
    let to = session.sticker("RUB", "R");
    session.drag(from, from.stride_to(to));
    assert_eq!(session.game().solve().move_count(), 1);
    assert_eq!(session.sticker("RUF", "R"), to);
    let centre = session.sticker("L", "L");
    session
        .drag(to, to.stride_to(centre))
        .shows("drop the sticker");
}

#[test]
fn a_slip_of_one_cell_is_still_a_click() {
    let mut session = cube_in("net");
    let at = session.sticker("UF", "F");
    session.drag(at, Stride { across: 1, down: 1 });
    assert_eq!(session.chosen().unwrap(), "UF");
    assert_eq!(session.log(), "");
}

#[test]
fn reports_with_no_press_before_them_do_nothing() {
    let mut session = cube_in("net");
    let at = session.sticker("UF", "F");
    let aside = at.moved(Stride::across(9));
    session.mouse(Gesture::Drag(Button::Left), aside);
    session.mouse(Gesture::Release(Button::Left), at);
    // A key takes the sticker from under the button.
    session.mouse(Gesture::Press(Button::Left), at).keys("i");
    session.mouse(Gesture::Release(Button::Left), aside);
    assert_eq!(session.chosen(), None);
    assert_eq!(session.log(), "R");
}

#[test]
fn clicks_can_twist_as_in_magic_cube_4d() {
    let mut session = cube_in("net");
    let at = session.enter("set click twist").sticker("F", "F");
    session.click(at).click_with(Button::Right, at);
    assert_eq!(session.log(), "F' F");
    assert_eq!(
        session.click_with(Button::Middle, at).chosen().unwrap(),
        "F"
    );
}

#[test]
fn a_click_twists_the_chosen_layers() {
    let mut session = Session::in_colour("3x3x3x3", LARGE);
    let at = session.enter("set click twist").sticker("RO", "R");
    let outer = session.click_with(Button::Right, at).log();
    session.keys("<Backspace>2").click_with(Button::Right, at);
    assert_eq!(session.log(), format!("{{1-2}}{outer}"));
}

#[test]
fn the_mouse_does_not_twist_through_a_map() {
    let mut session = cube_in("net");
    let at = session.enter("map 1").sticker("UF", "F");
    session.drag(at, Stride::across(9)).shows(":map off");
    assert_eq!(session.log(), "");
}

#[test]
fn dragging_the_background_turns_the_camera_and_keeps_the_choice() {
    let mut session = cube_in("3d");
    let home = session.enter("piece UR").cells();
    session.drag(BACKGROUND, Stride::across(10));
    assert_ne!(session.game().viewport().camera(), Camera::default());
    assert_ne!(session.cells(), home);
    assert_eq!(session.keys("<Home>").cells(), home);
}

#[test]
fn a_centre_that_no_twist_carries_turns_the_camera() {
    let mut session = Session::in_colour("megaminx", LARGE);
    let at = session.enter("view 3d").sticker("F", "F");
    assert_eq!(session.drag(at, Stride::across(12)).log(), "");
    assert_ne!(session.game().viewport().camera(), Camera::default());
}

#[test]
fn the_wheel_zooms_and_a_net_that_overflows_can_be_dragged() {
    let mut session = Session::in_colour("5x5x5", SMALL);
    let fitted = session.cells();
    let zoomed = session.wheel(BACKGROUND, -2).cells();
    assert_ne!(zoomed, fitted);
    let way = Stride::down(-3);
    let middle = Point::new(20, 10);
    session.mouse(Gesture::Press(Button::Right), middle);
    session.mouse(Gesture::Release(Button::Right), middle.moved(way));
    assert_ne!(session.cells(), zoomed);
    assert_eq!(session.wheel(BACKGROUND, 2).cells(), fitted);
}

#[test]
fn pointing_lights_a_piece_and_costs_nothing_while_it_stays() {
    let mut session = Session::in_colour("complex-3x3x3", LARGE);
    assert_eq!(session.app().tracking(), Tracking::Hover);
    let plain = session.cells();
    let at = session.sticker("UF", "F");
    assert_ne!(session.mouse(Gesture::Hover, at).cells(), plain);
    assert_eq!(session.chosen(), None);
    session.wait(REST);
    let revision = session.app().revision();
    session.wait(1).mouse(Gesture::Hover, at);
    assert_eq!(session.app().revision(), revision);
    assert_eq!(session.mouse(Gesture::Hover, Point::ORIGIN).cells(), plain);
    session.mouse(Gesture::Hover, at).keys("<Esc>");
    assert_eq!(session.cells(), plain);
}

#[test]
fn some_piece_stays_lit_all_the_way_across_a_net() {
    let mut session = Session::in_colour("complex-3x3x3", LARGE);
    let left = session.sticker("L", "L");
    let right = session.sticker("B", "B");
    for x in left.x..=right.x {
        session.mouse(Gesture::Hover, Point::new(x, left.y));
        assert!(session.game().pointed().is_some(), "column {x}");
    }
}

#[test]
fn pointing_and_looking_around_leave_notices_questions_and_the_line() {
    let mut session = Session::in_colour("complex-3x3x3", LARGE);
    let at = session.sticker("UF", "F");
    for (keys, text) in [
        ("<Backspace>", "Nothing to undo"),
        ("i ", "leave this solve?"),
        ("n:R U", ":R U"),
    ] {
        session.keys(keys).mouse(Gesture::Hover, at);
        session.wheel(at, 1).wheel(at, -1).shows(text);
    }
    session.click(at).drag(at, Stride::across(9)).shows(":R U");
    assert_eq!(session.log(), "R");
}

#[test]
fn under_the_blindfold_the_mouse_finds_no_piece() {
    let mut session = Session::in_colour("complex-3x3x3", LARGE);
    let at = session.sticker("UF", "F");
    let blind = session
        .scrambled("R U")
        .enter("blindfold")
        .keys("i")
        .cells();
    session.mouse(Gesture::Hover, at).click(at);
    assert_eq!(session.cells(), blind);
    assert_eq!(session.chosen(), None);
}

#[test]
fn with_the_mouse_off_no_report_is_asked_for_or_taken() {
    let mut session = cube_in("net");
    assert_eq!(session.app().tracking(), Tracking::Buttons);
    let at = session.enter("set mouse false").sticker("UF", "F");
    assert_eq!(session.click(at).chosen(), None);
    assert_eq!(session.reopened().app().tracking(), Tracking::Off);
}

#[test]
fn the_mouse_does_nothing_during_a_wait() {
    let mut session = cube_in("net");
    let at = session.keys("i").sticker("UF", "F");
    let mut session = session.reopened_without_patience();
    session.click(at).drag(at, Stride::across(9)).finish_jobs();
    assert_eq!(session.chosen(), None);
    assert_eq!(session.log(), "R");
}
