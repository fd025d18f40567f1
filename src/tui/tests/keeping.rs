//! What the user is told and asked when other copies, a failing disk or damage threaten a solve.

use super::session::{LARGE, SMALL, Session};
use crate::session::SECOND;
use std::fs;
use std::path::PathBuf;

const QUIT: &str = "<ctrl+c>";
const SCRAMBLE: &str = " ";

fn puzzle_folder(session: &Session) -> PathBuf {
    session.store().data.join("puzzles/3x3x3")
}

fn journal_count(session: &Session) -> usize {
    let journals = fs::read_dir(puzzle_folder(session).join("solves"));
    journals.unwrap().count()
}

/// Puts a file where the data folder should be.
fn break_disk(session: &Session) {
    fs::remove_dir_all(&session.store().data).unwrap();
    fs::write(&session.store().data, "").unwrap();
}

fn mend_disk(session: &mut Session) {
    fs::remove_file(&session.store().data).unwrap();
    session.wait(SECOND);
}

#[test]
fn enter_takes_over_and_the_old_copy_says_so() {
    let mut old = Session::new("3x3x3", SMALL);
    old.scrambled("F R").keys("k");
    let mut new = old.another_copy();
    new.shows("idle for").shows("take over").keys("<Enter>");
    new.hides("second copy").keys("g").shows("Done in");

    old.wait(SECOND).keys("ji").shows("was taken over");

    old.keys("kfg").shows("Done in").shows("· taken over");
    assert_eq!(old.records().len(), 2);
    assert_eq!(old.enter("takeover").hides("taken over").log(), "R' F'");
}

#[test]
fn any_other_key_plays_a_separate_solve_that_outlasts_reloading() {
    let mut first = Session::new("3x3x3", SMALL);
    first.keys("i");
    let mut second = first.another_copy();
    assert_eq!(second.keys("yj").shows("second copy").log(), "x U");
    assert_eq!(second.enter("reload").hides("take over").log(), "x U");
    assert_eq!(second.enter("super").log(), "");
    assert_eq!(second.enter("super").hides("take over").log(), "x U");

    drop(first);
    second.wait(SECOND).shows("has ended").hides("second copy");
    assert_eq!(second.reopened().log(), "x U");
}

#[test]
fn what_is_not_saved_is_never_called_kept_and_is_held_until_it_can_be() {
    let mut session = Session::new("3x3x3", LARGE);
    break_disk(&session);
    session.keys("ij").keys(SCRAMBLE).keys("y");
    session.hides("kept").shows("you left is not saved");
    session.enter("solves").shows("only in memory");
    assert_eq!(session.keys("<Down><Enter>").log(), "R U");

    session.enter("puzzle 2x2x2").wait(5 * SECOND).keys("<Esc>");
    session.shows("· not saved").keys("?").shows("· not saved");
    assert_eq!(session.keys("<Esc>").enter("puzzle 3x3x3").log(), "R U");

    session.enter("puzzle 2x2x2");
    mend_disk(&mut session);
    session.hides("not saved");
    assert_eq!(journal_count(&session), 2);
    assert_eq!(session.enter("puzzle 3x3x3").log(), "R U");
}

#[test]
fn leaving_with_something_unsaved_asks_first() {
    let mut session = Session::new("3x3x3", SMALL);
    break_disk(&session);
    session.keys("i?").keys(QUIT).shows("1 solve not saved");
    assert!(!session.keys("<Esc>").enter("quit").has_quit());
    assert!(session.keys(QUIT).has_quit());

    let mut session = Session::new("3x3x3", SMALL);
    assert!(session.keys("i").keys(QUIT).has_quit());
}

#[test]
fn a_record_that_the_disk_refuses_counts_and_is_written_later() {
    let mut session = Session::new("3x3x3", LARGE);
    session.scrambled("R");
    break_disk(&session);
    session.keys("k").shows("Done in").enter("penalty +2");
    session.enter("stats").shows("2.00+").keys("<Esc>");
    mend_disk(&mut session);
    let records = session.reopened().records();
    assert_eq!(records.len(), 1);
    assert_eq!(records[0].time_text(), "2.00+");
}

#[test]
fn a_solve_whose_record_was_never_written_gets_it_when_it_resumes() {
    let mut session = Session::new("3x3x3", LARGE);
    let records = puzzle_folder(&session).join("records.jsonl");
    fs::create_dir(&records).unwrap();
    session.scrambled("R").keys("k").shows("not saved");
    let folder = session.kill();
    fs::remove_dir(records).unwrap();
    let session = Session::within(folder, super::session::launch("3x3x3"), LARGE);
    assert_eq!(session.records().len(), 1);
}

#[test]
fn damage_is_named_by_file_and_line() {
    let session = Session::new("3x3x3", LARGE);
    let folder = puzzle_folder(&session);
    fs::create_dir(folder.join("solves")).unwrap();
    let log = "twistty log 1\npuzzle 3x3x3\nscramble R U\n1 key F\n2 kez L\n3 key B\n";
    fs::write(folder.join("solves/old.twistty"), log).unwrap();
    fs::write(folder.join("current"), "old\n").unwrap();
    let mut session = session.reopened();
    assert_eq!(session.shows("line 5 of old.twistty").log(), "F");
    session.enter("solves").shows("damaged at line 5");
}

#[test]
fn holding_the_scramble_key_leaves_one_journal() {
    let mut session = Session::new("3x3x3", SMALL);
    session.keys(&SCRAMBLE.repeat(30));
    assert_eq!(journal_count(&session), 1);
    let last = session.game().solve().scramble().to_string();

    // One that was looked at for a while may have been memorised.
    session.wait(10 * SECOND).keys(SCRAMBLE);
    assert_eq!(journal_count(&session), 2);
    session.enter("restore");
    assert_eq!(session.game().solve().scramble().to_string(), last);
}
