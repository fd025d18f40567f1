//! In a net the stickers are apart, equal and clickable, and take the room that there is.

use super::session::{LARGE, SMALL, Session};
use crate::render::Whose;
use crate::tui::state::TerminalSize;
use crate::tui::widgets::Target;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use rustc_hash::{FxHashMap, FxHashSet};

/// The quadrant glyphs. Counted from one, their bits are the top left, top right, bottom left and
/// bottom right.
const QUADRANTS: &str = "▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const LOWER_EIGHTHS: &str = "▁▂▃▄▅▆▇";
const LEFT_EIGHTHS: &str = "▏▎▍▌▋▊▉";

/// Samples along a side of a cell.
const SIDE: usize = 8;

/// A place on the screen, in samples.
type Sample = (usize, usize);

fn place_in(glyphs: &str, symbol: &str) -> Option<usize> {
    let index = glyphs.chars().position(|glyph| symbol.starts_with(glyph))?;
    Some(index + 1)
}

fn colour_at(cell: &Cell, x: usize, y: usize) -> Color {
    let symbol = cell.symbol();
    let is_inked = if let Some(bits) = place_in(QUADRANTS, symbol) {
        bits >> (y / 4 * 2 + x / 4) & 1 == 1
    } else if let Some(eighths) = place_in(LOWER_EIGHTHS, symbol) {
        y >= SIDE - eighths
    } else if let Some(eighths) = place_in(LEFT_EIGHTHS, symbol) {
        x < eighths
    } else {
        (symbol == "▔" && y == 0) || (symbol == "▕" && x == SIDE - 1)
    };
    if is_inked { cell.fg } else { cell.bg }
}

/// Whether a colour is none of the greys of the backdrop and of a bare face.
fn is_bright(colour: Color) -> bool {
    !matches!(colour, Color::Indexed(16 | 232..=237))
}

impl Session {
    /// The sticker that a click on each cell finds.
    fn clickable(&mut self) -> FxHashMap<Sample, Whose> {
        let area = self.cells().area;
        let frame = self.app().draw();
        let mut stickers = FxHashMap::default();
        for position in area.positions() {
            if let Some(Target::Sticker(whose)) = frame.target_at(position) {
                stickers.insert((position.x.into(), position.y.into()), whose);
            }
        }
        stickers
    }

    /// The samples in each separate patch of one colour on the puzzle.
    fn patches(&mut self) -> Vec<usize> {
        let cells = self.cells();
        let mut colours = FxHashMap::default();
        for (column, row) in self.clickable().into_keys() {
            let cell = &cells[(column as u16, row as u16)];
            for sample in 0..SIDE * SIDE {
                let (x, y) = (sample % SIDE, sample / SIDE);
                colours.insert((column * SIDE + x, row * SIDE + y), colour_at(cell, x, y));
            }
        }
        colours.retain(|_, colour| is_bright(*colour));
        let starts: Vec<Sample> = colours.keys().copied().collect();
        let sizes = starts
            .into_iter()
            .map(|start| take_patch(start, &mut colours));
        // Anything smaller is a speck at the tip of a sticker.
        sizes.filter(|&size| size > SIDE * SIDE / 2).collect()
    }

    fn cells_of_stickers(&mut self) -> usize {
        self.clickable().len()
    }
}

/// Removes the patch that holds a sample, and gives its size.
fn take_patch(start: Sample, colours: &mut FxHashMap<Sample, Color>) -> usize {
    let Some(colour) = colours.remove(&start) else {
        return 0;
    };
    let mut size = 0;
    let mut open = vec![start];
    while let Some((x, y)) = open.pop() {
        size += 1;
        for near in [
            (x + 1, y),
            (x.wrapping_sub(1), y),
            (x, y + 1),
            (x, y.wrapping_sub(1)),
        ] {
            if colours.get(&near) == Some(&colour) {
                colours.remove(&near);
                open.push(near);
            }
        }
    }
    size
}

const NETS: [(&str, TerminalSize, usize); 10] = [
    ("3x3x3", SMALL, 54),
    ("4x4x4", SMALL, 96),
    ("3x3x3x3", LARGE, 216),
    ("pyraminx", SMALL, 36),
    ("skewb", SMALL, 30),
    ("fto", SMALL, 72),
    ("megaminx", SMALL, 132),
    ("megaminx", LARGE, 132),
    ("curvy-copter", LARGE, 72),
    ("rashkey", LARGE, 33),
];

