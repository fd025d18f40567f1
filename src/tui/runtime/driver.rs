//! Runs the app: gives it an action, carries out the effects, and gives it their results.

use super::disk::Disk;
use super::jobs::Workers;
use super::message::Message;
use super::worker::Worker;
use crate::tui::action::{Action, Effect, TerminalTask, WaitNews, Work};
use crate::tui::app::{App, Start, Urgency};
use crate::tui::refusal::Refusal;
use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Duration;

/// How long work may hold up the screen. Past that, its progress is shown and it can be cancelled.
pub const PATIENCE: Duration = Duration::from_millis(60);

/// The app with its disk and its jobs. It knows no terminal, so tests drive it just as the loop
/// does.
pub struct Driver {
    app: App,
    disk: Disk,
    workers: Workers,
    sender: Sender<Message>,
    patience: Duration,
    wait: Option<Wait>,
    /// Actions that came during a wait, the oldest first.
    later: VecDeque<Action>,
    for_terminal: Vec<TerminalTask>,
}

/// Work that has outlasted our patience.
struct Wait {
    worker: Worker<Action>,
    /// The effects that were still to be carried out, the next one last.
    rest: Vec<Effect>,
}

impl Driver {
    /// The news of jobs goes to `sender`.
    pub fn new(Start { app, action }: Start, sender: Sender<Message>, patience: Duration) -> Self {
        let store = app.state().store();
        let mut driver = Self {
            disk: Disk::new(store.clone()),
            workers: Workers::new(store.clone(), sender.clone()),
            wait: None,
            later: VecDeque::new(),
            for_terminal: Vec::new(),
            app,
            sender,
            patience,
        };
        driver.run(action);
        driver
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// All that is not saved, as text for the terminal.
    pub fn last_words(&self) -> String {
        self.disk.last_words()
    }

    /// Does an action and all that follows from it, and gives back what only the terminal can do.
    /// During a wait most actions are put off, and are done in order when it is over.
    pub fn dispatch(&mut self, action: Action) -> Vec<TerminalTask> {
        if self.wait.is_none() {
            self.run(action);
        } else {
            self.dispatch_in_wait(action);
        }
        std::mem::take(&mut self.for_terminal)
    }

    /// Carries on from a wait if its work is over, and otherwise tells the app how far it is.
    pub fn poll(&mut self) -> Vec<TerminalTask> {
        if let Some(wait) = self.wait.take() {
            match wait.worker.result_within(Duration::ZERO) {
                Some(result) => self.carry_on(result, wait.rest),
                None => {
                    self.run(WaitNews::Progress(wait.worker.progress()).into());
                    self.wait = Some(wait);
                }
            }
        }
        std::mem::take(&mut self.for_terminal)
    }

    /// Starts the jobs that have been asked for. Done once a frame, it never starts those that a
    /// burst of keys both asked for and cancelled.
    pub fn start_jobs(&mut self) {
        self.workers.start_queued();
    }

    fn dispatch_in_wait(&mut self, action: Action) {
        match self.app.urgency(action) {
            Urgency::AtOnce(action) => self.run(action),
            Urgency::Later(action) => self.later.push_back(action),
            Urgency::Instead(action) => {
                self.wait = None;
                self.later.clear();
                self.run(Action::from(WaitNews::Cancelled).then(action));
            }
        }
    }

    fn carry_on(&mut self, result: Action, mut rest: Vec<Effect>) {
        rest.push(Effect::Then(Action::from(WaitNews::Over).then(result)));
        self.carry_out_all(rest);
        while self.wait.is_none()
            && !self.for_terminal.contains(&TerminalTask::Quit)
            && let Some(action) = self.later.pop_front()
        {
            // A key that was typed before a question showed is no answer to it.
            if !matches!(&action, Action::Input(input) if self.app.is_yes(input)) {
                self.run(action);
            }
        }
    }

    fn run(&mut self, action: Action) {
        self.carry_out_all(vec![Effect::Then(action)]);
    }

    /// An effect's result, with every effect of that, comes before the next effect. So they form a
    /// stack, on which new ones are pushed in reverse.
    fn carry_out_all(&mut self, mut stack: Vec<Effect>) {
        while let Some(effect) = stack.pop() {
            if let Some(result) = self.carry_out(effect, &mut stack) {
                let effects = self.app.update(result);
                stack.extend(effects.into_iter().rev());
            }
        }
    }

    /// Gives the action with which the effect answers, if it has one.
    fn carry_out(&mut self, effect: Effect, rest: &mut Vec<Effect>) -> Option<Action> {
        match effect {
            Effect::Then(action) => return Some(action),
            Effect::Disk(task) => {
                let report = self.disk.carry_out(task, self.app.state());
                return Some(Action::Disk(Box::new(report)));
            }
            Effect::Work(work) => return Some(self.work(work, rest)),
            Effect::StartJob(id, job) => self.workers.queue(id, job),
            Effect::CancelJob(id) => self.workers.cancel(id),
            Effect::Terminal(task) => self.for_terminal.push(task),
        }
        None
    }

    /// Gives the work's result if it is quick. Otherwise a wait begins, and takes the other effects.
    fn work(&mut self, work: Work, rest: &mut Vec<Effect>) -> Action {
        let label = work.label;
        let worker = match Worker::start(|watch| work.run(watch), self.sender.clone()) {
            Ok(worker) => worker,
            Err(error) => return Refusal::NoThread(error).into(),
        };
        if !self.patience.is_zero()
            && let Some(result) = worker.result_within(self.patience)
        {
            return result;
        }
        let rest = std::mem::take(rest);
        self.wait = Some(Wait { worker, rest });
        WaitNews::Began(label).into()
    }
}
