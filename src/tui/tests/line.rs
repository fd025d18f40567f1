//! Editing the `:` line and the other fields, however much is typed.

use super::session::{SMALL, Session};
use crate::limits::{FIELD_BYTES, LINE_BYTES};
use crate::tui::action::Action;
use crate::tui::input::Input;

/// The row of the `:` line.
fn line_of(session: &mut Session) -> String {
    let screen = session.screen();
    let mut rows = screen.lines().rev().map(str::trim);
    let row = rows.find(|row| row.starts_with(':')).unwrap();
    // A note may stand further along the row.
    row.split("   ").next().unwrap().to_owned()
}

fn paste<'a>(session: &'a mut Session, text: &str) -> &'a mut Session {
    session.dispatch(Action::Input(Input::Paste(text.to_owned())))
}

#[test]
fn the_editing_keys_are_those_of_a_shell() {
    let cases = [
        ("<Left><Left><Backspace>", ":Rw U'é2"),
        ("<Left><Backspace>F", ":Rw U' F2"),
        ("<Home><Delete><ctrl+d>L<End>'", ":L U' é2'"),
        ("<ctrl+w><ctrl+w>", ":Rw U"),
        ("<ctrl+a><ctrl+right><ctrl+k>", ":Rw"),
        ("<ctrl+left><ctrl+u><ctrl+e> <ctrl+y>", ":é2 Rw U'"),
        ("<ctrl+a><ctrl+b><ctrl+f>2", ":R2w U' é2"),
        // A refusal selects the word at fault.
        ("<Enter>D", ":Rw U' D"),
    ];
    for (keys, line) in cases {
        let mut session = Session::new("3x3x3", SMALL);
        assert_eq!(
            line_of(session.keys(":Rw U' é2").keys(keys)),
            line,
            "{keys}"
        );
    }
}

#[test]
fn a_hundred_thousand_characters_can_be_typed_and_erased() {
    let mut session = Session::new("3x3x3", SMALL);
    session.keys(":F ").keys(&"R U ".repeat(25_000));
    session.keys("end").shows("R U end");
    assert!(line_of(session.keys("<Home>")).starts_with(":F R U"));
    session.keys("<End>").keys(&"<Backspace>".repeat(100_001));
    assert_eq!(line_of(&mut session), ":F R");
}

#[test]
fn the_cursor_stays_in_view_among_wide_characters() {
    let mut session = Session::new("3x3x3", SMALL);
    paste(&mut session, &format!("start{}", "界e\u{301}".repeat(200)));
    session.keys("end").shows("end").hides("start");
    session
        .keys(&"<Left>".repeat(300))
        .keys("here")
        .shows("her");
    session.keys("<ctrl+u>").hides("her");
}

#[test]
fn a_fault_far_along_a_line_is_selected() {
    let mut session = Session::new("3x3x3", SMALL);
    session.enter(&format!("{}oops F", "R U ".repeat(20_000)));
    session
        .shows("R U oops")
        .keys("D<Enter>")
        .shows("40,002 moves");
}

#[test]
fn what_would_pass_the_limit_is_refused_and_changes_nothing() {
    let mut session = Session::new("3x3x3", SMALL);
    paste(session.keys(":F"), &"R".repeat(LINE_BYTES.max));
    assert_eq!(line_of(session.shows("limit of 1,048,576 bytes")), ":F");

    session.keys("<Esc><ctrl+o>");
    paste(&mut session, &"x".repeat(FIELD_BYTES.max + 1));
    session.shows("limit of 256 bytes");
    session.keys("skewb").hides("limit").shows("Skewb");
}

#[test]
fn the_parts_of_a_paste_do_not_run_together() {
    let mut session = Session::new("3x3x3", SMALL);
    for part in ["R", "\rU\r", "F"] {
        paste(&mut session, part);
    }
    assert_eq!(line_of(&mut session), ":R U F");
}

#[test]
fn the_preview_leaves_out_what_is_too_much_work() {
    let mut session = Session::new("3x3x3", SMALL);
    session.keys(":(R U)26").shows("52 moves, order");
    session.keys("00000").hides("order");
    // Its end is short, but not the way there.
    session.keys("<ctrl+u>((R U)2600000)0 R").hides("order");
}