#[test]
fn every_sticker_of_a_solved_puzzle_stands_apart() {
    for (puzzle, size, stickers) in NETS {
        let patches = Session::in_colour(puzzle, size).patches();
        assert_eq!(patches.len(), stickers, "{puzzle} at {size:?}");
    }
}

#[test]
fn every_sticker_can_be_clicked() {
    for (puzzle, size, stickers) in NETS {
        let clickable = Session::in_colour(puzzle, size).clickable();
        let found: FxHashSet<Whose> = clickable.into_values().collect();
        assert_eq!(found.len(), stickers, "{puzzle} at {size:?}");
    }
}

#[test]
fn the_stickers_of_a_grid_are_equal_at_any_size() {
    for columns in (76..130).step_by(9) {
        let size = TerminalSize::new(columns, columns / 3);
        for puzzle in ["2x2x2", "4x4x4", "2^4"] {
            let mut session = Session::in_colour(puzzle, size);
            let sizes: FxHashSet<usize> = session.patches().into_iter().collect();
            let least = sizes.iter().min().unwrap();
            let most = sizes.iter().max().unwrap();
            // A face's name may take a little of the stickers that meet under it.
            assert!(most - least <= most / 5, "{puzzle} at {size:?}: {sizes:?}");
        }
        let patches = Session::in_colour("3x3x3", size).patches();
        assert_eq!(patches, [patches[0]; 54], "{size:?}");
    }
}

#[test]
fn dimmed_stickers_keep_their_outlines() {
    let mut session = Session::in_colour("3x3x3", SMALL);
    assert_eq!(session.enter("filter corner").patches().len(), 54);
}

#[test]
fn glued_stickers_are_one_patch() {
    let mut session = Session::in_colour("bandaged-pair", SMALL);
    // The two pieces share two faces.
    assert_eq!(session.patches().len(), 52);
    assert_eq!(session.enter("x y").patches().len(), 52);
}

#[test]
fn pieces_out_of_shape_are_drawn_and_can_be_clicked() {
    let mut session = Session::in_colour("curvy-copter", LARGE);
    let mut drawn = FxHashSet::default();
    for whose in session.enter("UFj").clickable().into_values() {
        if let Whose::Piece { piece, .. } = whose {
            drawn.insert(piece);
        }
    }
    let strays = session.game().look().out_of_shape.iter().copied();
    assert!(!drawn.is_empty());
    assert_eq!(drawn, strays.collect());
}

#[test]
fn a_net_grows_with_the_window() {
    for puzzle in ["3x3x3", "3x3x3x3", "3^5", "megaminx", "curvy-copter"] {
        let small = Session::in_colour(puzzle, SMALL).cells_of_stickers();
        let large = Session::in_colour(puzzle, LARGE).cells_of_stickers();
        assert!(2 * large > 3 * small, "{puzzle}: {small} and {large}");
    }
}

#[test]
fn the_net_that_a_filter_names_is_enlarged() {
    let mut session = Session::in_colour("complex-3x3x3", LARGE);
    let bridge = session.game().puzzle().type_named("bridge").unwrap();
    let cells_of_bridges = |session: &mut Session| {
        let stickers = session.clickable().into_values();
        let look = session.game().look();
        let pieces = stickers.filter_map(|whose| Some(look.shown(whose)?.piece));
        pieces
            .filter(|&piece| look.puzzle().type_of(piece) == bridge)
            .count()
    };
    let before = cells_of_bridges(&mut session);
    session.enter("filter center or bridge");
    assert!(cells_of_bridges(&mut session) >= 2 * before);
}

#[test]
fn brackets_with_no_room_become_an_underline_and_cover_no_letter() {
    let mut session = Session::in_colour("3x3x3x3", SMALL);
    let screen = session.enter("letters").enter("focus cursor").screen();
    let board: String = screen.lines().take(20).collect();
    assert_eq!(board.matches('[').count(), board.matches(']').count());
    let cells = session.cells().content;
    let underlined = cells
        .iter()
        .filter(|cell| cell.modifier.contains(Modifier::UNDERLINED));
    let letters: String = underlined.map(Cell::symbol).collect();
    // The cursor is on one of a corner's four stickers, and the other three are at home.
    assert_eq!(letters.len(), 3, "{screen}");
    assert!(letters.chars().all(char::is_alphabetic), "{letters}");
}
