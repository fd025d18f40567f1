//! The cursor, the side panel, the maps and the filters.

use super::session::{LARGE, SMALL, Session};
use crate::notation::Move;

const NEXT_STAGE: &str = "]";

#[test]
fn the_cursor_and_piece_find_pieces() {
    let mut session = Session::new("complex-3x3x3", LARGE);
    // After a U, the piece UDRF is named in lower case and out of order.
    session.keys("j").enter("piece fr du");
    session.shows("▸UDRF").shows("now    UDFL");
    session.keys("<Esc>").hides("▸");

    // An arrow brings out the cursor.
    session.keys("<Right>");
    session.shows("This goes to [] ULF. What belongs here is * ULB, at URB.");
    session.keys("<Right>").shows("This goes to [] UL.");

    // Leave the cursor, drop its piece, and rotate by y.
    session.keys("<Esc><Esc>;").shows("18/26");
    session.enter("piece UX").shows("unknown grip `X`");
}

#[test]
fn a_piece_is_shown_alone_with_or_without_the_panel() {
    // After R, the bridge UDR has U on B and D on F.
    for size in [SMALL, LARGE] {
        let mut session = Session::new("complex-3x3x3", size);
        session.keys("i").enter("piece UDR").shows("·  D  R  U");
    }
}

#[test]
fn the_grips_table_follows_the_filter() {
    let mut session = Session::new("3x3x3", LARGE);
    session.shows(" DLB ").enter("filter edge and colour:U");
    session.shows(" UR ").hides(" DLB ").hides(" DR ");
    session.enter("piece DR").shows("▸DR ").hides(" DF ");
}

#[test]
fn the_chip_table_names_its_rows_and_leaves_out_blank_columns() {
    let mut session = Session::new("complex-5x5x5", SMALL);
    session.enter("view pieces").enter("type edge");
    session.shows(" 1U.1R ").hides("2R 2U");
    // The chosen piece comes first, and so do its columns.
    session.enter("piece 2D.2B").shows("2D.2B is at");
    session.shows("  2D 2B ").shows("[2D.2B]");
}

#[test]
fn the_panel_sorts_searches_and_reports() {
    let mut session = Session::new("complex-megaminx", SMALL);
    // Pick a grip, turn it, and go to the Orbits panel, where `/` searches.
    session.keys("qi<Tab>").shows("1.37×10^5497");
    session
        .keys("/anti-c<Enter>")
        .shows("anti-center")
        .hides(" edge");
    // Clear the search. Each `s` takes the next sort order, and `i` opens the report.
    session.keys("/<Enter>sss").shows("by unsolved");
    session.keys("i").shows("by stickers, proved");
}

#[test]
fn the_anti_map_and_the_mirror_change_the_log() {
    let mut session = Session::new("complex-3x3x3", LARGE);
    // The keys play R U.
    session.keys("ij").enter("map anti").shows("Lw' Dw'");
    // The cube's co 1, a symmetry that no rotation gives, is the mirror.
    session.enter("map 1").shows("through co 1").hides("R U  ");

    let game = session.game();
    let mirrored = game.shown(game.solve().moves());
    assert_eq!(Vec::from_iter(mirrored.iter().map(Move::power)), [-1, -1]);
}

#[test]
fn stages_are_saved_and_filters_work_without_colour() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("filter corner and colour:U")
        .shows("···")
        .hides("DDD");
    session
        .enter("stage save Top")
        .keys(NEXT_STAGE)
        .shows("DDD");
    session.reopened().keys(NEXT_STAGE).shows("1/1 Top");
}

#[test]
fn grips_that_are_on_no_face_have_hues_of_their_own() {
    let mut session = Session::in_colour("curvy-copter", LARGE);
    let row = session.cell_of("UF.UR.FR UF.UR.FR");
    let cells = session.cells();
    let colour_at = |offset: usize| cells[((row.x + offset) as u16, row.y as u16)].fg;
    let [name, first, second, third] = [0, 9, 12, 15].map(colour_at);
    assert!(first != second && second != third && third != first);
    assert!(![first, second, third].contains(&name));
}
