//! Writing a solve as a log.

use super::checksums::{definition_checksum, move_checksum};
use super::keywords::{VERSION, flag_keyword, route_keyword};
use crate::notation::Sequence;
use crate::session::{Event, Solve, TimedEvent};
use crate::text::printable;
use rustc_hash::FxHashSet;

/// More than a line needs for its time, its keyword and any number or checksum.
const LINE_OVERHEAD: usize = 48;

/// The whole log of a solve.
pub fn write(solve: &Solve) -> String {
    Writer::default().more(solve)
}

/// The most bytes that an event can add to a log.
pub fn bytes_for(event: &Event) -> usize {
    match event {
        Event::Play(_, moves) => {
            let words: usize = moves.iter().map(|turn| turn.text().len() + 1).sum();
            let kinds = moves.kinds().iter();
            let means: usize = kinds.map(|turn| LINE_OVERHEAD + turn.name().len()).sum();
            LINE_OVERHEAD + words + means
        }
        Event::Mark(name) => LINE_OVERHEAD + printable(name).len(),
        Event::Undo | Event::Redo | Event::Goto(_) | Event::Flag(_) => LINE_OVERHEAD,
    }
}

/// Writes a log in parts, each carrying on from the last.
#[derive(Default)]
pub struct Writer {
    /// The id of the solve, once the header has been written.
    id: Option<String>,
    events_written: usize,
    /// The names of the moves that have had their `means` line.
    explained: FxHashSet<String>,
    /// The part that is being written.
    text: String,
}

impl Writer {
    /// A writer that carries on after a log which already holds all of this solve.
    pub fn after(solve: &Solve) -> Self {
        let moves = solve.scramble().kinds().iter().chain(solve.log().kinds());
        Self {
            id: Some(solve.id().to_owned()),
            events_written: solve.events().len(),
            explained: moves.map(|turn| turn.name().to_owned()).collect(),
            text: String::new(),
        }
    }

    pub fn events_written(&self) -> usize {
        self.events_written
    }

    /// Whether the lines so far are of a solve with another id.
    pub fn is_for_another(&self, solve: &Solve) -> bool {
        self.id.as_ref().is_some_and(|id| id != solve.id())
    }

    /// The lines that have not been written yet.
    pub fn more(&mut self, solve: &Solve) -> String {
        if self.id.is_none() {
            self.write_header(solve);
            self.id = Some(solve.id().to_owned());
        }
        for timed in &solve.events()[self.events_written..] {
            self.write_event(timed);
        }
        self.events_written = solve.events().len();
        std::mem::take(&mut self.text)
    }

    fn write_header(&mut self, solve: &Solve) {
        let definition = definition_checksum(solve.kit().puzzle());
        self.write_line(&format!("twistty log {VERSION}"));
        self.write_line(&format!("puzzle {}", printable(solve.kit().id())));
        self.write_line(&format!("level {}", solve.level().name()));
        self.write_line(&format!("definition {definition}"));
        self.write_line(&format!("id {}", solve.id()));
        self.explain(solve.scramble());
        self.write_line(format!("scramble {}", solve.scramble()).trim_end());
    }

    fn write_event(&mut self, timed: &TimedEvent) {
        if let Event::Play(_, moves) = &timed.event {
            self.explain(moves);
        }
        let seconds = timed.millis / 1000;
        let thousandths = timed.millis % 1000;
        let words = in_words(&timed.event);
        self.write_line(&format!("{seconds}.{thousandths:03} {words}"));
    }

    /// Before a move's first use, writes a `means` line with a checksum of what it does. A reader
    /// can then tell if its definition has changed.
    fn explain(&mut self, moves: &Sequence) {
        for turn in moves.kinds() {
            if self.explained.insert(turn.name().to_owned()) {
                self.write_line(&format!("means {} {}", turn.name(), move_checksum(turn)));
            }
        }
    }

    fn write_line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }
}

fn in_words(event: &Event) -> String {
    match event {
        Event::Play(route, moves) => format!("{} {moves}", route_keyword(*route)),
        Event::Undo => "undo".to_owned(),
        Event::Redo => "redo".to_owned(),
        Event::Goto(steps) => format!("goto {steps}"),
        Event::Mark(name) => format!("mark {}", printable(name)),
        Event::Flag(flag) => flag_keyword(*flag).to_owned(),
    }
}
