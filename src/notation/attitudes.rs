//! Names for attitudes: as rotations, as an angle, or as cycles.

use super::names::Names;
use super::turns::named_rotations;
use crate::geometry::{EPSILON, Rotation};
use crate::group::format_cycles;
use crate::puzzle::{Element, Puzzle};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// The largest group whose elements are named by rotations.
const NAMED_ATTITUDES: usize = 400;

const FULL_TURN_DEGREES: f64 = 360.0;

/// The fewest named rotations that reach each attitude, such as `x y'`. The identity has the empty
/// word, and in a large group it is the only entry.
pub(super) fn rotation_words(names: &Names) -> FxHashMap<Element, String> {
    let puzzle = names.puzzle();
    let mut words = FxHashMap::from_iter([(puzzle.identity(), String::new())]);
    if let Some(group) = puzzle.group()
        && group.order() > NAMED_ATTITUDES
    {
        return words;
    }
    let rotations = named_rotations(names);
    let mut waiting = VecDeque::from([puzzle.identity()]);
    while let Some(attitude) = waiting.pop_front() {
        for rotation in &rotations {
            let next = attitude.then(rotation.element());
            if !words.contains_key(&next) {
                let word = format!("{} {rotation}", words[&attitude]);
                words.insert(next.clone(), word.trim_start().to_owned());
                waiting.push_back(next);
            }
        }
    }
    words
}

/// An exact attitude as a clockwise angle, with the grip that it turns about if that has a name:
/// `71° UF`. `None` for a permutation or a reflection.
pub(super) fn as_angle(puzzle: &Puzzle, attitude: &Element) -> Option<String> {
    let space = puzzle.space()?;
    let motion = attitude.affine()?.motion();
    let Rotation { mut degrees, about } = motion.rotation()?;
    // A plane is seen from one side only, but a sphere from whichever end of the axis suits.
    let is_plane = space.facets.is_empty();
    if is_plane && about.z < -EPSILON {
        degrees = FULL_TURN_DEGREES - degrees;
    }
    for (grip, &point) in puzzle.grips().zip(&space.grips) {
        let faces_viewer = is_plane || point.dot(about) > -EPSILON;
        if faces_viewer && motion.apply(point).near(point) {
            return Some(format!("{degrees:.0}° {}", puzzle.grip(grip).name));
        }
    }
    if is_plane && degrees < EPSILON {
        return Some("shifted".to_owned());
    }
    Some(format!("{degrees:.0}°"))
}

/// An attitude as cycles of grips, or of hidden points if it moves no grip, or as an exact map.
pub(super) fn as_cycles(puzzle: &Puzzle, attitude: &Element) -> String {
    let perm = match attitude {
        Element::Affine(map) => return map.to_string(),
        Element::Perm(perm) => perm,
    };
    let mut shown_points = puzzle.point_names();
    let moves_a_grip = !perm.restricted(0..puzzle.grip_count()).is_identity();
    if moves_a_grip {
        shown_points.truncate(puzzle.grip_count());
    }
    format_cycles(perm, |point| shown_points.get(point).copied())
}
