use super::*;
use crate::notation::Sequence;
use crate::puzzle::{Level, Position};

const BRIDGE_CYCLE: &str = "R U2 R' U F R2 F D F' R F' U' R U2 R' U F U2 R' F D' F' R2 U2 F' U'";

impl Session {
    fn scrambled(&mut self, scramble: &str) -> &mut Self {
        let path = self.folder.path().join("my solve.twistty");
        std::fs::write(
            &path,
            format!(
                "twistty log 1\npuzzle {}\nscramble {scramble}",
                self.app.game.kit().id()
            ),
        )
        .unwrap();
        self.enter(&format!("open {}", path.display()))
    }

    fn records(&self) -> Vec<crate::session::Record> {
        self.app
            .store
            .history(&self.app.game.kit(), Level::Stickers)
            .unwrap()
            .solves
    }
}

#[test]
fn the_bridges_are_solved_by_keys_with_a_filter_a_macro_and_set_ups() {
    let mut session = Session::new("complex-3x3x3", LARGE);
    let kit = session.app.game.kit();
    let parse = |text: &str| kit.vocabulary().parse(text).unwrap();
    let record = session.keys_for(&parse(BRIDGE_CYCLE));
    session
        .keys(&format!("<ctrl+r>{record}<ctrl+r>"))
        .shows("Macro m1");

    // Every 3-cycle of bridges, with the set-up that makes the macro do it.
    let mut cycles: Vec<(Sequence, Position)> =
        vec![(parse(""), parse(BRIDGE_CYCLE).play(kit.solved()).unwrap())];
    let (mut seen, mut next) = (rustc_hash::FxHashSet::default(), 0);
    while let Some((setup, cycle)) = cycles.get(next).cloned() {
        for face in ["R", "U", "F", "L", "D", "B"] {
            let [there, back] =
                [parse(face), parse(face).inverse()].map(|moves| moves.play(kit.solved()).unwrap());
            let moved = there
                .then(&cycle)
                .and_then(|state| state.then(&back))
                .unwrap();
            let bridges = kit.puzzle().pieces().filter(|&piece| {
                kit.puzzle().type_infos()[kit.puzzle().type_of(piece).index()].name == "bridge"
            });
            if seen.insert(
                bridges
                    .map(|piece| moved.attitude(piece).clone())
                    .collect::<Vec<_>>(),
            ) {
                cycles.push((parse(&format!("{face} {setup}")), moved));
            }
        }
        next += 1;
    }
    let mut random = crate::group::Random::new(5);
    let scramble: Vec<String> = (0..30)
        .map(|_| format!("[{}: {BRIDGE_CYCLE}]", random.pick(&cycles).unwrap().0))
        .collect();
    session
        .scrambled(&scramble.join(" "))
        .keys("[")
        .shows("5/5 Bridges")
        .hides("Solved");

    let mut state = session
        .app
        .game
        .solve
        .scramble()
        .play(kit.solved())
        .unwrap();
    let after = |state: &Position, cycle: &Position| {
        let state = state.then(cycle).unwrap();
        (
            kit.puzzle()
                .pieces()
                .filter(|&piece| {
                    !state.is_piece_solved(piece, &kit.puzzle().identity(), Level::Stickers)
                })
                .count(),
            state,
        )
    };
    let mut left = after(&state, kit.solved()).0;
    assert!(left >= 10);
    while left > 0 {
        // The last two flips take a cycle that gains nothing first.
        let best = cycles
            .iter()
            .min_by_key(|(_, cycle)| (after(&state, cycle).0, random.below(1000)))
            .unwrap();
        (left, state) = after(&state, &best.1);
        let setup = session.keys_for(&best.0);
        session.keys(&if setup.is_empty() {
            "<ctrl+p>".to_owned()
        } else {
            format!("<ctrl+e>{setup}<ctrl+p><ctrl+u>")
        });
    }
    session.shows("Solved").shows("5/5 Bridges");
    assert_eq!(
        session
            .records()
            .iter()
            .map(|record| (record.macros, record.typed))
            .collect::<Vec<_>>(),
        [(true, false)]
    );
}

#[test]
fn macros_are_kept_bound_inverted_and_turned() {
    let mut session = Session::new("3x3x3", LARGE);
    session
        .enter("record pair")
        .keys("ijh<Backspace><ctrl+r>")
        .enter("rename pair two")
        .enter("bind two F1")
        .enter("reset!");
    let mut session = session.reopened();
    session
        .keys("<F1><ctrl+x>")
        .enter("macro two y")
        .enter("edit two")
        .keys(" F<Enter><F1>");
    assert_eq!(session.log(), "R U U' R' B U R U F");
    session
        .enter("find corner")
        .shows(" 8: ")
        .keys("m")
        .shows("Macro m1")
        .enter("macros")
        .shows("F1      R U F");
}

