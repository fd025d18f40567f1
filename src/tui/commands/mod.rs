//! Each command is declared once, with its name, help and handler. The `:` line, keymaps, completion, the help
//! screen and `docs/keys.md` all come from these tables.

mod files;
mod filters;
mod inspect;
mod macros;
mod play;
mod timing;
mod view;

use super::app::App;
use super::widgets::cycled;
use crate::catalog::Kit;
use crate::keymap::Binding;
use crate::text::unknown;

type Done = Result<(), String>;

pub struct Command {
    pub name: &'static str,
    /// How its argument is written in the help.
    pub takes: &'static str,
    pub help: &'static str,
    /// The words that can follow it, given the start of one.
    pub words: fn(&App, &str) -> Vec<String>,
    run: fn(&mut App, &str) -> Done,
    /// What to ask first, if the command would replace something. A `!` after the name skips that.
    asks: fn(&mut App, &str) -> Option<String>,
}

impl Command {
    const fn new(
        name: &'static str,
        takes: &'static str,
        help: &'static str,
        run: fn(&mut App, &str) -> Done,
    ) -> Self {
        Self {
            name,
            takes,
            help,
            run,
            words: |_, _| Vec::new(),
            asks: |_, _| None,
        }
    }

    const fn words(self, words: fn(&App, &str) -> Vec<String>) -> Self {
        Self { words, ..self }
    }

    const fn asks(self, asks: fn(&mut App, &str) -> Option<String>) -> Self {
        Self { asks, ..self }
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.takes)
            .trim_end()
            .to_owned()
    }

    pub fn takes_path(&self) -> bool {
        self.takes == "FILE"
    }
}

pub const GROUPS: [(&str, &[Command]); 7] = [
    ("Playing", play::COMMANDS),
    ("The clock and records", timing::COMMANDS),
    ("The screen", view::COMMANDS),
    ("Inspecting", inspect::COMMANDS),
    ("Macros", macros::COMMANDS),
    ("Filters", filters::COMMANDS),
    ("Puzzles and files", files::COMMANDS),
];

const ALIASES: [(&str, &str); 4] = [
    ("q", "quit"),
    ("catalog", "catalogue"),
    ("load", "open"),
    ("exit", "quit"),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|group| group.1)
}

fn strings(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

fn split(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    (word, rest.trim())
}

/// The command that a line starts with, and its argument.
pub fn find(line: &str) -> Option<(&'static Command, &str)> {
    let (word, argument) = split(line);
    let word = word.trim_end_matches('!');
    let name = ALIASES
        .iter()
        .find(|alias| alias.0 == word)
        .map_or(word, |alias| alias.1);
    // A word in capitals is more likely moves, such as FIND on a hypercube.
    let command = all().find(|command| {
        command.name.eq_ignore_ascii_case(name) && name.contains(char::is_lowercase)
    })?;
    Some((command, argument))
}

/// The complaint for a line that looks more like a command than like moves.
pub fn misspelt(line: &str) -> Option<String> {
    let (word, _) = split(line);
    (word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        .then(|| unknown("command", word, all().map(|command| command.name)))
}

pub fn run(app: &mut App, line: &str) -> Done {
    let (word, _) = split(line);
    let (command, argument) =
        find(line).ok_or_else(|| unknown("command", word, all().map(|command| command.name)))?;
    if command.takes.is_empty() && !argument.is_empty()
        || !command.takes.is_empty() && !command.takes.starts_with('[') && argument.is_empty()
    {
        return Err(format!("the form is :{}", command.usage()));
    }
    match if word.ends_with('!') {
        None
    } else {
        (command.asks)(app, argument)
    } {
        Some(question) => app.question = Some((question, format!("{}! {argument}", command.name))),
        None => return (command.run)(app, argument),
    }
    Ok(())
}

/// Whether a keymap's binding is a command, or else moves on this puzzle. With no puzzle, any moves pass.
pub fn check_binding(text: &str, kit: Option<&Kit>) -> Done {
    match text.trim().strip_prefix(':') {
        Some(line) if find(line).is_some() || Binding::VERBS.contains(&split(line).0) => Ok(()),
        Some(line) => Err(unknown(
            "command",
            split(line).0,
            all().map(|command| command.name).chain(Binding::VERBS),
        )),
        None => kit.map_or(Ok(()), |kit| {
            kit.vocabulary()
                .parse(text)
                .map(drop)
                .map_err(|fault| fault.to_string())
        }),
    }
}

/// The place of a word among the choices.
fn choice(word: &str, choices: &[&str]) -> Result<usize, String> {
    choices
        .iter()
        .position(|known| known.eq_ignore_ascii_case(word))
        .ok_or_else(|| {
            unknown(
                "choice",
                word,
                choices.iter().copied().filter(|c| !c.is_empty()),
            )
        })
}
