//! `stats`, as text, JSON and CSV.

use super::arguments::Format;
use super::output;
use crate::session::drill::{Mode, Progress};
use crate::session::{Latest, Summary, format_time};
use crate::store::{History, Store, local_date};
use crate::text::{counted, printable};
use color_eyre::Result;
use serde_json::{Value, json};

/// The answers of one history, by mode.
fn by_mode(history: &History) -> impl Iterator<Item = (Mode, Progress)> {
    Mode::ALL.into_iter().map(|mode| {
        (
            mode,
            history
                .answers
                .iter()
                .filter(|answer| answer.mode == mode)
                .collect(),
        )
    })
}

fn title(history: &History) -> String {
    printable(history.puzzle.as_deref().unwrap_or("")).into_owned()
        + &history
            .level
            .as_ref()
            .map_or(String::new(), |level| format!(" by {}", level.name()))
}

pub fn stats(store: &Store, puzzle: Option<&str>, csv: bool, format: Format) -> Result<()> {
    let id = puzzle
        .map(|name| store.find(name))
        .transpose()?
        .map(|entry| entry.id);
    let mut histories = store.histories(id.as_deref())?;
    histories
        .iter()
        .flat_map(|history| &history.warnings)
        .for_each(|warning| output::remark(&format!("warning: {warning}")));
    histories.retain(|history| history.puzzle.is_some());
    match (csv, format.json) {
        (true, _) => as_csv(&histories, id.is_none()),
        (_, true) => as_json(&histories),
        _ if histories.is_empty() => output::text("No solves or drills yet."),
        _ => output::lines(histories.iter().flat_map(as_text)),
    }
}

fn as_text(history: &History) -> Vec<String> {
    let mut lines = vec![format!(
        "{}: {}",
        title(history),
        counted(history.solves.len(), "solve")
    )];
    if !history.solves.is_empty() {
        lines.extend(
            [Summary::HEADING.to_owned()]
                .into_iter()
                .chain(Summary::of(&history.solves).iter().map(Summary::row)),
        );
        lines.extend(
            history
                .solves
                .iter()
                .enumerate()
                .rev()
                .take(12)
                .map(|(index, record)| record.row(index + 1, &local_date(&record.date))),
        );
    }
    for (mode, progress) in by_mode(history).filter(|(_, progress)| !progress.moves.is_empty()) {
        lines.push(format!(
            "{} in {}:",
            counted(progress.drills.len(), "drill"),
            mode.name()
        ));
        for (prompt, tally) in &progress.moves {
            let mean = tally.mean_millis().map_or("-".to_owned(), format_time);
            lines.push(format!(
                "  {:<16} {:>4}/{:<4} {mean:>6}",
                printable(prompt),
                tally.correct,
                tally.attempts
            ));
        }
    }
    lines.push(String::new());
    lines
}

fn as_json(histories: &[History]) -> Result<()> {
    let (mut solves, mut averages, mut drills) = (Vec::new(), Vec::new(), Vec::new());
    for history in histories {
        let owned = |mut value: Value| {
            (value["puzzle"], value["level"]) = (
                json!(history.puzzle),
                json!(history.level.map(|level| level.name())),
            );
            value
        };
        solves.extend(history.solves.iter().map(|record| owned(json!(record))));
        let average = |of: &Summary| json!({ "name": of.name, "millis": match of.latest { Latest::Time(millis) => Some(millis), _ => None }, "dnf": of.latest == Latest::Dnf, "best": of.best });
        averages.extend(
            Summary::of(&history.solves)
                .iter()
                .filter(|of| of.latest != Latest::TooFewSolves)
                .map(|of| owned(average(of))),
        );
        for (mode, progress) in by_mode(history) {
            drills.extend(progress.moves.iter().map(|(prompt, tally)| {
                owned(json!({ "move": prompt, "mode": mode, "correct": tally.correct, "attempts": tally.attempts, "millis": tally.mean_millis() }))
            }));
        }
    }
    output::json(&json!({ "solves": solves, "averages": averages, "drills": drills }))
}

/// A cell that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}

fn as_csv(histories: &[History], name_puzzles: bool) -> Result<()> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .from_writer(Vec::new());
    writer.write_record(["No.", "Time", "Comment", "Scramble", "Date", "P.1"])?;
    let all = histories
        .iter()
        .flat_map(|history| history.solves.iter().map(move |record| (history, record)));
    for (index, (history, record)) in all.enumerate() {
        let about = [
            if name_puzzles || history.level.is_some() {
                title(history)
            } else {
                String::new()
            },
            record.remarks(),
        ];
        let comment = about
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ");
        let cells = [
            (index + 1).to_string(),
            record.time_text(),
            comment,
            record.scramble.clone(),
            local_date(&record.date),
            format_time(record.millis),
        ];
        writer.write_record(cells.iter().map(|cell| inert(cell)))?;
    }
    output::text(&String::from_utf8_lossy(&writer.into_inner()?))
}
