//! Choosing a view, its camera, and twists in motion.

use super::session::{LARGE, SMALL, Session, launch};
use crate::render::ViewKind;
use crate::render::space::Camera;
use crate::store::Animation;
use crate::tui::state::Focus;

const TWIST: u64 = Animation::USUAL_MILLIS;
const SECOND: u64 = 1_000;

fn in_3d() -> Session {
    let mut session = Session::in_colour("3x3x3", SMALL);
    session.enter("view 3d");
    session
}

fn kind(session: &Session) -> ViewKind {
    session.game().viewport().kind()
}

#[test]
fn enter_goes_through_the_views_that_suit_and_back_to_the_net() {
    let mut session = Session::new("3x3x3x3", SMALL);
    let mut words = Vec::new();
    for _ in 0..5 {
        let game = session.keys("<Enter>").game();
        words.push(game.viewport().showing().word(game.kit()));
    }
    assert_eq!(words, ["3d", "flat", "cell", "pieces", "net"]);
}

#[test]
fn a_view_that_does_not_suit_is_refused_with_those_that_do() {
    let mut session = Session::new("megaminx", LARGE);
    session.enter("view quick").shows("has net, 3d, pieces");
    session.keys("<Esc>:view 3<Tab><Enter>");
    assert_eq!(kind(&session), ViewKind::ThreeD);
    assert_eq!(kind(session.enter("view all")), ViewKind::Net);
}

#[test]
fn each_puzzle_opens_in_its_own_last_view() {
    let mut session = in_3d();
    assert_eq!(kind(session.enter("puzzle 2x2x2")), ViewKind::Net);
    assert_eq!(kind(session.enter("puzzle 3x3x3")), ViewKind::ThreeD);
    let folder = session.kill();
    let session = Session::within(folder, launch("3x3x3"), SMALL);
    assert_eq!(kind(&session), ViewKind::ThreeD);
}

#[test]
fn a_remembered_view_that_the_puzzle_lacks_is_its_net() {
    let session = Session::new("pyraminx", SMALL);
    let store = session.store();
    store.remember(|memory| memory.set_view("pyraminx", "cell".to_owned()));
    assert_eq!(kind(&session.reopened()), ViewKind::Net);
}

#[test]
fn arrows_turn_the_camera_and_tab_still_reaches_the_cursor() {
    let mut session = in_3d();
    let home = session.shows("camera").cells();
    assert_ne!(session.keys("<Left><Up>").cells(), home);
    assert_eq!(session.keys("=<Home>").cells(), home);
    let first = session.keys("<Shift+Tab>").chosen().unwrap();
    assert_eq!(session.game().inspector().focus(), Focus::Cursor);
    assert_ne!(session.keys("<Down>").chosen().unwrap(), first);
    assert_eq!(session.game().viewport().camera(), Camera::default());
}

#[test]
fn a_twist_is_played_at_once_and_the_picture_follows() {
    let mut still = in_3d();
    let end = still.enter("set animation off").keys("i").cells();
    assert!(!still.app().is_moving());

    let mut session = in_3d();
    let start = session.keys("i").shows("1 move").cells();
    let middle = session.wait(TWIST / 2).cells();
    assert!(start != middle && middle != end);
    assert_eq!(session.wait(TWIST / 2).cells(), end);
    assert!(!session.app().is_moving());
    assert_eq!(session.app().next_tick(), None);
}

#[test]
fn undo_redo_short_lines_and_macros_move_and_are_over_within_a_second() {
    let mut session = in_3d();
    session.enter("define m R U");
    for keys in [":(R U)12<Enter>", "<Backspace>", "<ctrl+y>", "<ctrl+p>"] {
        assert!(session.keys(keys).app().is_moving(), "{keys}");
        assert!(!session.wait(SECOND).app().is_moving(), "{keys}");
    }
}

#[test]
fn queued_keys_end_one_twist_after_the_last() {
    let mut session = in_3d();
    session.enter("set animation 900").keys(&"ijh".repeat(20));
    assert!(session.wait(800).app().is_moving());
    assert!(!session.wait(100).app().is_moving());
}

#[test]
fn long_lines_scrambles_resumes_and_nets_skip_to_the_position() {
    for line in ["(R U)40", "scramble!", "reset!", "view net"] {
        let mut session = in_3d();
        session.enter("set animation 900").keys("i").enter(line);
        assert!(!session.app().is_moving(), "{line}");
        assert!(!session.reopened().app().is_moving(), "{line}");
    }
}

#[test]
fn nothing_moves_under_the_blindfold() {
    let mut session = in_3d();
    session.scrambled("R U").enter("blindfold");
    for key in ["f", "k"] {
        assert!(!session.keys(key).app().is_moving());
    }
}

#[test]
fn review_opens_in_the_games_view_with_its_own_camera_and_motion() {
    let mut session = in_3d();
    session.keys("ij<Left>").enter("review").wait(SECOND);
    let opening = session.shows("camera").cells();
    assert_ne!(session.keys("0").cells(), opening);
    assert_eq!(session.keys("a").cells(), opening);
    assert!(session.keys("<Right>").app().is_moving());
    assert!(!session.wait(TWIST).app().is_moving());
    session.keys("<Enter><Esc>");
    assert_eq!(kind(&session), ViewKind::ThreeD);
}

#[test]
fn the_cursor_goes_over_the_stickers_in_space() {
    let mut session = Session::new("3x3x3", LARGE);
    session.enter("view 3d").enter("focus cursor");
    let first = session.game().inspector().cursor().unwrap();
    let second = session.keys("<Down>").game().inspector().cursor().unwrap();
    assert!(second.at.y > first.at.y);
    let chosen = session.game().inspector().chosen_piece();
    assert_eq!(chosen, Some(second.slot.place));
}
