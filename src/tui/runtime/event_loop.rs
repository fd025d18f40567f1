//! The main loop: block until something happens, handle all that has, and draw once.

use super::driver::Driver;
use super::encoder::Encoder;
use super::intake::Intake;
use super::message::Message;
use super::suspension::{self, Stop};
use super::terminal;
use super::tracking::Tracker;
use crate::tui::action::{Action, PlayAction, TerminalTask};
use signal_hook::consts::{SIGCONT, SIGWINCH};
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// How long to wait for a second message before drawing.
const LONE_KEY_WAIT: Duration = Duration::from_micros(100);
/// A burst is still being read while its first keys are played, so once two have come the next is
/// waited for longer.
const BURST_WAIT: Duration = Duration::from_millis(2);

/// The longest that a stream of keys may go on without a frame.
const LONGEST_BURST: Duration = Duration::from_millis(100);

/// Plays until the user quits or the terminal goes.
pub fn run(driver: &mut Driver, typed_ahead: Vec<Message>, messages: &Receiver<Message>) {
    _ = EventLoop::new(driver, messages).run(typed_ahead);
}

/// Its methods return `ControlFlow::Break` when it is time to quit.
struct EventLoop<'a> {
    driver: &'a mut Driver,
    messages: &'a Receiver<Message>,
    intake: Intake,
    encoder: Encoder,
    tracker: Tracker,
    start: Instant,
    burst_start: Instant,
    /// Text that goes to the clipboard with the next frame.
    clipboard: Option<String>,
}

impl<'a> EventLoop<'a> {
    fn new(driver: &'a mut Driver, messages: &'a Receiver<Message>) -> Self {
        Self {
            encoder: Encoder::new(driver.app().theme()),
            intake: Intake::default(),
            tracker: Tracker::default(),
            start: Instant::now(),
            burst_start: Instant::now(),
            clipboard: None,
            driver,
            messages,
        }
    }

    fn run(&mut self, typed_ahead: Vec<Message>) -> ControlFlow<()> {
        // The terminal may have changed size while the puzzle was being built.
        self.measure();
        for message in typed_ahead {
            self.handle(Some(message))?;
        }
        while self.send_frame().is_ok() {
            let first = self.wait();
            self.handle_burst(first)?;
        }
        ControlFlow::Break(())
    }

    /// Milliseconds since the loop began.
    fn now(&self) -> u64 {
        self.time_of(Instant::now())
    }

    fn time_of(&self, instant: Instant) -> u64 {
        instant.saturating_duration_since(self.start).as_millis() as u64
    }

    fn measure(&mut self) {
        if let Some(size) = terminal::size()
            && size != self.driver.app().state().size()
        {
            self.driver.dispatch(Action::Resize(size));
        }
    }

    fn send_frame(&mut self) -> io::Result<()> {
        self.driver.start_jobs();
        let cells = self.driver.app().draw().into_cells();
        let mut bytes = self
            .tracker
            .request(self.driver.app().tracking())
            .to_owned();
        bytes += &self.encoder.frame(cells, self.clipboard.take());
        if bytes.is_empty() {
            return Ok(());
        }
        terminal::send(bytes.as_bytes())
    }

    /// The next message, or `None` if it is time to let a held key go or to show another second.
    fn wait(&self) -> Option<Message> {
        let deadlines = [self.intake.deadline(), self.driver.app().next_tick()];
        let Some(deadline) = deadlines.into_iter().flatten().min() else {
            return self.messages.recv().ok();
        };
        let left = Duration::from_millis(deadline.saturating_sub(self.now()));
        self.messages.recv_timeout(left).ok()
    }

    /// Handles a message and all that follow close behind it, so that they share one frame.
    fn handle_burst(&mut self, first: Option<Message>) -> ControlFlow<()> {
        self.burst_start = Instant::now();
        self.handle(first)?;
        let mut patience = LONE_KEY_WAIT;
        while let Ok(message) = self.messages.recv_timeout(patience) {
            self.handle(Some(message))?;
            patience = BURST_WAIT;
        }
        ControlFlow::Continue(())
    }

    /// A terminal that has gone is noticed at the end of the burst.
    fn send_frame_if_due(&mut self) {
        if self.burst_start.elapsed() >= LONGEST_BURST {
            _ = self.send_frame();
            self.burst_start = Instant::now();
        }
    }

    /// `None` means that a deadline passed with no message.
    fn handle(&mut self, message: Option<Message>) -> ControlFlow<()> {
        let now = self.now();
        self.driver.dispatch(Action::Tick(now));
        for task in self.driver.poll() {
            self.carry_out(task)?;
        }
        match message {
            Some(Message::Packet(bytes, read_at)) => self.take_in(&bytes, self.time_of(read_at)),
            Some(Message::Signal(signal)) => self.handle_signal(signal),
            Some(Message::Stop(stop)) => self.suspend(stop),
            Some(Message::Job(id, result)) => self.dispatch(Action::Job(id, result)),
            Some(Message::Wake) => ControlFlow::Continue(()),
            None => self.take_in(&[], now),
        }
    }

    fn handle_signal(&mut self, signal: i32) -> ControlFlow<()> {
        match signal {
            SIGWINCH => self.repaint(),
            SIGCONT => {
                terminal::enter_again();
                self.repaint()
            }
            _ => self.carry_out(TerminalTask::Quit),
        }
    }

    fn suspend(&mut self, stop: Stop) -> ControlFlow<()> {
        self.driver.dispatch(PlayAction::Pause.into());
        terminal::suspend(stop);
        self.repaint()
    }

    fn repaint(&mut self) -> ControlFlow<()> {
        self.measure();
        self.carry_out(TerminalTask::Redraw)
    }

    /// Gives the app the inputs that are complete once a packet has arrived.
    fn take_in(&mut self, packet: &[u8], at: u64) -> ControlFlow<()> {
        self.intake.feed(packet, at);
        while let Some(input) = self.intake.next(|input| self.driver.app().is_yes(input)) {
            self.dispatch(Action::Input(input))?;
            self.send_frame_if_due();
        }
        ControlFlow::Continue(())
    }

    fn dispatch(&mut self, action: Action) -> ControlFlow<()> {
        for task in self.driver.dispatch(action) {
            self.carry_out(task)?;
        }
        ControlFlow::Continue(())
    }

    fn carry_out(&mut self, task: TerminalTask) -> ControlFlow<()> {
        match task {
            TerminalTask::Quit => return ControlFlow::Break(()),
            TerminalTask::Suspend => suspension::request(),
            TerminalTask::Redraw => {
                // The colour depth may have been set.
                self.encoder = Encoder::new(self.driver.app().theme());
                self.tracker.forget();
            }
            TerminalTask::Copy(text) => self.clipboard = Some(text),
        }
        ControlFlow::Continue(())
    }
}