#[test]
fn undoing_an_undone_set_up_brings_it_back() {
    let mut session = Session::new("3x3x3", LARGE);
    session
        .enter("define m R")
        .keys("<ctrl+e>j<ctrl+p><ctrl+u>")
        .hides("set-up")
        .keys("<Backspace>")
        .shows("set-up 1")
        .keys("h<ctrl+u>");
    assert_eq!(session.hides("set-up").log(), "U R F U'");
}

#[test]
fn stages_are_saved_and_filters_work_without_colour() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("filter corner and colour:U")
        .shows("····")
        .hides("DDDD")
        .enter("stage save Top")
        .keys("]")
        .shows("DDDD");
    session.reopened().keys("]").shows("1/1 Top");
}

#[test]
fn a_solve_is_recorded_once_by_any_route() {
    let mut session = Session::new("3x3x3", LARGE);
    session
        .scrambled("R U")
        .keys("fk")
        .shows("Done in 0.10")
        .keys("<Backspace><ctrl+y>")
        .shows("Solved");
    session.scrambled("R U").enter("U' R'").shows("typed");
    session.scrambled("R").keys("ii<ctrl+k>j<ctrl+g>i");
    let mut session = session.reopened();
    assert_eq!(session.records().len(), 3);
    session
        .keys("<ctrl+w>")
        .shows("3 solves")
        .shows("ao100")
        .keys("<Esc>")
        .enter("review")
        .keys("<End><Left>")
        .shows("move 2 of 3");
}

#[test]
fn inspection_and_the_blindfold() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .enter("inspection")
        .enter("blindfold")
        .scrambled("R U")
        .shows("inspect 15")
        .shows("UUUU");
    session.app.now += 15_500;
    session
        .shows("+2")
        .keys("f")
        .hides("UUUU")
        .hides("Orbits")
        .keys("k")
        .shows("UUUU")
        .shows("2.10+")
        .shows("blindfold");
}

#[test]
fn a_checkpoint_is_reached_from_another_line_of_play() {
    let mut session = Session::new("3x3x3", LARGE);
    session
        .keys("i")
        .enter("mark a")
        .keys("jh")
        .enter("mark b")
        .keys("<Backspace>d")
        .enter("back a")
        .keys("s");
    let mut session = session.reopened();
    assert_eq!(session.enter("mark c").enter("back b").log(), "R U F");
    assert_eq!(session.enter("back c").log(), "R D");
}

#[test]
fn a_set_up_is_undone_on_its_own_layers_and_a_macro_plays_by_name() {
    let mut session = Session::new("3x3x3", LARGE);
    session
        .keys("<ctrl+e>j<ctrl+e>")
        .enter("x y")
        .keys("<ctrl+u>")
        .shows("Solved");
    session
        .enter("reset!")
        .enter("define sexy [R, U]")
        .enter("define U F")
        .enter("sexy'")
        .enter("U");
    assert_eq!(session.log(), "U R U' R' U");
}

#[test]
fn a_record_is_amended_or_discarded_and_an_inspection_penalty_outlasts_leaving() {
    let mut session = Session::new("3x3x3", LARGE);
    session.enter("inspection").scrambled("R").app.now += 18_000;
    let mut session = session.reopened();
    session
        .keys("k")
        .shows("Done in DNF")
        .scrambled("U")
        .keys("f")
        .enter("penalty +2 1");
    let times = |session: &Session| {
        session
            .records()
            .iter()
            .map(|record| record.time_text())
            .collect::<Vec<_>>()
    };
    assert_eq!(times(&session), ["2.00+", "0.00"]);
    assert_eq!(
        times(
            session
                .enter("discard")
                .shows("Discard the record of 0.00?")
                .keys("y")
        ),
        ["2.00+"]
    );
}

#[test]
fn saving_asks_before_writing_over_a_file_that_is_no_log() {
    let mut session = Session::new("3x3x3", LARGE);
    let path = session.folder.path().join("notes.txt");
    std::fs::write(&path, "precious").unwrap();
    let save = format!("save {}", path.display());
    session
        .keys("i")
        .enter(&save)
        .shows("Write over it?")
        .keys("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    session
        .enter(&save)
        .keys("y")
        .shows("Saved 1 move")
        .keys("j")
        .enter(&save)
        .shows("Saved 2 moves");
}
