use super::*;
use crate::catalog::kit;
use crate::session::{Event, Route, Solve};
use crate::text::Source;
use crate::{catalog::Kit, puzzle::Level};
use std::fs;
use std::sync::Arc;

struct Fixture {
    _folder: tempfile::TempDir,
    store: Store,
    kit: Arc<Kit>,
}

impl Fixture {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            store: Store::under(folder.path()),
            _folder: folder,
            kit: Arc::new(kit("3x3x3")),
        }
    }

    fn open(&self) -> (Journal, Solve) {
        let Opened { journal, resumed } = Journal::open(&self.store, &self.kit, Level::Stickers);
        (
            journal,
            resumed.unwrap().unwrap_or_else(|| {
                Solve::new(
                    self.kit.clone(),
                    Level::Stickers,
                    fresh_id(),
                    Default::default(),
                    Vec::new(),
                )
                .unwrap()
            }),
        )
    }
}

fn play((journal, solve): &mut (Journal, Solve), text: &str) -> Result<(), StoreError> {
    solve
        .apply(
            Event::Play(
                Route::Key,
                Arc::new(solve.kit().vocabulary().parse(text).unwrap()),
            ),
            0,
        )
        .unwrap();
    journal.save(solve)
}

#[test]
fn a_journal_cut_at_any_byte_opens_with_every_whole_move() {
    let greek =
        crate::catalog::kit_from("name = 'T'\nbase = '3x3x3'\n[moves]\nRw = '{1-2}R'\n'Γ' = '2L'")
            .unwrap();
    let fixture = Fixture {
        kit: Arc::new(greek),
        ..Fixture::new()
    };
    let mut game = fixture.open();
    ["R'", "U2 Rw' F", "Γ2'"]
        .iter()
        .for_each(|text| play(&mut game, text).unwrap());
    let path = game.0.past().remove(0).path;
    let text = fs::read_to_string(&path).unwrap();
    drop(game);
    let ends = ["key R'\n", "key U2 ", "U2 Rw' ", "Rw' F\n", "key Γ2'\n"]
        .map(|piece| text.find(piece).unwrap() + piece.len());
    for cut in 0..=text.len() {
        fs::write(&path, &text.as_bytes()[..cut]).unwrap();
        fs::write(
            path.parent().unwrap().with_file_name("current"),
            files::stem(&path),
        )
        .unwrap();
        let mut game = fixture.open();
        play(&mut game, "D").unwrap();
        drop(game);
        let whole = ["R'", "U2", "Rw'", "F", "Γ2'"]
            .into_iter()
            .zip(ends)
            .filter(|(_, end)| *end <= cut)
            .map(|found| found.0);
        assert_eq!(
            fixture.open().1.moves().to_string(),
            whole.chain(["D"]).collect::<Vec<_>>().join(" "),
            "cut at {cut}"
        );
    }
}

#[test]
fn a_second_copy_plays_apart_and_cannot_take_the_first_ones_file() {
    let fixture = Fixture::new();
    let mut first = fixture.open();
    play(&mut first, "R").unwrap();
    let mut second = fixture.open();
    assert!(second.0.is_second() && second.1.moves().is_empty());
    let past = second.0.past().remove(0);
    second.1 = second.0.restore(&past, &fixture.kit).unwrap();
    play(&mut second, "U").unwrap();
    play(&mut first, "F").unwrap();
    drop((first, second));
    let (journal, solve) = fixture.open();
    assert_eq!(
        (solve.moves().to_string(), journal.past().len()),
        ("R F".to_owned(), 2)
    );
}

