//! A solve is its scramble and a list of events. Everything else follows from those, so storing them loses nothing.

use super::{Clock, Penalty, Record};
use crate::catalog::Kit;
use crate::notation::{Sequence, Unplayable};
use crate::puzzle::{Level, Position};
use std::sync::Arc;

/// How moves were entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Key,
    Typed,
    Macro,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// The clock stopped because the solver left.
    Pause,
    Finished,
    Penalty(Penalty),
    Blind,
    /// Blindfold mode was left before the end.
    Peeked,
    RecordBegin,
    RecordEnd,
    SetupBegin,
    SetupEnd,
    SetupUndone,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// One undo step.
    Play(Route, Arc<Sequence>),
    Undo,
    Redo,
    /// Undoes or redoes until this many steps are played.
    Goto(usize),
    Mark(String),
    Flag(Flag),
}

/// A place to return to: some steps of the log, and then the moves that have since been undone and played over.
#[derive(Clone)]
pub struct Checkpoint {
    pub name: String,
    pub steps: usize,
    /// The first so many moves of each, last first. Checkpoints that were cut off together share them.
    branches: Vec<(Arc<Sequence>, usize)>,
}

impl Checkpoint {
    pub fn beyond_the_log(&self) -> Sequence {
        self.branches
            .iter()
            .rev()
            .flat_map(|(moves, count)| moves.iter().take(*count))
            .cloned()
            .collect()
    }
}

#[derive(Clone)]
pub struct Solve {
    pub kit: Arc<Kit>,
    pub level: Level,
    /// Tells this solve from all others, so that it is recorded once.
    pub id: String,
    position: Position,
    scramble: Sequence,
    /// With the reading of the clock at each.
    events: Vec<(u64, Event)>,
    /// The moves played, and after them those that can be redone.
    log: Sequence,
    /// Where each undo step ends in the log, after a first 0.
    ends: Vec<usize>,
    steps: usize,
    pub clock: Clock,
    pub marks: Vec<Checkpoint>,
    /// Where in the log the macro being recorded, and the set-up being marked, began.
    recording: Option<usize>,
    marking: Option<usize>,
    /// Set-up moves, each with the numbers of steps for which it stands on the puzzle.
    setups: Vec<(Sequence, std::ops::Range<usize>)>,
    pub started: bool,
    pub finished: bool,
    pub blind: bool,
    pub penalty: Penalty,
    typed: bool,
    macros: bool,
}

impl Solve {
    pub fn unscrambled(kit: Arc<Kit>, level: Level, id: String) -> Self {
        Self {
            position: kit.solved().clone(),
            scramble: Sequence::default(),
            clock: Clock::default(),
            events: Vec::new(),
            log: Sequence::default(),
            ends: vec![0],
            steps: 0,
            marks: Vec::new(),
            recording: None,
            marking: None,
            setups: Vec::new(),
            started: false,
            finished: false,
            blind: false,
            penalty: Penalty::None,
            typed: false,
            macros: false,
            kit,
            level,
            id,
        }
    }

    /// A solve after these events, with its clock stopped.
    pub fn new(
        kit: Arc<Kit>,
        level: Level,
        id: String,
        scramble: Sequence,
        events: Vec<(u64, Event)>,
    ) -> Result<Self, Unplayable> {
        let clock = Clock::stopped_at(events.iter().map(|event| event.0).max().unwrap_or(0));
        let mut solve = Self {
            scramble,
            clock,
            ..Self::unscrambled(kit, level, id)
        };
        solve.position = solve.scramble.play(&solve.position)?;
        events.iter().for_each(|(_, event)| solve.note(event));
        solve.position = solve.log.play_first(solve.move_count(), &solve.position)?;
        Ok(Self { events, ..solve })
    }

