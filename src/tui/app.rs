//! The state of the app, and the way from an input to a change in it.

use super::game::Game;
use super::inspector::Focus;
use super::jobs::{Jobs, Kind};
use super::line::CommandLine;
use super::pages::{self, Screen};
use super::terminal::{Input, Message};
use super::theme::Theme;
use super::tour::Tour;
use super::{Launch, commands};
use crate::catalog::Kit;
use crate::keymap::{Code, Key, Keymap, Outcome};
use crate::notation::Sequence;
use crate::puzzle::Level;
use crate::solve::{Event, Flag, INSPECTION, Penalty, Route, Solve};
use crate::store::{ColourDepth, Config, Journal, Store, StoreError, date_now, fresh_id};
use crate::text::printable;
use std::sync::Arc;
use std::sync::mpsc::Sender;

const DEFAULT_PUZZLE: &str = "complex-3x3x3";

/// What the app asks of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Resume,
    Redraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
}

pub struct App {
    pub store: Store,
    pub config: Config,
    pub theme: Theme,
    pub keymap: Keymap,
    pub game: Game,
    pub screen: Screen,
    pub tour: Option<Tour>,
    pub offers_tour: bool,
    pub line: Option<CommandLine>,
    pub history: Vec<String>,
    /// A question, and the command to run if the answer is yes.
    pub question: Option<(String, String)>,
    /// Shown until the next key.
    pub notices: Vec<(String, Tone)>,
    /// Why the journal is behind, for as long as it is.
    pub unsaved: Option<String>,
    /// Whether the user has shown or hidden the side panel, and whether the last frame had it.
    pub panel: Option<bool>,
    pub panel_shown: bool,
    pub jobs: Jobs,
    pub now: u64,
    pub request: Option<Request>,
    pub clipboard: Option<String>,
}

/// A solved puzzle with nothing done to it.
pub fn fresh_solve(kit: &Arc<Kit>, level: Level, scramble: Sequence) -> Result<Solve, StoreError> {
    Solve::new(kit.clone(), level, fresh_id(), scramble, Vec::new())
        .map_err(|refusal| StoreError::Other(refusal.message))
}

impl App {
    /// What was asked for on the command line must work. What comes from the config gives way to the defaults.
    pub fn new(
        store: Store,
        launch: Launch,
        sender: Sender<Message>,
        theme: impl Fn(ColourDepth, &Config) -> Theme,
    ) -> Result<Self, StoreError> {
        let mut notices = Vec::new();
        let mut instead =
            |error: StoreError| notices.push((format!("Using the default. {}", error.brief()), Tone::Warning));
        let config = store.read_config().map_err(&mut instead).unwrap_or_default();
        let keymap = match &launch.keymap {
            Some(name) => store.read_keymap(Some(name))?,
            None => store
                .read_keymap(config.keymap.as_deref())
                .map_err(|error| instead(error.named_in_config()))
                .unwrap_or_default(),
        };
        let last = store.last_played().filter(|_| launch.puzzle.is_none() && config.puzzle.is_none());
        let remembered = config.puzzle.as_ref().or(last.as_ref().map(|last| &last.0));
        let kit = match &launch.puzzle {
            Some(name) => store.build(name)?,
            None => remembered
                .and_then(|name| {
                    store
                        .build(name)
                        .map_err(|error| instead(if last.is_some() { error } else { error.named_in_config() }))
                        .ok()
                })
                .map_or_else(|| store.build(DEFAULT_PUZZLE), Ok)?,
        };
        let level = if launch.is_super {
            Level::Attitudes
        } else {
            last.filter(|last| last.0 == kit.id()).map_or(kit.level, |last| last.1)
        };
        let game =
            Game::new(fresh_solve(&kit, level, Sequence::default())?, None, Default::default(), &keymap, config.layout);
        let mut app = Self {
            theme: theme(launch.color.unwrap_or_default(), &config),
            offers_tour: !config.no_tour && !store.has_toured(),
            jobs: Jobs::new(sender),
            screen: Screen::Play,
            history: Vec::new(),
            tour: None,
            line: None,
            question: None,
            unsaved: None,
            panel: None,
            request: None,
            clipboard: None,
            panel_shown: false,
            now: 0,
            store,
            config,
            keymap,
            game,
            notices,
        };
        let own = |id: Option<&str>, text: &str| {
            commands::check_binding(text, Some(&*kit).filter(|kit| id == Some(kit.id())))
        };
        app.keymap.faults(own).iter().take(1).for_each(|fault| app.warn(fault.brief()));
        match launch.drill {
            Some(choice) => pages::start_drill(&mut app, choice).map_err(StoreError::Other)?,
            None => app.resume(),
        }
        launch
            .seed
            .map_or(Ok(()), |seed| commands::run(&mut app, &format!("scramble! {seed}")))
            .map_err(StoreError::Other)?;
        Ok(app)
    }

