//! From the command line to the main loop.

use super::driver::{Driver, PATIENCE};
use super::event_loop;
use super::splash::{self, Awaited};
use super::terminal::{self, Tenancy};
use super::worker::Worker;
use crate::store::{Store, fresh_seed};
use crate::text::printable;
use crate::tui::app::{Launch, LaunchError, Surroundings, prepare, start};
use crate::tui::state::TerminalSize;
use crate::tui::theme::Environment;
use std::io::{self, IsTerminal};

/// The size of a terminal that does not tell its own.
const USUAL_SIZE: TerminalSize = TerminalSize::new(80, 24);

/// What an SSH server sets for a session.
const SSH_VARIABLES: [&str; 3] = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"];

/// Why there was no play.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("playing needs a terminal; `twistty apply` works in a pipe, and `ssh -t` asks for one")]
    NoTerminal,
    #[error("the terminal failed: {}", printable(&.0.to_string()))]
    Terminal(#[from] io::Error),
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
    play(store, launch)
}

/// Every way out saves first, then restores the terminal, and then prints what could not be saved.
pub fn play(store: Store, launch: Launch) -> Result<(), RunError> {
    terminal::survive_file_limits();
    let (sender, messages) = std::sync::mpsc::channel();
    terminal::listen_for_signals(&sender)?;
    let mut tenancy = Tenancy::default();
    let worker = Worker::start(|watch| prepare(launch, store, watch), sender.clone())?;
    // A quick refusal is printed without the screen having flashed.
    let awaited = match worker.result_within(PATIENCE) {
        Some(result) => Some(Awaited::at_once(result)),
        None => {
            tenancy.begin(&sender)?;
            splash::show_until_done(&worker, &messages)
        }
    };
    let Some(awaited) = awaited else {
        return Ok(());
    };
    let started = start(awaited.result?, surroundings())?;
    tenancy.begin(&sender)?;
    let mut driver = Driver::new(started, sender, PATIENCE);
    event_loop::run(&mut driver, awaited.typed_ahead, &messages);
    drop(tenancy);
    // The terminal may be gone.
    _ = terminal::send(driver.last_words().as_bytes());
    Ok(())
}

fn surroundings() -> Surroundings {
    Surroundings {
        environment: Environment::detect(),
        size: terminal::size().unwrap_or(USUAL_SIZE),
        is_remote: is_remote(),
        seed: fresh_seed(),
    }
}

fn is_remote() -> bool {
    let mut values = SSH_VARIABLES.into_iter().filter_map(std::env::var_os);
    values.any(|value| !value.is_empty())
}
