//! Each test types keys into the whole app, with no terminal, and reads the screen.

mod drills;
mod panic;
mod play;
mod tools;

use super::Launch;
use super::app::App;
use super::terminal::{Input, Message};
use super::theme::Theme;
use crate::store::{ColourDepth, Store};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};

struct Session {
    app: App,
    messages: Receiver<Message>,
    size: (u16, u16),
    folder: Rc<tempfile::TempDir>,
}

impl Session {
    fn new(puzzle: &str, size: (u16, u16)) -> Self {
        Self::within(Rc::new(tempfile::tempdir().unwrap()), puzzle, size)
    }

    /// Without colour, so that the stickers are in the text.
    fn within(folder: Rc<tempfile::TempDir>, puzzle: &str, size: (u16, u16)) -> Self {
        let ((sender, messages), launch) = (
            channel(),
            Launch {
                puzzle: Some(puzzle.to_owned()),
                ..Launch::default()
            },
        );
        let theme =
            |_, config: &_| Theme::new(ColourDepth::None, config, |_| Some("C.UTF-8".to_owned()));
        let mut session = Self {
            app: App::new(Store::under(folder.path()), launch, sender, theme).unwrap(),
            messages,
            size,
            folder,
        };
        session.screen();
        session
    }

    fn reopened(mut self) -> Self {
        self.app.close();
        let (folder, id, size) = (
            self.folder.clone(),
            self.app.game.kit().id().to_owned(),
            self.size,
        );
        drop(self);
        Self::within(folder, &id, size)
    }

    /// Types text in which `<Enter>` or `<ctrl+r>` is one key, a tenth of a second apart.
    fn keys(&mut self, text: &str) -> &mut Self {
        let mut rest = text;
        while let Some(c) = rest.chars().next() {
            let named = rest
                .strip_prefix('<')
                .and_then(|after| after.split_once('>'));
            self.app.now += 100;
            self.app.handle(Input::Key(
                named.map_or(c.into(), |(name, _)| name.parse().unwrap()),
            ));
            rest = named.map_or(&rest[c.len_utf8()..], |(_, after)| after);
        }
        self
    }

    /// Enters a line, whatever characters it has.
    fn enter(&mut self, line: &str) -> &mut Self {
        self.app.handle(Input::Paste(line.to_owned()));
        self.keys("<Enter>")
    }

    /// The screen, once the background jobs have finished.
    fn screen(&mut self) -> String {
        loop {
            let mut frame = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
            self.app.draw(&mut frame);
            if self.app.jobs.is_idle() {
                let row = |row: &[ratatui::buffer::Cell]| {
                    row.iter()
                        .map(|cell| cell.symbol())
                        .collect::<String>()
                        .trim_end()
                        .to_owned()
                };
                return frame
                    .content
                    .chunks(usize::from(self.size.0).max(1))
                    .map(row)
                    .collect::<Vec<_>>()
                    .join("\n");
            }
            if let Ok(Message::Job(news)) = self.messages.recv() {
                news(&mut self.app);
            }
        }
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not in\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is in\n{screen}");
        self
    }

    fn log(&self) -> String {
        self.app.game.solve.moves().to_string()
    }

    /// The keys that play some moves on this puzzle, a quarter turn at a time.
    fn keys_for(&self, moves: &crate::notation::Sequence) -> String {
        let reach = crate::keymap::Hand::reach(&self.app.game.bindings, self.app.game.solve.kit());
        let keys = |turn: &crate::notation::Move| {
            let unit = turn.with_power(turn.power().signum()).unwrap();
            let found = reach
                .iter()
                .find(|reach| reach.moves.get(0).unwrap().steps() == unit.steps())
                .unwrap();
            found
                .keys
                .iter()
                .map(ToString::to_string)
                .collect::<String>()
                .repeat(turn.power().unsigned_abs() as usize)
        };
        moves.iter().map(keys).collect()
    }
}

const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (120, 40);
