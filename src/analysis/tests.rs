use super::*;
use crate::catalog::{Kit, kit, kit_from};
use crate::group::{Chain, Perm, Random};
use crate::puzzle::Level;
use num_bigint::BigUint;

fn report(kit: &Kit, level: Level) -> Report {
    Report::new(kit.puzzle(), level, Watch::NONE).unwrap()
}

/// The order of the group on some types' points by plain Schreier-Sims, with no use of its structure.
fn plain_order(census: &Census, wanted: impl Fn(usize) -> bool) -> BigUint {
    let orbits: Vec<&Orbit> = census
        .orbits
        .iter()
        .filter(|orbit| wanted(orbit.kind))
        .collect();
    let generators: Vec<Perm> = (0..census.generators.len())
        .map(|g| {
            Perm::join(
                &orbits
                    .iter()
                    .map(|orbit| orbit.on_points(g))
                    .collect::<Vec<_>>(),
            )
        })
        .collect();
    let mut chain = Chain::new(generators.first().map_or(0, Perm::degree), &[]);
    chain.fill(&generators, 40, |_| false);
    chain.order()
}

#[test]
fn counts_are_the_published_ones() {
    for (id, level, states) in [
        ("2x2x2", Level::Stickers, "3674160"),
        ("3x3x3", Level::Stickers, "43252003274489856000"),
        ("3x3x3", Level::Attitudes, "88580102706155225088000"),
        (
            "4x4x4",
            Level::Stickers,
            "7401196841564901869874093974498574336000000000",
        ),
        ("2x2x2x2", Level::Stickers, "3357894533384932272635904000"),
        ("pyraminx", Level::Stickers, "75582720"),
        ("skewb", Level::Stickers, "3149280"),
        ("fto", Level::Stickers, "31408133379194880000000"),
        ("curvy-copter", Level::Stickers, "3033257372496691200000"),
        ("alcatraz", Level::Stickers, "469476"),
    ] {
        let count = count(kit(id).puzzle(), level, Watch::NONE).unwrap();
        assert_eq!(
            (count.states.to_string().as_str(), count.proved),
            (states, true),
            "{id}"
        );
    }
    assert_eq!(
        report(&kit("alcatraz"), Level::Stickers).census.shapes,
        Some(1449)
    );
    let helicopter =
        kit_from("name = 'h'\n[solid]\nshape = 'cube'\nturns = 'edge'\ncuts = ['1/2']").unwrap();
    assert_eq!(
        count(helicopter.puzzle(), Level::Stickers, Watch::NONE)
            .unwrap()
            .states
            .to_string(),
        "493694233804800000"
    );
}

#[test]
fn the_decomposition_agrees_with_plain_schreier_sims() {
    let mut random = Random::new(1);
    let mut cycle = |size: usize| {
        let mut names: Vec<char> = "ABCDEF".chars().take(size).collect();
        let picked: Vec<String> = (0..2 + random.below(size - 1))
            .map(|_| names.remove(random.below(names.len())).to_string())
            .collect();
        format!("({})", picked.join(" "))
    };
    let made_up = (0..12).map(|_| {
        format!(
            "name = 'T'\n[grips]\nnames = ['A', 'B', 'C', 'D', 'E']\ngroup = ['{}', '{}']\n[pieces]\ncomplex = true",
            cycle(5),
            cycle(5)
        )
    });
    let kits: Vec<Kit> = made_up
        .map(|text| kit_from(&text).unwrap())
        .chain(["complex-3x3x3", "entangled-3x3x3", "triplex-tetrahedron"].map(kit))
        .collect();
    for (kit, level) in kits
        .iter()
        .flat_map(|kit| Level::ALL.map(|level| (kit, level)))
    {
        let report = report(kit, level);
        let order = plain_order(&report.census, |_| true);
        assert_eq!(
            report.count.unwrap().states,
            order,
            "{} {level:?}",
            kit.id()
        );
        let redundant: Vec<usize> = (0..kit.puzzle().type_infos().len())
            .filter(|&kind| plain_order(&report.census, |other| other != kind) == order)
            .collect();
        assert_eq!(
            report
                .redundant
                .unwrap()
                .iter()
                .map(|kind| kind.index())
                .collect::<Vec<_>>(),
            redundant,
            "{} {level:?}",
            kit.id()
        );
    }
}

#[test]
fn the_factors_account_for_every_count() {
    for (kit, level) in crate::catalog::builtin_ids()
        .map(kit)
        .collect::<Vec<_>>()
        .iter()
        .flat_map(|kit| Level::ALL.map(|level| (kit, level)))
    {
        let report = report(kit, level);
        let free = |orbit: &Orbit| {
            factorial(orbit.pieces.len())
                * BigUint::from(orbit.orientations.order()).pow(orbit.pieces.len() as u32)
        };
        let (Ok(invariants), true) = (report.invariants, kit.puzzle().blocks().is_empty()) else {
            assert!(!kit.puzzle().blocks().is_empty(), "{} {level:?}", kit.id());
            continue;
        };
        let factors: BigUint = invariants.iter().map(|rule| &rule.factor).product();
        assert!(
            report.count.unwrap().states * factors
                == report.census.orbits.iter().map(free).product(),
            "{} {level:?}",
            kit.id()
        );
    }
}

