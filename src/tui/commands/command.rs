//! How a command is declared.

use crate::tui::action::{Action, Caution};
use crate::tui::refusal::Refusal;
use crate::tui::state::State;

/// What an argument asks for, or what is wrong with it.
pub type Parsed = Result<Action, Refusal>;

/// Reads an argument. The state gives its names their meaning.
type Reader = fn(&str, &State) -> Parsed;
/// The words that an argument could be, given the start of one.
type Completer = fn(&str, &State) -> Vec<String>;

/// What may follow a command's name. A `form` is how the help writes that.
#[derive(Clone, Copy)]
enum Argument {
    None(fn() -> Action),
    Optional { form: &'static str, read: Reader },
    Required { form: &'static str, read: Reader },
}

/// What Tab completes after a command.
#[derive(Clone, Copy)]
pub enum Completion {
    Nothing,
    /// The last word.
    Words(Completer),
    /// The last word, by a completer that is given the words of the argument before it.
    InTurn(Completer),
    /// The whole argument, spaces and all, as a path.
    Path,
}

pub struct Command {
    pub name: &'static str,
    pub help: &'static str,
    argument: Argument,
    completion: Completion,
    /// What the command would replace, given its argument. A `!` after the name skips the question
    /// about that.
    caution: fn(&str) -> Option<Caution>,
}

impl Command {
    const fn new(name: &'static str, help: &'static str, argument: Argument) -> Self {
        Self {
            name,
            help,
            argument,
            completion: Completion::Nothing,
            caution: |_| None,
        }
    }

    /// A command that takes no argument.
    pub const fn plain(name: &'static str, help: &'static str, action: fn() -> Action) -> Self {
        Self::new(name, help, Argument::None(action))
    }

    pub const fn optional(
        name: &'static str,
        form: &'static str,
        help: &'static str,
        read: Reader,
    ) -> Self {
        Self::new(name, help, Argument::Optional { form, read })
    }

    pub const fn required(
        name: &'static str,
        form: &'static str,
        help: &'static str,
        read: Reader,
    ) -> Self {
        Self::new(name, help, Argument::Required { form, read })
    }

    pub const fn completes(self, words: Completer) -> Self {
        Self {
            completion: Completion::Words(words),
            ..self
        }
    }

    pub const fn completes_in_turn(self, words: Completer) -> Self {
        Self {
            completion: Completion::InTurn(words),
            ..self
        }
    }

    pub const fn completes_paths(self) -> Self {
        Self {
            completion: Completion::Path,
            ..self
        }
    }

    /// Makes the command ask before it replaces something.
    pub const fn asks(self, caution: fn(&str) -> Option<Caution>) -> Self {
        Self { caution, ..self }
    }

    pub fn completion(&self) -> Completion {
        self.completion
    }

    /// The name, and the form of the argument.
    pub fn usage(&self) -> String {
        match self.argument {
            Argument::None(_) => self.name.to_owned(),
            Argument::Optional { form, .. } | Argument::Required { form, .. } => {
                format!("{} {form}", self.name)
            }
        }
    }

    /// False if a required argument is missing, or if one is given to a command that takes none.
    pub fn accepts(&self, argument: &str) -> bool {
        match self.argument {
            Argument::None(_) => argument.is_empty(),
            Argument::Optional { .. } => true,
            Argument::Required { .. } => !argument.is_empty(),
        }
    }

    pub fn action(&self, argument: &str, state: &State) -> Action {
        match self.argument {
            Argument::None(action) => action(),
            Argument::Optional { read, .. } | Argument::Required { read, .. } => {
                read(argument, state).unwrap_or_else(Action::Refuse)
            }
        }
    }

    pub fn caution(&self, argument: &str) -> Option<Caution> {
        (self.caution)(argument)
    }
}
