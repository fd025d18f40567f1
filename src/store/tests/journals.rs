//! Journals keep every move, through cuts, damage, other programs and failed writes.

use super::copy::{Copy, Home, cube_with};
use crate::catalog::kit;
use crate::store::{News, OldFile, Opening, stem};
use std::fs;
use std::path::Path;
use std::sync::Arc;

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
    let home = Home::with(cube_with("[moves]\nRw = '{1-2}R'\n'Γ' = '2L'"));
    let path = home.open().play(&["R'", "U2 Rw' F", "Γ2'"]).journal();
    let journal = fs::read_to_string(&path).unwrap();
    for cut in 0..=journal.len() {
        fs::write(&path, &journal.as_bytes()[..cut]).unwrap();
        fs::write(home.file("current"), stem(&path)).unwrap();
        home.open().play(&["D"]);

        let mut expected = whole_moves(&journal, cut);
        expected.push("D");
        assert_eq!(home.open().moves(), expected.join(" "), "cut at {cut}");
    }
}

#[test]
fn damage_to_any_line_costs_only_what_follows_and_the_file_is_kept() {
    let home = Home::new();
    let path = home.open().play(&["R", "U F", "R"]).journal();
    let journal = fs::read_to_string(&path).unwrap();
    let lines: Vec<&str> = journal.lines().collect();
    let first_move = lines
        .iter()
        .position(|line| line.ends_with("key R"))
        .unwrap();
    for index in first_move + 1..lines.len() {
        for junk in ["3 kez L", "\0\0\0", "1 key Qq", "means R 00000000", "goto"] {
            let mut damaged = lines.clone();
            damaged[index] = junk;
            let damaged = damaged.join("\n") + "\n";
            fs::write(&path, &damaged).unwrap();
            fs::write(home.file("current"), stem(&path)).unwrap();

            let mut copy = home.open();
            let place = format!("{}.twistty, line {}", stem(&path), index + 1);
            assert!(copy.trouble.starts_with(&place), "{}", copy.trouble);
            copy.play(&["D"]);
            drop(copy);
            let before = lines[..index]
                .iter()
                .filter_map(|line| line.split_once("key "));
            let mut expected: Vec<&str> = before.map(|(_, moves)| moves).collect();
            expected.push("D");
            assert_eq!(home.open().moves(), expected.join(" "));
            assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        }
    }
}

#[test]
fn a_move_that_is_blocked_is_damage_too() {
    let home = Home::with(Arc::new(kit("alcatraz")));
    let path = home.open().play(&["R", "R'"]).journal();
    let journal = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("{journal}1 key D\n2 key R\n")).unwrap();
    let copy = home.open();
    assert_eq!(copy.moves(), "R R'");
    let place = format!("line {}: ", journal.lines().count() + 1);
    assert!(copy.trouble.contains(&place), "{}", copy.trouble);
}

#[test]
fn a_journal_that_an_editor_saved_in_another_encoding_carries_on() {
    let home = Home::new();
    let path = home.open().play(&["R"]).journal();
    let text = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
    let units = format!("\u{feff}{text}");
    let bytes: Vec<u8> = units.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&path, bytes).unwrap();
    home.open().play(&["U"]);
    assert_eq!(home.open().moves(), "R U");
}

#[test]
fn an_empty_or_dangling_pointer_is_reported_but_a_reset_leaves_none() {
    let home = Home::new();
    home.open().play(&["R"]);
    for (pointer, complaint) in [("", "empty"), ("\0\0", "empty"), ("gone", "`gone`")] {
        fs::write(home.file("current"), pointer).unwrap();
        let trouble = home.open().trouble;
        assert!(trouble.contains("`current`"), "{trouble}");
        assert!(trouble.contains(complaint), "{trouble}");
    }
    home.open().play(&["U"]).reset(OldFile::Keep);
    assert!(matches!(home.arrive().keeper.opening(), Opening::Nothing));
}

#[test]
fn a_changed_definition_keeps_the_journal_and_says_so() {
    let mut home = Home::with(cube_with("[moves]\nA = 'R'"));
    home.open().play(&["U", "A"]);
    for changed in ["[moves]\nA = 'U'", "[moves]\nA = 'R'\n[grid]\nsize = 4"] {
        home.kit = cube_with(changed);
        let mut copy = home.open();
        assert!(copy.trouble.contains("has changed"), "{}", copy.trouble);
        assert_eq!(copy.save().moves(), "");
    }
    home.kit = cube_with("[moves]\nA = 'R'\nB2 = 'U'\n[colors]\nU = 'cream'");
    assert_eq!(home.open().moves(), "U A");
}

fn replace_by_copy(journal: &Path) {
    let copy = journal.with_extension("new");
    fs::copy(journal, &copy).unwrap();
    fs::rename(copy, journal).unwrap();
}

#[test]
fn whatever_happens_to_the_files_they_are_written_again() {
    let harms: [fn(&Path); 6] = [
        replace_by_copy,
        |journal| fs::remove_file(journal).unwrap(),
        |journal| fs::write(journal, "twistty log 1\n").unwrap(),
        |journal| fs::remove_dir_all(journal.ancestors().nth(2).unwrap()).unwrap(),
        |journal| fs::remove_dir_all(journal.ancestors().nth(4).unwrap()).unwrap(),
        |journal| replace_by_copy(&journal.ancestors().nth(2).unwrap().join("lock")),
    ];
    let afterwards: [fn(&mut Copy); 2] = [|copy| _ = copy.save(), |copy| copy.keeper.tend()];
    for harm in harms {
        for mend in afterwards {
            let home = Home::new();
            let mut copy = home.open();
            harm(&copy.play(&["R", "U"]).journal());
            mend(&mut copy);
            assert!(matches!(home.arrive().keeper.opening(), Opening::Elsewhere));
            assert_eq!(copy.keeper.past().len(), 1);
            drop(copy);
            assert_eq!(home.open().moves(), "R U");
        }
    }
}

#[test]
fn a_journal_that_was_given_other_lines_is_left_as_it_is() {
    let home = Home::new();
    let mut copy = home.open();
    let path = copy.play(&["R"]).journal();
    let edited = fs::read_to_string(&path).unwrap() + "9 key B\n";
    fs::write(&path, &edited).unwrap();
    assert_eq!(copy.play(&["U"]).news, [News::Edited(path.clone())]);
    drop(copy);
    assert_eq!(home.open().moves(), "R U");
    assert_eq!(fs::read_to_string(path).unwrap(), edited);
}

#[test]
fn nothing_is_missing_once_the_disk_works_again() {
    let home = Home::new();
    fs::write(&home.store.data, "a file where the folder should be").unwrap();
    let mut copy = home.open();
    copy.play(&["R"]).reset(OldFile::Keep).play(&["U"]);
    assert_eq!(copy.keeper.keeping().unsaved_solves, 2);
    let last_words = copy.keeper.last_words();
    assert!(last_words.contains("key R\n") && last_words.contains("key U\n"));

    fs::remove_file(&home.store.data).unwrap();
    copy.keeper.tend();
    assert!(copy.keeper.keeping().is_all_saved());
    assert_eq!(copy.keeper.last_words(), "");
    drop(copy);
    let mut reopened = home.open();
    assert_eq!(reopened.moves(), "U");
    assert_eq!(reopened.keeper.past().len(), 2);
}
