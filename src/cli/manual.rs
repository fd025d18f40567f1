//! The commands that describe the others: `completions` and `man`.

use super::arguments::Arguments;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use color_eyre::Result;
use std::io::{self, Write};

pub fn completions(shell: Shell) -> Result<()> {
    // `generate` panics if a write fails, so it writes to memory and not to a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "twistty", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}

/// Prints one page in roff, with a section for each command's help.
pub fn man() -> Result<()> {
    let mut out = io::stdout();
    Man::new(Arguments::command()).render(&mut out)?;
    for command in Arguments::command().get_subcommands_mut() {
        let title = command.get_name().to_uppercase();
        let help = escaped_for_roff(&command.render_long_help().to_string());
        // `.SH` starts a section. Lines between `.nf` and `.fi` are kept as they are.
        writeln!(out, ".SH \"TWISTTY {title}\"\n.nf\n{help}\n.fi")?;
    }
    Ok(())
}

fn escaped_for_roff(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-")
}
