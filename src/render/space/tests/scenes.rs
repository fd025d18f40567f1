//! Still pictures.

use super::studio::{SHOT, Studio, inks};
use crate::catalog::{kit, varied_ids};
use crate::render::raster::{CellMap, Ink, anchors};
use crate::render::space::{Camera, Posture, Shot, suits};
use crate::render::{CaptionKind, Extent, Look, Medium, Scene, Surface, ViewKind};
use std::collections::HashSet;

fn captions(scene: &Scene, kind: CaptionKind) -> Vec<&str> {
    let of_kind = scene.captions.iter().filter(|caption| caption.kind == kind);
    of_kind.map(|caption| caption.text.as_str()).collect()
}

fn assert_finite(scene: &Scene, id: &str) {
    let corners = scene.shapes.iter().flat_map(|shape| shape.loops.concat());
    for point in corners.chain(scene.captions.iter().map(|caption| caption.at)) {
        assert!(point.x.is_finite() && point.y.is_finite(), "{id}");
    }
    assert!(
        scene.shapes.iter().any(|shape| shape.whose().is_some()),
        "{id}"
    );
}

#[test]
fn every_puzzle_has_finite_scenes_at_any_size() {
    for id in varied_ids().chain(["2x2x2", "2^4", "3^5"]) {
        let kit = kit(id);
        let solved = kit.solved();
        let mut moves = kit
            .puzzle()
            .axes()
            .flat_map(|axis| kit.vocabulary().turns(axis));
        let after = moves
            .find_map(|turn| solved.twisted(turn.steps()).ok())
            .unwrap();
        let look = Look::new(&after, kit.level);
        for kind in ViewKind::ALL {
            assert_eq!(kit.rig(kind).is_some(), suits(kind, &kit.model, &kit.views));
            let Some(rig) = kit.rig(kind) else {
                continue;
            };
            let motion = rig
                .motion(solved, &after, None)
                .map(|motion| motion.at(0.5));
            assert!(motion.is_some(), "{id}");
            for (columns, rows, zoom) in [(0, 0, 1.0), (1, 1, 0.5), (3, 200, 1.0), (900, 300, 4.0)]
            {
                let shot = Shot {
                    camera: Camera::HOME.turned(columns as f64, rows as f64),
                    zoom,
                    size: Extent { columns, rows },
                    medium: Medium::Cells,
                    favoured: Some(rows % 3),
                };
                assert_finite(&rig.scene(&look, None, shot), id);
                assert_finite(&rig.scene(&look, motion.as_ref(), shot), id);
            }
        }
    }
}

#[test]
fn space_suits_shapes_of_up_to_four_dimensions() {
    for (id, has_3d, has_cell) in [
        ("3x3x3", true, false),
        ("3^4", true, true),
        ("3^5", false, false),
        ("complex-fano", false, false),
    ] {
        let kit = kit(id);
        assert_eq!(kit.suits(ViewKind::ThreeD), has_3d, "{id}");
        assert_eq!(kit.suits(ViewKind::Cell), has_cell, "{id}");
    }
}

#[test]
fn the_front_and_the_back_show_every_sticker_and_name_every_axis() {
    for id in [
        "3x3x3",
        "megaminx",
        "fto",
        "pyraminx",
        "skewb",
        "curvy-copter",
    ] {
        let studio = Studio::new(id);
        let puzzle = studio.kit.puzzle();
        let scene = studio.scene("");
        let drawn: HashSet<_> = scene
            .shapes
            .iter()
            .filter_map(|shape| shape.whose())
            .collect();
        assert_eq!(
            drawn.len(),
            studio.kit.model.mesh().unwrap().patches().len(),
            "{id}"
        );
        let names = captions(&scene, CaptionKind::Name);
        for axis in puzzle.axes() {
            let name = puzzle.grip(axis).name.as_str();
            assert!(names.contains(&name), "{id} lacks {name}");
        }
    }
}

#[test]
fn a_cube_is_seen_by_its_u_f_and_r() {
    let cube = Studio::new("3x3x3");
    let size = Extent {
        columns: 60,
        rows: 30,
    };
    let scene = cube
        .rig()
        .scene(&cube.look(""), None, Shot { size, ..SHOT });
    assert_eq!(captions(&scene, CaptionKind::Name), ["R", "U", "F"]);
}

#[test]
fn cells_show_every_sticker_of_a_hypercube_but_the_outer_cells() {
    for (id, in_a_cell) in [("2^4", 8), ("3^4", 27)] {
        let studio = Studio::new(id);
        let medium = Medium::Cells;
        let scene = studio
            .rig()
            .scene(&studio.look(""), None, Shot { medium, ..SHOT });
        assert_eq!(anchors(&scene, &CellMap::new(&scene)).len(), 7 * in_a_cell);
        assert_eq!(captions(&scene, CaptionKind::Name).len(), 7);
    }
}

#[test]
fn the_inner_cell_is_coloured_as_a_cube_by_its_neighbours() {
    let studio = Studio::of_kind("3^4", ViewKind::Cell);
    let stickers = studio
        .scene("")
        .shapes
        .into_iter()
        .filter(|shape| shape.whose().is_some());
    assert_eq!(stickers.count(), 54);
    assert_ne!(studio.photo("RO", None), studio.photo("", None));
    assert_eq!(studio.photo("OU", None), studio.photo("", None));
}

#[test]
fn each_pattern_folds_into_a_titled_cube() {
    let studio = Studio::new("complex-3x3x3");
    let scene = studio.scene("");
    let notes = captions(&scene, CaptionKind::Note);
    for view in &studio.kit.views {
        assert!(notes.contains(&view.title.as_str()), "{}", view.title);
    }
    assert!(
        scene
            .shapes
            .iter()
            .any(|shape| shape.surface == Surface::Blank)
    );
}

#[test]
fn a_twist_changes_a_scene_only_if_it_changes_the_posture() {
    for (id, moves, is_same) in [
        ("megaminx", "R U", true),
        ("3^4", "RO xw", true),
        ("curvy-copter", "UF UR", true),
        ("curvy-copter", "UFj", false),
        ("bicube-fuse", "U", false),
    ] {
        let studio = Studio::new(id);
        let postures = ["", moves].map(|moves| Posture::of(&studio.look(moves)));
        assert_eq!(postures[0] == postures[1], is_same, "{id} {moves}");
        assert_eq!(
            studio.scene("") == studio.scene(moves),
            is_same,
            "{id} {moves}"
        );
    }
}

#[test]
fn glued_pieces_have_no_border_between_them() {
    let border_samples = |id| {
        let scene = Studio::new(id).scene("");
        let samples = inks(&scene).into_iter();
        samples.filter(|&ink| ink == Ink::BORDER).count()
    };
    assert!(border_samples("bicube-fuse") < border_samples("3x3x3") * 9 / 10);
}
