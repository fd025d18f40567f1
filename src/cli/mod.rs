//! Arguments and printing.

mod analyse;
mod arguments;
mod catalogue;
mod check;
mod config;
mod moves;
mod output;
mod stats;

use crate::store::Store;
use crate::text::printable;
use crate::tui::{self, Launch};
use arguments::{Arguments, Command, Play};
use clap::{CommandFactory, Parser};
use color_eyre::Result;
use std::io::Write;
use std::process::ExitCode;

/// Runs the `twistty` program with this process's arguments.
pub fn main() -> ExitCode {
    _ = color_eyre::config::HookBuilder::default()
        .display_env_section(false)
        .install();
    let complain = |text: &str| {
        text.lines()
            .for_each(|line| _ = writeln!(std::io::stderr(), "{}", printable(line)))
    };
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => {
            complain(&error.to_string());
            return ExitCode::FAILURE;
        }
        Err(help) => output::text(&help.to_string()),
    };
    match result {
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_none_or(|error| error.kind() != std::io::ErrorKind::BrokenPipe) =>
        {
            complain(&format!("error: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn launch(puzzle: Option<String>, play: Play) -> Launch {
    Launch {
        puzzle,
        seed: play.seed,
        is_super: play.is_super,
        keymap: play.keymap,
        color: play.color,
        drill: None,
    }
}

fn run(
    Arguments {
        puzzle,
        play,
        command,
    }: Arguments,
) -> Result<()> {
    let store = Store::of_user();
    let Some(command) = command else {
        return Ok(tui::run(store, launch(puzzle, play))?);
    };
    match command {
        Command::Apply(arguments) => moves::apply(&store, arguments),
        Command::Scramble {
            puzzle,
            seed,
            no_jumble,
            is_super,
            format,
        } => moves::scramble(&store, &puzzle, seed, !no_jumble, is_super, format),
        Command::Keys {
            puzzle,
            keymap,
            format,
        } => moves::keys(&store, &puzzle, keymap, format),
        Command::Replay { file, format } => moves::replay(&store, &file, format),
        Command::Info { puzzle, format } => catalogue::info(&store, &puzzle, format),
        Command::List { query, format } => catalogue::list(&store, &query, format),
        Command::Count(subject) => analyse::count(&store, subject),
        Command::Orbits(subject) => analyse::orbits(&store, subject),
        Command::Find {
            puzzle,
            kind,
            ignore,
            format,
        } => analyse::find(&store, &puzzle, &kind, &ignore, format),
        Command::Export { subject, target } => analyse::export(&store, subject, target),
        Command::Check { file, format } => check::check(&store, &file, format),
        Command::Stats {
            puzzle,
            csv,
            format,
        } => stats::stats(&store, puzzle.as_deref(), csv, format),
        Command::Drill {
            puzzle,
            mode,
            count,
            lesson,
            play,
        } => {
            let drill = tui::DrillChoice {
                mode: mode.unwrap_or_default(),
                lesson,
                count,
                seed: play.seed,
            };
            Ok(tui::run(
                store,
                Launch {
                    drill: Some(drill),
                    seed: None,
                    ..launch(puzzle, play)
                },
            )?)
        }
        Command::Config { init, format } => config::config(&store, init, format),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "twistty", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Man => {
            let mut out = std::io::stdout();
            clap_mangen::Man::new(Arguments::command()).render(&mut out)?;
            for mut command in Arguments::command().get_subcommands().cloned() {
                writeln!(
                    out,
                    ".SH \"TWISTTY {}\"\n.nf",
                    command.get_name().to_uppercase()
                )?;
                writeln!(
                    out,
                    "{}\n.fi",
                    command
                        .render_long_help()
                        .to_string()
                        .replace('\\', "\\e")
                        .replace('-', "\\-")
                )?;
            }
            Ok(())
        }
    }
}
