//! Telling which program wrote a log.

use super::imported::Imported;
use super::{hyperspeedcube, mc4d};
use crate::session::Solve;
use crate::store::span::START;
use crate::text::{Fault, Located, Source};

/// How many characters at the start of a log are searched for signs of its program.
const HEAD_LENGTH: usize = 400;

#[derive(Debug, thiserror::Error)]
#[error("this is no log of twistty, Magic Cube 4D or Hyperspeedcube")]
struct UnknownProgram;

/// Reads a log of Magic Cube 4D or Hyperspeedcube.
pub fn read_foreign(source: &Source) -> Result<Solve, Located> {
    let solve = import(&source.text).and_then(Imported::into_solve);
    solve.map_err(|fault| source.locate(fault))
}

fn import(text: &str) -> Result<Imported, Fault> {
    let head: String = text.trim_start().chars().take(HEAD_LENGTH).collect();
    let head = head.to_lowercase();
    // A Hyperspeedcube log need not name its program, but always has a `version` near its start.
    // Magic Cube 4D's logs and ours are recognised first, so that word is enough.
    let may_be_hyperspeedcube = head.contains("hyperspeedcube") || head.contains("version");
    if head.starts_with("magiccube4d") {
        mc4d::read(text)
    } else if may_be_hyperspeedcube {
        hyperspeedcube::read(text)
    } else {
        Err(Fault::new(START, UnknownProgram))
    }
}
