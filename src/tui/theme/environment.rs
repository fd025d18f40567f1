//! What the environment's variables say that the terminal can show.

use crate::store::ColourDepth;

/// The abilities of a terminal.
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    pub depth: ColourDepth,
    pub is_utf8: bool,
}

impl Environment {
    /// Reads this process's variables.
    pub fn detect() -> Self {
        Self {
            depth: depth(),
            is_utf8: is_utf8(),
        }
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    locale.is_some_and(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
}

/// `NO_COLOR`, `COLORTERM` and `TERM`, in that order. ssh often drops `COLORTERM`, so a terminal
/// that says nothing is taken to have 256 colours.
fn depth() -> ColourDepth {
    if variable("NO_COLOR").is_some() {
        return ColourDepth::None;
    }
    if let Some("truecolor" | "24bit") = variable("COLORTERM").as_deref() {
        return ColourDepth::True;
    }
    match variable("TERM") {
        Some(term) => depth_of_term(&term),
        None => ColourDepth::Indexed,
    }
}

fn depth_of_term(term: &str) -> ColourDepth {
    // The VT100 and its kin have no colours. `vte` is a modern terminal that only starts alike.
    let is_dec = term.starts_with("vt") && !term.starts_with("vte");
    let is_console = matches!(term, "linux" | "ansi" | "cygwin" | "xterm-color");
    if term.ends_with("-direct") {
        ColourDepth::True
    } else if term == "dumb" || is_dec || term.ends_with("-mono") {
        ColourDepth::None
    } else if is_console || term.ends_with("-16color") {
        ColourDepth::Sixteen
    } else {
        ColourDepth::Indexed
    }
}
