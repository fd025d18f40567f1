//! Stopping for the shell, on Ctrl+Z or on a SIGTSTP from outside.
//!
//! The system discards a SIGTSTP where no shell could resume the process, as under `ssh -t`, but
//! only while the signal has its default action. So it gets no handler: every thread blocks it, one
//! waits for it, and the main thread lets it through once the terminal has been given back.

use nix::sys::signal::{SigSet, Signal, kill, killpg};
use nix::unistd::{Pid, getpgrp};
use signal_hook::consts::SIGCONT;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};

/// A SIGTSTP that has come, and has not yet stopped anything.
pub struct Stop {
    /// Whether a SIGCONT has come since.
    is_called_off: Arc<AtomicBool>,
    /// While this lives no thread waits for SIGTSTP, so none can take the one that is to stop us.
    _turn: Sender<()>,
}

impl Stop {
    /// Stops the whole job, with any `sh -c` that started this process, and returns after `fg`. It
    /// returns at once where there is no job control.
    pub fn carry_out(self) {
        if self.is_called_off.load(Ordering::SeqCst) {
            return;
        }
        _ = only_sigtstp().thread_unblock();
        _ = killpg(getpgrp(), Signal::SIGTSTP);
        _ = only_sigtstp().thread_block();
    }
}

/// Changes the terminal's modes without being stopped for it. A SIGTSTP for the whole job stops
/// `sh -c` at once, so the shell may have taken the terminal already.
pub fn even_in_background(change: fn()) {
    let sigttou = SigSet::from(Signal::SIGTTOU);
    _ = sigttou.thread_block();
    change();
    _ = sigttou.thread_unblock();
}

fn only_sigtstp() -> SigSet {
    SigSet::from(Signal::SIGTSTP)
}

/// Reports each SIGTSTP, on a thread. Threads inherit what is blocked, so the main thread must call
/// this before it starts any other that lasts.
pub fn watch(report: impl Fn(Stop) + Send + 'static) -> io::Result<()> {
    let is_called_off = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGCONT, is_called_off.clone())?;
    only_sigtstp().thread_block()?;
    std::thread::Builder::new().spawn(move || {
        while only_sigtstp().wait().is_ok() {
            is_called_off.store(false, Ordering::SeqCst);
            let (turn, turn_over) = channel();
            report(Stop {
                is_called_off: is_called_off.clone(),
                _turn: turn,
            });
            _ = turn_over.recv();
        }
    })?;
    Ok(())
}

/// Asks for a [`Stop`], just as a signal from outside does.
pub fn request() {
    _ = kill(Pid::this(), Signal::SIGTSTP);
}
