use super::averages::average;
use super::*;
use crate::analysis::{Census, Watch};
use crate::catalog::{kit, kit_from};
use crate::puzzle::{Attitude, Level};
use crate::render::Look;
use std::sync::Arc;

fn scrambled(scramble: &str) -> Solve {
    let kit = Arc::new(kit("3x3x3"));
    let moves = kit.vocabulary().parse(scramble).unwrap();
    Solve::new(kit, Level::Stickers, "id".to_owned(), moves, Vec::new()).unwrap()
}

fn play(solve: &mut Solve, text: &str, now: u64) {
    solve
        .apply(
            Event::Play(
                Route::Key,
                Arc::new(solve.kit().vocabulary().parse(text).unwrap()),
            ),
            now,
        )
        .unwrap();
}

#[test]
fn a_new_move_clears_redo_and_an_undone_one_leaves_the_macro() {
    let mut solve = scrambled("");
    play(&mut solve, "R U", 0);
    solve.apply(Event::Flag(Flag::RecordBegin), 0).unwrap();
    ["F", "D"].iter().for_each(|text| play(&mut solve, text, 0));
    solve.apply(Event::Undo, 0).unwrap();
    assert!(solve.can_redo());
    play(&mut solve, "B", 0);
    assert!(!solve.can_redo());
    assert_eq!(
        (
            solve.moves().to_string(),
            solve.recorded().unwrap().to_string()
        ),
        ("R U F B".to_owned(), "F B".to_owned())
    );
    solve.apply(Event::Goto(0), 0).unwrap();
    assert!(solve.is_solved() && solve.result(0, String::new).is_none());
}

#[test]
fn the_clock_starts_at_a_twist_and_skips_time_away() {
    let mut solve = scrambled("R U");
    play(&mut solve, "x x'", 1_000);
    play(&mut solve, "U'", 5_000);
    solve.apply(Event::Flag(Flag::Pause), 7_000).unwrap();
    let mut solve = Solve::new(
        solve.kit().clone(),
        solve.level(),
        solve.id().to_owned(),
        solve.scramble().clone(),
        solve.events().to_vec(),
    )
    .unwrap();
    solve.apply(Event::Undo, 90_000).unwrap();
    play(&mut solve, "U' R'", 91_239);
    assert_eq!(solve.result(91_239, String::new).unwrap().millis, 3_230);
    solve.apply(Event::Flag(Flag::Finished), 91_239).unwrap();
    assert!(solve.result(99_000, String::new).is_none());
}

#[test]
fn averages_and_penalties_follow_cstimer() {
    let times = |list: &[u64]| {
        list.iter()
            .map(|&time| (time > 0).then_some(time))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        average(&times(&[9_000, 1_000, 2_000, 2_010, 2_010])),
        Some(2_010)
    );
    assert_eq!(
        average(&times(&[0, 1_000, 2_000, 3_000, 4_000])),
        Some(3_000)
    );
    assert_eq!(average(&times(&[0, 0, 2_000, 3_000, 4_000])), None);
    assert_eq!(
        average(&times(
            &[[0; 5], [10; 5]]
                .concat()
                .into_iter()
                .chain([500; 90])
                .collect::<Vec<_>>()
        )),
        Some(500)
    );
    assert_eq!(
        [15_000, 15_001, 17_001].map(Penalty::for_inspection),
        [Penalty::None, Penalty::PlusTwo, Penalty::Dnf]
    );
    assert_eq!([9_879, 3_723_450].map(format_time), ["9.87", "1:02:03.45"]);
}

#[test]
fn filters_combine() {
    let solve = scrambled("R");
    let state = solve.position().clone();
    let look = Look::new(&state, Level::Stickers);
    let count = |text: &str| {
        Filter::parse(text, &solve.kit()).map(|filter| {
            solve
                .kit()
                .puzzle()
                .pieces()
                .filter(|&piece| filter.holds(&look, piece))
                .count()
        })
    };
    assert_eq!(count("edge and colour:white"), Ok(4));
    assert_eq!(count("unsolved"), Ok(8));
    assert_eq!(count("grip:U not (colour:U or corner)"), Ok(1));
    assert!(
        count("edge and cornr")
            .unwrap_err()
            .to_string()
            .contains("did you mean `corner`")
    );
}

