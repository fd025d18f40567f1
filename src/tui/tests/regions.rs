//! What a frame says lies at each cell.

use super::session::{LARGE, SMALL, Session};
use crate::keymap::{Code, Key};
use crate::render::Whose;
use crate::tui::state::{Focus, Selection};
use crate::tui::widgets::Target;

impl Session {
    /// What lies at the first character of some text on the screen.
    #[track_caller]
    fn target_at(&mut self, text: &str) -> Option<Target> {
        let at = self.cell_of(text);
        self.app().draw().hit(at).target
    }

    /// The sticker that the keyboard's cursor is on.
    fn cursor_target(&self) -> Option<Target> {
        let cursor = self.game().inspector().cursor()?;
        Some(Target::Sticker(Whose::Slot(cursor.slot)))
    }
}

#[test]
fn the_sticker_at_the_cursors_cell_is_the_cursors_own() {
    for puzzle in ["3x3x3", "complex-3x3x3", "megaminx"] {
        let mut session = Session::in_colour(puzzle, LARGE);
        session.enter("focus cursor").keys("<Down><Right><Down>");
        assert!(session.cursor_target().is_some());
        // The cursor is drawn as `<>`.
        assert_eq!(session.target_at("<"), session.cursor_target(), "{puzzle}");
    }
}

#[test]
fn stickers_are_found_in_a_net_that_is_scrolled() {
    let mut session = Session::new("17x17x17", SMALL);
    session.enter("focus cursor").keys(&"<Down>".repeat(30));
    session.shows("↑");
    assert_eq!(session.target_at("<"), session.cursor_target());
}

#[test]
fn the_panels_rows_are_types_and_pieces() {
    let mut session = Session::new("3x3x3", LARGE);
    let corner = session.game().puzzle().type_named("corner").unwrap();
    let row = Target::PanelRow(Selection::Type(corner));
    assert_eq!(session.target_at("corner"), Some(row));

    session.enter("piece UR");
    let chosen = session.game().inspector().selection().unwrap();
    assert_eq!(session.target_at("▸UR"), Some(Target::PanelRow(chosen)));
    assert_eq!(
        session.target_at("Orbits"),
        Some(Target::Title(Focus::Orbits))
    );
}

#[test]
fn hints_are_keys_and_the_helps_tabs_are_numbered() {
    let mut session = Session::new("3x3x3", LARGE);
    let undo = Target::Key(Code::Backspace.into());
    assert_eq!(session.target_at("undo"), Some(undo));
    assert_eq!(session.target_at("help"), Some(Target::Key(Key::from('?'))));

    session.keys("?");
    assert_eq!(session.target_at("Commands"), Some(Target::Tab(1)));
    assert_eq!(
        session.target_at("Esc back   ?"),
        Some(Target::Key(Code::Esc.into()))
    );
}

#[test]
fn the_line_hides_what_is_under_it() {
    let mut session = Session::new("3x3x3", LARGE);
    session.keys(":R U F R U F");
    assert_eq!(session.target_at(":R U F"), None);
}