#[test]
fn a_changed_definition_keeps_the_journal_and_says_so() {
    let mut fixture = Fixture::new();
    let user = |text: &str| {
        Arc::new(crate::catalog::kit_from(&format!("name = 'T'\nbase = '3x3x3'\n{text}")).unwrap())
    };
    fixture.kit = user("[moves]\nA = 'R'");
    play(&mut fixture.open(), "A").unwrap();
    for changed in ["[moves]\nA = 'U'", "[moves]\nA = 'R'\n[grid]\nsize = 4"] {
        let Opened {
            mut journal,
            resumed,
        } = Journal::open(&fixture.store, &user(changed), Level::Stickers);
        let error = resumed.err().unwrap();
        journal
            .save(
                &Solve::new(
                    user(changed),
                    Level::Stickers,
                    fresh_id(),
                    Default::default(),
                    Vec::new(),
                )
                .unwrap(),
            )
            .unwrap();
        assert!(error.to_string().contains("has changed"), "{error}");
    }
    fixture.kit = user("[moves]\nA = 'R'\nB2 = 'U'\n[colors]\nU = 'cream'");
    assert_eq!(fixture.open().1.moves().to_string(), "A");
}

#[test]
fn nothing_is_missing_once_the_disk_works_again() {
    let fixture = Fixture::new();
    fs::write(&fixture.store.data, "a file where the folder should be").unwrap();
    let mut game = fixture.open();
    assert!(play(&mut game, "R").is_err());
    fs::remove_file(&fixture.store.data).unwrap();
    play(&mut game, "U").unwrap();
    drop(game);
    assert_eq!(fixture.open().1.moves().to_string(), "R U");
}

#[test]
fn editing_macros_keeps_comments_and_never_overwrites_a_broken_file() {
    let Fixture { store, _folder, .. } = Fixture::new();
    let (path, new) = (
        store.config.join("macros/3x3x3.toml"),
        Macro {
            moves: "U".to_owned(),
            key: None,
        },
    );
    write_atomically(&path, "# mine\n[macros]\na = { moves = 'R' } # kept\n").unwrap();
    assert_eq!(
        store
            .set_macro("3x3x3", "b", Some(&new))
            .unwrap()
            .macros
            .len(),
        2
    );
    assert!(fs::read_to_string(&path).unwrap().contains("# kept"));
    fs::write(&path, "[macros").unwrap();
    assert!(
        store.set_macro("3x3x3", "b", Some(&new)).is_err()
            && fs::read_to_string(&path).unwrap() == "[macros"
    );
}

#[test]
fn other_programs_logs() {
    let read = |text: &str| {
        read_foreign(&Source::new("log", text)).map(|solve| {
            (
                solve.is_solved(),
                solve.kit().id().to_owned(),
                solve.scramble().to_string(),
            )
        })
    };
    let mc4d = "MagicCube4D 3 0 9 {4,3,3} 3\n1 0 0 0\n*\n128,1,0 0,1,6 m| m[ 0,-1,6 m] 133,1,1.";
    assert_eq!(
        read(mc4d).unwrap(),
        (true, "3x3x3x3".to_owned(), "RO {2-3}IRUF".to_owned())
    );
    let hsc = "version 2\nsolve {\n puzzle id=\"ft_cube:4\"\n solved #true\n scramble \"full\" {\n twists \"{1-2}R\"\n }\n log {\n twists \"R' 2R'\"\n }\n}\n";
    assert_eq!(
        read(hsc).unwrap(),
        (true, "4x4x4".to_owned(), "{1-2}R".to_owned())
    );
    for (text, named) in [
        (mc4d.replace("{4,3,3}", "{5,3,3}"), "{5,3,3}"),
        (mc4d.replace("4D 3", "4D 2"), "version `2`"),
        (mc4d.replace("128", "26"), "`26,1,0`"),
        (hsc.replace("ft_cube:4", "megaminx"), "`megaminx`"),
        (hsc.replace("version 2", "version 3"), "version 3"),
        (
            "# Hyperspeedcube puzzle log\n---\nversion: 1\n".to_owned(),
            "version 1",
        ),
        (format!("version 2\n{}", "a {".repeat(9_000)), "limit"),
    ] {
        assert!(
            read(&text).unwrap_err().message().contains(named),
            "{named}"
        );
    }
}
