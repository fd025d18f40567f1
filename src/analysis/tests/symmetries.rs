//! Facts of the grip group, and showing a puzzle through its symmetries.
//!
//! A *co* (plural *cos*) renames the grips in a way that keeps the grip group. On the cube, co 0 is
//! the identity and co 1 is the mirror.

use crate::analysis::{Lens, LensError, cos, mirror_type, rkt_possible, state_group};
use crate::catalog::kit;

#[test]
fn the_state_group_is_a_product_of_wreaths() {
    assert_eq!(
        state_group(kit("3x3x3").puzzle()).unwrap(),
        "(Z3 wr S8) × (Z2 wr S12) × (Z4 wr S6) × S4"
    );
}

#[test]
fn the_cube_has_two_cos_and_the_dodecahedron_four() {
    assert_eq!(cos(kit("3x3x3").puzzle()).unwrap().len(), 2);
    assert_eq!(cos(kit("complex-megaminx").puzzle()).unwrap().len(), 4);
}

#[test]
fn rkt_needs_a_fourth_dimension() {
    assert!(!rkt_possible(kit("3x3x3").puzzle()));
    assert!(rkt_possible(kit("3x3x3x3").puzzle()));
}

#[test]
fn the_mirror_pairs_some_types_with_others() {
    let kit = kit("complex-megaminx");
    let mirror = |piece_type| mirror_type(kit.puzzle(), &[], piece_type).unwrap();
    assert_eq!(kit.puzzle().type_count(), 96);
    for piece_type in kit.puzzle().types() {
        assert_eq!(mirror(mirror(piece_type)), piece_type);
    }
    assert!(kit.puzzle().types().any(|own| mirror(own) != own));
}

#[test]
fn the_moves_that_a_lens_shows_give_the_position_that_it_shows() {
    let kit = kit("complex-3x3x3");
    let moves = kit.vocabulary().parse("R U F' D2 x L").unwrap();
    let position = moves.play(kit.solved()).unwrap();
    let anti = Lens::anti(kit.puzzle()).unwrap();
    let mirror = Lens::co(kit.puzzle(), 1).unwrap();
    for lens in [anti, mirror] {
        let shown = lens.show_position(&position);
        let shown_moves = lens.show_moves(kit.vocabulary(), moves.clone());
        assert_ne!(shown, position, "{lens:?}");
        assert_eq!(shown_moves.play(kit.solved()).unwrap(), shown, "{lens:?}");
    }
}

#[test]
fn a_lens_needs_the_pieces_that_it_would_show() {
    let anti = Lens::anti(kit("3x3x3").puzzle());
    assert_eq!(anti, Err(LensError::LacksAntiPieces));
    let bandaged_mirror = Lens::co(kit("alcatraz").puzzle(), 1);
    assert_eq!(bandaged_mirror, Err(LensError::LacksImages));
    let third_co = Lens::co(kit("3x3x3").puzzle(), 2);
    assert_eq!(third_co, Err(LensError::NoSuchCo { last: 1 }));
}
