//! Valid definitions get the pieces, types and nets that they should.

use super::kits::{CUBE, kit, kit_from, made};
use crate::analysis::count;
use crate::catalog::Kit;
use crate::model::Slot;
use crate::notation::parse_piece;
use crate::puzzle::{Level, Puzzle};
use crate::render::raster::{CellMap, anchors};
use crate::render::{Grain, Look, View, Window};
use crate::session::{Jumbling, scramble};
use crate::watch::Watch;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

/// Any seed would do for these scrambles.
const SEED: u64 = 1;

fn states(kit: &Kit, level: Level) -> BigUint {
    count(kit.puzzle(), level, Watch::NONE).unwrap().states
}

/// The slots that have a cell on some view at its comfortable scale.
fn slots_drawn(kit: &Kit) -> FxHashSet<Slot> {
    let look = Look::new(kit.solved(), kit.level);
    let mut slots = FxHashSet::default();
    for View { figure, .. } in &kit.views {
        let scale = figure.scales(Grain::BLOCKS).comfortable;
        let window = Window::whole(figure.size(scale));
        let scene = figure.scene(scale, Grain::BLOCKS, window, &look);
        for anchor in anchors(&scene, &CellMap::new(&scene)) {
            slots.extend(look.slot_of(anchor.whose));
        }
    }
    slots
}

fn slots_of_stickers(puzzle: &Puzzle) -> FxHashSet<Slot> {
    let mut slots = FxHashSet::default();
    for place in puzzle.pieces() {
        for sticker in puzzle.stickers(place) {
            let facet = sticker.facet;
            slots.insert(Slot { place, facet });
        }
    }
    slots
}

#[test]
fn the_nets_show_every_sticker_even_at_their_smallest() {
    for id in [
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
    ] {
        let kit = kit(id);
        let drawn = slots_drawn(&kit);
        let all = slots_of_stickers(kit.puzzle());
        assert!(drawn == all, "{id}: {} of {}", drawn.len(), all.len());
        assert!(!kit.needs_chips, "{id}");
    }
}

/// Each type's count and name, in order.
fn types_of(id: &str) -> String {
    let kit = kit(id);
    let counts = kit.puzzle().type_counts().into_iter();
    let types: Vec<String> = counts
        .map(|counted| format!("{} {}", counted.count, counted.name))
        .collect();
    types.join(", ")
}

#[test]
fn types_come_from_the_group() {
    assert_eq!(
        types_of("complex-3x3x3"),
        "8 corner, 12 edge, 6 center, 12 anti-edge, 6 anti-center, \
         12 bridge, 3 cross, 3 axis, 1 orientation, 1 core"
    );
    assert_eq!(types_of("rashkey"), "6 square, 20 triangle, 7 diamond");
    assert_eq!(types_of("curvy-copter"), "8 corner, 24 petal, 12 edge");
}

#[test]
fn every_type_gets_a_name_of_its_own() {
    for id in [
        "complex-megaminx",
        "complex-5x5x5",
        "9x9x9",
        "triplex-tetrahedron",
    ] {
        let kit = kit(id);
        let puzzle = kit.puzzle();
        let names: FxHashSet<&str> = puzzle.types().map(|one| puzzle.type_name(one)).collect();
        assert_eq!(names.len(), puzzle.type_count(), "{id}");
        assert!(!names.contains(""), "{id}");
    }
}

fn visible_pieces(kit: &Kit) -> usize {
    let puzzle = kit.puzzle();
    puzzle
        .pieces()
        .filter(|&piece| !puzzle.stickers(piece).is_empty())
        .count()
}

#[test]
fn a_gigaminx_and_a_dino_cube_have_their_known_pieces() {
    let gigaminx = made("base = 'megaminx'\n[solid]\ncuts = [0.85, 0.7]");
    assert_eq!(visible_pieces(&gigaminx), 242);

    let dino = made("[solid]\nshape = 'cube'\nturns = 'vertex'\ncuts = [0.333]");
    assert_eq!(visible_pieces(&dino), 12);
    assert_eq!(states(&dino, Level::Stickers), 19_958_400_u32.into());
}

#[test]
fn every_solid_can_turn_about_every_feature() {
    for shape in [
        "tetrahedron",
        "cube",
        "octahedron",
        "dodecahedron",
        "icosahedron",
    ] {
        for turns in ["face", "edge", "vertex"] {
            let text = format!("[solid]\nshape = '{shape}'\nturns = '{turns}'\ncuts = [0.83]");
            let kit = made(&text);
            let moves = scramble(
                &kit.model,
                Level::Attitudes,
                SEED,
                Jumbling::Allowed,
                Watch::NONE,
            );
            assert!(moves.is_ok(), "{text}");
            assert!(!slots_drawn(&kit).is_empty(), "{text}");
        }
    }
}

/// The example in the manual that has this name.
fn from_manual(name: &str) -> Kit {
    let mut blocks = include_str!("../../../docs/puzzles.md").split("```");
    let block = blocks.find(|block| block.contains(name)).unwrap();
    kit_from(block.trim_start_matches("toml")).unwrap()
}

/// Where some moves send the grips R and U of a piece, which settles its attitude on a cube.
fn attitude_after(kit: &Kit, moves: &str, piece: &str) -> [String; 2] {
    let puzzle = kit.puzzle();
    let moves = kit.vocabulary().parse(moves).unwrap();
    let position = moves.play(kit.solved()).unwrap();
    let attitude = position.attitude(parse_piece(puzzle, piece).unwrap());
    ["R", "U"].map(|name| {
        let grip = puzzle.grip_named(name).unwrap();
        let image = puzzle.grip_image(grip, attitude).unwrap();
        puzzle.grip(image).name.clone()
    })
}

#[test]
fn the_laminated_cube_is_the_super_cube_either_way() {
    let cube = kit("3x3x3");
    let moves = scramble(
        &cube.model,
        Level::Attitudes,
        SEED,
        Jumbling::Allowed,
        Watch::NONE,
    );
    let moves = moves.unwrap().to_string();
    for laminated in [
        from_manual("Laminated by blocks"),
        from_manual("Laminated by subspaces"),
        kit("laminated-3x3x3"),
    ] {
        assert_eq!(
            states(&laminated, Level::Attitudes),
            states(&cube, Level::Attitudes)
        );
        for piece in cube.puzzle().pieces() {
            let name = cube.puzzle().piece_name(piece);
            assert_eq!(
                attitude_after(&laminated, &moves, &name),
                attitude_after(&cube, &moves, &name),
                "{name}"
            );
        }
    }
}

fn real_pieces(kit: &Kit) -> usize {
    let pieces = kit.puzzle().pieces();
    pieces.filter(|&piece| kit.is_real(piece)).count()
}

#[test]
fn the_real_pieces_of_a_cube_are_the_same_however_it_is_given() {
    let cut = kit("3x3x3");
    let extended = kit("complex-3x3x3");
    let listed = made(&format!("{CUBE}[pieces]\ncomplex = true"));
    for kit in [cut, extended, listed] {
        assert_eq!(real_pieces(&kit), 27, "{}", kit.id());
    }
}
