use super::*;
use crate::catalog::{Kit, kit, kit_from};
use crate::group::Random;
use crate::notation::{Sequence, parse_piece};

fn after(kit: &Kit, moves: &str) -> (Engine, State) {
    let mut engine = kit.engine();
    let state = kit
        .vocabulary
        .parse(moves)
        .unwrap()
        .effect(&mut engine)
        .unwrap();
    (engine, state)
}

/// Where each solved grip of a piece points, in the order given.
fn pointing(kit: &Kit, moves: &str, grips: &str) -> String {
    let ((engine, state), puzzle) = (after(kit, moves), &kit.puzzle);
    let attitude = engine.element(state.attitude(parse_piece(puzzle, grips).unwrap()));
    let image = |name: char| {
        puzzle
            .grip_image(puzzle.grip_named(&name.to_string()).unwrap(), attitude)
            .unwrap()
    };
    grips
        .chars()
        .map(|name| puzzle.grip(image(name)).name.as_str())
        .collect()
}

fn solved(kit: &Kit, moves: &str, level: Level) -> bool {
    let (mut engine, state) = after(kit, moves);
    engine.is_solved(&state, level)
}

/// Random legal twists on any layer short of the middle.
fn random_moves(kit: &Kit, random: &mut Random, count: usize) -> Sequence {
    let (twists, mut engine) = (kit.puzzle.core_twists(), kit.engine());
    let mut state = engine.solved_state();
    let tried =
        std::iter::repeat_with(|| kit.vocabulary.spell(random.pick(&twists).unwrap()).unwrap());
    tried
        .filter(|turn| engine.apply(&mut state, turn.steps()).is_ok())
        .take(count)
        .collect()
}

#[test]
fn the_flipped_edge_follows_u() {
    let (cube, flip) = (kit("3x3x3"), "R' U F' U'");
    assert_eq!(pointing(&cube, flip, "RU"), "UR");
    let (engine, state) = after(&cube, &format!("{flip} U"));
    let attitude = engine.element(state.attitude(parse_piece(&cube.puzzle, "RU").unwrap()));
    assert_eq!(cube.vocabulary.attitude_cycles(attitude), "(R U F)(L D B)");
}

#[test]
fn imaginary_pieces_move_as_the_theory_says() {
    let cube = kit("complex-3x3x3");
    assert_eq!(pointing(&cube, "U", "UDRL"), "UDFB");
    assert_eq!(pointing(&cube, "U2", "UDRL"), "UDLR");
    assert_eq!(
        pointing(&cube, "R D", "RUFLDB"),
        pointing(&cube, "x y'", "RUFLDB")
    );
    assert_eq!(
        cube.puzzle
            .pieces()
            .filter(|&piece| cube.is_real(piece))
            .count(),
        27
    );
}

#[test]
fn each_level_sees_more() {
    let cube = kit("3x3x3");
    let verdicts = |moves: &str| Level::ALL.map(|level| solved(&cube, moves, level));
    assert_eq!(verdicts("x y"), [true; 3]);
    assert_eq!(verdicts("(R L U2 R' L' U)2"), [true, true, false]);
    assert_eq!(verdicts("[(R' D' R D)2, U]"), [true, false, false]);
    assert_eq!(verdicts("R"), [false; 3]);
    assert!(solved(&kit("2x2x2"), "R L'", Level::Attitudes));
    assert!(!solved(&kit("quaternion-cube"), "R4", Level::Attitudes));
}

#[test]
fn orders_allow_for_rotations_and_look_alikes() {
    for (id, moves, level, order) in [
        ("3x3x3", "R U", Level::Stickers, 105_u32),
        ("3x3x3", "R U", Level::Attitudes, 420),
        ("3x3x3", "R y", Level::Stickers, 1260),
        ("2x2x2", "R L", Level::Stickers, 2),
        ("quaternion-cube", "R", Level::Attitudes, 8),
    ] {
        let (mut engine, state) = after(&kit(id), moves);
        assert_eq!(
            engine.order(&state, level),
            Some(order.into()),
            "{id} {moves}"
        );
    }
}

#[test]
fn a_sequence_and_its_inverse_cancel_and_states_form_a_group() {
    let mut random = Random::new(1);
    for kit in crate::catalog::builtin_ids().map(kit) {
        let (mut engine, [a, b]) = (
            kit.engine(),
            [12, 7].map(|count| random_moves(&kit, &mut random, count)),
        );
        let mut state = a.effect(&mut engine).unwrap();
        if !kit.puzzle.can_block() {
            let (first, second) = (state.clone(), b.effect(&mut engine).unwrap());
            b.play(&mut engine, &mut state).unwrap();
            assert!(
                engine.compose(&first, &second) == Some(state.clone()),
                "{}",
                kit.id()
            );
            assert!(
                engine.invert(&first) == a.inverse().effect(&mut engine).ok(),
                "{}",
                kit.id()
            );
            state = first;
        }
        a.inverse().play(&mut engine, &mut state).unwrap();
        assert!(state == engine.solved_state(), "{}", kit.id());
    }
}

