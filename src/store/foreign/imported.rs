//! What is taken from another program's log, and the solve that it makes.

use crate::catalog::{Kit, builtin};
use crate::notation::Sequence;
use crate::session::{Event, Route, Solve, TimedEvent};
use crate::store::span::START;
use crate::store::stamps::fresh_id;
use crate::text::{At, Fault, Located};
use crate::watch::Watch;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;

pub struct Imported {
    pub kit: Kit,
    pub scramble: Sequence,
    pub solution: Sequence,
}

impl Imported {
    /// A solve without times, in which each move was typed and is an undo step of its own.
    pub fn into_solve(self) -> Result<Solve, Fault> {
        // Equal moves share a sequence, to keep a long log small.
        let mut sequences: FxHashMap<&str, Arc<Sequence>> = FxHashMap::default();
        let mut events = Vec::with_capacity(self.solution.len());
        for turn in self.solution.iter() {
            let alone = sequences
                .entry(turn.text())
                .or_insert_with(|| Arc::new(Sequence::from(turn.clone())));
            events.push(TimedEvent {
                millis: 0,
                event: Event::Play(Route::Typed, alone.clone()),
            });
        }
        let level = self.kit.level;
        Solve::new(
            Arc::new(self.kit),
            level,
            fresh_id(),
            self.scramble,
            events,
            Watch::NONE,
        )
        .at_span(START)
    }
}

/// Builds the built-in puzzle that a log is for. An error points at `span`, where the log names it.
pub fn build_puzzle(id: &str, span: Range<usize>) -> Result<Kit, Fault> {
    let entry = builtin(id).at_span(span.clone())?;
    Kit::build(&entry).map_err(Unbuildable).at_span(span)
}

/// A fault in a built-in definition, without its place there, which is of no use to the reader.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message())]
struct Unbuildable(Located);
