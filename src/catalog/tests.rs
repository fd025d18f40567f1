use super::tags::{Computed, Query, TagValue, tree};
use super::*;
use crate::analysis::{Watch, count};
use crate::puzzle::Level;
use crate::render::{Pixel, Slot};
use rustc_hash::FxHashSet;

const CUBE: &str =
    "[grips]\nnames = ['R', 'U', 'F', 'L', 'D', 'B']\ngroup = ['(F U B D)', '(R F L B)']\n";
const PIECES: &str = "[pieces]\ntypes = { core = [], center = ['U'], edge = ['U', 'R'], corner = ['U', 'R', 'F'] }\n";

fn made(text: &str) -> Kit {
    kit_from(&format!("name = 'Test'\n{text}")).unwrap_or_else(|error| panic!("{error:#}"))
}

fn with_stored(stored: &str) -> String {
    format!(
        "{CUBE}stored = {:?}\n{PIECES}",
        stored.split(' ').collect::<Vec<_>>()
    )
}

#[test]
fn the_nets_show_every_sticker_even_at_their_smallest() {
    for kit in [
        "complex-3x3x3",
        "entangled-3x3x3",
        "2x2x2",
        "6x6x6",
        "2x2x2x2",
        "3x3x3x3",
        "3^5",
        "2^6",
        "megaminx",
        "pyraminx",
        "skewb",
        "fto",
        "rashkey",
        "curvy-copter",
    ]
    .map(kit)
    {
        let mut drawn = FxHashSet::default();
        for sheet in kit
            .views
            .iter()
            .map(|view| view.figure.draw(view.figure.scales().least))
        {
            for (x, y) in (0..sheet.width).flat_map(|x| (0..sheet.rows * 2).map(move |y| (x, y))) {
                if let Pixel::Sticker(slot) = sheet.pixel(x, y) {
                    drawn.insert(sheet.slots[slot.index()]);
                }
            }
        }
        let puzzle = kit.puzzle();
        let all: FxHashSet<Slot> = puzzle
            .pieces()
            .flat_map(|position| {
                puzzle.stickers(position).iter().map(move |s| Slot {
                    place: position,
                    facet: s.facet,
                })
            })
            .collect();
        assert!(
            drawn == all && !kit.needs_chips,
            "{}: {} of {}",
            kit.id(),
            drawn.len(),
            all.len()
        );
    }
}

#[test]
fn types_come_from_the_group() {
    let wanted = [
        ("corner", 8),
        ("edge", 12),
        ("center", 6),
        ("anti-edge", 12),
        ("anti-center", 6),
        ("bridge", 12),
        ("cross", 3),
        ("axis", 3),
        ("orientation", 1),
        ("core", 1),
    ];
    assert_eq!(
        kit("complex-3x3x3")
            .puzzle()
            .type_counts()
            .iter()
            .map(|kind| (kind.name, kind.count))
            .collect::<Vec<_>>(),
        wanted
    );
    assert_eq!(
        kit("rashkey")
            .puzzle()
            .type_counts()
            .iter()
            .map(|kind| (kind.name, kind.count))
            .collect::<Vec<_>>(),
        [("square", 6), ("triangle", 20), ("diamond", 7)]
    );
    assert_eq!(
        kit("curvy-copter")
            .puzzle()
            .type_counts()
            .iter()
            .map(|kind| (kind.name, kind.count))
            .collect::<Vec<_>>(),
        [("corner", 8), ("petal", 24), ("edge", 12)]
    );
    for kit in [
        "complex-megaminx",
        "complex-5x5x5",
        "9x9x9",
        "triplex-tetrahedron",
    ]
    .map(kit)
    {
        let names: FxHashSet<&str> = kit
            .puzzle()
            .type_infos()
            .iter()
            .map(|kind| kind.name.as_str())
            .collect();
        assert!(
            names.len() == kit.puzzle().type_infos().len() && !names.contains(""),
            "{}",
            kit.id()
        );
    }
}

#[test]
fn a_gigaminx_and_a_dino_cube_have_their_known_pieces() {
    let visible = |kit: &Kit| {
        kit.puzzle()
            .pieces()
            .filter(|&piece| !kit.puzzle().stickers(piece).is_empty())
            .count()
    };
    assert_eq!(
        visible(&made("base = 'megaminx'\n[solid]\ncuts = [0.85, 0.7]")),
        242
    );
    let dino = made("[solid]\nshape = 'cube'\nturns = 'vertex'\ncuts = [0.333]");
    assert_eq!(visible(&dino), 12);
    assert_eq!(
        count(dino.puzzle(), Level::Stickers, Watch::NONE)
            .unwrap()
            .states,
        19_958_400_u32.into()
    );
    for (shape, turns) in [
        "tetrahedron",
        "cube",
        "octahedron",
        "dodecahedron",
        "icosahedron",
    ]
    .iter()
    .flat_map(|shape| ["face", "edge", "vertex"].map(|turns| (shape, turns)))
    {
        let kit = made(&format!(
            "[solid]\nshape = '{shape}'\nturns = '{turns}'\ncuts = [0.83]"
        ));
        assert!(
            crate::session::scramble(
                &kit.model,
                Level::Attitudes,
                1,
                crate::session::Jumbling::Allowed
            )
            .is_ok()
                && !kit.views[0].figure.draw(60).slots.is_empty(),
            "{shape} {turns}"
        );
    }
}

