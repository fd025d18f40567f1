//! Searching a puzzle's states for moves that are blocked.

use super::twist_sets::{TwistSet, form_a_line};
use crate::analysis::orbits::Shape;
use crate::analysis::unknown::{Unknown, Verdict};
use crate::limits;
use crate::puzzle::{Attitude, Engine, Piece, Puzzle, State, Step};
use crate::watch::Watch;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::ops::Not;
use std::sync::Arc;

/// Fewer states of a jumbling puzzle are searched, since exact attitudes are slow to work out.
const MOST_JUMBLED_STATES: usize = limits::SEARCHED.max / 10;

/// Attitudes that all the searched states may hold together.
const MOST_ATTITUDES: usize = limits::TABLE.max / 8;

/// What is known of a puzzle's blocked moves.
pub struct Blocking {
    /// Whether a move is ever blocked.
    pub any: Verdict,
    /// Whether the attitudes of the centers always tell which moves are blocked.
    pub told_by_centers: Verdict,
    /// Whether no position offers more than two moves.
    pub is_line: Verdict,
}

impl Blocking {
    pub fn of(puzzle: &Arc<Puzzle>, watch: Watch) -> Self {
        if !puzzle.can_block() {
            return Self {
                any: Ok(false),
                told_by_centers: Ok(true),
                is_line: Ok(false),
            };
        }
        let mut search = Search::new(puzzle);
        search.run(&TwistSet::all(puzzle), watch);
        Self {
            any: search.verdict(search.found_blocked),
            told_by_centers: search.verdict(search.found_untold).map(Not::not),
            is_line: search.verdict(search.found_branch).map(Not::not),
        }
    }
}

/// The pieces that hold just one grip.
pub fn centers(puzzle: &Puzzle) -> Vec<Piece> {
    puzzle
        .pieces()
        .filter(|&piece| puzzle.holds(piece).len() == 1)
        .collect()
}

/// As much of a state as settles which moves are blocked from there on, and how its centers lie.
#[derive(PartialEq, Eq, Hash)]
struct Visit {
    shape: Shape,
    /// Those of the centers on a bandaged puzzle. On any other the shape says nothing, so these are
    /// the attitudes of all the pieces.
    attitudes: Vec<Attitude>,
}

/// A breadth-first search of the states.
struct Search {
    engine: Engine,
    centers: Vec<Piece>,
    is_bandaged: bool,
    waiting: VecDeque<State>,
    visited: FxHashSet<Visit>,
    /// For each way that the centers have lain, which sets of twists were free the first time.
    free_by_centers: FxHashMap<Vec<Attitude>, Vec<bool>>,
    /// Whether some state blocks a move.
    found_blocked: bool,
    /// Whether two states with the same centers block different moves.
    found_untold: bool,
    /// Whether some state offers more than two moves.
    found_branch: bool,
}

impl Search {
    fn new(puzzle: &Arc<Puzzle>) -> Self {
        let engine = Engine::new(puzzle.clone());
        Self {
            waiting: VecDeque::from([engine.solved_state()]),
            engine,
            centers: centers(puzzle),
            is_bandaged: !puzzle.blocks().is_empty(),
            visited: FxHashSet::default(),
            free_by_centers: FxHashMap::default(),
            found_blocked: false,
            found_untold: false,
            found_branch: false,
        }
    }

    /// Visits states until everything has been found, none are left, or the work is too long.
    fn run(&mut self, sets: &[TwistSet], watch: Watch) {
        let most = self.most_states();
        while !(self.found_untold && self.found_branch) {
            let visited = self.visited.len();
            if visited >= most || watch.tell("trying moves", visited, most).is_err() {
                return;
            }
            let Some(state) = self.waiting.pop_front() else {
                return;
            };
            self.visit(&state, sets);
        }
    }

    fn most_states(&self) -> usize {
        let in_time = if self.is_bandaged {
            limits::SEARCHED.max
        } else {
            MOST_JUMBLED_STATES
        };
        in_time.min(MOST_ATTITUDES / self.engine.puzzle().piece_count())
    }

    fn visit(&mut self, state: &State, sets: &[TwistSet]) {
        let mut is_free = Vec::new();
        let mut free_sets = Vec::new();
        for set in sets {
            let blocker = self.engine.blocker(state, set.slab);
            is_free.push(blocker.is_none());
            if blocker.is_none() {
                free_sets.push(set);
            }
        }
        for twist in free_sets.iter().flat_map(|set| &set.twists) {
            self.follow(state, twist);
            self.follow(state, &twist.inverse());
        }

        self.found_blocked |= free_sets.len() < sets.len();
        self.found_branch |= !form_a_line(free_sets);
        let centers = self.attitudes_of_centers(state);
        let free_first_time = self
            .free_by_centers
            .entry(centers)
            .or_insert_with(|| is_free.clone());
        self.found_untold |= *free_first_time != is_free;
    }

    /// Queues the state after a twist, unless one like it has been queued.
    fn follow(&mut self, state: &State, twist: &Step) {
        let Ok(next) = self.engine.twisted(state, twist) else {
            return;
        };
        let attitudes = if self.is_bandaged {
            self.attitudes_of_centers(&next)
        } else {
            next.attitudes().to_vec()
        };
        let shape = Shape::of(&self.engine, &next);
        if self.visited.insert(Visit { shape, attitudes }) {
            self.waiting.push_back(next);
        }
    }

    fn attitudes_of_centers(&self, state: &State) -> Vec<Attitude> {
        let centers = self.centers.iter();
        centers.map(|&center| state.attitude(center)).collect()
    }

    /// Whether something exists. If it was not `found`, the answer is no only if every state has
    /// been visited.
    fn verdict(&self, found: bool) -> Verdict {
        if found || self.waiting.is_empty() {
            Ok(found)
        } else {
            Err(Unknown::SearchLimit)
        }
    }
}
