//! Reading a log of ours into a solve.

use super::checksums::{definition_checksum, move_checksum};
use super::keywords::{VERSION, flag_named, route_named, unknown_keyword};
use super::lines::{Line, lines};
use crate::catalog::Kit;
use crate::limits::Limit;
use crate::notation::Sequence;
use crate::puzzle::Level;
use crate::session::{Allowance, Event, Solve, TimedEvent};
use crate::store::span::{START, span_of_slice};
use crate::store::stamps::fresh_id;
use crate::text::{Fault, Located, Source, UnknownName, printable, quoted};
use crate::watch::Watch;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What is wrong with a line of a log.
#[derive(Debug, thiserror::Error)]
enum LineError {
    #[error(
        "log version {} is unknown; this twistty reads {VERSION}",
        quoted(version)
    )]
    UnknownVersion { version: String },
    #[error("this log has no `puzzle` line")]
    NoPuzzle,
    #[error("the definition of {puzzle} has changed since this was written: its pieces differ")]
    PiecesChanged { puzzle: String },
    #[error(
        "the definition of {puzzle} has changed since this was written: the move {} differs",
        quoted(name)
    )]
    MoveChanged { puzzle: String, name: String },
    #[error("expected a number of steps")]
    NotSteps,
    /// A fault at some place within the line's moves.
    #[error(transparent)]
    Notation(#[from] Fault),
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
    #[error(transparent)]
    TooLong(#[from] Limit),
}

impl LineError {
    fn locate(self, source: &Source, line: &Line) -> Located {
        let argument = span_of_slice(&source.text, line.argument);
        source.locate(match self {
            Self::Notation(fault) => fault.shifted(argument.start),
            cause => Fault::new(argument, cause),
        })
    }
}

/// Whether a text starts as a log of ours does, in any version.
pub fn is_log(source: &Source) -> bool {
    title_line(source).is_some()
}

fn title_line(source: &Source) -> Option<Line<'_>> {
    let first = lines(&source.text).next();
    first.filter(|line| line.keyword == "twistty")
}

/// The id of the puzzle that a log of ours is for. `None` if the text is not one.
pub fn puzzle_of(source: &Source) -> Result<Option<&str>, Located> {
    let Some(title) = title_line(source) else {
        return Ok(None);
    };
    let version = title.argument.split_whitespace().last().unwrap_or("");
    if version != VERSION {
        let version = version.to_owned();
        return Err(LineError::UnknownVersion { version }.locate(source, &title));
    }
    match lines(&source.text).find(|line| line.keyword == "puzzle") {
        Some(line) => Ok(Some(line.argument)),
        None => Err(LineError::NoPuzzle.locate(source, &title)),
    }
}

/// Reads a log of ours. One that was made for another definition of the puzzle is refused, never
/// misread.
pub fn parse(source: &Source, kit: &Arc<Kit>) -> Result<Solve, Located> {
    let mut reader = Reader::new(kit);
    let after_title = lines(&source.text).skip(1);
    for line in after_title {
        let read = reader.read_line(&line);
        read.map_err(|error| error.locate(source, &line))?;
    }
    let id = reader.id.unwrap_or_else(fresh_id);
    Solve::new(
        kit.clone(),
        reader.level,
        id,
        reader.scramble,
        reader.events,
        Watch::NONE,
    )
    .map_err(|refusal| source.locate(Fault::new(START, refusal)))
}

/// What the lines so far have said.
struct Reader<'a> {
    kit: &'a Kit,
    level: Level,
    id: Option<String>,
    scramble: Sequence,
    events: Vec<TimedEvent>,
    /// A long log repeats a few texts, so each is parsed once and its moves are shared.
    parsed: FxHashMap<&'a str, Arc<Sequence>>,
    allowance: Allowance,
}

impl<'a> Reader<'a> {
    fn new(kit: &'a Kit) -> Self {
        Self {
            kit,
            level: kit.level,
            id: None,
            scramble: Sequence::default(),
            events: Vec::new(),
            parsed: FxHashMap::default(),
            allowance: Allowance::default(),
        }
    }

    fn read_line(&mut self, line: &Line<'a>) -> Result<(), LineError> {
        let argument = line.argument;
        match &*line.keyword {
            // The caller has chosen the puzzle.
            "puzzle" => {}
            "level" => self.level = Level::named(argument)?,
            "id" => self.id = Some(printable(argument).into_owned()),
            "definition" => self.check_definition(argument)?,
            "means" => self.check_move(argument)?,
            "scramble" => {
                let moves = self.read_moves(argument)?;
                self.scramble.append(&moves);
            }
            keyword => {
                let millis = line.millis;
                let event = self.read_event(keyword, argument)?;
                self.events.push(TimedEvent { millis, event });
            }
        }
        Ok(())
    }

    fn read_event(&mut self, keyword: &str, argument: &'a str) -> Result<Event, LineError> {
        if let Some(route) = route_named(keyword) {
            return Ok(Event::Play(route, self.read_moves(argument)?));
        }
        Ok(match keyword {
            "undo" => Event::Undo,
            "redo" => Event::Redo,
            "goto" => Event::Goto(argument.parse().map_err(|_| LineError::NotSteps)?),
            "mark" => Event::Mark(printable(argument).into_owned()),
            _ => Event::Flag(flag_named(keyword).ok_or_else(|| unknown_keyword(keyword))?),
        })
    }

    fn read_moves(&mut self, text: &'a str) -> Result<Arc<Sequence>, LineError> {
        let moves = match self.parsed.get(text) {
            Some(known) => known.clone(),
            None => {
                let moves = Arc::new(self.kit.vocabulary().parse(text)?);
                self.parsed.insert(text, moves.clone());
                moves
            }
        };
        self.allowance = self.allowance.after(&moves)?;
        Ok(moves)
    }

    fn check_definition(&self, checksum: &str) -> Result<(), LineError> {
        if definition_checksum(self.kit.puzzle()).eq_ignore_ascii_case(checksum) {
            return Ok(());
        }
        let puzzle = self.kit.id().to_owned();
        Err(LineError::PiecesChanged { puzzle })
    }

    /// Checks that a move still does what it did when the log was written, by the `NAME CHECKSUM`
    /// of its `means` line.
    fn check_move(&self, text: &str) -> Result<(), LineError> {
        let (name, checksum) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if let Some(turn) = self.kit.vocabulary().parse_move(name)
            && move_checksum(&turn).eq_ignore_ascii_case(checksum.trim())
        {
            return Ok(());
        }
        Err(LineError::MoveChanged {
            puzzle: self.kit.id().to_owned(),
            name: name.to_owned(),
        })
    }
}
