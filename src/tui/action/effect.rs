//! What the app asks the runtime to do.

use super::actions::{Action, Work};
use super::disk::DiskTask;
use super::job::Job;
use super::requests::TerminalTask;
use crate::tui::state::JobId;

/// Effects are carried out in order, and all of them before the next input.
pub enum Effect {
    /// Its report comes back as [`Action::Disk`] before the next effect.
    Disk(DiskTask),
    /// The effects after it wait for its result.
    Work(Work),
    /// Its results come back as [`Action::Job`], whenever they are ready.
    StartJob(JobId, Job),
    CancelJob(JobId),
    Terminal(TerminalTask),
    /// Gives the app an action of its own, which had to wait for the effects before it.
    Then(Action),
}