    pub fn say(&mut self, text: impl AsRef<str>, tone: Tone) {
        self.notices.push((printable(text.as_ref()).into_owned(), tone));
    }

    pub fn tell(&mut self, text: impl AsRef<str>) {
        self.say(text, Tone::Plain);
    }

    pub fn warn(&mut self, text: impl AsRef<str>) {
        self.say(text, Tone::Warning);
    }

    /// The key for a command, or else how to type it.
    pub fn key_for(&self, command: &str) -> String {
        self.game.bindings.key_for(command).map_or_else(|| format!(":{command}"), |key| key.to_string())
    }

    /// Leaves the puzzle in play for another, where that one was left.
    pub fn open(&mut self, kit: Arc<Kit>, level: Level) -> Result<(), StoreError> {
        let game = Game::new(
            fresh_solve(&kit, level, Sequence::default())?,
            None,
            Default::default(),
            &self.keymap,
            self.config.layout,
        );
        let game = Game { blindfold: self.game.blindfold, ..game };
        self.pause();
        self.jobs.cancel(|_| true);
        (self.game, self.screen, self.tour, self.unsaved) = (game, Screen::Play, None, None);
        self.resume();
        Ok(())
    }

    /// Gives the game its journal and macros, and carries on its solve.
    pub fn resume(&mut self) {
        let (kit, level) = (self.game.kit(), self.game.solve.level);
        let (journal, resumed) = Journal::open(&self.store, &kit, level);
        if journal.is_second {
            self.warn("Another copy of twistty has this puzzle open, so this is a separate solve. The other is the one that resumes.");
        }
        match resumed {
            Ok(Some(solve)) => {
                (self.game.blindfold, self.game.solve) = (self.game.blindfold || solve.blind && !solve.finished, solve)
            }
            Ok(None) => {}
            Err(error) => {
                let cause =
                    if let StoreError::Text(located) = &error { located.message.clone() } else { error.brief() };
                self.warn(format!("The saved solve was kept but not opened: {cause}"));
            }
        }
        match self.store.read_tools(kit.id()) {
            Ok(tools) => {
                tools.check(&kit).unwrap_or_else(|fault| self.warn(fault.brief()));
                (self.game.last_macro, self.game.tools) = (tools.macros.keys().next_back().cloned(), tools);
            }
            Err(error) => self.warn(error.brief()),
        }
        self.game.bind_macros();
        self.game.journal = Some(journal);
        self.store.set_last_played(kit.id(), level);
        self.notice_finish();
        self.begin_inspection();
        self.take_census();
    }

    /// Puts another solve of this puzzle in play. The old one stays on disk.
    pub fn replace_solve(&mut self, solve: Solve) {
        self.pause();
        self.game.journal.iter_mut().for_each(Journal::begin);
        self.adopt(solve);
    }

    /// Puts in play the solve that the journal now stands for.
    pub fn adopt(&mut self, solve: Solve) {
        (self.game.solve, self.game.inspecting, self.game.in_the_way) = (solve, None, None);
        self.save();
        self.begin_inspection();
    }

