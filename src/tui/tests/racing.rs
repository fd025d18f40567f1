//! The timer screen, sessions, and records that flatter nobody.

use super::session::{LARGE, SMALL, Session};
use crate::session::Record;

impl Session {
    /// Solves `R U` from the keys in so many milliseconds.
    fn race(&mut self, millis: u64) -> &mut Self {
        self.wait(1_000).enter("scramble! R U").keys("f");
        self.wait(millis - 100).keys("k")
    }

    fn times(&self) -> Vec<String> {
        self.records().iter().map(Record::time_text).collect()
    }
}

#[test]
fn the_finish_has_its_averages_and_bests_and_ignores_an_overrun() {
    for size in [SMALL, LARGE] {
        let mut session = Session::new("3x3x3", size);
        session.enter("timer");
        for millis in [9_000, 5_000, 7_000, 6_000] {
            session.race(millis);
        }
        session.race(4_000).keys("jj").shows("Solved").shows("R U");
        session.shows("4.00 new best single, mo3! · 2 moves · 0.50 tps · ao5 6.00");
        session
            .shows("6.20    ±1.92")
            .wait(600)
            .keys("j")
            .hides("Solved");
        session.reopened().shows("5/5").keys("<Esc>").hides("ao5");
    }
}

#[test]
fn a_solve_that_is_given_up_stays_a_dnf() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("dnf")
        .shows("No solve is running")
        .keys("<Esc>");
    session
        .enter("scramble R U")
        .keys("hh")
        .enter("dnf")
        .shows("Done in DNF");
    session
        .enter("penalty ok")
        .shows("stays a DNF")
        .keys("<Esc>");
    // Solving it afterwards adds nothing.
    session.keys("ggfk").shows("Solved");
    session
        .enter("timer")
        .enter("scramble R")
        .keys("h<Esc>")
        .shows("given up");
    session
        .wait(1_000)
        .enter("scramble U")
        .keys("h ")
        .shows("as a DNF?")
        .keys("<Enter>");
    assert_eq!(session.times(), ["DNF(0.20)", "DNF(0.10)", "DNF(0.20)"]);
}

#[test]
fn a_penalty_in_mid_solve_is_for_that_solve() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .race(1_000)
        .enter("scramble R U")
        .keys("f")
        .enter("penalty +2")
        .keys("k");
    assert_eq!(session.times(), ["1.00", "2.20+"]);
}

#[test]
fn typed_and_blindfold_solves_are_no_bests_and_memorising_counts() {
    let mut session = Session::new("3x3x3", LARGE);
    session
        .race(5_000)
        .enter("scramble R")
        .enter("R'")
        .hides("new best");
    // Looking at the scramble before the blindfold goes on is memorising too.
    session
        .enter("scramble R U")
        .wait(2_000)
        .enter("blindfold")
        .wait(700)
        .keys("fk");
    session
        .shows("Done in 3.00")
        .hides("new best")
        .enter("blindfold");
    session.keys("<ctrl+w>").shows("single      5.00     5.00");
}

#[test]
fn moves_that_scramble_nothing_are_refused() {
    let mut session = Session::new("3x3x3", SMALL);
    session.enter("scramble R R' y").shows("no scramble");
}

#[test]
fn records_go_to_sessions_and_any_row_opens_in_review() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("timer")
        .race(2_000)
        .enter("session OH")
        .race(3_000)
        .race(4_000);
    session
        .enter("comment #1 \u{1b}[2Jlucky")
        .keys("<Tab>")
        .shows("Records of OH: 2 solves")
        .shows("lucky");
    session
        .keys("2")
        .shows("6.00+")
        .keys("<Down><Enter>")
        .shows("move 0 of 2")
        .shows("CFOP");
    session
        .keys("p")
        .shows("move 1 of 2")
        .wait(2_999)
        .shows("move 1 of 2")
        .wait(1)
        .shows("move 2 of 2");
    session
        .keys("<Esc><Right>")
        .shows("Records of main: 1 solve");
    session
        .keys("<Esc>")
        .enter("session oh")
        .shows("Session OH: 2 solves");
    session.reopened().shows("OH ─");
}

#[test]
fn a_real_puzzle_is_timed_from_the_space_bar_in_a_session_of_its_own() {
    let mut session = Session::new("2x2x2", SMALL);
    session.enter("timer real").shows("Scramble your puzzle");
    let first = session.game().solve().scramble().to_string();
    session.keys("i").shows(":timer keyboard");
    session
        .keys(" ")
        .wait(4_900)
        .keys("gh ")
        .shows("5.00")
        .hides(&first);
    session.wait(1_000).keys(" ").wait(900).keys("<Esc>");
    assert_eq!(session.times(), ["5.00", "DNF(1.00)"]);
    let record = &session.records()[0];
    assert_eq!(
        (&*record.session, record.real, &record.scramble),
        ("real", true, &first)
    );
    session
        .wait(1_000)
        .keys("<Tab><Enter>")
        .shows("moves are not known");
}

#[test]
fn a_scramble_resets_the_hands_depth() {
    let mut session = Session::new("5x5x5", SMALL);
    session
        .keys("7")
        .shows("R depth 2")
        .enter("scramble U")
        .keys("i");
    assert_eq!(session.log(), "R");
}

#[test]
fn a_long_solve_gets_its_splits_afterwards() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("scramble R")
        .enter("(U D)400 R'")
        .finish_jobs();
    let records = session.records();
    assert_eq!(
        records[0]
            .splits
            .iter()
            .map(|split| split.moves)
            .sum::<usize>(),
        801
    );
}

#[test]
fn the_records_stay_open_while_they_are_marked() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("timer")
        .race(3_000)
        .race(4_000)
        .keys("<Tab><Down>");
    session
        .keys("cgood")
        .shows("Comment on solve 1: good")
        .keys("<Enter>2");
    assert_eq!(session.times(), ["5.00+", "4.00"]);
    assert_eq!(session.records()[0].comment, "good");
    session
        .keys("x")
        .shows("Discard solve 1, 5.00+?")
        .keys("nxy");
    assert_eq!(session.times(), ["4.00"]);
    session.keys("nOH<Enter>").shows("Records of OH");
}

#[test]
fn an_inspection_that_ran_out_is_a_dnf_but_a_twist_after_the_finish_is_nothing() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("timer")
        .enter("set inspection 15")
        .race(3_000);
    session.wait(1_000).keys("j ").hides("leave this solve");
    session.wait(18_000).keys(" ");
    assert_eq!(session.times(), ["3.00", "DNF(0.00)"]);
}

#[test]
fn a_comment_may_have_a_question_mark() {
    let mut session = Session::new("3x3x3", SMALL);
    session.enter("timer").race(3_000).keys("<Tab>cpop?<Enter>");
    assert_eq!(session.records()[0].comment, "pop?");
}

#[test]
fn a_real_megaminx_has_a_row_for_each_round_of_its_scramble() {
    let mut session = Session::new("megaminx", SMALL);
    let screen = session.enter("timer real").screen();
    let rounds = screen
        .lines()
        .filter(|row| row.trim().starts_with(['R']) && row.contains("D"));
    let lengths = Vec::from_iter(rounds.map(|row| row.split_whitespace().count()));
    assert_eq!(lengths[..7], [11; 7], "{screen}");
}

#[test]
fn the_real_timer_shows_all_of_a_scramble_and_leaves_the_net_its_rows() {
    let mut session = Session::in_colour("7x7x7", SMALL);
    session.enter("timer real").hides("…");
    let mut session = Session::in_colour("5x5x5", SMALL);
    session.enter("timer real").hides("scroll");
}
