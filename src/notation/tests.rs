use crate::catalog::{Kit, kit, kit_from};
use crate::puzzle::{Mask, Step};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn same(kit: &Kit, a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|text| {
        kit.vocabulary()
            .parse(text)
            .unwrap_or_else(|fault| panic!("{text}: {fault}"))
            .play(kit.solved())
            .unwrap()
    });
    a == b
}

#[test]
fn groups_expand() {
    let cube = kit("4x4x4");
    for (text, expanded) in [
        ("[R U, F]", "R U F U' R' F'"),
        ("[R: [U, F]]'", "R F U F' U' R'"),
        ("[R: U, F]", "R U F U' F' R'"),
        ("(R U)2' (F)*2 (D) x 2 (B)×1 (L)0", "U' R' U' R' F F D D B"),
        ("(R) x3 (U) x 3r", "R x3 U x 3r"),
        ("^(R U) F . ^(D) // L\nB", "F B D' U' R'"),
        ("R2U2R'2R2'X", "R2 U2 R2' R2' x"),
        ("\u{feff}R’, U′\u{a0}F`\r\n2–3Rw", "R' U' F' 2-3Rw"),
    ] {
        assert_eq!(
            cube.vocabulary().parse(text).unwrap().to_string(),
            expanded,
            "{text}"
        );
    }
}

#[test]
fn spellings_agree() {
    for (id, pairs) in [
        (
            "5x5x5",
            &[
                ("Rw", "R 2R"),
                ("3r", "{1-3}R"),
                ("2-3Rw", "{2,3}R"),
                ("m", "{2..-2}R'"),
                ("M", "3L"),
                ("x", "{1..-1}R"),
                ("R", "R{F->U}"),
                ("~R", "{2-5}R"),
                ("x", "@{F->U,R->R}"),
            ][..],
        ),
        (
            "complex-3x3x3",
            &[
                ("r", "~L'"),
                ("M2", "x2 R2 L2"),
                ("E", "y' U D'"),
                ("S", "z F' B"),
            ],
        ),
        ("megaminx", &[("R++", "~L2'"), ("D--", "~U2")]),
        (
            "3x3x3x3",
            &[
                ("RI", "RO'"),
                ("Rx", "RO"),
                ("Lx", "LI"),
                ("Ox", "OL"),
                ("RUFO", "ROFU"),
                ("xy", "@{R->U,U->L,F->F}"),
            ],
        ),
        ("3x3x3x3x3", &[("Rzy", "Ryz'")]),
        ("curvy-copter", &[("FUj", "UFj")]),
    ] {
        let kit = kit(id);
        pairs.iter().for_each(|(a, b)| {
            assert!(same(&kit, a, b) && !same(&kit, a, ""), "{id}: {a} and {b}")
        });
    }
}

#[test]
fn errors_point_at_the_place() {
    let cube = kit("3x3x3");
    for (text, place, words) in [
        ("R U RW'", "RW'", "did you mean `Rw'`"),
        ("R’ Qq", "Qq", "unknown move `Qq`"),
        ("R (U [F, D]", "(", "never closed"),
        ("R U)", ")", "no `(`"),
        ("[R U]", "[R U]", "needs a `,`"),
        ("4R", "4R", "no layer 4"),
        ("R{F->B,U->U}", "R{F->B,U->U}", "no twist does that"),
        ("@{F->U}", "@{F->U}", "4 rotations"),
        ("((R U)9999)9999", "((R U)9999)9999", "limit"),
    ] {
        let fault = cube.vocabulary().parse(text).unwrap_err();
        assert_eq!(&text[fault.span.clone()], place);
        assert!(fault.to_string().contains(words), "{}", fault.to_string());
    }
}

#[test]
fn printing_then_parsing_is_the_identity() {
    let digits = kit_from("name = 'G'\n[grips]\nnames = ['g', 'g1', 'g12', 'g2']\ngroup = ['(g g1 g12)', '(g1 g12 g2)']\n[pieces]\ncomplex = true").unwrap();
    let kits = [
        "7x7x7",
        "megaminx",
        "pyraminx",
        "3x3x3x3",
        "complex-5x5x5",
        "complex-fano",
        "quaternion-cube",
        "laminated-octahedron",
    ]
    .map(kit);
    for kit in kits.iter().chain([&digits]) {
        let (twists, vocabulary) = (kit.puzzle().core_twists(), kit.vocabulary());
        let config = Config {
            cases: 40,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let property = |(index, mask, power, rotate): (usize, u128, i64, bool)| {
            let grip = twists[index].slab().unwrap().grip;
            let layers =
                Mask::from_bits(mask & Mask::first(kit.puzzle().grip(grip).layers).bits() | 1);
            let element = twists[index].element().clone();
            let step = if rotate {
                Step::Rotation(element)
            } else {
                Step::Twist {
                    grip,
                    layers,
                    element,
                }
            };
            let turn = vocabulary.spell(&step).unwrap();
            prop_assert_eq!(turn.steps(), [step]);
            let turn = turn.with_power(power).unwrap();
            let again = vocabulary
                .parse(&format!("{turn} {}", turn.inverse()))
                .unwrap();
            prop_assert_eq!(
                again
                    .iter()
                    .map(|turn| turn.steps().to_vec())
                    .collect::<Vec<_>>(),
                [turn.steps().to_vec(), turn.inverse().steps().to_vec()]
            );
            Ok(())
        };
        TestRunner::new(config)
            .run(
                &(0..twists.len(), any::<u128>(), -13_i64..14, any::<bool>()),
                property,
            )
            .unwrap();
    }
}

#[test]
fn metrics_merge_neighbours() {
    for id in ["3x3x3", "complex-3x3x3"] {
        let kit = kit(id);
        let vocabulary = kit.vocabulary();
        let count = |text: &str| {
            Some(vocabulary.metrics(&vocabulary.parse(text).unwrap()))
                .map(|m| [m.etm, m.stm, m.obtm, m.qobtm])
        };
        assert_eq!(count("R R U M2 x F2"), Some([6, 4, 5, 9]));
        assert_eq!(count("R U U' R M M'"), Some([6, 1, 1, 2]));
    }
}

#[test]
fn exact_attitudes_are_named_by_angle_and_pivot() {
    for (id, moves, name) in [
        ("curvy-copter", "UFj", "71° UF"),
        ("curvy-copter", "UFj'", "71° DB"),
        ("curvy-copter", "UFj URj", "120°"),
        ("rashkey", "L", "90° L"),
        ("rashkey", "R'", "270° R"),
        ("rashkey", "L R'", "shifted"),
    ] {
        let kit = kit(id);
        let moves = kit.vocabulary().parse(moves).unwrap();
        let attitude = moves.iter().fold(kit.puzzle().identity(), |so_far, turn| {
            so_far.then(turn.steps()[0].element())
        });
        assert_eq!(kit.vocabulary().attitude_name(&attitude), name);
    }
}
