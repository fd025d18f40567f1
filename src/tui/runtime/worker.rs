//! A thread whose result is waited for, and which can be given up at any moment.

use super::message::Message;
use crate::watch::{Progress, Watch};
use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Dropping it cancels the work. The thread is never joined: it stops when it next tells its
/// progress, and until then nothing waits for it.
pub struct Worker<T> {
    result: Receiver<T>,
    /// The thread holds this weakly, and so learns when nobody is waiting.
    progress: Arc<Mutex<Option<Progress>>>,
}

impl<T: Send + 'static> Worker<T> {
    /// `sender` is woken when the result is ready.
    pub fn start(
        task: impl FnOnce(Watch) -> T + Send + 'static,
        sender: Sender<Message>,
    ) -> io::Result<Self> {
        let (finish, result) = channel();
        let progress = Arc::new(Mutex::new(None));
        let watched = Arc::downgrade(&progress);
        std::thread::Builder::new().spawn(move || {
            let on_progress = |latest| match watched.upgrade() {
                Some(shared) => {
                    *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(latest);
                    true
                }
                None => false,
            };
            if finish.send(task(Watch::new(&on_progress))).is_ok() {
                _ = sender.send(Message::Wake);
            }
        })?;
        Ok(Self { result, progress })
    }

    pub fn result_within(&self, patience: Duration) -> Option<T> {
        self.result.recv_timeout(patience).ok()
    }

    pub fn progress(&self) -> Option<Progress> {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
