//! `docs/keys.md`, which is made from the tables that the app runs on. Set `BLESS` to write it
//! afresh.

use super::session::{LARGE, Session};
use crate::tui::commands::{Command, GROUPS, keys_of};
use crate::tui::widgets::{KeyboardPicture, key_label};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
const PICTURE_WIDTH: usize = 80;

const INTRODUCTION: &str = "\
# Keys and commands

This page is written by a test, from the tables that the app runs on.
`twistty keys PUZZLE` prints any puzzle's keys, and \
[Configuration](configuration.md#keymaps) changes them.

## The default keys on a cube
";

const UNDER_THE_PICTURE: &str = "
Esc goes back, and arrows turn the camera, scroll or move a cursor. On the `:` line, Tab completes and Up recalls.
A `!` after `scramble` or `reset` skips the question.";

const TABLE_HEADER: &str = "| command | keys | does |\n|---|---|---|";

fn page(session: &Session) -> String {
    let mut lines = vec![INTRODUCTION.to_owned(), "```text".to_owned()];
    lines.extend(keyboard(session));
    lines.push("```".to_owned());
    lines.push(UNDER_THE_PICTURE.to_owned());
    for group in GROUPS {
        lines.push(format!("\n## {}\n\n{TABLE_HEADER}", group.title));
        lines.extend(group.commands.iter().map(|command| row(command, session)));
    }
    lines.join("\n") + "\n"
}

fn keyboard(session: &Session) -> Vec<String> {
    let game = session.game();
    let picture = KeyboardPicture {
        bindings: game.bindings(),
        theme: session.app().theme(),
        highlight: &|_| None,
    };
    let lines = picture.labelled(|key| key_label(game, key), PICTURE_WIDTH);
    let texts = lines
        .iter()
        .map(|line| line.to_string().trim_end().to_owned());
    texts.collect()
}

fn row(command: &Command, session: &Session) -> String {
    let usage = command.usage().replace('|', "\\|");
    let keys = keys_of(command, session.game().bindings());
    let keys: Vec<String> = keys.iter().map(|key| format!("`{key}`")).collect();
    format!("| `:{usage}` | {} | {} |", keys.join(" "), command.help)
}

#[test]
fn the_key_reference_is_up_to_date() {
    let page = page(&Session::new("3x3x3", LARGE));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(PATH, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(PATH).unwrap(), page);
}
