//! Asking the terminal for the mouse reports that the app wants.

use crate::tui::input::Tracking;

/// In xterm, turning either mode off ends all reports, so what is wanted is turned on last.
pub const NO_REPORTS: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1006l";
const BUTTON_REPORTS: &str = "\x1b[?1003l\x1b[?1002h\x1b[?1006h";
const HOVER_REPORTS: &str = "\x1b[?1002h\x1b[?1003h\x1b[?1006h";

/// What the terminal has been asked for.
#[derive(Default)]
pub struct Tracker {
    asked: Tracking,
    /// Whether a shell or a multiplexer may have turned the reports off since.
    is_in_doubt: bool,
}

impl Tracker {
    pub fn forget(&mut self) {
        self.is_in_doubt = self.asked != Tracking::Off;
    }

    /// The bytes that ask for some reports; none if they are on already.
    pub fn request(&mut self, wanted: Tracking) -> &'static str {
        if wanted == self.asked && !self.is_in_doubt {
            return "";
        }
        self.asked = wanted;
        self.is_in_doubt = false;
        match wanted {
            Tracking::Off => NO_REPORTS,
            Tracking::Buttons => BUTTON_REPORTS,
            Tracking::Hover => HOVER_REPORTS,
        }
    }
}
