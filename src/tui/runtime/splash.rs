//! The screen that stands in for the app while a large puzzle is being built.

use super::intake::Intake;
use super::message::Message;
use super::terminal;
use super::worker::Worker;
use crate::keymap::{Code, Key};
use crate::tui::input::Input;
use crate::tui::state::{Waiting, wait_in_words};
use signal_hook::consts::{SIGCONT, SIGWINCH};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// Goes to the second line of the screen, and erases from there on.
const OVERWRITE: &str = "\x1b[2;2H\x1b[J";

/// The result of the work, and what was typed meanwhile.
pub struct Awaited<T> {
    pub result: T,
    pub typed_ahead: Vec<Message>,
}

impl<T> Awaited<T> {
    pub fn at_once(result: T) -> Self {
        Self {
            result,
            typed_ahead: Vec::new(),
        }
    }
}

/// Shows progress until the worker is done. `None` if the user or a signal ends the program first.
pub fn show_until_done<T: Send + 'static>(
    worker: &Worker<T>,
    messages: &Receiver<Message>,
) -> Option<Awaited<T>> {
    let mut splash = Splash {
        start: Instant::now(),
        intake: Intake::default(),
        typed_ahead: Vec::new(),
        shown: String::new(),
    };
    loop {
        if let Some(result) = worker.result_within(Duration::ZERO) {
            let typed_ahead = splash.typed_ahead;
            return Some(Awaited {
                result,
                typed_ahead,
            });
        }
        splash.show(worker);
        let message = messages.recv_timeout(Duration::from_millis(Waiting::REFRESH));
        if splash.is_ended_by(message.ok()) {
            return None;
        }
    }
}

struct Splash {
    start: Instant,
    /// Only to look for the keys that end it. The app decodes the packets afresh.
    intake: Intake,
    typed_ahead: Vec<Message>,
    shown: String,
}

impl Splash {
    fn now(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn show<T: Send + 'static>(&mut self, worker: &Worker<T>) {
        let text = wait_in_words("Opening the puzzle", worker.progress(), self.now());
        if text != self.shown {
            _ = terminal::send(format!("{OVERWRITE}{text}").as_bytes());
            self.shown = text;
        }
    }

    fn is_ended_by(&mut self, message: Option<Message>) -> bool {
        match message {
            Some(Message::Packet(bytes, read_at)) => {
                let is_end = self.has_ending_key(&bytes);
                self.typed_ahead.push(Message::Packet(bytes, read_at));
                is_end
            }
            Some(Message::Signal(SIGWINCH | SIGCONT) | Message::Job(..) | Message::Wake) => false,
            Some(Message::Signal(_)) => true,
            Some(Message::Stop(stop)) => {
                terminal::suspend(stop);
                self.shown.clear();
                false
            }
            None => self.has_ending_key(&[]),
        }
    }

    fn has_ending_key(&mut self, packet: &[u8]) -> bool {
        self.intake.feed(packet, self.now());
        let ending = [Input::from(Code::Esc), Input::Key(Key::ctrl('c'))];
        let mut inputs = std::iter::from_fn(|| self.intake.next(|_| false));
        inputs.any(|input| ending.contains(&input))
    }
}
