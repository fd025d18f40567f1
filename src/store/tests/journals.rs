//! Journals keep every move, through cuts, second copies, changed definitions and failed writes.

use crate::catalog::{Kit, kit, kit_from};
use crate::puzzle::Level;
use crate::session::{Event, Route, Solve};
use crate::store::{Journal, Opened, Store, StoreError, fresh_id, stem};
use std::fs;
use std::sync::Arc;
use tempfile::tempdir;

/// One copy of the app, with a puzzle open.
struct Game {
    journal: Journal,
    solve: Solve,
}

impl Game {
    fn open(store: &Store, kit: &Arc<Kit>) -> Self {
        let Opened { journal, resumed } = Journal::open(store, kit, Level::Stickers);
        let solve = resumed.unwrap().unwrap_or_else(|| blank_solve(kit));
        Self { journal, solve }
    }

    fn play(&mut self, text: &str) -> Result<(), StoreError> {
        let moves = self.solve.kit().vocabulary().parse(text).unwrap();
        let event = Event::Play(Route::Key, Arc::new(moves));
        self.solve.apply(event, 0).unwrap();
        self.journal.save(&self.solve)
    }

    fn moves(&self) -> String {
        self.solve.moves().to_string()
    }
}

fn blank_solve(kit: &Arc<Kit>) -> Solve {
    Solve::unscrambled(kit.clone(), Level::Stickers, fresh_id())
}

/// The 3x3x3, with some more lines in its definition.
fn cube_with(lines: &str) -> Arc<Kit> {
    let definition = format!("name = 'T'\nbase = '3x3x3'\n{lines}");
    Arc::new(kit_from(&definition).unwrap())
}

/// The moves whose ends are in the first `cut` bytes of a journal. A move ends with the space or
/// line break after it.
fn whole_moves(journal: &str, cut: usize) -> Vec<&'static str> {
    let mut whole = Vec::new();
    // Each move of the test below, with the word before it so that it is found in the right place.
    for ending in ["key R'\n", "key U2 ", "U2 Rw' ", "Rw' F\n", "key Γ2'\n"] {
        if journal.find(ending).unwrap() + ending.len() <= cut {
            whole.push(ending.split_whitespace().last().unwrap());
        }
    }
    whole
}

#[test]
fn a_journal_cut_at_any_byte_opens_with_every_whole_move() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    let cube = cube_with("[moves]\nRw = '{1-2}R'\n'Γ' = '2L'");
    let mut game = Game::open(&store, &cube);
    for text in ["R'", "U2 Rw' F", "Γ2'"] {
        game.play(text).unwrap();
    }
    let path = game.journal.past().remove(0).path;
    drop(game);

    let journal = fs::read_to_string(&path).unwrap();
    let pointer = store.puzzle_folder(&cube, Level::Stickers).join("current");
    for cut in 0..=journal.len() {
        fs::write(&path, &journal.as_bytes()[..cut]).unwrap();
        fs::write(&pointer, stem(&path)).unwrap();
        Game::open(&store, &cube).play("D").unwrap();

        let mut expected = whole_moves(&journal, cut);
        expected.push("D");
        let found = Game::open(&store, &cube).moves();
        assert_eq!(found, expected.join(" "), "cut at {cut}");
    }
}

#[test]
fn a_second_copy_plays_apart_and_cannot_take_the_first_ones_file() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    let cube = Arc::new(kit("3x3x3"));
    let mut first = Game::open(&store, &cube);
    first.play("R").unwrap();

    let mut second = Game::open(&store, &cube);
    assert!(second.journal.is_second());
    assert_eq!(second.moves(), "");
    let firsts_solve = second.journal.past().remove(0);
    second.solve = second.journal.restore(&firsts_solve, &cube).unwrap();
    second.play("U").unwrap();
    first.play("F").unwrap();
    drop(first);
    drop(second);

    let reopened = Game::open(&store, &cube);
    assert_eq!(reopened.moves(), "R F");
    assert_eq!(reopened.journal.past().len(), 2);
}

#[test]
fn a_changed_definition_keeps_the_journal_and_says_so() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    let original = cube_with("[moves]\nA = 'R'");
    Game::open(&store, &original).play("A").unwrap();

    let another_move = cube_with("[moves]\nA = 'U'");
    let other_pieces = cube_with("[moves]\nA = 'R'\n[grid]\nsize = 4");
    for changed in [another_move, other_pieces] {
        let mut opened = Journal::open(&store, &changed, Level::Stickers);
        let error = opened.resumed.err().unwrap();
        assert!(error.to_string().contains("has changed"), "{error}");
        opened.journal.save(&blank_solve(&changed)).unwrap();
    }

    let harmless = cube_with("[moves]\nA = 'R'\nB2 = 'U'\n[colors]\nU = 'cream'");
    assert_eq!(Game::open(&store, &harmless).moves(), "A");
}

#[test]
fn nothing_is_missing_once_the_disk_works_again() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    let cube = Arc::new(kit("3x3x3"));
    fs::write(&store.data, "a file where the folder should be").unwrap();
    let mut game = Game::open(&store, &cube);
    assert!(game.play("R").is_err());

    fs::remove_file(&store.data).unwrap();
    game.play("U").unwrap();
    drop(game);
    assert_eq!(Game::open(&store, &cube).moves(), "R U");
}
