//! The one channel on which the main thread waits.

use crate::tui::action::JobResult;
use crate::tui::state::JobId;

/// Everything that wakes the main thread.
pub enum Message {
    Terminal(crossterm::event::Event),
    Signal(i32),
    Job(JobId, Box<JobResult>),
}
