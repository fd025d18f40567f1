//! The terminal itself: taking it over, giving it back, and the loop between.

mod input;
mod output;

pub use input::Input;
pub use output::{Encoder, inline};

use super::app::{App, Request};
use input::Assembler;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// Everything that wakes the main thread.
pub enum Message {
    Terminal(crossterm::event::Event),
    Signal(i32),
    /// News from a background job.
    Job(Box<dyn FnOnce(&mut App) + Send>),
}

/// Past this size a frame would cost more memory than any screen is worth.
const LARGEST: (u16, u16) = (1000, 500);

/// One write, so that the other end never sees half a frame.
fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush())
}

/// The alternate screen, with bracketed paste, and with no cursor and no wrapping. The terminal is asked nothing.
fn enter() -> io::Result<()> {
    crossterm::terminal::enable_raw_mode()?;
    send(b"\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l")
}

/// The terminal may be gone, so errors are ignored.
fn leave() {
    _ = send(b"\x1b[0m\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1049l");
    _ = crossterm::terminal::disable_raw_mode();
}

/// Once its signal is caught, a limit on file size is just one more failed write.
pub fn survive_file_limits() {
    _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Starts the threads that feed the channel. Neither is ever joined: the reader can spin on a dead terminal.
fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    let (from_signals, from_keys) = (sender.clone(), sender.clone());
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            _ = from_signals.send(Message::Signal(signal));
            if ![SIGTSTP, SIGCONT].contains(&signal) {
                // The main thread may be stuck writing to a stalled link. Every move is in the journal already.
                std::thread::sleep(Duration::from_secs(2));
                _ = crossterm::terminal::disable_raw_mode();
                signal_hook::low_level::exit(1);
            }
        }
    })?;
    std::thread::Builder::new().spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            _ = from_keys.send(Message::Terminal(event));
        }
        _ = from_keys.send(Message::Signal(SIGHUP));
    })?;
    Ok(())
}

/// Plays until the user quits or the terminal goes. Every way out saves first and then restores the terminal.
pub fn play(
    app: &mut App,
    sender: &Sender<Message>,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        std::process::exit(101);
    }));
    let played = enter()
        .and_then(|()| listen(sender))
        .map(|()| event_loop(app, messages));
    app.close();
    leave();
    played
}

/// Blocks until something happens, handles all that has, and draws once.
fn event_loop(app: &mut App, messages: &Receiver<Message>) {
    let (start, mut assembler, mut encoder) = (
        Instant::now(),
        Assembler::default(),
        Encoder::new(&app.theme),
    );
    let now = || start.elapsed().as_millis() as u64;
    let mut size = crossterm::terminal::size().unwrap_or((80, 24));
    loop {
        let mut frame = Buffer::empty(Rect::new(
            0,
            0,
            size.0.min(LARGEST.0),
            size.1.min(LARGEST.1),
        ));
        app.draw(&mut frame);
        let bytes = encoder.frame(frame, app.clipboard.take());
        if !bytes.is_empty() && send(bytes.as_bytes()).is_err() {
            return;
        }
        let first = match [assembler.deadline(), app.next_tick()]
            .into_iter()
            .flatten()
            .min()
        {
            Some(deadline) => {
                messages.recv_timeout(Duration::from_millis(deadline.saturating_sub(now())))
            }
            None => messages.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        // A burst is still being read while its first keys are played, so once two have come a third is waited for.
        let (mut next, mut count) = (first.ok(), 0);
        loop {
            app.now = now();
            let inputs = match next.take() {
                Some(Message::Terminal(crossterm::event::Event::Resize(columns, rows))) => {
                    (size, app.request) = ((columns, rows), Some(Request::Redraw));
                    Vec::new()
                }
                Some(Message::Terminal(event)) => assembler.feed(event, app.now),
                Some(Message::Signal(signal)) => {
                    let requests = [(SIGTSTP, Request::Suspend), (SIGCONT, Request::Resume)];
                    app.request = Some(
                        requests
                            .into_iter()
                            .find(|known| known.0 == signal)
                            .map_or(Request::Quit, |known| known.1),
                    );
                    Vec::new()
                }
                Some(Message::Job(news)) => {
                    news(app);
                    Vec::new()
                }
                None => assembler.expire(app.now),
            };
            inputs.into_iter().for_each(|input| app.handle(input));
            match app.request.take() {
                Some(Request::Quit) => return,
                Some(Request::Suspend) => {
                    app.pause();
                    leave();
                    _ = signal_hook::low_level::raise(SIGSTOP);
                    _ = enter();
                }
                Some(Request::Resume) => {
                    // A shell may have reset the terminal's modes while this was stopped.
                    _ = crossterm::terminal::disable_raw_mode();
                    _ = enter();
                    size = crossterm::terminal::size().unwrap_or(size);
                    encoder.forget();
                }
                Some(Request::Redraw) => encoder.forget(),
                None => {}
            }
            count += 1;
            next = messages
                .recv_timeout(Duration::from_micros(if count > 1 { 2_000 } else { 100 }))
                .ok();
            if next.is_none() {
                break;
            }
        }
    }
}
