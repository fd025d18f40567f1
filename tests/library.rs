//! The public library, as a program outside the crate meets it.

use std::collections::HashSet;
use std::panic::{RefUnwindSafe, UnwindSafe};
use twistty::{Count, Error, ErrorKind, Level, Moves, Position, Puzzle, Simulator};

fn open(id: &str) -> Puzzle {
    Puzzle::open(id).expect("the puzzle is built in")
}

fn after(puzzle: &Puzzle, notation: &str) -> Position {
    let moves = puzzle.parse(notation).expect("the moves can be read");
    puzzle.solved().apply(&moves).expect("nothing blocks")
}

fn kind<T>(result: Result<T, Error>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

/// These traits are part of what programs rely on, and a private field can take one away unseen.
const _: () = {
    const fn crosses_threads_and_panics<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    crosses_threads_and_panics::<Simulator>();
    crosses_threads_and_panics::<Error>();
    crosses_threads_and_panics::<Puzzle>();
    crosses_threads_and_panics::<Position>();
    crosses_threads_and_panics::<Moves>();
    crosses_threads_and_panics::<Count>();
};

#[test]
fn every_listed_puzzle_opens_scrambles_and_comes_back() {
    for listing in twistty::catalogue() {
        let puzzle = open(&listing.id);
        assert_eq!(puzzle.name(), listing.name);
        let scramble = puzzle.scramble(1).unwrap();
        let mixed = after(&puzzle, &scramble.to_string());
        assert!(mixed.unsolved(puzzle.level()).count() > 0, "{puzzle:?}");
        assert!(
            mixed.apply(&scramble.inverse()).unwrap() == puzzle.solved(),
            "{puzzle:?}"
        );
    }
}

#[test]
fn positions_can_be_searched_as_a_set() {
    let cube = open("3x3x3");
    let half_turns = ["R2", "U2"].map(|notation| cube.parse(notation).unwrap());
    let mut seen = HashSet::from([cube.solved()]);
    let mut waiting = vec![cube.solved()];
    while let Some(position) = waiting.pop() {
        for moves in &half_turns {
            let next = position.apply(moves).unwrap();
            if seen.insert(next.clone()) {
                waiting.push(next);
            }
        }
    }
    assert_eq!(seen.len(), 12, "R2 U2 has order 6");
}

#[test]
fn threads_play_from_one_position_at_once() {
    let puzzle = open("3^4");
    let start = puzzle.solved();
    let results: Vec<Position> = std::thread::scope(|scope| {
        let play = || start.apply(&puzzle.scramble(3).unwrap()).unwrap();
        let threads: Vec<_> = (0..4).map(|_| scope.spawn(play)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    assert!(results.iter().all(|result| *result == results[0]));
    assert_ne!(results[0], start);
}

#[test]
fn a_puzzle_opened_twice_is_one_puzzle_and_others_are_refused() {
    let moves = open("3x3x3").parse("R U").unwrap();
    let again = open("3^3").solved().apply(&moves).unwrap();
    assert_eq!(again, after(&open("3x3x3"), "R U"));

    for other in ["megaminx", "curvy-copter", "bandaged-pair", "4x4x4"].map(open) {
        assert_eq!(
            kind(other.solved().apply(&moves)),
            Some(ErrorKind::OtherPuzzle)
        );
        assert_eq!(
            kind(other.solved().then(&again)),
            Some(ErrorKind::OtherPuzzle)
        );
        assert_ne!(other.solved(), open("3x3x3").solved());
    }
}

#[test]
fn only_a_position_in_the_solved_shape_has_an_inverse() {
    let pair = open("bandaged-pair");
    assert_eq!(
        after(&pair, "D L").inverse().unwrap(),
        after(&pair, "L' D'")
    );
    assert_eq!(kind(after(&pair, "U").inverse()), Some(ErrorKind::NoAnswer));
    assert_eq!(
        kind(after(&pair, "U").then(&pair.solved())),
        Some(ErrorKind::NoAnswer)
    );

    let jumbled = after(&open("curvy-copter"), "UFj");
    assert_eq!(kind(jumbled.inverse()), Some(ErrorKind::NoAnswer));
    assert_eq!(jumbled.piece("UF").unwrap().place(), None);
}

#[test]
fn errors_have_kinds() {
    let pair = open("bandaged-pair");
    let blocked = pair.parse("D F").unwrap();
    assert_eq!(
        kind(pair.solved().apply(&blocked)),
        Some(ErrorKind::Blocked)
    );
    assert_eq!(kind(pair.parse("R Q")), Some(ErrorKind::Notation));
    assert_eq!(
        kind(pair.solved().piece("UD")),
        Some(ErrorKind::UnknownName)
    );
    assert_eq!(
        kind(Puzzle::from_definition("name = 3")),
        Some(ErrorKind::Definition)
    );
    assert_eq!(
        kind(open("60x60x60").count(Level::Stickers)),
        Some(ErrorKind::Limit)
    );
}

#[test]
fn a_count_says_what_it_left_out() {
    let count = open("curvy-copter").count(Level::Stickers).unwrap();
    assert_eq!(count.notes(), ["without jumbling"]);
}

#[test]
fn a_simulator_plays_all_of_a_line_or_none() {
    let mut pair = Simulator::new("bandaged-pair").unwrap();
    let error = pair.apply("D F").unwrap_err();
    assert_eq!(error.to_string(), "move 2, F, is blocked by URF+UR");
    assert!(pair.is_solved(Level::Attitudes));
}
