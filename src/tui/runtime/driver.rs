//! Runs the app: gives it an action, carries out the effects, and gives it their results.

use super::disk::Disk;
use super::jobs::Workers;
use super::message::Message;
use crate::tui::action::{Action, Effect, TerminalTask};
use crate::tui::app::{App, Start};
use std::sync::mpsc::Sender;

/// The app with its disk and its jobs. It knows no terminal, so tests drive it just as the loop
/// does.
pub struct Driver {
    app: App,
    disk: Disk,
    workers: Workers,
}

impl Driver {
    /// The news of jobs goes to `sender`.
    pub fn new(Start { app, action }: Start, sender: Sender<Message>) -> Self {
        let store = app.state().store();
        let mut driver = Self {
            disk: Disk::new(store.clone()),
            workers: Workers::new(store.clone(), sender),
            app,
        };
        driver.dispatch(action);
        driver
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Does an action and all that follows from it, and gives back what only the terminal can do.
    /// An effect's result, with every effect of that, comes before the next effect.
    pub fn dispatch(&mut self, action: Action) -> Vec<TerminalTask> {
        let mut for_terminal = Vec::new();
        // A stack, so effects are pushed in reverse to be carried out in order.
        let mut waiting = vec![Effect::Then(action)];
        while let Some(effect) = waiting.pop() {
            if let Some(result) = self.carry_out(effect, &mut for_terminal) {
                let effects = self.app.update(result);
                waiting.extend(effects.into_iter().rev());
            }
        }
        for_terminal
    }

    /// Gives the action with which the effect answers, if it has one.
    fn carry_out(
        &mut self,
        effect: Effect,
        for_terminal: &mut Vec<TerminalTask>,
    ) -> Option<Action> {
        match effect {
            Effect::Then(action) => return Some(action),
            Effect::Disk(task) => {
                let result = self.disk.carry_out(task, self.app.state().game().solve());
                return result.map(|result| Action::Disk(Box::new(result)));
            }
            Effect::StartJob(id, job) => self.workers.queue(id, job),
            Effect::CancelJob(id) => self.workers.cancel(id),
            Effect::Terminal(task) => for_terminal.push(task),
        }
        None
    }

    /// Starts the jobs that have been asked for. Done once a frame, it never starts those that a
    /// burst of keys both asked for and cancelled.
    pub fn start_jobs(&mut self) {
        self.workers.start_queued();
    }
}