#[test]
fn active_grips_are_solved_grips_times_attitude() {
    let mut random = Random::new(2);
    for kit in [
        "complex-3x3x3",
        "complex-fano",
        "5x5x5",
        "rashkey",
        "triplex-tetrahedron",
    ]
    .map(kit)
    {
        let (puzzle, mut engine) = (&kit.puzzle, kit.engine());
        let state = random_moves(&kit, &mut random, 30)
            .effect(&mut engine)
            .unwrap();
        for (piece, position) in puzzle.pieces().zip(engine.positions(&state)) {
            for hold in puzzle.holds(piece) {
                let grip = puzzle
                    .grip_image(hold.grip, engine.element(state.attitude(piece)))
                    .unwrap();
                assert_eq!(
                    puzzle.hold(position.unwrap(), grip),
                    Some(Hold { grip, ..hold })
                );
                assert_eq!(
                    engine.layers(piece, state.attitude(piece), grip),
                    Mask::layer(hold.layer)
                );
            }
        }
    }
}

#[test]
fn a_bandaged_cube_agrees_with_the_plain_one() {
    let (plain, mut random) = (kit("3x3x3"), Random::new(3));
    for bandaged in ["bandaged-pair", "alcatraz", "bicube-fuse"].map(kit) {
        let moves = random_moves(&bandaged, &mut random, 200).to_string();
        let ((a, first), (b, second)) = (after(&bandaged, &moves), after(&plain, &moves));
        assert!(
            plain
                .puzzle
                .pieces()
                .all(|piece| a.element(first.attitude(piece)) == b.element(second.attitude(piece)))
        );
    }
}

#[test]
fn a_blocked_sequence_changes_nothing_and_names_the_block() {
    let pair = kit("bandaged-pair");
    let (mut engine, mut state) = after(&pair, "");
    let refusal = pair
        .vocabulary
        .parse("D F")
        .unwrap()
        .play(&mut engine, &mut state)
        .unwrap_err();
    assert_eq!(refusal.message, "move 2, F, is blocked by URF+UR");
    assert!(state == engine.solved_state());
    let (active, bandaged) = pair.puzzle.block_grips(refusal.in_the_way.unwrap());
    assert_eq!(
        [active, bandaged].map(|holds| pair.puzzle.holds_name(&holds)),
        ["UR", "F"]
    );
}

#[test]
fn a_multiplex_grip_can_double_its_twists() {
    for map in ["2", r#"{ "(F U B D)" = "(F B)(U D)" }"#] {
        let kit = kit_from(&format!(
            "name = 'D'\nbase = 'complex-3x3x3'\n[multiplex]\nd = {map}"
        ))
        .unwrap();
        assert_eq!(kit.puzzle.piece_count(), 729);
        let piece = parse_piece(&kit.puzzle, &format!("R{} U", kit.puzzle.maps()[0].mark)).unwrap();
        let (engine, state) = after(&kit, "R");
        assert_eq!(
            kit.vocabulary
                .attitude_name(engine.element(state.attitude(piece))),
            "x2"
        );
        assert!(solved(&kit, "x", Level::Attitudes));
    }
}

#[test]
fn jumbling_is_exact_and_its_numbers_have_a_limit() {
    let copter = kit("curvy-copter");
    assert!(solved(&copter, "(UFj)300 UFj300'", Level::Attitudes));
    let refusal = copter
        .vocabulary
        .parse("(UFj)9000")
        .unwrap()
        .effect(&mut copter.engine())
        .unwrap_err();
    assert!(refusal.message.contains("limit of 4,096 bits"));
}

#[test]
fn a_hundred_thousand_jumbling_moves_undo_exactly() {
    let copter = kit("curvy-copter");
    let rounds: Vec<Sequence> = (0..4)
        .map(|seed| crate::session::scramble(&copter, Level::Stickers, seed, true).unwrap())
        .collect();
    // All but the last three moves of a scramble end in cube shape, so they can follow one another.
    let rounds: Vec<Sequence> = rounds
        .iter()
        .map(|round| round.slice(0..round.len() - 3))
        .collect();
    let (mut moves, mut random, mut engine) =
        (Sequence::default(), Random::new(4), copter.engine());
    while moves.len() < 100_000 {
        moves.append(random.pick(&rounds).unwrap());
    }
    let mut state = moves.effect(&mut engine).unwrap();
    assert!(!engine.is_solved(&state, Level::Stickers));
    moves.inverse().play(&mut engine, &mut state).unwrap();
    assert!(state == engine.solved_state());
    assert!(
        engine
            .intern(copter.puzzle.generators().last().unwrap().pow(77).unwrap())
            .index()
            < moves.len(),
        "attitudes met"
    );
}