    /// The bookkeeping of an event, without turning anything.
    fn note(&mut self, event: &Event) {
        match event {
            Event::Play(route, moves) => {
                let (count, mut cut) = (self.move_count(), None);
                for mark in self.marks.iter_mut().filter(|mark| mark.steps > self.steps) {
                    let cut =
                        cut.get_or_insert_with(|| Arc::new(self.log.slice(count..self.log.len())));
                    mark.branches
                        .push((cut.clone(), self.ends[mark.steps] - count));
                    mark.steps = self.steps;
                }
                self.log.truncate(count);
                self.ends.truncate(self.steps + 1);
                self.setups.retain(|setup| setup.1.start <= self.steps);
                self.setups
                    .iter_mut()
                    .filter(|setup| setup.1.end > self.steps)
                    .for_each(|setup| setup.1.end = usize::MAX);
                self.log.append(moves);
                self.ends.push(self.log.len());
                self.steps += 1;
                self.started = self.started || self.starts_clock(moves);
                self.typed |= *route == Route::Typed;
                self.macros |= *route == Route::Macro;
            }
            Event::Undo | Event::Redo | Event::Goto(_) => {
                self.steps = self.target(event);
                let count = self.move_count();
                [&mut self.recording, &mut self.marking]
                    .into_iter()
                    .flatten()
                    .for_each(|start| *start = count.min(*start));
            }
            Event::Mark(name) => {
                self.marks.retain(|mark| mark.name != *name);
                self.marks.push(Checkpoint {
                    name: name.clone(),
                    steps: self.steps,
                    branches: Vec::new(),
                });
            }
            Event::Flag(Flag::Pause) => {}
            Event::Flag(Flag::Finished) => self.finished = true,
            Event::Flag(Flag::Penalty(penalty)) => self.penalty = *penalty,
            Event::Flag(Flag::Blind) => self.blind = true,
            Event::Flag(Flag::Peeked) => self.blind = false,
            Event::Flag(Flag::RecordBegin) => self.recording = Some(self.move_count()),
            Event::Flag(Flag::RecordEnd) => self.recording = None,
            Event::Flag(Flag::SetupBegin) => self.marking = Some(self.move_count()),
            Event::Flag(Flag::SetupEnd) => {
                let marked = self.marking.take().map(|start| self.since(start));
                self.setups.extend(
                    marked
                        .filter(|moves| !moves.is_empty())
                        .map(|moves| (moves, self.steps..usize::MAX)),
                );
            }
            Event::Flag(Flag::SetupUndone) => {
                let innermost = self
                    .setups
                    .iter_mut()
                    .rfind(|setup| setup.1.contains(&self.steps));
                innermost
                    .into_iter()
                    .for_each(|setup| setup.1.end = self.steps);
            }
        }
    }

    /// The number of steps that are played after an event that undoes or redoes.
    fn target(&self, event: &Event) -> usize {
        let wanted = match event {
            Event::Undo => self.steps.saturating_sub(1),
            Event::Redo => self.steps + 1,
            Event::Goto(steps) => *steps,
            _ => self.steps,
        };
        wanted.min(self.ends.len() - 1)
    }

    /// Whether these moves would begin the timed part of the solve.
    pub fn starts_clock(&self, moves: &Sequence) -> bool {
        !self.started
            && !self.scramble.is_empty()
            && moves
                .iter()
                .any(|turn| !self.kit.vocabulary().is_rotation(turn))
    }

    /// Does an event, or nothing if its moves cannot be played.
    pub fn apply(&mut self, event: Event, now: u64) -> Result<(), Unplayable> {
        let (from, to) = (self.move_count(), self.ends[self.target(&event)]);
        match &event {
            Event::Play(_, moves) => {
                let total = crate::limits::MOVES.check(from + moves.len());
                total.map_err(Unplayable::LogFull)?;
                self.position = moves.play(&self.position)?;
            }
            _ => self.position = self.log.between(from, to).play(&self.position)?,
        }

        self.note(&event);
        match event {
            Event::Flag(Flag::Pause | Flag::Finished) => self.clock.stop(now),
            _ if self.started && !self.finished => self.clock.start(now),
            _ => {}
        }
        self.events.push((self.clock.read(now), event));
        Ok(())
    }

    pub fn is_solved(&self) -> bool {
        self.position.is_solved(self.level)
    }

    /// The record of a scrambled solve that is solved now and has not been finished before.
    pub fn result(&self, now: u64, date: impl FnOnce() -> String) -> Option<Record> {
        (self.started && !self.finished && self.is_solved()).then(|| Record {
            id: self.id.clone(),
            date: date(),
            millis: self.clock.read(now) / 10 * 10,
            penalty: self.penalty,
            scramble: self.scramble.to_string(),
            metrics: self.kit.vocabulary().metrics(&self.moves()),
            typed: self.typed,
            macros: self.macros,
            blind: self.blind,
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn scramble(&self) -> &Sequence {
        &self.scramble
    }

    pub fn events(&self) -> &[(u64, Event)] {
        &self.events
    }

    pub fn move_count(&self) -> usize {
        self.ends[self.steps]
    }

    /// The moves played, followed by those that can be redone.
    pub fn log(&self) -> &Sequence {
        &self.log
    }

    pub fn moves(&self) -> Sequence {
        self.since(0)
    }

    fn since(&self, start: usize) -> Sequence {
        self.log.slice(start..self.move_count())
    }

    pub fn can_undo(&self) -> bool {
        self.steps > 0
    }

    pub fn can_redo(&self) -> bool {
        self.steps + 1 < self.ends.len()
    }

    /// The moves of the macro being recorded. Undone ones are not among them.
    pub fn recorded(&self) -> Option<Sequence> {
        self.recording.map(|start| self.since(start))
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    /// The set-up moves that are still to be undone, the innermost last.
    pub fn setups(&self) -> impl Iterator<Item = &Sequence> {
        self.setups
            .iter()
            .filter(|setup| setup.1.contains(&self.steps))
            .map(|setup| &setup.0)
    }

    /// The moves since the innermost set-up ended.
    pub fn since_setup(&self) -> Sequence {
        let innermost = self
            .setups
            .iter()
            .rfind(|setup| setup.1.contains(&self.steps));
        self.since(self.ends[innermost.map_or(self.steps, |setup| setup.1.start)])
    }

    pub fn is_marking_setup(&self) -> bool {
        self.marking.is_some()
    }
}
