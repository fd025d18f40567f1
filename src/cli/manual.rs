//! The commands that describe the others: `completions` and `man`.

use super::arguments::Arguments;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use color_eyre::Result;
use std::io::{self, Write};

pub fn completions(shell: Shell) -> Result<()> {
    // The generator panics if a write fails, so it is not handed a pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "twistty", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}

/// One page in roff, with a section for each command that holds its help, unfilled.
pub fn man() -> Result<()> {
    let mut out = io::stdout();
    Man::new(Arguments::command()).render(&mut out)?;
    for command in Arguments::command().get_subcommands_mut() {
        let title = command.get_name().to_uppercase();
        let help = escaped_for_roff(&command.render_long_help().to_string());
        writeln!(out, ".SH \"TWISTTY {title}\"\n.nf\n{help}\n.fi")?;
    }
    Ok(())
}

fn escaped_for_roff(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-")
}
