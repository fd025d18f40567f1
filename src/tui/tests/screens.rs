//! Whole screens, compared with snapshots. `INSTA_UPDATE=always` writes those afresh.

use super::picture::coloured_text_of;
use super::session::{LARGE, SMALL, Session};
use insta::assert_snapshot;

/// The keys for R U R' U' on a cube.
const COMMUTATOR: &str = "ijkf";

fn picture(session: &mut Session) -> String {
    coloured_text_of(&session.cells())
}

#[test]
fn complex_large() {
    let mut session = Session::in_colour("complex-3x3x3", LARGE);
    assert_snapshot!(picture(session.keys(COMMUTATOR)));
}

#[test]
fn complex_strip() {
    let mut session = Session::in_colour("complex-3x3x3", SMALL);
    assert_snapshot!(picture(session.keys(COMMUTATOR)));
}

#[test]
fn complex_strip_without_colour() {
    let mut session = Session::new("complex-3x3x3", SMALL);
    assert_snapshot!(session.keys(COMMUTATOR).screen());
}

#[test]
fn complex_orbits() {
    let mut session = Session::in_colour("complex-3x3x3", SMALL);
    assert_snapshot!(picture(
        session.keys(COMMUTATOR).keys("<Tab><Down><Down><Down>")
    ));
}

#[test]
fn hypercube() {
    let mut session = Session::in_colour("3x3x3x3", SMALL);
    // Pick the cell R and turn it, then the cell I.
    assert_snapshot!(picture(session.keys("fidj")));
}

#[test]
fn chips() {
    let mut session = Session::in_colour("complex-fano", SMALL);
    // Pick the first grip and turn it.
    assert_snapshot!(picture(session.keys("qi")));
}

#[test]
fn scrambled_megaminx() {
    let mut session = Session::in_colour("megaminx", LARGE);
    assert_snapshot!(picture(session.enter("scramble 1")));
}

#[test]
fn jumbled_curvy_copter() {
    let mut session = Session::in_colour("curvy-copter", LARGE);
    // Pick and turn twice, for the jumbling UFj and then DF.
    assert_snapshot!(picture(session.keys("qkfi").shows("blocked")));
}

#[test]
fn help() {
    let mut session = Session::in_colour("3x3x3", SMALL);
    assert_snapshot!(picture(session.keys("?")));
}
