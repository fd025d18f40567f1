//! The terminal itself: taking it over, listening to it and to signals, and giving it back.

use super::decoder::PixelSize;
use super::message::Message;
use super::suspension::{self, Stop};
use super::tracking::NO_REPORTS;
use crate::tui::state::TerminalSize;
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// The alternate screen, with bracketed paste, and with no cursor and no wrapping.
const TAKE_OVER: &[u8] = b"\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l";
const GIVE_BACK: &[u8] = b"\x1b[0m\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1049l";

/// The most that is read at once, which is all that a terminal holds on Linux.
const PACKET_BYTES: usize = 4_096;

/// How long the main thread has to finish, after a signal to end.
const GRACE: Duration = Duration::from_secs(2);
/// The status with which Rust's own panics end a program.
const PANIC_STATUS: i32 = 101;

/// How long a panic waits for answers that are on their way, so that the shell does not get them.
const PANIC_PAUSE: Duration = Duration::from_millis(400);

/// The bytes that take the pictures away. A panic on any thread needs them.
static PICTURE_REMOVAL: Mutex<String> = Mutex::new(String::new());

/// One write, so that the other end never sees half a frame. Standard output's own buffer would cut
/// it at a line feed, so that is passed by. Its lock keeps a panic's bytes out of a frame.
pub fn send(bytes: &[u8]) -> io::Result<()> {
    let out = io::stdout().lock();
    File::from(out.as_fd().try_clone_to_owned()?).write_all(bytes)
}

pub fn size() -> Option<TerminalSize> {
    let (columns, rows) = crossterm::terminal::size().ok()?;
    Some(TerminalSize::new(columns, rows))
}

/// The size of a cell, if the terminal has told the system.
pub fn cell_size() -> Option<PixelSize> {
    let window = crossterm::terminal::window_size().ok()?;
    Some(PixelSize {
        width: window.width.checked_div(window.columns)?.into(),
        height: window.height.checked_div(window.rows)?.into(),
    })
}

/// Notes what to send on leaving, and gives what was noted before.
pub fn replace_picture_removal(bytes: String) -> String {
    match PICTURE_REMOVAL.lock() {
        Ok(mut removal) => std::mem::replace(&mut removal, bytes),
        Err(_) => String::new(),
    }
}

fn enter() -> io::Result<()> {
    crossterm::terminal::enable_raw_mode()?;
    send(TAKE_OVER)
}

/// Enters afresh, because a shell may have reset the terminal's modes while this process was
/// stopped.
pub fn enter_again() {
    _ = crossterm::terminal::disable_raw_mode();
    _ = enter();
}

/// The terminal may be gone, so errors are ignored.
fn leave() {
    _ = send(replace_picture_removal(String::new()).as_bytes());
    _ = send(NO_REPORTS.as_bytes());
    _ = send(GIVE_BACK);
    _ = crossterm::terminal::disable_raw_mode();
}

/// Goes back to the shell, and returns after `fg`; or at once, if there is no shell to go back to.
pub fn suspend(stop: Stop) {
    suspension::even_in_background(leave);
    stop.carry_out();
    _ = enter();
}

/// Makes a panic on any thread give the terminal back before it is reported.
fn leave_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // No other thread may draw again. The one that reads goes on, and takes the answers.
        let _screen = io::stdout().lock();
        std::thread::sleep(PANIC_PAUSE);
        leave();
        report(panic);
        std::process::exit(PANIC_STATUS);
    }));
}

/// Once its signal is caught, a limit on file size is just one more failed write.
pub fn survive_file_limits() {
    _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// Starts the threads that feed signals to the channel. It must come before any other thread is
/// started. None is ever joined, since each waits for what may never come.
pub fn listen_for_signals(sender: &Sender<Message>) -> io::Result<()> {
    let signals = Signals::new([SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGWINCH, SIGCONT])?;
    let for_stops = sender.clone();
    let for_signals = sender.clone();
    suspension::watch(move |stop| _ = for_stops.send(Message::Stop(stop)))?;
    std::thread::Builder::new().spawn(move || forward_signals(signals, &for_signals))?;
    Ok(())
}

/// The terminal, from when it is first needed until this is dropped.
#[derive(Default)]
pub struct Tenancy {
    has_begun: bool,
}

impl Tenancy {
    /// Enters the terminal and feeds its bytes to the channel, unless that has been done.
    pub fn begin(&mut self, sender: &Sender<Message>) -> io::Result<()> {
        if self.has_begun {
            return Ok(());
        }
        self.has_begun = true;
        leave_on_panic();
        enter()?;
        let keyboard = keyboard()?;
        let sender = sender.clone();
        std::thread::Builder::new().spawn(move || forward_packets(keyboard, &sender))?;
        Ok(())
    }
}

impl Drop for Tenancy {
    fn drop(&mut self) {
        if self.has_begun {
            leave();
        }
    }
}

/// The terminal that raw mode is set on, with no buffer.
fn keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        return Ok(io::stdin().as_fd().try_clone_to_owned()?.into());
    }
    File::open("/dev/tty")
}

fn forward_signals(mut signals: Signals, sender: &Sender<Message>) {
    for signal in signals.forever() {
        _ = sender.send(Message::Signal(signal));
        if signal != SIGWINCH && signal != SIGCONT {
            // The main thread may be stuck writing to a stalled link. Every move is in the journal
            // already.
            std::thread::sleep(GRACE);
            _ = crossterm::terminal::disable_raw_mode();
            signal_hook::low_level::exit(1);
        }
    }
}

fn forward_packets(mut keyboard: File, sender: &Sender<Message>) {
    let mut buffer = [0; PACKET_BYTES];
    loop {
        // A thread that waited in `read` could, while being stopped, take what is for the shell.
        let readable = PollFd::new(keyboard.as_fd(), PollFlags::POLLIN);
        if poll(&mut [readable], PollTimeout::NONE) == Err(Errno::EINTR) {
            continue;
        }
        match keyboard.read(&mut buffer) {
            Ok(length @ 1..) => {
                _ = sender.send(Message::Packet(buffer[..length].to_vec(), Instant::now()));
            }
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            Ok(0) | Err(_) => break,
        }
    }
    // A terminal that cannot be read has gone, which is as good as a hang-up.
    _ = sender.send(Message::Signal(SIGHUP));
}
