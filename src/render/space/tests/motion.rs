//! Twists part of the way.

use super::studio::{SAMPLING, SHOT, Studio, difference, inks};
use crate::geometry::Vec3;
use crate::render::raster::Ink;
use crate::render::space::Shot;
use crate::render::{Extent, ViewKind};
use std::f64::consts::TAU;

/// Borders and slivers may differ by this much between pictures that look the same.
const ALIKE: f64 = 0.02;

fn assert_runs_between_stills(studio: &Studio, earlier: &str, last: &str) {
    let name = format!("{} {last}", studio.kit.id());
    let all = format!("{earlier} {last}");
    let motion = studio.motion(earlier, last).unwrap();
    let before = studio.photo(earlier, None);
    let after = studio.photo(&all, None);
    let at = |progress| studio.photo(&all, Some(&motion.at(progress)));

    assert!(
        difference(&before, &at(0.0)) < ALIKE,
        "{name} starts with a jump"
    );
    assert!(
        difference(&after, &at(0.999)) < ALIKE,
        "{name} ends with a jump"
    );
    assert!(difference(&after, &at(0.4)) > ALIKE, "{name} does not move");
    let finished = studio
        .rig()
        .scene(&studio.look(&all), Some(&motion.at(1.0)), SHOT);
    assert_eq!(finished, studio.scene(&all), "{name}");
}

#[test]
fn a_motion_runs_from_the_picture_before_to_the_one_after() {
    let cases: [(&str, &str, &[&str]); 11] = [
        ("3x3x3", "R U F'", &["R", "U2", "M'", "Rw", "x", "L3"]),
        ("5x5x5", "Rw U", &["3Fw", "{2,4}R"]),
        ("megaminx", "R U", &["F'", "R++"]),
        ("pyraminx", "R U", &["L", "u"]),
        ("skewb", "R U", &["F", "y"]),
        ("bicube-fuse", "", &["U"]),
        ("curvy-copter", "UR", &["UF", "UFj"]),
        ("curvy-copter", "UFj", &["DB", "UFj'", "x"]),
        ("rashkey", "L", &["R", "L'"]),
        ("entangled-3x3x3", "U", &["R"]),
        ("3^4", "RO UF", &["IU", "RU", "RUF", "RUFO", "xw"]),
    ];
    for (id, earlier, moves) in cases {
        let studio = Studio::new(id);
        for last in moves {
            assert_runs_between_stills(&studio, earlier, last);
        }
    }
}

#[test]
fn the_inner_cell_moves_whether_or_not_its_pieces_stay_in_it() {
    let studio = Studio::of_kind("3^4", ViewKind::Cell);
    for last in ["RO", "IU", "RU", "RUF", "xw"] {
        assert_runs_between_stills(&studio, "RO UF", last);
    }
}

#[test]
fn a_move_goes_the_way_that_it_is_written() {
    let cube = Studio::new("3x3x3");
    let left = -Vec3::RIGHT;
    for (text, degrees, clockwise_from) in [
        ("R", 90.0, Vec3::RIGHT),
        ("R'", 90.0, left),
        ("R2", 180.0, Vec3::RIGHT),
        ("R2'", 180.0, left),
        ("L2", 180.0, left),
        ("R3", 270.0, Vec3::RIGHT),
        ("R5", 90.0, Vec3::RIGHT),
        ("M2", 180.0, left),
        ("y2'", 180.0, Vec3::DOWN),
    ] {
        let motion = cube.motion("", text).unwrap();
        assert!((motion.degrees() - degrees).abs() < 1e-6, "{text}");
        let axis = motion.swings()[0].main_spin().clockwise_axis();
        assert!(axis.near(clockwise_from), "{text}");
    }
    assert!(cube.motion("", "R4").is_none());
}

#[test]
fn a_twist_that_is_a_half_turn_goes_clockwise_and_its_inverse_back() {
    let copter = Studio::new("curvy-copter");
    let edge = (Vec3::UP + Vec3::FRONT).unit();
    for (text, clockwise_from) in [("UF", edge), ("UF'", -edge)] {
        let motion = copter.motion("", text).unwrap();
        assert!(
            motion.swings()[0]
                .main_spin()
                .clockwise_axis()
                .near(clockwise_from)
        );
    }
}

#[test]
fn nothing_is_seen_through_a_puzzle_that_turns() {
    // With one figure on the page, its middle is that of the page.
    let size = Extent {
        columns: 20,
        rows: 10,
    };
    let shot = Shot { size, ..SHOT };
    for (id, earlier, last) in [
        ("3x3x3", "", "S"),
        ("skewb", "", "F"),
        ("curvy-copter", "URj", "DL"),
    ] {
        let studio = Studio::new(id);
        let motion = studio.motion(earlier, last).unwrap().at(0.4);
        let look = studio.look(&format!("{earlier} {last}"));
        let inks = inks(&studio.rig().scene(&look, Some(&motion), shot));
        for row in inks
            .chunks(SAMPLING.width)
            .skip(SAMPLING.height / 3)
            .take(SAMPLING.height / 3)
        {
            let middle = &row[SAMPLING.width * 2 / 5..SAMPLING.width * 3 / 5];
            assert!(!middle.contains(&Ink::BACKDROP), "{id}");
        }
    }
}

#[test]
fn the_middle_tile_of_a_tiling_turns_from_the_picture_before_to_the_one_after() {
    let studio = Studio::new("hemimegaminx");
    for last in ["A", "A'", "A2", "A4"] {
        assert_runs_between_stills(&studio, "D E", last);
    }
}

#[test]
fn each_copy_of_a_tile_turns_the_way_that_its_twist_is_written() {
    let studio = Studio::new("klein-quartic");
    let sevenths = |last| -> Vec<i64> {
        let motion = studio.motion("D E", last).unwrap();
        let angles = motion.swings().iter().map(|swing| swing.main_spin().angle);
        let sevenths = angles.map(|angle| (-7.0 * angle / TAU).round() as i64);
        sevenths.collect()
    };
    assert_eq!(sevenths("C"), [1]);
    assert_eq!(sevenths("C2'"), [-2]);
    assert_eq!(sevenths("C5"), [5]);
    // This tile is on the disc twice.
    assert_eq!(sevenths("R"), [1, 1]);
    assert!(studio.motion("", "Av").is_none());
}
