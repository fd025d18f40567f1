//! Tests of groups against listing them, and against groups that are well known.

use super::{Arrow, Group, Perm, Random, format_cycles, normaliser_cosets, orbit, parse_cycles};
use crate::limits;

fn names(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn group(points: &str, generators: &[&str]) -> Group {
    let names = names(points);
    let generators = generators
        .iter()
        .map(|text| parse_cycles(text, &names).unwrap())
        .collect();
    Group::new(names.len(), generators).unwrap()
}

/// The rotations of a cube, on its faces.
fn cube() -> Group {
    group("R U F L D B", &["(F U B D)", "(R F L B)"])
}

/// An arrow between two faces of [`cube`].
fn face_arrow(from: char, to: char) -> Arrow {
    const FACES: &str = "RUFLDB";
    Arrow {
        from: FACES.find(from).unwrap(),
        to: FACES.find(to).unwrap(),
    }
}

#[test]
fn the_chain_agrees_with_the_closure() {
    let symmetric = group("a b c d e f", &["(a b)", "(a b c d e f)"]);
    let all_perms = symmetric.elements().unwrap();
    let mut random = Random::new(1);
    for _ in 0..60 {
        let first = random.pick(&all_perms).unwrap();
        let second = random.pick(&all_perms).unwrap();
        let generators = vec![first.clone(), second.clone()];
        let closure = orbit(Perm::identity(6), &generators, Perm::then, limits::LISTED).unwrap();
        let group = Group::new(6, generators).unwrap();

        assert_eq!(group.order(), closure.len());
        for perm in &all_perms {
            assert_eq!(group.contains(perm), closure.contains(perm));
        }
        let fixing = closure.iter().filter(|element| element.image(2) == 2);
        assert_eq!(group.fixing(&[2]).order(), fixing.count());
    }
}

#[test]
fn the_mathieu_group_has_its_order() {
    let m11 = group(
        "1 2 3 4 5 6 7 8 9 10 11",
        &["(1 2 3 4 5 6 7 8 9 10 11)", "(3 7 11 8)(4 10 5 6)"],
    );
    assert_eq!(m11.order(), 7920);
}

#[test]
fn a_huge_group_is_refused() {
    let swap: Perm = [1, 0].into_iter().chain(2..200).collect();
    let long_cycle: Perm = (1..200).chain([0]).collect();
    let refusal = Group::new(200, vec![swap, long_cycle]).unwrap_err();
    assert_eq!(refusal, limits::GROUP_ORDER);
}

#[test]
fn elements_are_found_from_images() {
    let cube = cube();
    let fixing_r = face_arrow('R', 'R');
    assert_eq!(cube.find(&[fixing_r]).unwrap().count, 4);

    let x = cube.find(&[fixing_r, face_arrow('F', 'U')]).unwrap();
    assert_eq!(x.element, cube.generators()[0]);

    assert_eq!(cube.find(&[fixing_r, face_arrow('L', 'U')]), None);
}

#[test]
fn a_chain_numbers_each_element_once() {
    let cube = cube();
    let chain = cube.based(&[]);
    let elements = cube.elements().unwrap().into_iter();
    let mut numbers: Vec<usize> = elements.map(|element| chain.number(element)).collect();
    assert_eq!(numbers[0], 0, "the identity is first");
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(0..24));
}

#[test]
fn small_groups_have_names() {
    assert_eq!(cube().name(), "S4");
    assert_eq!(cube().derived().name(), "A4");
    assert_eq!(cube().derived().derived().name(), "Z2^2");
    assert_eq!(cube().fixing(&[0]).name(), "Z4");
    assert_eq!(group("a b c d", &["(a b c d)", "(a c)"]).name(), "D4");

    let symmetric = group("a b c d e", &["(a b)", "(a b c d e)"]);
    assert_eq!(symmetric.name(), "S5");
    assert_eq!(symmetric.derived().name(), "A5");
    assert_eq!(symmetric.fixing(&[0, 1]).name(), "S3");
}

/// A co is a coset of a group in its normaliser.
#[test]
fn the_cube_has_two_cos_and_a_pentagon_four() {
    let pentagon = group("a b c d e", &["(a b c d e)"]);
    assert_eq!(normaliser_cosets(&cube()).unwrap().len(), 2);
    assert_eq!(normaliser_cosets(&pentagon).unwrap().len(), 4);
}

#[test]
fn cycles_may_have_commas() {
    let names = names("A B C");
    let perm = parse_cycles(" (A,B, C) ", &names).unwrap();
    assert_eq!(format_cycles(&perm, |point| Some(&names[point])), "(A B C)");
}

#[test]
fn faults_in_cycles_are_named() {
    let names = names("A B C");
    for (text, words) in [
        ("(A B)(B C)", "twice"),
        ("(A B", "brackets"),
        ("(A b)", "did you mean `B`"),
        ("(AB C)", "put spaces"),
    ] {
        let error = parse_cycles(text, &names).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
