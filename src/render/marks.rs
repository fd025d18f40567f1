//! Marks for what stickers cannot show. A piece's stickers and its mark together give its attitude.

use super::look::Look;
use crate::group::{Chain, Perm};
use crate::notation::Vocabulary;
use crate::puzzle::{Element, Grip, Piece};
use rustc_hash::FxHashMap;

/// Works out marks, and keeps the stabiliser chains that it needs for them.
#[derive(Default)]
pub struct Marks {
    /// For each list of facets that some piece has stickers on, as points of the group, a chain
    /// that fixes those points first. It splits a turn into what the stickers show and the rest.
    chains: FxHashMap<Vec<usize>, Chain>,
}

/// A turn of a center, as a power of its grip's first twist.
struct CenterTurn {
    count: usize,
    /// How many such twists make a whole turn.
    out_of: usize,
}

impl Marks {
    /// Empty if a piece is turned just as its stickers suggest. Otherwise `-` for a turn that moves
    /// no grip, such as a quaternion's sign; an arrow or a count of clockwise turns for a center;
    /// `*` where attitudes are motions; else a code for the turn.
    pub fn mark(&mut self, vocabulary: &Vocabulary, look: &Look, piece: Piece) -> String {
        let puzzle = look.puzzle();
        let attitude = look.position.attitude(piece);
        if *attitude == look.frame {
            return String::new();
        }
        match attitude.then(&look.frame.inverse()) {
            Element::Perm(turn) => self.mark_of_perm(vocabulary, piece, turn),
            motion if puzzle.looks_solved(piece, &motion) => "*".to_owned(),
            Element::Affine(_) => String::new(),
        }
    }

    fn mark_of_perm(&mut self, vocabulary: &Vocabulary, piece: Piece, turn: Perm) -> String {
        let puzzle = vocabulary.puzzle();
        let stickers = puzzle.stickers(piece).iter();
        let points: Vec<usize> = stickers
            .map(|sticker| puzzle.facet_point(sticker.facet))
            .collect();
        let chain = self.chains.entry(points.clone()).or_insert_with(|| {
            let group = puzzle.group().expect("the attitudes are permutations");
            group.based(&points)
        });

        // What is left, once the turn that the stickers show is divided out.
        let mut hidden = turn;
        chain.sift(&mut hidden, 0..points.len());
        if hidden.is_identity() {
            return String::new();
        }
        if hidden.restricted(0..puzzle.grip_count()).is_identity() && hidden.order() == 2 {
            return "-".to_owned();
        }
        // How many turns leave every sticker where it is. A count of twists will do as a mark only
        // if the twists give them all.
        let hidden_turns = chain.index(points.len()..chain.degree());
        match center_turn(vocabulary, &points, &hidden) {
            Some(turn) if hidden_turns == turn.out_of.into() => turn.mark(),
            _ => code(chain.number(hidden)),
        }
    }
}

/// The turn in place of a piece whose one sticker is on a grip, if that grip's first twist gives
/// it.
fn center_turn(vocabulary: &Vocabulary, points: &[usize], hidden: &Perm) -> Option<CenterTurn> {
    let &[point] = points else {
        return None;
    };
    // The grips are the group's first points.
    if point >= vocabulary.puzzle().grip_count() {
        return None;
    }
    let twist = vocabulary.turns(Grip::new(point)).first()?;
    let unit = twist.steps()[0].element().perm()?;
    let out_of = unit.order();
    let count = (1..out_of).find(|&count| unit.pow(count as i64) == *hidden)?;
    Some(CenterTurn { count, out_of })
}

impl CenterTurn {
    /// On a square, the way that an arrow which pointed up now points.
    fn mark(&self) -> String {
        match (self.count, self.out_of) {
            (1, 4) => "→".to_owned(),
            (2, 4) => "↓".to_owned(),
            (3, 4) => "←".to_owned(),
            (count, _) => format!("+{count}"),
        }
    }
}

/// A number in base 36, shortened to its last two digits.
fn code(number: usize) -> String {
    const BASE: usize = 36;
    let digit = |value: usize| {
        char::from_digit((value % BASE) as u32, BASE as u32).expect("it is below the base")
    };
    if number < BASE {
        digit(number).to_string()
    } else {
        format!("{}{}", digit(number / BASE), digit(number))
    }
}
