//! What the environment's variables say about the terminal, before it is asked anything.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// It may print a question instead of answering it.
    Dumb,
    /// It answers simple questions, and would print the one about kitty's pictures.
    Plain,
    Tmux,
    Screen,
    Iterm,
    Other,
}

impl Host {
    pub fn detect() -> Self {
        Self::of(|name| std::env::var(name).unwrap_or_default())
    }

    /// `variable` gives empty text for one that is not set.
    pub fn of(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let program = variable("TERM_PROGRAM");
        let is_dec = term.starts_with("vt") && !term.starts_with("vte");
        if matches!(term.as_str(), "dumb" | "unknown") {
            Self::Dumb
        } else if !variable("TMUX").is_empty() || term.starts_with("tmux") {
            Self::Tmux
        } else if !variable("STY").is_empty() || term.starts_with("screen") {
            Self::Screen
        } else if is_dec || term.starts_with("linux") || program == "Apple_Terminal" {
            Self::Plain
        } else if program == "iTerm.app" || variable("LC_TERMINAL") == "iTerm2" {
            Self::Iterm
        } else {
            Self::Other
        }
    }

    /// Whether pictures are used without the user asking for them.
    pub fn may_have_pictures(self) -> bool {
        matches!(self, Self::Iterm | Self::Other)
    }
}
