//! Averages, penalties and the writing of times follow csTimer.

use crate::session::averages::average;
use crate::session::{Penalty, format_time};

/// "Did not finish": a solve with no time.
const DNF: Option<u64> = None;

#[test]
fn an_average_drops_the_best_and_worst_and_is_rounded() {
    let results = [9_000, 1_000, 2_000, 2_010, 2_010].map(Some);
    assert_eq!(average(&results), Some(2_010));
}

#[test]
fn one_dnf_in_five_is_dropped_and_two_are_a_dnf() {
    let mut results = [DNF, Some(1_000), Some(2_000), Some(3_000), Some(4_000)];
    assert_eq!(average(&results), Some(3_000));
    results[1] = DNF;
    assert_eq!(average(&results), DNF);
}

#[test]
fn an_average_of_a_hundred_drops_five_at_each_end() {
    let mut results = vec![DNF; 5];
    results.extend([Some(10); 5]);
    results.extend([Some(500); 90]);
    assert_eq!(average(&results), Some(500));
}

#[test]
fn inspection_costs_two_seconds_after_fifteen_and_the_solve_after_seventeen() {
    assert_eq!(Penalty::for_inspection(15_000), Penalty::None);
    assert_eq!(Penalty::for_inspection(15_001), Penalty::PlusTwo);
    assert_eq!(Penalty::for_inspection(17_001), Penalty::Dnf);
}

#[test]
fn times_are_cut_to_hundredths() {
    assert_eq!(format_time(9_879), "9.87");
    assert_eq!(format_time(3_723_450), "1:02:03.45");
}
