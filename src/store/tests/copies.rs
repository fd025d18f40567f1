//! Several copies of the app on one puzzle. One that is not told to do anything stands for one that
//! hangs on a dead link.

use super::copy::Home;
use crate::store::{News, OldFile, Standing};
use std::fs::File;
use std::time::{Duration, SystemTime};

#[test]
fn a_second_copy_plays_apart_and_cannot_take_the_first_ones_file() {
    let home = Home::new();
    let mut first = home.open();
    first.play(&["R"]);

    let mut second = home.open();
    assert_eq!(second.standing(), Standing::Second);
    assert_eq!(second.moves(), "");
    let firsts_solve = second.keeper.past().remove(0);
    second.restore(&firsts_solve).play(&["U"]);
    first.play(&["F"]);
    second.leave();
    first.leave();

    let mut reopened = home.open();
    assert_eq!(reopened.moves(), "R F");
    assert_eq!(reopened.keeper.past().len(), 2);
}

#[test]
fn a_solve_that_a_second_copy_carried_on_resumes_at_its_latest_point() {
    let home = Home::new();
    let mut hanging = home.open();
    hanging.play(&["R"]);
    let mut second = home.open();
    let firsts_solve = second.keeper.past().remove(0);
    second.restore(&firsts_solve).play(&["U"]);
    second.leave();
    hanging.leave();

    let mut reopened = home.open();
    assert_eq!(reopened.moves(), "R U");
    // Going back to the earlier point on purpose is not overruled.
    reopened.restore(&firsts_solve);
    reopened.leave();
    assert_eq!(home.open().moves(), "R");
}

#[test]
fn the_offer_says_how_long_the_other_copy_has_been_idle() {
    let home = Home::new();
    let mut hanging = home.open();
    let hour = Duration::from_secs(3_600);
    for path in [hanging.play(&["R"]).journal(), home.file("lock")] {
        let file = File::open(path).unwrap();
        file.set_modified(SystemTime::now() - hour).unwrap();
    }
    let is_idle = || home.arrive().keeper.keeping().others_idle_time.unwrap() >= hour;
    assert!(is_idle());
    hanging.keeper.show_activity();
    assert!(!is_idle());
}

#[test]
fn a_copy_that_was_taken_over_harms_nothing_when_it_wakes() {
    let home = Home::new();
    let mut old = home.open();
    old.play(&["R"]);
    let mut new = home.open();
    assert_eq!(new.take_over().play(&["U"]).moves(), "R U");
    assert_eq!(new.keeper.past().len(), 1);

    assert_eq!(old.play(&["D"]).news, [News::TakenOver]);
    assert_ne!(old.solve.id(), new.solve.id());
    new.play(&["F"]);
    new.leave();
    old.keeper.tend();
    assert_eq!(old.standing(), Standing::TakenOver);
    old.play(&["D"]).reset(OldFile::Keep).play(&["B"]);
    old.leave();

    let mut reopened = home.open();
    assert_eq!(reopened.moves(), "R U F");
    let past = reopened.keeper.past();
    let mut all: Vec<String> = past
        .iter()
        .map(|past| reopened.restore(past).moves())
        .collect();
    all.sort();
    assert_eq!(all, ["B", "R D D", "R U F"]);
}

#[test]
fn a_copy_that_wakes_after_the_other_has_ended_leaves_no_trace_unless_asked() {
    let home = Home::new();
    let mut old = home.open();
    old.play(&["R"]);
    home.open().take_over().play(&["U"]);
    old.leave();
    let mut next = home.open();
    assert_eq!(next.moves(), "R U");
    assert_eq!(next.keeper.past().len(), 1);

    // Each takes it from the other in turn.
    let mut other = home.open();
    other.take_over().play(&["F"]);
    assert_eq!(next.save().take_over().play(&["D"]).moves(), "R U F D");
    assert_eq!(other.save().standing(), Standing::TakenOver);
    assert_eq!(next.keeper.past().len(), 1);
}

#[test]
fn a_second_copy_becomes_the_first_when_that_ends() {
    let home = Home::new();
    let mut first = home.open();
    first.play(&["R"]);
    let mut untouched = home.open();
    let mut second = home.open();
    second.play(&["U"]);
    first.leave();

    second.keeper.tend();
    assert_eq!(second.keeper.take_news(), [News::BecameFirst]);
    drop(second);
    untouched.keeper.tend();
    assert_eq!(untouched.standing(), Standing::First);
    drop(untouched);
    assert_eq!(home.open().moves(), "U");
}
