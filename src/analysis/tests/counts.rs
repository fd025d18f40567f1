//! Counts of states and shapes.

use crate::analysis::mimicry::Suspects;
use crate::analysis::orbits::Basis;
use crate::analysis::order::Decomposition;
use crate::analysis::{Census, Unknown, count};
use crate::catalog::{Kit, kit, kit_from};
use crate::puzzle::Level;
use crate::watch::Watch;

/// A cube that turns by its edges or its vertices, with one cut on each axis.
fn cut_cube(turns: &str, cut: &str) -> Kit {
    let solid = format!("shape = 'cube'\nturns = '{turns}'\ncuts = ['{cut}']");
    kit_from(&format!("name = 'Cut cube'\n[solid]\n{solid}")).unwrap()
}

#[track_caller]
fn assert_proved_count(kit: &Kit, level: Level, states: &str) {
    let count = count(kit.puzzle(), level, Watch::NONE).unwrap();
    assert_eq!(count.states.to_string(), states, "{}", kit.id());
    assert!(count.proved, "{}", kit.id());
}

#[test]
fn counts_are_the_published_ones() {
    for (id, states) in [
        ("2x2x2", "3674160"),
        ("3x3x3", "43252003274489856000"),
        ("4x4x4", "7401196841564901869874093974498574336000000000"),
        ("2x2x2x2", "3357894533384932272635904000"),
        ("pyraminx", "75582720"),
        ("skewb", "3149280"),
        ("fto", "31408133379194880000000"),
        ("curvy-copter", "3033257372496691200000"),
        ("alcatraz", "469476"),
    ] {
        assert_proved_count(&kit(id), Level::Stickers, states);
    }
    assert_proved_count(&kit("3x3x3"), Level::Attitudes, "88580102706155225088000");
}

#[test]
fn the_helicopter_cube_is_counted_though_rotations_join_its_orbits() {
    let helicopter = cut_cube("edge", "1/2");
    let count = count(helicopter.puzzle(), Level::Stickers, Watch::NONE).unwrap();
    assert_eq!(count.states.to_string(), "493694233804800000");
}

#[test]
fn a_bandaged_puzzle_has_its_published_shapes() {
    let census = Census::new(kit("alcatraz").puzzle(), Level::Stickers, Watch::NONE).unwrap();
    assert_eq!(census.shapes, Some(1449));
}

#[test]
fn rotations_tried_singly_agree_with_the_count() {
    let level = Level::Stickers;
    let watch = Watch::NONE;
    let dino = cut_cube("vertex", "1/3");
    for kit in [kit("2x2x2"), kit("skewb"), dino] {
        let mut basis = Basis::new(kit.puzzle(), watch).unwrap();
        let census = Census::of_basis(&mut basis, level, watch).unwrap();
        let reached = Decomposition::new(&census, watch).unwrap().order.states;
        let suspects = Suspects::find(kit.puzzle(), &census).unwrap().unwrap();
        let mimicked = suspects
            .try_singly(&mut basis, &census, &reached, watch)
            .unwrap();

        let states = count(kit.puzzle(), level, watch).unwrap().states;
        assert!(mimicked.count > 1, "{}", kit.id());
        assert_eq!(reached / mimicked.count, states, "{}", kit.id());
    }
}

#[test]
fn stickers_that_twists_do_not_respect_are_not_counted() {
    let definition = "name = 'Misfit'\nbase = 'curvy-copter'\n[space]\nsolid = 'tetrahedron'";
    let misfit = kit_from(definition).unwrap();
    let by_stickers = count(misfit.puzzle(), Level::Stickers, Watch::NONE);
    assert_eq!(by_stickers.unwrap_err(), Unknown::StickerAstray);
    assert!(count(misfit.puzzle(), Level::Attitudes, Watch::NONE).is_ok());
}

#[test]
fn work_can_be_cancelled() {
    let impatient = Watch::new(&|_| false);
    let result = count(kit("complex-3x3x3").puzzle(), Level::Stickers, impatient);
    assert_eq!(result.unwrap_err(), Unknown::Cancelled);
}
