//! Long work, off the thread that plays. A job's news comes back as a change to make to the app.

use super::app::App;
use super::terminal::Message;
use crate::analysis::Watch;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::time::Instant;

/// Milliseconds between reports of progress, each of which costs a frame.
const REPORT_EVERY: u64 = 250;

/// One job of each kind runs at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Census,
    Report,
    Search,
    Preview,
    Catalogue,
}

struct Running {
    kind: Kind,
    cancelled: Arc<AtomicBool>,
    progress: Option<String>,
}

pub struct Jobs {
    sender: Sender<Message>,
    running: Vec<Running>,
}

/// A job's way back to the app. What it sends is dropped once it has been cancelled.
#[derive(Clone)]
pub struct Post {
    sender: Sender<Message>,
    cancelled: Arc<AtomicBool>,
}

impl Post {
    pub fn send(&self, news: impl FnOnce(&mut App) + Send + 'static) {
        let cancelled = self.cancelled.clone();
        let unless_cancelled = move |app: &mut App| {
            if !cancelled.load(Ordering::Relaxed) {
                news(app);
            }
        };
        _ = self.sender.send(Message::Job(Box::new(unless_cancelled)));
    }
}

impl Jobs {
    pub fn new(sender: Sender<Message>) -> Self {
        Self {
            sender,
            running: Vec::new(),
        }
    }

    pub fn start(&mut self, kind: Kind, work: impl FnOnce(Watch, &Post) + Send + 'static) {
        self.cancel(|running| running == kind);
        let post = Post {
            sender: self.sender.clone(),
            cancelled: Arc::default(),
        };
        let cancelled = post.cancelled.clone();
        let job = move || {
            let (start, reported) = (Instant::now(), AtomicU64::new(0));
            let tell = |crate::analysis::Progress {
                            activity: stage,
                            fraction: done,
                        }| {
                let period = start.elapsed().as_millis() as u64 / REPORT_EVERY;
                if reported.swap(period, Ordering::Relaxed) < period {
                    let progress = format!("{stage} {:.0}%", done.min(1.0) * 100.0);
                    post.send(move |app| {
                        app.jobs
                            .running
                            .iter_mut()
                            .filter(|job| job.kind == kind)
                            .for_each(|job| job.progress = Some(progress.clone()))
                    });
                }
                !post.cancelled.load(Ordering::Relaxed)
            };
            work(Watch::new(&tell), &post);
            post.send(move |app| app.jobs.running.retain(|job| job.kind != kind));
        };
        if std::thread::Builder::new().spawn(job).is_ok() {
            self.running.push(Running {
                kind,
                cancelled,
                progress: None,
            });
        }
    }

    /// Cancels the jobs of some kinds, and tells whether there were any.
    pub fn cancel(&mut self, unwanted: impl Fn(Kind) -> bool) -> bool {
        self.running
            .extract_if(.., |job| unwanted(job.kind))
            .map(|job| job.cancelled.store(true, Ordering::Relaxed))
            .count()
            > 0
    }

    pub fn is_running(&self, kind: Kind) -> bool {
        self.running.iter().any(|job| job.kind == kind)
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// What the latest job that has taken a while is doing.
    pub fn progress(&self) -> Option<&str> {
        self.running
            .iter()
            .rev()
            .find_map(|job| job.progress.as_deref())
    }
}