    /// Inspection runs whenever a scramble is on show and untouched. Time away does not count against it.
    fn begin_inspection(&mut self) {
        let Game { solve, inspecting, .. } = &mut self.game;
        if self.config.inspection
            && !solve.started
            && !solve.scramble().is_empty()
            && matches!(self.screen, Screen::Play)
        {
            inspecting.get_or_insert(self.now);
        }
    }

    pub fn save(&mut self) {
        let Game { journal: Some(journal), solve, .. } = &mut self.game else { return };
        let failure = journal.save(solve).err().map(|error| error.brief());
        if let Some(cause) = failure.as_ref().filter(|_| self.unsaved.is_none()) {
            self.warn(format!(
                "Warning: this solve is not being saved ({cause}). Play goes on; :save FILE can write it elsewhere."
            ));
        }
        self.unsaved = failure;
    }

    /// Does an event and journals it.
    pub fn apply(&mut self, event: Event) -> Result<(), String> {
        let done = self.game.solve.apply(event, self.now);
        self.game.in_the_way = done.as_ref().err().and_then(|refusal| refusal.in_the_way);
        done.map_err(|refusal| refusal.message)?;
        self.save();
        self.notice_finish();
        Ok(())
    }

    pub fn flag(&mut self, flag: Flag) {
        _ = self.apply(Event::Flag(flag));
    }

    /// Plays moves as one undo step, or none of them.
    pub fn play(&mut self, route: Route, moves: Sequence) -> Result<(), String> {
        let begins = self.game.solve.starts_clock(&moves);
        if begins {
            // The flags come first, since these moves may finish the solve; but only if the moves can be played.
            let mut trial = self.game.solve.state().clone();
            if moves.play(&mut self.game.solve.engine, &mut trial).is_ok() {
                let penalty = self.game.inspecting.take().map(|since| Penalty::for_inspection(self.now - since));
                let flags = [
                    penalty.filter(|penalty| *penalty != Penalty::None).map(Flag::Penalty),
                    self.game.blindfold.then_some(Flag::Blind),
                ];
                flags.into_iter().flatten().for_each(|flag| self.flag(flag));
            }
        }
        self.apply(Event::Play(route, Arc::new(moves)))
    }

    /// Records a solve that has just been finished, by whatever route.
    fn notice_finish(&mut self) {
        let Some(record) = self.game.solve.result(self.now, date_now).filter(|_| self.game.journal.is_some()) else {
            return;
        };
        let (kit, level) = (self.game.kit(), self.game.solve.level);
        let best = self
            .store
            .history(&kit, level)
            .ok()
            .and_then(|history| history.solves.iter().filter_map(|old| old.result()).min());
        let stored = self.store.add_record(&kit, level, &record);
        self.flag(Flag::Finished);
        if std::mem::take(&mut self.offers_tour) {
            self.store.set_toured();
        }
        let (metrics, remarks) = (record.metrics, Some(record.remarks()).filter(|remarks| !remarks.is_empty()));
        let mut parts = vec![format!("Done in {}", record.time_text())];
        parts.push(format!(
            "{} ETM, {} STM, {} OBTM · {:.2} tps",
            metrics.etm,
            metrics.stm,
            metrics.obtm,
            record.turns_a_second()
        ));
        parts.extend(
            remarks
                .into_iter()
                .chain(record.result().zip(best).filter(|(new, old)| new < old).map(|_| "a new best".to_owned())),
        );
        self.say(parts.join(" · "), Tone::Good);
        stored.unwrap_or_else(|error| self.warn(format!("Warning: the record was not saved ({})", error.brief())));
    }

    /// Stops the clock, because the solver is leaving the solve.
    pub fn pause(&mut self) {
        self.game.inspecting = None;
        if self.game.solve.clock.is_running() {
            self.flag(Flag::Pause);
        }
    }

