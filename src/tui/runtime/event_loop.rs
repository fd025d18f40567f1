//! The main loop: block until something happens, handle all that has, and draw once.

use super::driver::Driver;
use super::graphics::Host;
use super::intake::Intake;
use super::message::Message;
use super::output::{Occasion, Output};
use super::suspension::{self, Stop};
use super::terminal;
use super::tracking::Tracker;
use crate::render::Medium;
use crate::tui::action::{Action, PlayAction, TerminalTask};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGWINCH};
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

/// Milliseconds from one frame of an animation to the next.
const FRAME_IN_CELLS: u64 = 15;
const FRAME_IN_PIXELS: u64 = 20;

/// The most milliseconds for which leaving waits for the terminal's answers. A signal to end allows
/// a little more.
const LONGEST_FAREWELL: u64 = 1_700;

/// Plays until the user quits or the terminal goes, and closes the game.
pub fn run(driver: &mut Driver, typed_ahead: Vec<Message>, messages: &Receiver<Message>) {
    let mut event_loop = EventLoop::new(driver, messages);
    _ = event_loop.run(typed_ahead);
    event_loop.driver.dispatch(PlayAction::Close.into());
    event_loop.await_answers();
}

/// Its methods return `ControlFlow::Break` when it is time to quit.
struct EventLoop<'a> {
    driver: &'a mut Driver,
    messages: &'a Receiver<Message>,
    intake: Intake,
    output: Output,
    tracker: Tracker,
    start: Instant,
    burst_start: Instant,
    /// Whether something has happened that no frame has shown.
    is_stale: bool,
    /// When the next frame is due, if the last was part of an animation.
    motion_due: Option<u64>,
    is_hung_up: bool,
    /// Text that goes to the clipboard with the next frame.
    clipboard: Option<String>,
}

