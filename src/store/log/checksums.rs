//! The checksums by which a log knows that its puzzle still means what it did. They are stored, so
//! every byte that goes into them is part of the format.

use crate::notation::Move;
use crate::puzzle::{Element, Piece, Puzzle, Step, Symbol};

/// The reach of a puzzle made of circles, which is the distance from a circle's middle to its rim,
/// is counted in millionths.
const REACH_SCALE: f64 = 1e6;

/// A checksum of the grips and pieces, whatever the order of the pieces. Names of types, colours,
/// views, keys and tags are left out, so changing those keeps a journal good.
pub fn definition_checksum(puzzle: &Puzzle) -> String {
    let grips = describe_grips(puzzle);
    let order = puzzle.group_order().unwrap_or(0);
    let pieces = pieces_checksum(puzzle);
    let maps = maps_checksum(puzzle);
    let reach = match puzzle.space() {
        Some(space) => (space.surface.reach() * REACH_SCALE).round() as u64,
        None => 0,
    };
    hex_checksum(&format!("{grips} {order} {pieces} {maps} {reach}"))
}

/// A checksum of what a move's name does.
pub fn move_checksum(turn: &Move) -> String {
    let steps: String = turn.unit_steps().iter().map(describe_step).collect();
    hex_checksum(&steps)
}

fn describe_grips(puzzle: &Puzzle) -> String {
    let mut descriptions = Vec::new();
    for grip in puzzle.grips() {
        let info = puzzle.grip(grip);
        descriptions.push(format!("{} {} {}", info.name, info.layers, info.axis));
    }
    descriptions.join(" ")
}

/// Numbers, each followed by a space: the grip and layers of a twist, and then its element.
fn describe_step(step: &Step) -> String {
    let slab = match step.slab() {
        Some(slab) => format!("{} {} ", slab.grip.index(), slab.layers.bits()),
        None => String::new(),
    };
    let element = match step.element() {
        Element::Perm(perm) => perm.images().map(|image| format!("{image} ")).collect(),
        Element::Affine(map) => format!("{map} "),
    };
    slab + &element
}

fn pieces_checksum(puzzle: &Puzzle) -> u32 {
    let pieces = puzzle.signatures().rows().map(signature_checksum);
    let blocks = puzzle
        .blocks()
        .iter()
        .map(|block| block_checksum(puzzle, block));
    in_any_order(pieces.chain(blocks))
}

fn block_checksum(puzzle: &Puzzle, members: &[Piece]) -> u32 {
    let signatures = members.iter().map(|&piece| puzzle.signatures().row(piece));
    let sum = in_any_order(signatures.map(signature_checksum));
    crc32fast::hash(&sum.to_le_bytes())
}

/// A piece's signature says which layers it is in on each grip.
fn signature_checksum(signature: &[Symbol]) -> u32 {
    let bytes: Vec<u8> = signature.iter().map(|symbol| symbol.byte()).collect();
    crc32fast::hash(&bytes)
}

/// On a multiplex puzzle, some pieces follow a twist by making another one, which a map gives. This
/// is a checksum of what each map makes of the twists of the first grip.
fn maps_checksum(puzzle: &Puzzle) -> u32 {
    let mut checksums = Vec::new();
    for map in puzzle.maps() {
        for (twist, image) in &map.images[0] {
            let points: Vec<usize> = twist.images().chain(image.images()).collect();
            checksums.push(crc32fast::hash(format!("{points:?}").as_bytes()));
        }
    }
    in_any_order(checksums)
}

/// Combines checksums so that their order does not matter.
fn in_any_order(checksums: impl IntoIterator<Item = u32>) -> u32 {
    checksums.into_iter().fold(0, u32::wrapping_add)
}

/// Whether a word has the form of a checksum.
pub fn is_checksum(word: &str) -> bool {
    word.len() == hex_checksum("").len() && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn hex_checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
