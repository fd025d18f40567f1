//! The clock, the blindfold and the records.

use super::parts::{App, Outcome};
use super::solving;
use crate::session::{Flag, Record, Solve, format_time};

use crate::text::counted;
use crate::tui::action::{DiskTask, RecordChange, TimingAction, Which, Work};
use crate::tui::refusal::Refusal;
use crate::tui::state::{Notice, State, Tone};

pub fn perform(app: &mut App, action: TimingAction) -> Outcome {
    match action {
        TimingAction::ShowMetrics => show_metrics(app),
        TimingAction::ToggleInspection => toggle_inspection(app),
        TimingAction::ToggleBlindfold => toggle_blindfold(app),
        TimingAction::SetPenalty(penalty, which) => {
            let mut record = find_record(&app.state, which)?;
            record.penalty = penalty;
            app.on_disk(DiskTask::ChangeRecord(RecordChange::Amend, record));
        }
        TimingAction::Discard(which) => {
            let record = find_record(&app.state, which)?;
            app.on_disk(DiskTask::ChangeRecord(RecordChange::Discard, record));
        }
    }
    Ok(())
}

fn show_metrics(app: &mut App) {
    let solve = app.game().solve().clone();
    let now = app.state.now();
    app.wait_for(Work::new("Counting the moves", move |_| {
        Ok(Notice::new(metrics(&solve, now), Tone::Plain).into())
    }));
}

fn metrics(solve: &Solve, now: u64) -> String {
    let metrics = solve.kit().vocabulary().metrics(&solve.moves());
    let counts = format!("{metrics} ({})", counted(metrics.qobtm, "quarter turn"));
    let millis = solve.clock().read(now);
    if millis == 0 {
        return counts;
    }
    let pace = metrics.turns_a_second(millis);
    format!("{counts} · {pace:.2} tps over {}", format_time(millis))
}

fn toggle_inspection(app: &mut App) {
    let is_on = !app.state.settings().has_inspection;
    app.state.settings_mut().has_inspection = is_on;
    app.game_mut().end_inspection();
    if is_on {
        app.tell("Inspection is on");
    } else {
        app.tell("Inspection is off");
    }
}

fn toggle_blindfold(app: &mut App) {
    let is_on = !app.game().has_blindfold();
    app.game_mut().set_blindfold(is_on);
    let solve = app.game().solve();
    if solve.is_blind() && !solve.is_finished() {
        solving::flag(app, Flag::Peeked);
    }
    if is_on {
        app.tell("Blindfold on: after a scramble, the stickers go at your first move");
    } else {
        app.tell("Blindfold off");
    }
}

/// One of the records that `:stats` lists.
pub fn find_record(state: &State, which: Which) -> Result<Record, Refusal> {
    let game = state.game();
    let mut records = state.store().records(game.kit(), game.level())?;
    let found = match which {
        Which::Latest => records.pop(),
        Which::Number(number) => numbered(records, number),
    };
    found.ok_or(Refusal::NoSuchRecord)
}

/// The item with a number, counting from 1.
pub fn numbered<T>(items: Vec<T>, number: usize) -> Option<T> {
    items.into_iter().nth(number.checked_sub(1)?)
}

pub fn record_changed(app: &mut App, change: RecordChange, record: &Record, is_written: bool) {
    let time = record.time_text();
    match change {
        RecordChange::Add { is_best } => app.say(announcement(record, is_best), Tone::Good),
        RecordChange::Amend => {
            if record.id == app.game().solve().id() {
                solving::flag(app, Flag::Penalty(record.penalty));
            }
            app.tell(format!("The record is now {time}"));
        }
        RecordChange::Discard => app.tell(format!(
            "Discarded the record of {time}; :solves still has its moves"
        )),
    }
    if !is_written {
        app.warn("That is not saved yet, and will be written when the disk takes it");
    }
}

fn announcement(record: &Record, is_best: bool) -> String {
    let pace = record.metrics.turns_a_second(record.millis);
    let mut parts = vec![
        format!("Done in {}", record.time_text()),
        record.metrics.to_string(),
        format!("{pace:.2} tps"),
    ];
    let remarks = record.remarks();
    if !remarks.is_empty() {
        parts.push(remarks);
    }
    if is_best {
        parts.push("a new best".to_owned());
    }
    parts.join(" · ")
}