#[test]
fn the_laminated_cube_is_the_super_cube_either_way() {
    let page = include_str!("../../docs/puzzles.md");
    let from_manual = |name: &str| {
        kit_from(
            page.split("```")
                .find(|block| block.contains(name))
                .unwrap()
                .trim_start_matches("toml"),
        )
        .unwrap()
    };
    let cube = kit("3x3x3");
    for kit in [
        from_manual("Laminated by blocks"),
        from_manual("Laminated by subspaces"),
        kit("laminated-3x3x3"),
    ] {
        let states = |kit: &Kit| {
            count(kit.puzzle(), Level::Attitudes, Watch::NONE)
                .unwrap()
                .states
        };
        assert_eq!(states(&kit), states(&cube));
        // The same moves take each piece to the same place, turned the same way.
        let moves = crate::session::scramble(
            &cube.model,
            Level::Attitudes,
            1,
            crate::session::Jumbling::Allowed,
        )
        .unwrap()
        .to_string();
        let attitudes = |kit: &Kit| {
            let puzzle = kit.puzzle();
            let state = kit
                .vocabulary()
                .parse(&moves)
                .unwrap()
                .play(kit.solved())
                .unwrap();
            let images = |name: String| {
                let attitude = state.attitude(crate::notation::parse_piece(puzzle, &name).unwrap());
                ["R", "U"].map(|grip| {
                    puzzle
                        .grip(
                            puzzle
                                .grip_image(puzzle.grip_named(grip).unwrap(), attitude)
                                .unwrap(),
                        )
                        .name
                        .clone()
                })
            };
            cube.puzzle()
                .pieces()
                .map(|piece| images(cube.puzzle().piece_name(piece)))
                .collect::<Vec<_>>()
        };
        assert_eq!(attitudes(&kit), attitudes(&cube));
    }
}

#[test]
fn bad_definitions_name_the_line_and_the_cause() {
    let many = format!(
        "[grips]\nnames = {:?}\ngroup = []\n[pieces]\ncomplex = true",
        (0..40).map(|i| format!("g{i}")).collect::<Vec<_>>()
    );
    let fano = "base = 'complex-fano'\n[multiplex]\n";
    for (text, line, cause) in [
        (CUBE.replace("B D)", "B Zork)") + PIECES, 4, "unknown grip `Zork`"),
        (CUBE.replace("group", "gruop") + PIECES, 4, "did you mean `group`"),
        (format!("{CUBE}{PIECES}[moves]\nA = {{ grip = 'U', cycles = '(F U B D)' }}"), 8, "does not fix its axis U"),
        (format!("{fano}inverts = -1"), 4, "no homomorphism"),
        (format!("{CUBE}{PIECES}[multiplex]\nbad = {{ '(F B)(U D)' = '(F U B D)' }}"), 8, "no homomorphism"),
        (
            format!("{CUBE}[lamination]\nblocks = [['R', 'U'], ['F', 'L'], ['D', 'B']]\nlayers = [[1, 0]]"),
            6,
            "no block system",
        ),
        (
            "[space]\nradius = 1\npoints = { A = [1, 0] }\ntwists.A = { grip = 'A', matrix = [[0, 1], [-1, 0]] }"
                .to_owned(),
            5,
            "does not fix its axis A",
        ),
        ("[solid]\nshape = 'cube'\ncuts = [1.5]".to_owned(), 4, "misses the solid"),
        ("base = 'megamix'".to_owned(), 2, "did you mean `megaminx`"),
        ("version = 2\nnew_key = 1".to_owned(), 2, "version 2"),
        ("[grid]\nsize = 120".to_owned(), 3, "limit of 1,048,576 pieces"),
        (many, 6, "limit of 1,048,576 pieces"),
        (
            format!("tags = {{ external = {{ museum = 'many' }} }}\n{CUBE}{PIECES}"),
            2,
            "`external/museum` takes a whole number",
        ),
    ] {
        let error = kit_from(&format!("name = 'Test'\n{text}")).unwrap_err();
        assert!(error.location.name == "test.toml" && error.location.line == line && error.message().contains(cause), "{error}");
    }
}

