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
use crate::keymap::{Code, Key, Keymap, Outcome};
use crate::puzzle::Level;
use crate::session::{INSPECTION, Route};
use crate::store::{ColourDepth, Config, Store, StoreError};
use crate::text::printable;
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

impl App {
    /// What was asked for on the command line must work. What comes from the config gives way to the defaults.
    pub fn new(
        store: Store,
        launch: Launch,
        sender: Sender<Message>,
        theme: impl Fn(ColourDepth, &Config) -> Theme,
    ) -> Result<Self, StoreError> {
        let mut notices = Vec::new();
        let mut instead = |error: StoreError| {
            notices.push((
                format!("Using the default. {}", error.brief()),
                Tone::Warning,
            ))
        };
        let config = store
            .read_config()
            .map_err(&mut instead)
            .unwrap_or_default();
        let keymap = match &launch.keymap {
            Some(name) => store.read_keymap(name)?,
            None => store
                .configured_keymap(&config)
                .map_err(&mut instead)
                .unwrap_or_default(),
        };
        let memory = store.memory();
        let last = memory
            .last_played()
            .filter(|_| launch.puzzle.is_none() && config.puzzle.is_none());
        let kit = match (&launch.puzzle, &config.puzzle) {
            (Some(name), _) => Some(store.build(name)?),
            (None, Some(name)) => name.open(|name| store.build(name)).map_err(instead).ok(),
            (None, None) => last.and_then(|last| store.build(last.id).map_err(instead).ok()),
        };
        let kit = kit.map_or_else(|| store.build(DEFAULT_PUZZLE), Ok)?;
        let level = if launch.is_super {
            Level::Attitudes
        } else {
            last.filter(|last| last.id == kit.id())
                .map_or(kit.level, |last| last.level)
        };
        let game = Game::new(&kit, level, &keymap, config.layout);
        let mut app = Self {
            theme: theme(launch.color.unwrap_or_default(), &config),
            offers_tour: !config.no_tour && !memory.toured,
            jobs: Jobs::new(sender),
            screen: Screen::Play,
            history: memory.lines,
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
            commands::check_binding(
                text,
                Some(&*kit).filter(|kit| id.is_some_and(|id| id.eq_ignore_ascii_case(kit.id()))),
            )
        };
        app.keymap
            .faults(own)
            .iter()
            .take(1)
            .for_each(|fault| app.warn(fault.brief()));
        match launch.drill {
            Some(choice) => pages::start_drill(&mut app, choice).map_err(StoreError::Other)?,
            None => app.resume(),
        }
        launch
            .seed
            .map_or(Ok(()), |seed| {
                commands::run(&mut app, &format!("scramble! {seed}"))
            })
            .map_err(StoreError::Other)?;
        Ok(app)
    }

    pub fn say(&mut self, text: impl AsRef<str>, tone: Tone) {
        self.notices
            .push((printable(text.as_ref()).into_owned(), tone));
    }

    pub fn tell(&mut self, text: impl AsRef<str>) {
        self.say(text, Tone::Plain);
    }

    pub fn warn(&mut self, text: impl AsRef<str>) {
        self.say(text, Tone::Warning);
    }

    /// The key for a command, or else how to type it.
    pub fn key_for(&self, command: &str) -> String {
        self.game
            .bindings
            .key_for(command)
            .map_or_else(|| format!(":{command}"), |key| key.to_string())
    }

    /// When the screen next changes by itself.
    pub fn next_tick(&self) -> Option<u64> {
        let next_second = |elapsed: u64| self.now + 1000 - elapsed % 1000;
        let inspected = self
            .game
            .inspecting
            .map(|since| self.now - since)
            .filter(|&elapsed| elapsed <= INSPECTION + 2_000);
        match &self.screen {
            Screen::Play => inspected
                .or(self
                    .game
                    .solve
                    .clock()
                    .is_running()
                    .then(|| self.game.solve.clock().read(self.now)))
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
            Input::Key(key)
                if self.is_bound_to(key, &["suspend", "redraw"]) && key.plain().is_none() =>
            {
                self.twist(key)
            }
            input if self.line.is_some() => super::line::handle(self, input),
            input if !matches!(self.screen, Screen::Play) => pages::handle(self, input),
            Input::Paste(text) => {
                (self.line, self.question) = (Some(CommandLine::pasted(&text)), None)
            }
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
        matches!(self.game.bindings.get(key), Some(crate::keymap::Binding::Command(line)) if commands.contains(&line.as_str()))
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
        if self
            .jobs
            .cancel(|kind| kind == Kind::Search || kind == Kind::Report && shows_progress)
        {
            self.tell("Cancelled");
        } else if inspector.focus != Focus::Puzzle {
            inspector.focus = Focus::Puzzle;
        } else if inspector.selection.take().is_none() && self.game.hand.picked.take().is_none() {
            super::tour::leave(self);
        }
    }

    /// Does what the keymap says.
    fn twist(&mut self, key: Key) {
        let Game {
            hand,
            bindings,
            solve,
            ..
        } = &mut self.game;
        match hand.press(bindings, solve.kit(), key) {
            Outcome::Play(moves) => self
                .play(Route::Key, moves)
                .unwrap_or_else(|cause| self.warn(cause)),
            Outcome::Command(line) => self.run(&line),
            Outcome::Hint(hint) => self.tell(hint),
            Outcome::Chose | Outcome::Unbound => {}
        }
    }

    pub fn run(&mut self, command: &str) {
        commands::run(self, command).unwrap_or_else(|cause| self.warn(cause));
    }
}
