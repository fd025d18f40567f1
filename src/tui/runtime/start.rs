//! From the command line to the main loop.

use super::driver::Driver;
use super::{event_loop, terminal};
use crate::store::{Store, fresh_seed};
use crate::text::printable;
use crate::tui::app::{Launch, LaunchError, Surroundings, start};
use crate::tui::state::TerminalSize;
use crate::tui::theme::Environment;
use std::io::{self, IsTerminal};

/// The size of a terminal that does not tell its own.
const USUAL_SIZE: TerminalSize = TerminalSize::new(80, 24);

/// Why there was no play.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("playing needs a terminal; `twistty apply` works in a pipe, and `ssh -t` asks for one")]
    NoTerminal,
    #[error("the terminal failed: {}", printable(&.0.to_string()))]
    Terminal(io::Error),
    #[error(transparent)]
    Launch(#[from] LaunchError),
}

/// Plays in the terminal until the user quits.
pub fn run(store: Store, launch: Launch) -> Result<(), RunError> {
    if !io::stdout().is_terminal() || !io::stdin().is_terminal() {
        // A mistyped subcommand is read as a puzzle, and that is the more useful complaint.
        if let Some(name) = &launch.puzzle {
            store.build(name).map_err(LaunchError::Store)?;
        }
        return Err(RunError::NoTerminal);
    }
    terminal::survive_file_limits();
    let surroundings = Surroundings {
        store,
        environment: Environment::detect(),
        size: terminal::size().unwrap_or(USUAL_SIZE),
        seed: fresh_seed(),
    };
    let (sender, messages) = std::sync::mpsc::channel();
    let mut driver = Driver::new(start(launch, surroundings)?, sender.clone());
    event_loop::play(&mut driver, &sender, &messages).map_err(RunError::Terminal)
}