#[test]
fn every_built_in_puzzle_is_fully_and_truly_tagged() {
    let mut undeclared = Vec::new();
    for kit in builtin_ids().chain(["9x9x9", "2^5"]).map(kit) {
        let Computed {
            tags,
            contradictions,
            ..
        } = Computed::of(&kit, Watch::NONE);
        assert!(
            kit.header.warnings.is_empty() && contradictions.is_empty(),
            "{}: {:?} {contradictions:?}",
            kit.id(),
            kit.header.warnings
        );
        let missing = tags
            .positive()
            .filter(|tag| tag.0 != "colors/system" && !kit.header.tags.present(tag.0));
        undeclared.extend(missing.map(|tag| format!("{} {}", kit.id(), tag.0)));
        kit.stages
            .iter()
            .for_each(|stage| _ = crate::session::Filter::parse(&stage.filter, &kit).unwrap());
    }
    assert_eq!(undeclared, [""; 0]);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles"))
        .unwrap()
        .flatten()
        .filter(|file| file.path().is_file());
    assert_eq!(
        files.count(),
        builtin_ids()
            .filter(|id| find_builtin(id).unwrap().unwrap().origin == Origin::Builtin)
            .count()
    );
}

#[test]
fn each_computed_tag_holds_on_one_puzzle_and_fails_on_another() {
    let glued_centers = "base = '3x3x3'\n[grips]\nstored = ['F', 'L', 'D', 'B']\n[pieces]\nbandage = [[['U'], ['U', 'R']]]";
    let mut seen = FxHashSet::default();
    for (kit, wanted) in [
        (
            kit("3x3x3"),
            "doctrinaire pseudo/doctrinaire !bandaged !jumbling !pseudo/bandaged !pseudo/jumbling !abelian !fused !trivial !weird_orbits !orientations/non_abelian !non_faithful_action !super real !complex laminated",
        ),
        (
            kit("complex-3x3x3"),
            "weird_orbits orientations/non_abelian complex",
        ),
        (kit("quaternion-cube"), "non_faithful_action super"),
        (kit("4x4x4"), "!real"),
        (kit("megaminx"), "!laminated"),
        (kit("rashkey"), "doctrinaire !jumbling"),
        (
            made(
                "base = 'rashkey'\n[pieces]\nbandage = [[['L', 'R'], ['L', 'R', 'b'], ['L', 'b']]]",
            ),
            "bandaged !jumbling !doctrinaire",
        ),
        (kit("alcatraz"), "pseudo/bandaged !pseudo/doctrinaire"),
        (made(glued_centers), "bandaged pseudo/doctrinaire"),
        (kit("curvy-copter"), "jumbling !bandaged"),
        (
            made("base = 'curvy-copter'\n[space]\ncap = 65\n[pieces]\ntypes = {}"),
            "jumbling pseudo/jumbling !pseudo/bandaged",
        ),
        (made(&with_stored("U F D B")), "abelian fused trivial"),
        (made(&with_stored("U F L D B")), "abelian trivial !fused"),
    ] {
        let tags = Computed::of(&kit, Watch::NONE).tags;
        for word in wanted.split(' ') {
            let name = word.trim_start_matches('!');
            let value = tags
                .get(&format!("algebraic/{name}"))
                .or(tags.get(&format!("completeness/{name}")));
            assert_eq!(
                value,
                Some(&TagValue::Bool(name == word)),
                "{}: {word}",
                kit.id()
            );
            seen.insert(word);
        }
    }
    assert_eq!(seen.len(), 2 * 16, "each tag both ways");
}

#[test]
fn false_claims_are_reported() {
    let claims = |tags: &str| {
        Computed::of(
            &made(&format!("base = '3x3x3'\ntags = {tags}")),
            Watch::NONE,
        )
        .contradictions
        .iter()
        .map(ToString::to_string)
        .collect::<String>()
    };
    assert!(
        claims("['algebraic/abelian']")
            .contains("`algebraic/abelian` is declared true, but is false")
    );
    assert!(claims("{ algebraic = ['doctrinaire', '!pseudo'] }").contains("implies"));
}

#[test]
fn specifications_and_queries() {
    let header = made("base = '3x3x3'\ntags = ['shape/3d/prism', '!meme', 'mem', { author = 'A B', external = ['!hof', { museum = 7 }] }]").header;
    assert_eq!(
        header.tags.get("author"),
        Some(&TagValue::List(vec!["A B".to_owned()]))
    );
    let warnings: String = header
        .warnings
        .iter()
        .map(|warning| warning.message())
        .collect();
    assert!(
        warnings.contains("did you mean `meme`")
            && warnings.contains("`external/wca`")
            && !warnings.contains("`external/hof`")
    );
    let finds = |text: &str| Query::parse(text).unwrap().matches(&header);
    assert!(
        finds("shape !meme external/museum=7 author=\"a b\" tes")
            && !finds("shape/4d")
            && !finds("external/museum=8")
            && !finds("!shape/3d")
    );
    assert!(
        Query::parse("shape/3e")
            .unwrap_err()
            .to_string()
            .contains("did you mean")
    );
    assert!(tree().contains_key("axes/4d/elementary/prism/dodecahedron"));
}
