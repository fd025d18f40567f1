//! Everything that can change the app.

use super::disk::DiskResult;
use super::job::JobResult;
use super::requests::{
    DrillChoice, FileAction, FilterAction, InspectAction, MacroAction, PlayAction, TerminalTask,
    TimingAction, UserPath, ViewAction, Which,
};
use crate::catalog::Kit;
use crate::session::drill::Answer;
use crate::tui::input::Input;
use crate::tui::refusal::Refusal;
use crate::tui::state::{JobId, JobKind, Notice, TerminalSize};
use std::sync::Arc;

/// Something that has happened, or that is wanted. An action is a value: a command, a key, a row of
/// a page and the answer to a question all come down to one.
pub enum Action {
    Nothing,
    /// Several actions, each done with all its effects before the next.
    Batch(Vec<Action>),
    /// An action that the user is asked about first, if there is cause.
    Confirm(Caution, Box<Action>),
    Notify(Notice),
    Refuse(Refusal),

    // News from the runtime.
    Input(Input),
    Resize(TerminalSize),
    /// The time, in milliseconds since the start.
    Tick(u64),
    Job(JobId, Box<JobResult>),
    Disk(Box<DiskResult>),

    // What the app does after an input, once all the effects of that are over.
    /// Does whichever of these the input has made due: opening the journal, advancing the tour,
    /// starting inspection, and scrolling the top screen.
    Conclude,
    /// Brings the game's panel, cursors and scrolling into line with the layout.
    SettlePlay,

    // What the user wants.
    Play(PlayAction),
    Timing(TimingAction),
    View(ViewAction),
    Inspect(InspectAction),
    Macro(MacroAction),
    Filter(FilterAction),
    File(FileAction),
    Screen(ScreenAction),
    Terminal(TerminalTask),
}

impl Action {
    /// This action, and then another.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::Batch(vec![self, next.into()])
    }
}

/// The way in which an action may lose something of the user's, which decides what is asked first.
pub enum Caution {
    Scrambling,
    Resetting,
    Discarding(Which),
    Overwriting(UserPath),
}

/// Going from screen to screen, and what a screen cannot do for itself.
pub enum ScreenAction {
    /// Opens the `:` line with some text on it.
    OpenLine(String),
    /// Adds a line to the history.
    RememberLine(String),
    OpenHelp,
    OpenStats,
    OpenMacros,
    OpenDrills,
    OpenCatalogue,
    StartDrill(DrillChoice),
    /// Builds the puzzle with this id, for the catalogue to show.
    BuildPreview(String),
    SaveAnswers(Arc<Kit>, Vec<Answer>),
    CancelJob(JobKind),
    /// Closes the top screen.
    Close,
    /// Closes every screen but the playing one.
    BackToPlay,
}

macro_rules! into_action {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

into_action! {
    Notify(Notice),
    Refuse(Refusal),
    Play(PlayAction),
    Timing(TimingAction),
    View(ViewAction),
    Inspect(InspectAction),
    Macro(MacroAction),
    Filter(FilterAction),
    File(FileAction),
    Screen(ScreenAction),
    Terminal(TerminalTask),
}