impl<'a> EventLoop<'a> {
    fn new(driver: &'a mut Driver, messages: &'a Receiver<Message>) -> Self {
        Self {
            output: Output::new(driver.app().theme(), Host::detect()),
            intake: Intake::default(),
            tracker: Tracker::default(),
            start: Instant::now(),
            burst_start: Instant::now(),
            is_stale: true,
            motion_due: None,
            is_hung_up: false,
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
        while self.show().is_ok() {
            let first = self.wait();
            self.handle_burst(first)?;
        }
        self.is_hung_up = true;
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
        self.output.resize(terminal::cell_size());
        if let Some(size) = terminal::size()
            && size != self.driver.app().state().size()
        {
            self.driver.dispatch(Action::Resize(size));
        }
    }

    /// Sends a frame if one is due and the link has room for it.
    fn show(&mut self) -> io::Result<()> {
        self.driver.start_jobs();
        let now = self.now();
        self.output.set_now(now);
        if self.driver.app().is_moving() {
            self.driver.dispatch(Action::Tick(now));
        }
        match self.occasion(now) {
            Some(occasion) if self.output.has_room_for(occasion) => self.send_frame(occasion, now),
            _ => Ok(()),
        }
    }

    fn occasion(&mut self, now: u64) -> Option<Occasion> {
        if !self.driver.app().is_moving() {
            self.is_stale |= self.motion_due.take().is_some() || self.output.can_catch_up();
            return self.is_stale.then_some(Occasion::Change);
        }
        if self.is_stale {
            return Some(Occasion::ChangeInMotion);
        }
        let is_due = self.motion_due.is_none_or(|due| due <= now);
        is_due.then_some(Occasion::Motion)
    }

    fn send_frame(&mut self, occasion: Occasion, now: u64) -> io::Result<()> {
        let app = self.driver.app();
        let wish = app.state().settings().graphics;
        let mut bytes = self.output.questions(wish, app.theme(), now);
        let size = app.state().size();
        let display = self.output.choose_display(wish, app.theme(), size);
        if display != app.theme().display() {
            self.driver.dispatch(Action::Graphics(display));
        }
        let app = self.driver.app();
        bytes += self.tracker.request(app.tracking());
        let clipboard = self.clipboard.take();
        bytes += &self.output.frame(app.draw(), clipboard, occasion, now);
        self.is_stale = false;
        self.motion_due = (occasion != Occasion::Change).then(|| now + self.frame_time());
        if bytes.is_empty() {
            return Ok(());
        }
        let sent = terminal::send(bytes.as_bytes());
        terminal::replace_picture_removal(self.output.removal());
        sent
    }

    fn frame_time(&self) -> u64 {
        match self.driver.app().theme().medium() {
            Medium::Cells => FRAME_IN_CELLS,
            _ => FRAME_IN_PIXELS,
        }
    }

    /// The next message, or `None` if it is time to let a held key go or to draw again.
    fn wait(&self) -> Option<Message> {
        let now = self.now();
        let app = self.driver.app();
        let mut deadlines = vec![self.intake.deadline(), app.next_tick()];
        if self.is_stale || self.output.is_behind() {
            deadlines.push(self.output.deadline());
        }
        if app.is_moving() {
            // An animation that the link holds up must still be seen to end.
            let is_held = !self.output.has_room_for(Occasion::Motion);
            deadlines.push(if is_held {
                Some(now + self.frame_time())
            } else {
                self.motion_due
            });
        }
        match deadlines.into_iter().flatten().min() {
            Some(deadline) => self.receive_until(deadline),
            None => self.messages.recv().ok(),
        }
    }

    fn receive_until(&self, deadline: u64) -> Option<Message> {
        let left = Duration::from_millis(deadline).saturating_sub(self.start.elapsed());
        self.messages.recv_timeout(left).ok()
    }

    /// Handles a message and all that follow close behind it, so that they share one frame.
    fn handle_burst(&mut self, first: Option<Message>) -> ControlFlow<()> {
        self.burst_start = Instant::now();
        self.handle(first)?;
        let mut patience = LONE_KEY_WAIT;
        while self.is_stale
            && let Ok(message) = self.messages.recv_timeout(patience)
        {
            self.handle(Some(message))?;
            patience = BURST_WAIT;
        }
        ControlFlow::Continue(())
    }

    /// A terminal that has gone is noticed at the end of the burst.
    fn show_if_due(&mut self) {
        if self.burst_start.elapsed() >= LONGEST_BURST {
            _ = self.show();
            self.burst_start = Instant::now();
        }
    }

    /// `None` means that a deadline passed with no message.
    fn handle(&mut self, message: Option<Message>) -> ControlFlow<()> {
        match &message {
            Some(Message::Packet(bytes, read_at)) => {
                self.take_in(bytes, self.time_of(*read_at));
                if !self.intake.has_inputs() {
                    return ControlFlow::Continue(());
                }
            }
            None => self.take_in(&[], self.now()),
            Some(_) => {}
        }
        let revision = self.driver.app().revision();
        self.driver.dispatch(Action::Tick(self.now()));
        for task in self.driver.poll() {
            self.carry_out(task)?;
        }
        // What time alone has changed can wait for an animation's next frame.
        let app = self.driver.app();
        self.is_stale |= match message {
            Some(Message::Packet(..)) => app.revision() != revision && !app.is_moving(),
            Some(_) => true,
            None => !app.is_moving(),
        };
        match message {
            Some(Message::Packet(..)) | None => self.play_inputs(),
            Some(Message::Signal(signal)) => self.handle_signal(signal),
            Some(Message::Stop(stop)) => self.suspend(stop),
            Some(Message::Job(id, result)) => self.dispatch(Action::Job(id, result)),
            Some(Message::Wake) => ControlFlow::Continue(()),
        }
    }

    fn handle_signal(&mut self, signal: i32) -> ControlFlow<()> {
        match signal {
            SIGWINCH => self.repaint(),
            SIGCONT => {
                terminal::enter_again();
                self.repaint()
            }
            _ => {
                self.is_hung_up = signal == SIGHUP;
                self.carry_out(TerminalTask::Quit)
            }
        }
    }

    fn suspend(&mut self, stop: Stop) -> ControlFlow<()> {
        self.driver.dispatch(PlayAction::Pause.into());
        let put_off = self.await_answers();
        terminal::suspend(stop);
        self.repaint()?;
        for message in put_off {
            self.handle(Some(message))?;
        }
        ControlFlow::Continue(())
    }

    /// Waits for the answers that the terminal owes, which the shell would otherwise take for keys.
    /// Gives the other messages that came meanwhile.
    fn await_answers(&mut self) -> Vec<Message> {
        let latest = self.now() + LONGEST_FAREWELL;
        let mut put_off = Vec::new();
        while !self.is_hung_up
            && let Some(hope) = self.output.last_hope()
            && let Some(message) = self.receive_until(hope.min(latest))
        {
            match message {
                Message::Packet(bytes, read_at) => self.take_in(&bytes, self.time_of(read_at)),
                _ => {
                    self.is_hung_up = matches!(message, Message::Signal(SIGHUP));
                    put_off.push(message);
                }
            }
        }
        put_off
    }

    fn repaint(&mut self) -> ControlFlow<()> {
        self.measure();
        self.carry_out(TerminalTask::Redraw)
    }

    /// Decodes a packet, and deals with its replies. Its inputs are left waiting.
    fn take_in(&mut self, packet: &[u8], at: u64) {
        self.intake.feed(packet, at);
        for reply in self.intake.take_replies() {
            self.is_stale |= self.output.take_reply(reply, at);
        }
    }

    fn play_inputs(&mut self) -> ControlFlow<()> {
        while let Some(input) = self.intake.next(|input| self.driver.app().is_yes(input)) {
            self.output.note_input(self.now());
            self.dispatch(Action::Input(input))?;
            self.show_if_due();
        }
        ControlFlow::Continue(())
    }

    fn dispatch(&mut self, action: Action) -> ControlFlow<()> {
        let revision = self.driver.app().revision();
        let tasks = self.driver.dispatch(action);
        self.is_stale |= self.driver.app().revision() != revision;
        for task in tasks {
            self.carry_out(task)?;
        }
        ControlFlow::Continue(())
    }

    fn carry_out(&mut self, task: TerminalTask) -> ControlFlow<()> {
        match task {
            TerminalTask::Quit => return ControlFlow::Break(()),
            TerminalTask::Suspend => suspension::request(),
            TerminalTask::Redraw => {
                self.output.start_afresh(self.driver.app().theme());
                self.tracker.forget();
                self.is_stale = true;
            }
            TerminalTask::Copy(text) => self.clipboard = Some(text),
        }
        ControlFlow::Continue(())
    }
}
