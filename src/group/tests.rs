use super::*;
use crate::limits;

fn names(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn group(points: &str, generators: &[&str]) -> Group {
    let names = names(points);
    Group::new(
        names.len(),
        generators
            .iter()
            .map(|text| parse_cycles(text, &names).unwrap())
            .collect(),
    )
    .unwrap()
}

fn cube() -> Group {
    group("R U F L D B", &["(F U B D)", "(R F L B)"])
}

#[test]
fn the_chain_agrees_with_the_closure() {
    let mut random = Random::new(1);
    let all = group("a b c d e f", &["(a b)", "(a b c d e f)"])
        .elements()
        .unwrap();
    for _ in 0..60 {
        let generators: Vec<Perm> = (0..2).map(|_| random.pick(&all).unwrap().clone()).collect();
        let closure = orbit(Perm::identity(6), &generators, Perm::then, limits::LISTED).unwrap();
        let group = Group::new(6, generators).unwrap();
        assert_eq!(group.order(), closure.len());
        assert!(
            all.iter()
                .all(|element| group.contains(element) == closure.contains(element))
        );
        assert_eq!(
            group.fixing(&[2]).order(),
            closure
                .iter()
                .filter(|element| element.image(2) == 2)
                .count()
        );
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
    let turn: Perm = (1..200).chain([0]).collect();
    assert_eq!(
        Group::new(200, vec![swap, turn]).unwrap_err(),
        limits::GROUP_ORDER
    );
}

#[test]
fn elements_are_found_from_images() {
    assert_eq!(cube().find(&[Arrow { from: 0, to: 0 }]).unwrap().count, 4);
    assert_eq!(
        cube()
            .find(&[Arrow { from: 0, to: 0 }, Arrow { from: 2, to: 1 }])
            .unwrap()
            .element,
        cube().generators()[0]
    );
    assert_eq!(
        cube().find(&[Arrow { from: 0, to: 0 }, Arrow { from: 3, to: 1 }]),
        None
    );
}

#[test]
fn small_groups_have_names() {
    assert_eq!(cube().name(), "S4");
    assert_eq!(cube().derived().name(), "A4");
    assert_eq!(cube().derived().derived().name(), "Z2^2");
    assert_eq!(cube().fixing(&[0]).name(), "Z4");
    assert_eq!(group("a b c d", &["(a b c d)", "(a c)"]).name(), "D4");
}

#[test]
fn the_cube_has_two_cos_and_a_pentagon_four() {
    assert_eq!(normaliser_cosets(&cube()).unwrap().len(), 2);
    assert_eq!(
        normaliser_cosets(&group("a b c d e", &["(a b c d e)"]))
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn cycles_read_commas_and_name_their_faults() {
    let names = names("A B C");
    let perm = parse_cycles(" (A,B, C) ", &names).unwrap();
    assert_eq!(format_cycles(&perm, |point| Some(&names[point])), "(A B C)");
    assert!(
        parse_cycles("(A B)(B C)", &names)
            .unwrap_err()
            .to_string()
            .contains("twice")
    );
    assert!(
        parse_cycles("(A B", &names)
            .unwrap_err()
            .to_string()
            .contains("brackets")
    );
    assert!(
        parse_cycles("(A b)", &names)
            .unwrap_err()
            .to_string()
            .contains("did you mean `B`")
    );
}
