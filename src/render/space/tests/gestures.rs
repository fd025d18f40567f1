//! Drags and clicks.

use super::studio::Studio;
use crate::geometry::Point2;
use crate::notation::parse_piece;
use crate::render::space::{Camera, Sense};
use crate::render::{Slot, ViewKind, Whose};

const UP: Point2 = Point2::new(0.0, -1.0);
const DOWN: Point2 = Point2::new(0.0, 1.0);
const LEFT: Point2 = Point2::new(-1.0, 0.0);
const RIGHT: Point2 = Point2::new(1.0, 0.0);

impl Studio {
    /// The slot of a place that shows a colour when solved, both by name.
    fn slot(&self, place: &str, colour: &str) -> Slot {
        let puzzle = self.kit.puzzle();
        let place = parse_piece(puzzle, place).unwrap();
        let mut stickers = puzzle.stickers(place).iter();
        let sticker = stickers.find(|sticker| puzzle.colours()[sticker.colour.index()] == colour);
        let facet = sticker.unwrap().facet;
        Slot { place, facet }
    }

    fn drag(&self, place: &str, colour: &str, way: Point2) -> String {
        let sticker = Whose::Slot(self.slot(place, colour));
        let turn = self
            .rig()
            .dragged(&self.look(""), Camera::HOME, sticker, way);
        turn.map_or(String::new(), |turn| turn.to_string())
    }

    fn click(&self, place: &str, colour: &str, sense: Sense) -> String {
        let sticker = Whose::Slot(self.slot(place, colour));
        let turn = self.rig().clicked(&self.look(""), sticker, sense);
        turn.map_or(String::new(), |turn| turn.to_string())
    }
}

#[test]
fn a_drag_turns_the_layer_that_carries_the_sticker_that_way() {
    let cases = [
        ("3x3x3", "U R F", "F", UP, "R"),
        ("3x3x3", "U R F", "F", DOWN, "R'"),
        ("3x3x3", "U R F", "F", LEFT, "U"),
        ("3x3x3", "U R F", "R", DOWN, "F"),
        ("3x3x3", "U F", "F", DOWN, "M"),
        ("3x3x3", "F", "F", RIGHT, "E"),
        // These are seen from behind.
        ("3x3x3", "D L B", "B", UP, "L"),
        ("3x3x3", "D L B", "L", RIGHT, "D"),
        ("4x4x4", "2U 2R F", "F", UP, "2R"),
        ("megaminx", "U F", "F", LEFT, "U"),
        ("megaminx", "U F", "F", DOWN, ""),
        ("megaminx", "F", "F", LEFT, ""),
        ("pyraminx", "U", "F", LEFT, "u"),
        ("pyraminx", "2U", "F", LEFT, "U"),
        ("curvy-copter", "UF", "F", LEFT, "UF"),
        ("3^4", "R I", "I", UP, "RF"),
    ];
    for (id, place, colour, way, expected) in cases {
        let turn = Studio::new(id).drag(place, colour, way);
        assert_eq!(turn, expected, "{id}: {place} on {colour}, {way:?}");
    }
}

#[test]
fn a_drag_on_the_inner_cell_turns_it_as_a_cube() {
    let cell = Studio::of_kind("3^4", ViewKind::Cell);
    assert_eq!(cell.drag("U R F I", "F", UP), "RO");
    assert_eq!(cell.drag("U R F I", "F", LEFT), "UO");
    assert_eq!(cell.click("U R F I", "F", Sense::Clockwise), "FO");
}

#[test]
fn a_drag_follows_a_piece_that_is_out_of_shape() {
    let copter = Studio::new("curvy-copter");
    let Slot { place, facet } = copter.slot("UF", "F");
    let sticker = Whose::Piece {
        piece: place,
        facet,
    };
    let look = copter.look("UFj");
    let turns = [UP, DOWN].map(|way| {
        copter
            .rig()
            .dragged(&look, Camera::HOME, sticker, way)
            .unwrap()
    });
    assert_eq!(turns.map(|turn| turn.to_string()), ["UF", "UF'"]);
}

#[test]
fn a_drag_on_a_net_is_read_from_the_neighbours() {
    let cube = Studio::new("3x3x3");
    // Part of U in a cross, where F lies below it.
    let middles = [
        (cube.slot("U R F", "U"), Point2::new(20.0, 20.0)),
        (cube.slot("U F", "U"), Point2::new(10.0, 20.0)),
        (cube.slot("U F L", "U"), Point2::new(0.0, 20.0)),
        (cube.slot("U R", "U"), Point2::new(20.0, 10.0)),
    ];
    let (corner, _) = middles[0];
    for (way, expected) in [(UP, "R"), (DOWN, "R'"), (RIGHT, "F"), (LEFT, "F'")] {
        let turn = cube
            .rig()
            .dragged_on_net(&cube.look(""), corner, way, &middles);
        assert_eq!(turn.unwrap().text(), expected);
    }
}

#[test]
fn a_click_turns_the_face_or_the_nearest_axis() {
    for (id, place, colour, expected) in [
        ("3x3x3", "U R F", "F", "F"),
        ("3x3x3", "D", "D", "D"),
        ("complex-3x3x3", "U R", "R", "R"),
        ("megaminx", "U F", "U", "U"),
        ("pyraminx", "2R", "F", "R"),
        ("curvy-copter", "UR", "U", "UR"),
    ] {
        let studio = Studio::new(id);
        assert_eq!(studio.click(place, colour, Sense::Clockwise), expected);
        assert_eq!(
            studio.click(place, colour, Sense::Anticlockwise),
            format!("{expected}'")
        );
    }
}

#[test]
fn a_click_in_four_dimensions_turns_the_cell_about_the_sticker() {
    let hypercube = Studio::new("3^4");
    for (place, colour, clockwise) in [
        ("U I", "I", "IU"),
        ("R U", "R", "RU"),
        ("R O", "R", "RO"),
        ("U F R I", "I", "IUFR"),
        ("R", "R", ""),
    ] {
        assert_eq!(hypercube.click(place, colour, Sense::Clockwise), clockwise);
    }
    assert_eq!(hypercube.click("U I", "I", Sense::Anticlockwise), "IU'");
    let about_edge = hypercube.click("R U F", "R", Sense::Clockwise);
    assert_eq!(about_edge.trim_end_matches('\''), "RUF");
}