#[test]
fn invariants_are_put_in_words() {
    let rules: Vec<String> = report(&kit("complex-3x3x3"), Level::Stickers)
        .invariants
        .unwrap()
        .into_iter()
        .map(|rule| rule.text)
        .collect();
    for wanted in [
        "the edges and the corners have equal parity",
        "the flips of the edges sum to 0 mod 2",
        "the orientation piece is determined by the anti-centers",
    ] {
        assert!(rules.iter().any(|rule| rule == wanted), "{rules:#?}");
    }
}

#[test]
fn facts_of_the_group() {
    let [cube, minx, hyper] =
        ["3x3x3", "complex-megaminx", "3x3x3x3"].map(|id| kit(id).puzzle().clone());
    assert_eq!(
        state_group(&cube).unwrap(),
        "(Z3 wr S8) × (Z2 wr S12) × (Z4 wr S6) × S4"
    );
    assert_eq!(
        [&cube, &minx].map(|puzzle| cos(puzzle).unwrap().len()),
        [2, 4]
    );
    assert_eq!(
        [&cube, &hyper].map(|puzzle| rkt_possible(puzzle)),
        [false, true]
    );
    let mirrors: Vec<usize> = (0..96)
        .map(|kind| {
            mirror_type(&minx, &[], crate::puzzle::PieceType::new(kind))
                .unwrap()
                .index()
        })
        .collect();
    assert!(
        (0..96).all(|kind| mirrors[mirrors[kind]] == kind)
            && (0..96).any(|kind| mirrors[kind] != kind)
    );
}

#[test]
fn a_jumbling_petal_reaches_every_place() {
    let copter = kit("curvy-copter");
    let census = report(&copter, Level::Stickers).census;
    let petals: Vec<_> = census
        .of_kind(copter.puzzle().type_named("petal").unwrap().index())
        .map(|(_, orbit)| (orbit.pieces.len(), orbit.places.len()))
        .collect();
    assert_eq!(petals, [(6, 24); 4]);
}

#[test]
fn the_search_finds_short_pure_cycles() {
    for (id, name, longest) in [
        ("3x3x3", "corner", 8),
        ("complex-3x3x3", "anti-edge", 16),
        ("complex-3x3x3", "edge", 19),
        ("complex-3x3x3", "corner", 26),
        ("complex-3x3x3", "bridge", 28),
    ] {
        let kit = kit(id);
        let kind = kit.puzzle().type_named(name).unwrap().index();
        let best = search(
            kit.vocabulary(),
            &Goal {
                piece_type: crate::puzzle::PieceType::new(kind),
                ignored: Vec::new(),
            },
            Watch::NONE,
            &mut |_| {},
        )
        .unwrap()
        .remove(0);
        let state = best.moves.play(kit.solved()).unwrap();
        let changed = kit.puzzle().pieces().filter(|&piece| {
            !state.is_piece_solved(piece, &kit.puzzle().identity(), Level::Stickers)
        });
        assert_eq!(
            changed
                .map(|piece| kit.puzzle().type_of(piece).index())
                .collect::<Vec<_>>(),
            [kind; 3]
        );
        assert!(best.moves.len() <= longest, "{name}: {}", best.moves);
    }
}

#[test]
fn an_impure_cycle_says_what_else_it_moves_and_work_can_be_cancelled() {
    let kit = kit("complex-3x3x3");
    let kind = kit.puzzle().type_named("cross").unwrap().index();
    match search(
        kit.vocabulary(),
        &Goal {
            piece_type: crate::puzzle::PieceType::new(kind),
            ignored: Vec::new(),
        },
        Watch::NONE,
        &mut |_| {},
    ) {
        Ok(found) => assert!(
            found[0]
                .side_effects(kit.puzzle())
                .is_some_and(|text| text.contains("anti-center"))
        ),
        Err(unknown) => panic!("{unknown}"),
    }
    assert_eq!(
        count(kit.puzzle(), Level::Stickers, Watch::new(&|_| false)).unwrap_err(),
        Unknown::Cancelled
    );
}

#[test]
fn a_name_stays_a_string_in_gap() {
    let text = gap(
        kit("2x2x2").puzzle(),
        "a\";; Exec(\"é\n",
        Level::Stickers,
        Watch::NONE,
    )
    .unwrap();
    assert!(
        text.contains(r#"name := "a\042;; Exec(\042\303\251\012";;"#),
        "{text}"
    );
}

#[test]
fn rotations_tried_singly_agree_with_the_count() {
    let dino =
        kit_from("name = 'd'\n[solid]\nshape = 'cube'\nturns = 'vertex'\ncuts = ['1/3']").unwrap();
    for kit in [kit("2x2x2"), kit("skewb"), dino] {
        let (mut engine, watch) = (kit.engine(), Watch::NONE);
        let census = Census::with(&mut engine, Level::Stickers, watch).unwrap();
        let reached = decomposition::Decomposition::new(&census, watch)
            .unwrap()
            .states;
        let (rotations, ways) = mimicry::mimicked(&mut engine, &census).unwrap().unwrap();
        let (times, _) =
            mimicry::tried_singly(&mut engine, &census, (&rotations, ways), &reached, watch)
                .unwrap();
        assert!(
            times > 1
                && reached / times == count(kit.puzzle(), Level::Stickers, watch).unwrap().states,
            "{}",
            kit.id()
        );
    }
}