    /// The one way out, for quitting, a hang-up and a signal alike.
    pub fn close(&mut self) {
        self.pause();
        self.save();
        self.game.journal.iter().for_each(Journal::sync);
    }

    /// When the screen next changes by itself.
    pub fn next_tick(&self) -> Option<u64> {
        let next_second = |elapsed: u64| self.now + 1000 - elapsed % 1000;
        let inspected =
            self.game.inspecting.map(|since| self.now - since).filter(|&elapsed| elapsed <= INSPECTION + 2_000);
        match &self.screen {
            Screen::Play => inspected
                .or(self.game.solve.clock.is_running().then(|| self.game.solve.clock.read(self.now)))
                .map(next_second),
            Screen::Trainer(trainer) => Some(trainer.hint_at()).filter(|&at| at > self.now),
            _ => None,
        }
    }

    pub fn handle(&mut self, input: Input) {
        self.notices.clear();
        match input {
            Input::Key(key) if key == Key::ctrl('c') => self.request = Some(Request::Quit),
            // Esc and a key that arrive together look like Alt and that key.
            Input::Key(key) if key.alt && !self.game.bindings.is_bound(key) => {
                self.handle(Input::Key(Code::Esc.into()));
                self.handle(Input::Key(Key { alt: false, ..key }));
            }
            Input::Key(key) if self.is_bound_to(key, &["suspend", "redraw"]) && key.plain().is_none() => {
                self.twist(key)
            }
            input if self.line.is_some() => super::line::handle(self, input),
            input if !matches!(self.screen, Screen::Play) => pages::handle(self, input),
            Input::Paste(text) => (self.line, self.question) = (Some(CommandLine::pasted(&text)), None),
            Input::Key(key) => self.press(key),
        }
        if matches!(self.screen, Screen::Play)
            && self.game.journal.is_none()
            && self.tour.is_none()
            && self.request.is_none()
        {
            self.resume();
        }
        super::tour::advance(self);
        self.begin_inspection();
    }

    pub fn is_bound_to(&self, key: Key, commands: &[&str]) -> bool {
        matches!(self.game.bindings.action(key), Some(crate::keymap::Action::Command(line)) if commands.contains(&line.as_str()))
    }

    fn press(&mut self, key: Key) {
        self.game.in_the_way = None;
        if let Some((_, command)) = self.question.take() {
            match key.lowercase().plain() {
                Some(Code::Enter | Code::Char('y')) => return self.run(&command),
                Some(Code::Esc | Code::Char('n')) => return,
                _ => {}
            }
        }
        if key.plain() == Some(Code::Esc) {
            self.back();
        } else if !super::inspector::press(self, key) {
            self.twist(key);
        }
    }

    /// Esc undoes one thing at a time: a search, the focus, the selection, the picked grip, the tour.
    fn back(&mut self) {
        let inspector = &mut self.game.inspector;
        let shows_progress = self.jobs.progress().is_some();
        if self.jobs.cancel(|kind| kind == Kind::Search || kind == Kind::Report && shows_progress) {
            self.tell("Cancelled");
        } else if inspector.focus != Focus::Puzzle {
            inspector.focus = Focus::Puzzle;
        } else if inspector.selection.take().is_none() && self.game.hand.picked.take().is_none() {
            super::tour::leave(self);
        }
    }

    /// Does what the keymap says.
    fn twist(&mut self, key: Key) {
        let Game { hand, bindings, solve, .. } = &mut self.game;
        match hand.press(bindings, &solve.kit, key) {
            Outcome::Play(moves) => self.play(Route::Key, moves).unwrap_or_else(|cause| self.warn(cause)),
            Outcome::Command(line) => self.run(&line),
            Outcome::Hint(hint) => self.tell(hint),
            Outcome::Chose | Outcome::Unbound => {}
        }
    }

    pub fn run(&mut self, command: &str) {
        commands::run(self, command).unwrap_or_else(|cause| self.warn(cause));
    }
}
