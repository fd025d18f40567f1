use super::*;
use crate::session::drill::{Card, Drill};
use crate::tui::pages::{DrillChoice, Screen, start_drill};

impl Session {
    fn drilling(id: &str, mode: &str, lesson: usize, count: u16) -> Self {
        let mut session = Self::new(id, SMALL);
        session.enter("scramble 1");
        let choice = DrillChoice {
            mode: crate::session::drill::Mode::named(mode).unwrap(),
            lesson: Some(lesson),
            count: Some(count),
            seed: Some(1),
        };
        start_drill(&mut session.app, choice).unwrap();
        session
    }

    fn drill(&self) -> &Drill {
        let Screen::Trainer(trainer) = &self.app.screen else {
            panic!("not in the trainer")
        };
        &trainer.drill
    }

    fn card(&self) -> Card {
        self.drill().card().unwrap().clone()
    }

    /// Presses the card's keys, or those of its inverse.
    fn press_card(&mut self, right: bool) -> &mut Self {
        let moves = self.card().moves;
        let keys = self.keys_for(&if right { moves } else { moves.inverse() });
        self.keys(&keys)
    }
}

#[test]
fn read_waits_after_a_mistake_and_leaves_the_solve_alone() {
    for id in ["3x3x3", "megaminx", "3x3x3x3"] {
        let mut session = Session::drilling(id, "read", 2, 4);
        let first = session.card();
        session
            .shows(&format!("Play: {}", first.text))
            .hides("press")
            .press_card(false)
            .shows("That was")
            .shows("press");
        (0..4).for_each(|_| _ = session.press_card(true));
        session
            .shows("Score: 3/4")
            .shows(&format!("for {} (1)", first.text))
            .keys("<Esc><Esc>")
            .shows("scramble: ");
        let history = session
            .app
            .store
            .history(&session.app.game.kit(), crate::puzzle::Level::Stickers)
            .unwrap();
        assert_eq!(
            history
                .answers
                .iter()
                .map(|answer| answer.correct)
                .collect::<Vec<_>>(),
            [false, true, true, true]
        );
    }
}

#[test]
fn a_pause_shows_the_key_and_missed_moves_come_up_more() {
    let mut session = Session::drilling("3x3x3", "read", 1, 300);
    session.app.now += 3_000;
    session.shows("press");
    for _ in 0..300 {
        if session.card().text == "R" {
            session.press_card(false);
        }
        session.press_card(true);
    }
    let asked = |name: &str| session.drill().progress().of(name).unwrap().attempts;
    assert!(
        asked("R") > 2 * asked("U"),
        "{} and {}",
        asked("R"),
        asked("U")
    );
}

#[test]
fn name_takes_any_spelling() {
    let mut session = Session::drilling("3x3x3", "name", 3, 2);
    let first = session.card().text;
    session
        .enter("Qq")
        .shows("unknown move")
        .keys("<ctrl+u>")
        .enter(&format!("({first})'3"))
        .shows("✓");
    let second = session.card().text;
    session
        .enter("x")
        .shows(&format!("It was {second}"))
        .enter(&second)
        .shows("Score: 1/2");
}

#[test]
fn sequence_has_brackets_at_the_last_lesson() {
    let mut session = Session::drilling("3x3x3", "sequence", 5, 10);
    session.shows("[").press_card(true).press_card(false);
    (0..9).for_each(|_| _ = session.press_card(true));
    session.shows("Score: 9/10").shows("turns a second");
}

#[test]
fn algorithms_take_any_solution_from_the_users_list() {
    let mut session = Session::new("3x3x3", SMALL);
    crate::store::write_atomically(
        &session.app.store.config.join("algorithms/3x3x3.txt"),
        "# mine\r\nPair: R U’ # short\r\n",
    )
    .unwrap();
    session
        .enter("drill algorithms")
        .shows("Solve: Pair")
        .keys("kkkh<Backspace>f")
        .shows("✓ Pair: R U'");
    session
        .keys("h<Enter>")
        .shows("Play R U'")
        .keys("ifififif")
        .shows("Score: 4/5");
}

#[test]
fn trace_asks_where_a_piece_ends_up() {
    let mut session = Session::drilling("complex-3x3x3", "trace", 2, 2);
    let answer = |session: &Session| {
        let drill = session.drill();
        let (piece, end) = (
            drill.question().piece.unwrap(),
            session.card().moves.play(drill.kit().solved()).unwrap(),
        );
        [piece, end.place(piece).unwrap()].map(|piece| drill.kit().puzzle().piece_name(piece))
    };
    let [start, end] = answer(&session);
    session
        .shows(&format!("Where is {start} after"))
        .enter(&start)
        .shows("Not ")
        .enter(&end.chars().rev().collect::<String>());
    let [_, end] = answer(&session);
    session.enter(&end).shows("Score: 1/2");
}
