//! Long work, which is done off the thread that plays, and its news.

use crate::analysis::{Census, Goal, Report, Unknown};
use crate::catalog::{Header, Kit};
use crate::puzzle::Level;
use crate::store::StoreError;
use crate::tui::state::{CycleSearch, JobKind};
use crate::watch::Progress;
use std::sync::Arc;

pub enum Job {
    /// Finds the orbits.
    Census(Arc<Kit>, Level),
    /// Counts the positions and finds the invariants, for `:orbits`.
    Report(Arc<Kit>, Level),
    /// Looks for pure 3-cycles, for `:find`.
    Search(Arc<Kit>, Goal),
    /// Builds the puzzle with this id, or a family's example.
    Preview(String),
    /// Works out the tags of the puzzles with these ids.
    Catalogue(Vec<String>),
}

impl Job {
    pub fn kind(&self) -> JobKind {
        match self {
            Self::Census(..) => JobKind::Census,
            Self::Report(..) => JobKind::Report,
            Self::Search(..) => JobKind::Search,
            Self::Preview(_) => JobKind::Preview,
            Self::Catalogue(_) => JobKind::Catalogue,
        }
    }
}

/// A job may send any number of these, and ends with `Done`.
pub enum JobResult {
    Progress(Progress),
    Census(Option<Census>),
    Report(Box<Result<Report, Unknown>>),
    /// All that a search has found so far.
    Search(CycleSearch),
    Preview {
        id: String,
        kit: Result<Arc<Kit>, StoreError>,
    },
    Header {
        id: String,
        header: Result<Header, StoreError>,
    },
    Done,
}
