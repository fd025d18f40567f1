use super::*;
use crate::catalog::kit;
use crate::text::Source;

fn played(keymap: &Keymap, layout: Layout, id: &str, keys: &str) -> String {
    let (kit, mut hand) = (kit(id), Hand::default());
    let bindings = Bindings::new(keymap, layout, &kit);
    let outcome = |c: char| match hand.press(&bindings, &kit, c.into()) {
        Outcome::Play(moves) => Some(moves.to_string()),
        Outcome::Command(line) => Some(format!(":{line}")),
        _ => None,
    };
    keys.chars()
        .filter_map(outcome)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_built_in_keymaps() {
    for (name, id, keys, moves) in [
        ("cstimer", "3x3x3", "ijkfIJ5;u", "R U R' U' R U M y Rw"),
        ("cstimer", "7x7x7", "u77uv4v88u", "Rw 4Rw Lw 3Lw Rw"),
        ("cstimer", "megaminx", "w,u;", "BR DL' Rw Uv"),
        ("cstimer", "3x3x3x3", "ifikdj2ixi", "RO RO' IU {1-2}IR x"),
        ("cstimer", "3x3x3x3x3", "fi", "Rzy"),
        ("cstimer", "curvy-copter", "qikjci", "UF UFj UFj' DL"),
        ("letters", "3x3x3", "ruRUxM", "R U R' U' x M'"),
        ("rkt", "3x3x3x3", "ij;", "RO IF RO IF' IU"),
    ] {
        assert_eq!(
            played(&Keymap::builtin(name).unwrap(), Layout::Qwerty, id, keys),
            moves,
            "{name} on {id}"
        );
    }
}

#[test]
fn one_key_brings_the_picked_cell_to_the_middle() {
    let kit = kit("3x3x3x3");
    for (key, cell) in [('f', "R"), ('v', "O")] {
        let turn = kit
            .vocabulary()
            .parse_move(&played(
                &Keymap::default(),
                Layout::Qwerty,
                kit.id(),
                &format!("{key}'"),
            ))
            .unwrap();
        assert_eq!(
            kit.puzzle().grip_image(
                kit.puzzle().grip_named(cell).unwrap(),
                turn.steps()[0].element()
            ),
            kit.puzzle().grip_named("I")
        );
    }
}

#[test]
fn layouts_keep_finger_positions() {
    for (layout, keys) in [
        (Layout::Dvorak, "chtu"),
        (Layout::Colemak, "unet"),
        (Layout::Azerty, "ijkf"),
        (Layout::Qwertz, "ijkf"),
    ] {
        assert_eq!(
            played(&Keymap::default(), layout, "3x3x3", &format!("{keys}:")),
            "R U R' U' :line"
        );
    }
    assert_eq!(
        played(&Keymap::default(), Layout::Azerty, "3x3x3", "zq"),
        "B y'"
    );
}

#[test]
fn pick_and_turn_reaches_every_twist() {
    for kit in [
        "complex-fano",
        "complex-5x5x5",
        "complex-megaminx",
        "laminated-octahedron",
        "laminated-dodecahedron",
        "complex-3x3x3x3",
    ]
    .map(kit)
    {
        let reach = Hand::reach(
            &Bindings::new(&Keymap::default(), Layout::Qwerty, &kit),
            &kit,
        );
        for axis in kit.puzzle().axes() {
            let own = reach.iter().filter(|reach| {
                reach.moves.get(0).unwrap().steps()[0]
                    .slab()
                    .is_some_and(|on| on.grip == axis)
            });
            assert_eq!(
                own.count(),
                kit.puzzle().twist_group(axis).unwrap().order() - 1,
                "{}",
                kit.id()
            );
        }
    }
}

#[test]
fn a_users_keymap_merges_over_a_built_in_one() {
    let user = |text: &str| Keymap::user("mine", Source::new("mine.toml", text));
    let keymap =
        user("base = 'letters'\n[keys]\nq = \"R U\"\nr = ''\n'Shift+W' = ':reset'\n[puzzles.2x2x2]\nu = 'F'").unwrap();
    assert_eq!(
        played(&keymap, Layout::Qwerty, "3x3x3", "qruW"),
        "R U U :reset"
    );
    assert_eq!(played(&keymap, Layout::Qwerty, "2x2x2", "u"), "F");
    assert!(
        user("[keys]\n'shift+;' = 'R'")
            .unwrap_err()
            .message
            .contains("Shift goes only with")
    );
    let error = user("[keys]\n\nentr = 'R'").unwrap_err();
    assert!(
        error.line == 3 && error.message.contains("did you mean `Enter`"),
        "{error}"
    );
}

#[test]
fn tables_are_named_in_any_case_and_the_line_keeps_a_key() {
    let user = |text: &str| Keymap::user("mine", Source::new("mine.toml", text)).unwrap();
    let keymap = user(
        "[keys]\n':' = 'R'\n[sets.Cube]\nq = 'D'\n[puzzles.3X3X3]\nw = 'F'\n[sets.cubes]\ne = 'L'",
    );
    assert_eq!(played(&keymap, Layout::Qwerty, "3x3x3", "qw:"), "D F :line");
    let idle = keymap.idle_sets(|_| false);
    assert_eq!(
        idle.iter().map(|fault| fault.brief()).collect::<Vec<_>>(),
        ["mine.toml, line 8: unknown set `cubes`; did you mean `cube`?"]
    );
    assert!(keymap.idle_sets(|set| set == "cubes").is_empty());
    assert_eq!(
        played(
            &user("[keys]\n':' = 'R'\nq = ':line'"),
            Layout::Qwerty,
            "3x3x3",
            ":q"
        ),
        "R :line"
    );
}
