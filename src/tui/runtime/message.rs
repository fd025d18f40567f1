//! The one channel on which the main thread waits.

use super::suspension::Stop;
use crate::tui::action::JobResult;
use crate::tui::state::JobId;
use std::time::Instant;

/// Everything that wakes the main thread.
pub enum Message {
    /// Bytes from the terminal, and when they were read. The main thread may get to them later.
    Packet(Vec<u8>, Instant),
    Signal(i32),
    Stop(Stop),
    Job(JobId, Box<JobResult>),
    /// Some work that may be waited for has its result.
    Wake,
}
