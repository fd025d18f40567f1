//! Marks for what stickers cannot show. A piece's stickers and its mark together give its attitude.

use super::Look;
use crate::group::{Chain, Perm};
use crate::notation::Vocabulary;
use crate::puzzle::{Element, Grip, Piece};
use rustc_hash::FxHashMap;

/// For each set of facets met so far, the group on a base that starts with them.
#[derive(Default)]
pub struct Marks {
    chains: FxHashMap<Vec<usize>, Chain>,
}

impl Marks {
    /// Empty if a piece is turned just as its stickers suggest. Otherwise `-` for a turn that moves no grip, such
    /// as a quaternion's sign; an arrow or a count of clockwise turns for a center; else a code for the turn.
    pub fn mark(&mut self, vocabulary: &Vocabulary, look: &Look, piece: Piece) -> String {
        let (puzzle, attitude) = (look.puzzle(), look.position.attitude(piece));
        if *attitude == look.frame {
            return String::new();
        }
        let turn = attitude.then(&(&look.frame).inverse());
        let (Element::Perm(turn), Some(group)) = (&turn, puzzle.group()) else {
            return if puzzle.looks_solved(piece, &turn) {
                "*".to_owned()
            } else {
                String::new()
            };
        };
        let points: Vec<usize> = puzzle
            .stickers(piece)
            .iter()
            .map(|s| puzzle.facets()[s.facet.index()].point)
            .collect();
        let chain = self
            .chains
            .entry(points.clone())
            .or_insert_with(|| group.based(&points));
        let mut hidden = turn.clone();
        chain.sift(&mut hidden, 0..points.len());
        if hidden.is_identity() {
            return String::new();
        } else if hidden.restricted(0..puzzle.grip_count()).is_identity() && hidden.order() == 2 {
            return "-".to_owned();
        }
        let axis = points
            .first()
            .filter(|&&point| points.len() == 1 && point < puzzle.grip_count());
        let unit = axis.and_then(|&axis| {
            vocabulary.turns(Grip::new(axis)).first()?.steps()[0]
                .element()
                .perm()
        });
        let turns = unit.and_then(|unit| {
            Some((
                (1..unit.order()).find(|&k| unit.pow(k as i64) == hidden)?,
                unit.order(),
            ))
        });
        let choices =
            usize::try_from(chain.index(points.len()..chain.degree())).unwrap_or(usize::MAX);
        match turns {
            Some((count, 4)) if choices == 4 => ["→", "↓", "←"][count - 1].to_owned(),
            Some((count, order)) if choices == order => format!("+{count}"),
            _ => code(chain, hidden),
        }
    }
}

/// An element's number in base 36, shortened to its last two digits.
fn code(chain: &Chain, element: Perm) -> String {
    let number = chain.number(element);
    let digit = |value: usize| char::from_digit((value % 36) as u32, 36);
    digit(number / 36)
        .filter(|_| number >= 36)
        .into_iter()
        .chain(digit(number))
        .collect()
}
