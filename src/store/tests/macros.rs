//! Editing a macro file loses nothing that the user wrote in it.

use crate::store::{Macro, Store, StoreError, Tools, write_atomically};
use std::fs;
use tempfile::tempdir;

/// What came of adding a macro to a file.
struct Edited {
    tools: Result<Tools, StoreError>,
    text: String,
}

fn add_macro_to(text: &str) -> Edited {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    let path = store.config.join("macros/3x3x3.toml");
    write_atomically(&path, text).unwrap();
    let new = Macro {
        moves: "U".to_owned(),
        key: None,
    };
    let tools = store.set_macro("3x3x3", "b", Some(&new));
    let text = fs::read_to_string(&path).unwrap();
    Edited { tools, text }
}

#[test]
fn comments_are_kept() {
    let edited = add_macro_to("# mine\n[macros]\na = { moves = 'R' } # kept\n");
    assert_eq!(edited.tools.unwrap().macros.len(), 2);
    assert!(edited.text.contains("# kept"));
}

#[test]
fn a_broken_file_is_never_written_over() {
    let edited = add_macro_to("[macros");
    assert!(edited.tools.is_err());
    assert_eq!(edited.text, "[macros");
}
