//! The solve in play: playing on it, timing it, and keeping it on disk.

use super::parts::{App, Outcome};
use crate::notation::Sequence;
use crate::session::{Event, Flag, Penalty, Record, Route, Solve};
use crate::store::{StoreError, date_now};
use crate::tui::action::{DiskTask, Effect, Memo, RecordChange};
use std::sync::Arc;

/// Does an event and journals it.
pub fn apply(app: &mut App, event: Event) -> Outcome {
    let now = app.state.now();
    app.game_mut().apply(event, now)?;
    save(app);
    record_if_finished(app);
    Ok(())
}

/// Journals a flag: an event that turns nothing, such as a pause or a penalty.
pub fn flag(app: &mut App, flag: Flag) {
    apply(app, Event::Flag(flag)).expect("a flag turns nothing, so nothing can block it");
}

/// Plays moves as one undo step, or none of them.
pub fn play(app: &mut App, route: Route, moves: Sequence) -> Outcome {
    let solve = app.game().solve();
    // An inspection penalty and the blindfold are flagged before the first moves, which may finish
    // the solve and so make its record. Moves that are blocked start nothing.
    if solve.starts_clock(&moves) && solve.accepts(&moves) {
        end_inspection(app);
        if app.game().has_blindfold() {
            flag(app, Flag::Blind);
        }
    }
    apply(app, Event::Play(route, Arc::new(moves)))
}

/// Stops the clock, because the solver is leaving the solve.
pub fn pause(app: &mut App) {
    end_inspection(app);
    if app.game().solve().clock().is_running() {
        flag(app, Flag::Pause);
    }
}

/// Inspection runs whenever a scramble is on show and untouched. Time away does not count against
/// it.
pub fn begin_inspection(app: &mut App) {
    let solve = app.game().solve();
    let is_untouched = !solve.is_started() && !solve.scramble().is_empty();
    if is_untouched && app.state.settings().has_inspection && app.screens.is_playing() {
        let now = app.state.now();
        app.game_mut().begin_inspection(now);
    }
}

/// A penalty that has been earned stays, though inspection begins again after time away.
fn end_inspection(app: &mut App) {
    let Some(inspected) = app.game().inspected(app.state.now()) else {
        return;
    };
    app.game_mut().end_inspection();
    let penalty = Penalty::for_inspection(inspected);
    if penalty > app.game().solve().penalty() {
        flag(app, Flag::Penalty(penalty));
    }
}

pub fn open_journal(app: &mut App) {
    app.on_disk(DiskTask::OpenJournal);
}

/// Gives the journal a task, unless the puzzle is only being practised on.
pub fn on_journal(app: &mut App, task: DiskTask) {
    if app.game().has_journal() {
        app.on_disk(task);
    }
}

pub fn save(app: &mut App) {
    on_journal(app, DiskTask::SaveSolve);
}

/// Only the first of a run of failures is warned of. The status bar tells of the rest.
pub fn saved(app: &mut App, written: Result<(), StoreError>) {
    if let Err(error) = &written
        && !app.state.is_unsaved()
    {
        app.warn(format!(
            "Warning: this solve is not being saved ({}). Play goes on; :save FILE can write it \
             elsewhere.",
            error.brief()
        ));
    }
    app.state.set_unsaved(written.is_err());
}

/// Puts a solve in play, once the journal has been switched to that solve's file.
pub fn adopt(app: &mut App, solve: Solve) {
    app.game_mut().replace_solve(solve);
    save(app);
    begin_inspection(app);
}

/// Records a solve that has just been finished, by whatever route.
pub fn record_if_finished(app: &mut App) {
    if !app.game().has_journal() {
        return;
    }
    let Some(record) = app.game().solve().result(app.state.now(), date_now) else {
        return;
    };
    let is_best = is_best(app, &record);
    // The record goes ahead of any save that is waiting. A solve whose journal says that it is
    // finished is never recorded again, so a crash between the two would otherwise lose the record.
    let task = DiskTask::ChangeRecord(RecordChange::Add { is_best }, record);
    app.effects.insert(0, Effect::Disk(task));
    flag(app, Flag::Finished);
    if app.state.settings().offers_tour {
        stop_offering_tour(app);
    }
}

/// Whether a record beats all before it. The first does not, and nor does one with typed moves.
fn is_best(app: &App, record: &Record) -> bool {
    let game = app.game();
    let Ok(earlier) = app.state.store().records(game.kit(), game.level()) else {
        return false;
    };
    let best = earlier.iter().filter_map(Record::result).min();
    match (record.result(), best) {
        (Some(time), Some(best)) => time < best && !record.typed,
        _ => false,
    }
}

pub fn stop_offering_tour(app: &mut App) {
    app.state.settings_mut().offers_tour = false;
    app.on_disk(DiskTask::Remember(Memo::Toured));
}
