//! The solve in play: opening and resuming it, playing on it, and keeping it on disk.

use super::app::{App, Tone};
use super::game::Game;
use super::pages::Screen;
use crate::catalog::Kit;
use crate::notation::Sequence;
use crate::puzzle::Level;
use crate::session::{Event, Flag, Penalty, Route, Solve};
use crate::store::{Journal, StoreError, date_now};
use std::sync::Arc;

impl App {
    /// Leaves the puzzle in play for another, where that one was left.
    pub fn open(&mut self, kit: Arc<Kit>, level: Level) {
        let game = Game {
            blindfold: self.game.blindfold,
            ..Game::new(&kit, level, &self.keymap, self.config.layout)
        };
        self.pause();
        self.jobs.cancel(|_| true);
        (self.game, self.screen, self.tour, self.unsaved) = (game, Screen::Play, None, None);
        self.resume();
    }

    /// Gives the game its journal and macros, and carries on its solve.
    pub fn resume(&mut self) {
        let (kit, level) = (self.game.kit(), self.game.solve.level());
        let crate::store::Opened { journal, resumed } = Journal::open(&self.store, &kit, level);
        if journal.is_second() {
            self.warn("Another copy of twistty has this puzzle open, so this is a separate solve. The other is the one that resumes.");
        }
        match resumed {
            Ok(Some(solve)) => {
                (self.game.blindfold, self.game.solve) = (
                    self.game.blindfold || solve.is_blind() && !solve.is_finished(),
                    solve,
                )
            }
            Ok(None) => {}
            Err(error) => {
                let cause = if let StoreError::Text(located) = &error {
                    located.message()
                } else {
                    error.brief()
                };
                self.warn(format!("The saved solve was kept but not opened: {cause}"));
            }
        }
        match self.store.read_tools(kit.id()) {
            Ok(tools) => {
                tools
                    .check(&kit)
                    .unwrap_or_else(|fault| self.warn(fault.brief()));
                (self.game.last_macro, self.game.tools) =
                    (tools.macros.keys().next_back().cloned(), tools);
            }
            Err(error) => self.warn(error.brief()),
        }
        self.game.bind_macros();
        self.game.journal = Some(journal);
        self.store
            .remember(|memory| memory.set_last_played(kit.id(), level));
        self.notice_finish();
        self.begin_inspection();
        self.take_census();
    }

    /// Puts another solve of this puzzle in play. The old one stays on disk.
    pub fn replace_solve(&mut self, solve: Solve) {
        self.pause();
        self.game.journal.iter_mut().for_each(Journal::begin);
        self.adopt(solve);
    }

    /// Puts in play the solve that the journal now stands for.
    pub fn adopt(&mut self, solve: Solve) {
        (self.game.solve, self.game.inspecting, self.game.in_the_way) = (solve, None, None);
        self.save();
        self.begin_inspection();
    }

    /// Inspection runs whenever a scramble is on show and untouched. Time away does not count against it.
    pub fn begin_inspection(&mut self) {
        let Game {
            solve, inspecting, ..
        } = &mut self.game;
        if self.config.inspection
            && !solve.is_started()
            && !solve.scramble().is_empty()
            && matches!(self.screen, Screen::Play)
        {
            inspecting.get_or_insert(self.now);
        }
    }

    /// A penalty that has been earned stays, though inspection begins again after time away.
    fn end_inspection(&mut self) {
        let penalty = self
            .game
            .inspecting
            .take()
            .map(|since| Penalty::for_inspection(self.now - since));
        if let Some(penalty) = penalty.filter(|penalty| *penalty > self.game.solve.penalty()) {
            self.flag(Flag::Penalty(penalty));
        }
    }

    pub fn save(&mut self) {
        let Game {
            journal: Some(journal),
            solve,
            ..
        } = &mut self.game
        else {
            return;
        };
        let failure = journal.save(solve).err().map(|error| error.brief());
        if let Some(cause) = failure.as_ref().filter(|_| self.unsaved.is_none()) {
            self.warn(format!(
                "Warning: this solve is not being saved ({cause}). Play goes on; :save FILE can write it elsewhere."
            ));
        }
        self.unsaved = failure;
    }

    /// Does an event and journals it.
    pub fn apply(&mut self, event: Event) -> Result<(), String> {
        let done = self.game.solve.apply(event, self.now);
        self.game.in_the_way = done.as_ref().err().and_then(|refusal| refusal.in_the_way());
        done.map_err(|refusal| refusal.to_string())?;
        self.save();
        self.notice_finish();
        Ok(())
    }

    pub fn flag(&mut self, flag: Flag) {
        _ = self.apply(Event::Flag(flag));
    }

    /// Plays moves as one undo step, or none of them.
    pub fn play(&mut self, route: Route, moves: Sequence) -> Result<(), String> {
        let begins = self.game.solve.starts_clock(&moves);
        if begins {
            // The flags come first, since these moves may finish the solve; but only if the moves can be played.

            if moves.play(self.game.solve.position()).is_ok() {
                self.end_inspection();
                if self.game.blindfold {
                    self.flag(Flag::Blind);
                }
            }
        }
        self.apply(Event::Play(route, Arc::new(moves)))
    }

    /// Records a solve that has just been finished, by whatever route.
    fn notice_finish(&mut self) {
        let Some(record) = self
            .game
            .solve
            .result(self.now, date_now)
            .filter(|_| self.game.journal.is_some())
        else {
            return;
        };
        let (kit, level) = (self.game.kit(), self.game.solve.level());
        let best = self
            .store
            .records(&kit, level)
            .ok()
            .and_then(|all| all.iter().filter_map(|old| old.result()).min());
        let stored = self.store.add_record(&kit, level, &record);
        self.flag(Flag::Finished);
        if std::mem::take(&mut self.offers_tour) {
            self.store.remember(|memory| memory.toured = true);
        }
        let (metrics, remarks) = (
            record.metrics,
            Some(record.remarks()).filter(|remarks| !remarks.is_empty()),
        );
        let mut parts = vec![format!("Done in {}", record.time_text())];
        parts.push(format!(
            "{metrics} · {:.2} tps",
            metrics.turns_a_second(record.millis)
        ));
        parts.extend(
            remarks.into_iter().chain(
                record
                    .result()
                    .zip(best)
                    .filter(|(new, old)| new < old && !record.typed)
                    .map(|_| "a new best".to_owned()),
            ),
        );
        self.say(parts.join(" · "), Tone::Good);
        stored.unwrap_or_else(|error| {
            self.warn(format!(
                "Warning: the record was not saved ({})",
                error.brief()
            ))
        });
    }

    /// Stops the clock, because the solver is leaving the solve.
    pub fn pause(&mut self) {
        self.end_inspection();
        if self.game.solve.clock().is_running() {
            self.flag(Flag::Pause);
        }
    }

    /// The one way out, for quitting, a hang-up and a signal alike.
    pub fn close(&mut self) {
        self.pause();
        self.save();
        self.game.journal.iter().for_each(Journal::sync);
    }
}