#[test]
fn a_seed_gives_the_same_scramble_in_every_release() {
    let line = |id: &str| {
        let text = scramble(
            &kit(id).model,
            Level::Stickers,
            7,
            crate::session::Jumbling::Allowed,
        )
        .unwrap()
        .to_string();
        format!(
            "{id}: {:08x} {}",
            crc32fast::hash(text.as_bytes()),
            crate::text::clip(&text, 60)
        )
    };
    insta::assert_snapshot!(
        crate::catalog::builtin_ids()
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    );
}

/// For one piece of each orbit, a chi-squared test of where it lands and how it is turned. The bound is more than
/// four standard deviations out.
#[test]
fn scrambles_land_pieces_uniformly() {
    for (id, seeds) in [
        ("2x2x2", 2400),
        ("3x3x3", 2400),
        ("7x7x7", 720),
        ("megaminx", 1200),
        ("3x3x3x3", 1000),
    ] {
        let (kit, level) = (kit(id), Level::Attitudes);
        let orbits = Census::new(kit.puzzle(), level, Watch::NONE)
            .unwrap()
            .orbits;
        let states: Vec<_> = (0..seeds)
            .map(|seed| {
                scramble(&kit.model, level, seed, crate::session::Jumbling::Allowed)
                    .unwrap()
                    .play(kit.solved())
                    .unwrap()
            })
            .collect();
        for orbit in orbits.iter().filter(|orbit| orbit.pieces.len() > 1) {
            let cells = (orbit.pieces.len() * orbit.orientations.order()) as f64;
            let mut counts = rustc_hash::FxHashMap::<_, f64>::default();
            states.iter().for_each(|state| {
                *counts.entry(state.attitude(orbit.pieces[0])).or_default() += 1.0
            });
            let chi = counts.values().map(|count| count * count).sum::<f64>() * cells
                / seeds as f64
                - seeds as f64;
            assert!(
                chi < cells + 5.0 * (2.0 * cells).sqrt(),
                "{id} {}: {chi} over {cells} cells",
                orbit.name
            );
        }
    }
}

#[test]
fn jumbling_scrambles_use_every_axis_and_mix_the_petals() {
    let (kit, level) = (kit("curvy-copter"), Level::Stickers);
    let orbits = Census::new(kit.puzzle(), level, Watch::NONE)
        .unwrap()
        .orbits;
    for (seed, jumble) in [(1, true), (2, true), (3, true), (1, false)] {
        let moves = scramble(
            &kit.model,
            level,
            seed,
            if jumble {
                Jumbling::Allowed
            } else {
                Jumbling::Forbidden
            },
        )
        .unwrap();
        let late: rustc_hash::FxHashSet<_> = moves
            .iter()
            .skip(moves.len() / 3)
            .map(|turn| turn.steps()[0].slab())
            .collect();
        let state = moves.play(kit.solved()).unwrap();
        let positions = kit
            .puzzle()
            .pieces()
            .map(|piece| state.place(piece))
            .collect::<Vec<_>>();
        let left = orbits.iter().flat_map(|orbit| {
            orbit.pieces.iter().filter(|piece| {
                positions[piece.index()].is_some_and(|at| !orbit.pieces.contains(&at))
            })
        });
        assert_eq!(
            (
                late.len(),
                left.count() > 3,
                moves.to_string().contains('j')
            ),
            (12, jumble, jumble)
        );
    }
}

#[test]
fn a_puzzle_without_twists_says_so() {
    let ring =
        kit_from("name = 'Ring'\n[grips]\nnames = ['a', 'b', 'c']\ngroup = ['(a b c)']\n[pieces]\ncomplex = true")
            .unwrap();
    assert!(
        scramble(
            &ring.model,
            Level::Stickers,
            1,
            crate::session::Jumbling::Allowed
        )
        .unwrap_err()
        .to_string()
        .contains("cannot be scrambled")
    );
}

#[test]
fn each_starter_algorithm_has_its_effect() {
    let mut lines = Vec::new();
    for kit in ["3x3x3", "complex-3x3x3", "3x3x3x3"].map(kit) {
        for crate::catalog::Algorithm { name, moves } in &kit.algorithms {
            let state = moves.play(kit.solved()).unwrap();
            let cycles =
                crate::analysis::describe_cycles(kit.vocabulary(), &state, Level::Stickers)
                    .unwrap();
            assert!(!cycles.is_empty(), "{name} does nothing");
            lines.push(format!(
                "{} {name}: {}",
                kit.id(),
                cycles
                    .into_iter()
                    .map(|of_type| of_type.cycles.concat())
                    .collect::<Vec<_>>()
                    .join(" ")
            ));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
